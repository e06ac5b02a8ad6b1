package com.example.skirmish.rules;

import dev.scenewire.net.Sync;

/** Keeps the scores on the host, and starts them again once somebody has won. */
public class Referee extends SkirmishBehaviour {
    public static final int WINNING_SCORE = 10;

    static final float VICTORY_SECONDS = 4;

    @Sync
    String winner = "";

    /** The winner's name between two matches, and otherwise empty. */
    public String winner() {
        return winner;
    }

    @Override
    protected void onStart() {
        if (isHost()) {
            root().arena().kills.subscribe(this, this::count);
        }
    }

    private void count(Arena.Kill kill) {
        Fighter killer = kill.killer();
        logInfo(kill.describe());
        if (!winner.isEmpty()) {
            return;
        }
        killer.score += killer.equals(kill.victim()) ? -1 : 1;
        if (killer.score == WINNING_SCORE) {
            winner = killer.name;
            root().world().schedule(VICTORY_SECONDS, this::restart);
        }
    }

    private void restart() {
        winner = "";
        root().arena().fighters.forEach(fighter -> fighter.score = 0);
    }
}
