package com.example.skirmish.rules;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.List;
import java.util.stream.Collectors;

/** Lets players in, and gives each player and bot a fighter. */
public class Roster extends SkirmishBehaviour {
    public static final int MOST_PLAYERS = 8;
    public static final int MOST_BOTS = 6;
    public static final int LONGEST_NAME = 12;

    private static final List<String> BOT_NAMES = List.of("Bolt", "Cog", "Rivet", "Servo", "Piston", "Relay");

    /** For the host, once: adds up to {@link #MOST_BOTS} bots. */
    public void addBots(int count) {
        for (String name : BOT_NAMES.subList(0, count)) {
            int slot = freeSlot();
            root().spawnBot(null, null, fighter -> fighter.setUp(name, slot));
        }
    }

    @Override
    protected void onJoinRequest(JoinRequest request) {
        if (network().players().size() >= MOST_PLAYERS) {
            request.refuse("All " + MOST_PLAYERS + " places are taken.");
        } else if (request.player().name().length() > LONGEST_NAME) {
            request.refuse("A name has at most " + LONGEST_NAME + " characters.");
        }
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            int slot = freeSlot();
            root().spawnFighter(null, player, fighter -> fighter.setUp(player.name(), slot));
            logInfo(player.name() + " joined");
        }
    }

    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        if (isHost()) {
            logInfo(player.name() + " left");
        }
    }

    private int freeSlot() {
        var taken = root().arena().fighters.stream().map(Fighter::slot).collect(Collectors.toSet());
        int slot = 0;
        while (taken.contains(slot)) {
            slot++;
        }
        return slot;
    }
}
