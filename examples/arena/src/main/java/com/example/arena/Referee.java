package com.example.arena;

import dev.scenewire.Event;
import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;

/** Starts and ends the rounds on the host. Everything else, on every peer, follows its events. */
public class Referee extends ArenaBehaviour {
    /** An event with nothing to say needs only a name. */
    public static final String MATCH_OVER = "matchOver";

    public final Event<Integer> roundStarted = new Event<>();
    public final Event<Integer> roundEnded = new Event<>();

    @Serialized
    private int rounds;

    @WirePool
    private Timer roundTimer;

    @Sync
    @Change
    private int round;

    @Override
    protected void onStart() {
        roundTimer.subscribe(this, Timer.RANG, this::endRound);
    }

    boolean hasStarted() {
        return round > 0;
    }

    void startRound() {
        roundTimer.restart();
        round++;
    }

    /** A round is state and not a call, so that one who joins in the middle hears of it too. */
    void onRoundChanged() {
        logInfo(root().translations().translate(TextKeys.ROUND_STARTED, "round", round, "rounds", rounds));
        roundStarted.emit(round);
    }

    @Rpc.Broadcast
    private void endRound() {
        roundEnded.emit(round);
        if (round == rounds) {
            emit(MATCH_OVER);
        } else if (isHost()) {
            startRound();
        }
    }
}
