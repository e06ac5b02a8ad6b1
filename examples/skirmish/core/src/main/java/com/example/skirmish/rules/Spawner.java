package com.example.skirmish.rules;

import dev.scenewire.net.Player;
import java.util.Objects;

/** Gives each bot and player a fighter on this map. */
public class Spawner extends MapBehaviour {
    @Override
    protected void onStart() {
        if (isHost() && !world().wasRestored()) {
            for (Side side : Side.values()) {
                for (String name : match().team(side).bots) {
                    map().bots().spawn(null, null, fighter -> fighter.setUp(name, side));
                }
            }
        }
    }

    /** A save has the players' fighters and no players. Bots fight on, and a player who returns starts afresh. */
    @Override
    protected void onSpawned() {
        if (isHost() && world().wasRestored()) {
            arena().fighters.stream().filter(Spawner::isAbandoned).forEach(Fighter::destroy);
            arena().rockets.forEach(Rocket::destroy);
        }
    }

    /** Runs for those who came along from the last scene, as for those who join later. */
    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            Side side = match().enrol(player).side;
            map().fighters().spawn(null, player, fighter -> fighter.setUp(player.name(), side));
        }
    }

    private static boolean isAbandoned(Fighter fighter) {
        return fighter.owner() == null
                && Objects.requireNonNull(fighter.object()).get(Bot.class) == null;
    }
}
