package com.example.skirmish.rules;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;

/** Decides who may join, in every scene. Teams know their members by name, so no two players may share one. */
public class Admission extends Behaviour {
    public static final int MOST_PLAYERS = 8;
    public static final int LONGEST_NAME = 12;

    @Override
    protected void onJoinRequest(JoinRequest request) {
        String name = request.player().name();
        Player namesake = network().players().stream()
                .filter(player -> player.name().equals(name))
                .findAny()
                .orElse(null);
        if (name.length() > LONGEST_NAME) {
            request.refuse("A name has at most " + LONGEST_NAME + " characters.");
        } else if (namesake != null && namesake.isAway()) {
            // A player whose game has crashed need not wait until their old place expires.
            network().kick(namesake, name + " has joined again.");
        } else if (namesake != null) {
            request.refuse(name + " is playing already. Choose another name.");
        } else if (network().players().size() >= MOST_PLAYERS) {
            request.refuse("All " + MOST_PLAYERS + " places are taken.");
        }
    }

    @Override
    protected void onPlayerJoined(Player player) {
        logOnHost(player.name() + " joined");
    }

    @Override
    protected void onPresenceChanged(Player player) {
        logOnHost(player.name() + (player.isAway() ? " is away" : " is back"));
    }

    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        logOnHost(player.name() + " left");
    }

    private void logOnHost(String message) {
        if (isHost()) {
            logInfo(message);
        }
    }
}
