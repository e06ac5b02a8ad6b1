package com.example.gemrush.rules;

import dev.scenewire.WirePool;
import dev.scenewire.kit.PlayerTracker;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lets players in, gives each a runner, and keeps the runners in the order of their scores. */
public class Roster extends RushBehaviour {
    public static final int FEWEST_PLAYERS = 2;
    public static final int MOST_PLAYERS = Seat.values().length;

    private static final Comparator<Runner> BEST_FIRST =
            Comparator.comparingInt((Runner runner) -> -runner.score().total()).thenComparing(Runner::seat);

    @WirePool
    private PlayerTracker players;

    private final List<Runner> runners = new ArrayList<>();
    private final List<Runner> standings = Collections.unmodifiableList(runners);

    /** Every runner, the leader first. Loop by index: an iterator would be garbage each frame. */
    public List<Runner> standings() {
        return standings;
    }

    /** The runner of this world's own player. A dedicated server has none, nor has a client that is still joining. */
    public @Nullable Runner local() {
        for (int i = 0; i < runners.size(); i++) {
            if (runners.get(i).isOwner()) {
                return runners.get(i);
            }
        }
        return null;
    }

    /** The runner who is ahead of all others, if one is. */
    public @Nullable Runner leader() {
        boolean clear = runners.size() > 1
                && runners.get(0).score().total() > runners.get(1).score().total();
        return clear ? runners.get(0) : null;
    }

    PlayerTracker players() {
        return players;
    }

    void add(Runner runner) {
        runners.add(runner);
    }

    void remove(Runner runner) {
        runners.remove(runner);
    }

    @Override
    protected void onStart() {
        if (isHost()) {
            players.added.subscribe(this, this::welcome);
            players.removed.subscribe(this, player -> logInfo(player.name() + " left"));
        }
    }

    @Override
    protected void onJoinRequest(JoinRequest request) {
        if (players.size() >= MOST_PLAYERS) {
            request.refuse("The game is full: it has " + MOST_PLAYERS + " players.");
        } else {
            Names.objectionTo(request.player().name()).ifPresent(request::refuse);
        }
    }

    @Override
    protected void onUpdate(float dt) {
        runners.sort(BEST_FIRST);
    }

    private void welcome(Player player) {
        Seat seat = freeSeat().orElseThrow();
        // A spawned object goes with its owner, so a leaver needs no cleaning up.
        root().spawnRunner(null, player, runner -> runner.setUp(player.name(), seat));
        logInfo(player.name() + " joined");
    }

    /** A runner whose player has just left is still here until the end of the tick, but its seat is free. */
    private Optional<Seat> freeSeat() {
        List<Seat> taken =
                runners.stream().filter(Runner::isPlayed).map(Runner::seat).toList();
        return Arrays.stream(Seat.values())
                .filter(seat -> !taken.contains(seat))
                .findFirst();
    }
}
