package dev.scenewire.benchmarks.tick;

import java.util.ArrayList;
import java.util.List;

/** An array of just the active actors. */
public final class ArrayTicks extends Ticks {
    private final Bare[] active;

    public ArrayTicks(int size) {
        List<Bare> chosen = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            Bare actor = Bare.ofKind(kindOf(i));
            actors.add(actor);
            if (isActive(i)) {
                chosen.add(actor);
            }
        }
        active = chosen.toArray(new Bare[0]);
    }

    @Override
    public void run() {
        for (Bare actor : active) {
            actor.update(DT);
        }
    }
}
