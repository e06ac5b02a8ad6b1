package com.example.skirmish.lwjgl3;

import com.example.skirmish.Options;
import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.GameMap;
import com.example.skirmish.rules.Match;
import com.example.skirmish.rules.Shop;
import com.example.skirmish.rules.Side;
import com.example.skirmish.rules.SkirmishRoot;
import dev.scenewire.FixedRateLoop;
import dev.scenewire.World;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** A client with no window. It takes commands from its standard input, and prints what it sees when that changes. */
final class HeadlessPlayer {
    private final World world;
    private String seen = "";

    /** The fighter that is to blow itself up. */
    private Fighter doomed;

    private HeadlessPlayer(World world) {
        this.world = world;
    }

    public static void main(String[] arguments) {
        World world = new Options(arguments).play();
        HeadlessPlayer player = new HeadlessPlayer(world);
        world.post(player::update);
        new Thread(() -> FixedRateLoop.run(world)).start();
        for (Scanner lines = new Scanner(System.in, StandardCharsets.UTF_8); lines.hasNextLine(); ) {
            String command = lines.nextLine();
            world.post(() -> player.obey(command));
        }
        world.post(world::close);
    }

    /** The scene, and each team's wins and money. */
    static String describe(World world) {
        GameMap map = map(world);
        StringBuilder text = new StringBuilder(map == null ? "Lobby" : map.arena().name);
        for (Side side : Side.values()) {
            var team = Match.of(world).team(side);
            text.append(", " + side + " " + team.wins() + " " + team.money());
        }
        return text.toString();
    }

    private void obey(String command) {
        switch (command) {
            case "ready" -> world.root(SkirmishRoot.class).lobby().check.setReady(true);
            case "buy armour" -> map(world).shop().buy(Shop.Item.ARMOUR).then(System.out::println);
            case "blow up" -> doomed = map(world).arena().localFighter();
            default -> throw new IllegalArgumentException(command);
        }
    }

    private void update() {
        String now = world.network().isConnected() ? describe(world) : "Not connected";
        if (!now.equals(seen)) {
            seen = now;
            System.out.println(now);
        }
        if (doomed != null && !doomed.isDestroyed() && doomed.isAlive()) {
            // It runs east into a wall, and fires rockets at that.
            doomed.moveX = 1;
            doomed.launch = true;
        } else {
            doomed = null;
        }
        world.schedule(0.05f, this::update);
    }

    private static GameMap map(World world) {
        return GameMap.of(world.root());
    }
}
