package com.example.skirmish.rules;

import dev.scenewire.Event;
import dev.scenewire.WirePool;
import dev.scenewire.kit.Timer;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncMap;
import org.jspecify.annotations.Nullable;

/** Scores one round on the host, pays for kills, and changes to the next map once a team has won. */
public class Referee extends MapBehaviour {
    static final int KILL_REWARD = 40;
    static final float VICTORY_SECONDS = 4;

    /** Runs from the victory to the next map. A save holds a timer, which it would not do for a scheduled task. */
    @WirePool
    public Timer intermission;

    /** Emitted on the host. */
    public final Event<Side> won = new Event<>();

    @Sync
    final SyncMap<Side, Integer> scores = new SyncMap<>();

    @Sync
    @Nullable
    Side winner;

    public int score(Side side) {
        return scores.getOrDefault(side, 0);
    }

    /** Null while the round is undecided. */
    public @Nullable Side winner() {
        return winner;
    }

    @Override
    protected void onStart() {
        if (isHost()) {
            logInfo("Playing on " + arena().name);
            arena().kills.subscribe(this, this::count);
            intermission.finished.subscribe(this, timer -> world().changeScene(map().next()));
        }
    }

    private void count(Arena.Kill kill) {
        logInfo(kill.describe());
        if (winner != null) {
            return;
        }
        Fighter killer = kill.killer();
        Player player = killer.owner();
        if (killer.equals(kill.victim())) {
            killer.score--;
        } else {
            killer.score++;
            if (player != null) {
                match().team(killer.side).pay(player, KILL_REWARD);
            }
        }
        awardPoint(kill.victim().side.opponent());
    }

    private void awardPoint(Side side) {
        scores.put(side, score(side) + 1);
        if (score(side) >= match().winningScore) {
            logInfo(side + " wins on " + arena().name);
            winner = side;
            match().team(side).wins++;
            intermission.start(VICTORY_SECONDS);
            won.emit(side);
        }
    }
}
