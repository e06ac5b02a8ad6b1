package com.example.arena;

import dev.scenewire.Behaviour;
import dev.scenewire.Saved;
import dev.scenewire.Serialized;

/** Counts down in fixed steps. It knows nothing of the arena, so it extends the plain Behaviour. */
public class Timer extends Behaviour {
    public static final String RANG = "rang";

    @Serialized
    private float seconds;

    // Whether it is enabled, and so running, is saved for every behaviour.
    @Saved
    private float left;

    public Timer() {
        // A disabled behaviour costs a tick nothing.
        setEnabled(false);
    }

    public void restart() {
        left = seconds;
        setEnabled(true);
    }

    public boolean isRunning() {
        return isEnabled();
    }

    @Override
    protected void onFixedUpdate(float dt) {
        left -= dt;
        if (left <= 0) {
            setEnabled(false);
            emit(RANG);
        }
    }
}
