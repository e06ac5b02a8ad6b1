package com.example.arena;

import dev.scenewire.Event;
import dev.scenewire.Serialized;
import dev.scenewire.WirePool;

/** Starts and ends the rounds. Everything else follows its events. */
public class Referee extends ArenaBehaviour {
    /** An event with nothing to say needs only a name. */
    public static final String MATCH_OVER = "matchOver";

    public final Event<Integer> roundStarted = new Event<>();
    public final Event<Integer> roundEnded = new Event<>();

    @Serialized
    private int rounds;

    @WirePool
    private Timer roundTimer;

    private int round;

    @Override
    protected void onStart() {
        roundTimer.subscribe(this, Timer.RANG, this::endRound);
    }

    void startRound() {
        round++;
        logInfo("Round " + round + " of " + rounds);
        roundTimer.restart();
        roundStarted.emit(round);
    }

    private void endRound() {
        roundEnded.emit(round);
        if (round < rounds) {
            startRound();
        } else {
            emit(MATCH_OVER);
        }
    }
}
