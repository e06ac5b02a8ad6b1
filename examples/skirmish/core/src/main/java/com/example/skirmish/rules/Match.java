package com.example.skirmish.rules;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.Serialized;
import dev.scenewire.World;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What lasts from map to map: the two teams, and what it takes to win. The {@link Lobby} spawns it and keeps it. */
public class Match extends Behaviour {
    public static final int MOST_BOTS = 6;
    public static final int DEFAULT_WINNING_SCORE = 10;

    private static final List<String> BOT_NAMES = List.of("Bolt", "Cog", "Rivet", "Servo", "Piston", "Relay");

    @Serialized
    private Team blue, red;

    @Sync
    int winningScore = DEFAULT_WINNING_SCORE;

    /** Null on a client that has not joined yet. */
    public static @Nullable Match find(World world) {
        SceneObject object = world.find("match");
        return object == null ? null : object.get(Match.class);
    }

    /** For the host, or a client that has joined. */
    public static Match of(World world) {
        return Objects.requireNonNull(find(world), "This world has not joined a match");
    }

    /** For the host, once. Up to {@link #MOST_BOTS} bots take part from the next map on. */
    public void setUp(int bots, int winningScore) {
        this.winningScore = winningScore;
        for (String name : BOT_NAMES.subList(0, bots)) {
            smallerTeam().bots.add(name);
        }
    }

    public int winningScore() {
        return winningScore;
    }

    public Team team(Side side) {
        return side == Side.BLUE ? blue : red;
    }

    /** For the host: gives a returning player's team, and puts a new player in the smaller one. */
    Team enrol(Player player) {
        for (Team team : List.of(blue, red)) {
            if (team.has(player)) {
                return team;
            }
        }
        Team team = smallerTeam();
        team.add(player);
        return team;
    }

    private Team smallerTeam() {
        return red.size() < blue.size() ? red : blue;
    }
}
