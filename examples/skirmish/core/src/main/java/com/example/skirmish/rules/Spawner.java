package com.example.skirmish.rules;

import dev.scenewire.net.Player;

/** Gives each bot and player a fighter on this map. */
public class Spawner extends MapBehaviour {
    @Override
    protected void onStart() {
        if (isHost()) {
            for (Side side : Side.values()) {
                for (String name : match().team(side).bots) {
                    map().bots().spawn(null, null, fighter -> fighter.setUp(name, side));
                }
            }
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
}
