package dev.scenewire.benchmarks.tick;

import dev.scenewire.benchmarks.measure.Dice;
import dev.scenewire.benchmarks.measure.Job;
import java.util.ArrayList;
import java.util.List;

/** A world of three kinds of actor, in no order. A tenth of them, scattered, are active. */
public abstract class Ticks implements Job {
    static final float DT = 1 / 60f;
    static final int WALKER = 0;
    static final int SPINNER = 1;
    static final float EDGE = 100;

    /** What an actor has computed, whatever it has to extend. */
    interface Actor {
        long state();
    }

    final List<Actor> actors = new ArrayList<>();

    static int kindOf(int actor) {
        return Dice.roll(actor, 0, 3);
    }

    static boolean isActive(int actor) {
        return Dice.roll(actor, 1, 10) == 0;
    }

    @Override
    public long result() {
        return actors.stream().mapToLong(Actor::state).reduce(0, (digest, state) -> 31 * digest + state);
    }
}
