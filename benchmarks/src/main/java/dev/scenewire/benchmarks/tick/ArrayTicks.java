package dev.scenewire.benchmarks.tick;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An array of just the active actors. */
public class ArrayTicks extends Ticks {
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

    /** An array for each class, whose loop has the callback inlined. */
    public static final class ByClass extends ArrayTicks {
        private final Bare.Walker[] walkers =
                Stream.of(super.active).filter(Bare.Walker.class::isInstance).toArray(Bare.Walker[]::new);
        private final Bare.Spinner[] spinners =
                Stream.of(super.active).filter(Bare.Spinner.class::isInstance).toArray(Bare.Spinner[]::new);
        private final Bare.Timer[] timers =
                Stream.of(super.active).filter(Bare.Timer.class::isInstance).toArray(Bare.Timer[]::new);

        public ByClass(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (Bare.Walker walker : walkers) {
                walker.update(DT);
            }
            for (Bare.Spinner spinner : spinners) {
                spinner.update(DT);
            }
            for (Bare.Timer timer : timers) {
                timer.update(DT);
            }
        }
    }
}
