package dev.scenewire.benchmarks.event;

import com.badlogic.ashley.signals.Listener;
import com.badlogic.ashley.signals.Signal;
import com.google.common.eventbus.AllowConcurrentEvents;
import dev.scenewire.Behaviour;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A listener that every contender can call in its own way. */
@SuppressWarnings("FunctionalInterfaceClash")
public abstract class Ear extends Behaviour implements Consumer<Hit>, Runnable, Listener<Hit> {
    static final Hit HIT = new Hit(3, 1.5f);

    long total;

    /** Of up to eight classes, in turn. */
    static List<Ear> several(int count, int classes) {
        List<Supplier<Ear>> kinds = List.of(
                Health::new, Armour::new, Score::new, Combo::new, Shake::new, Best::new, Rage::new, Sparks::new);
        return IntStream.range(0, count)
                .mapToObj(i -> kinds.get(i % classes).get())
                .toList();
    }

    @Override
    public final void run() {
        accept(HIT);
    }

    @Override
    public final void receive(Signal<Hit> signal, Hit hit) {
        accept(hit);
    }

    @org.greenrobot.eventbus.Subscribe
    @com.google.common.eventbus.Subscribe
    @AllowConcurrentEvents
    public final void onHit(Hit hit) {
        accept(hit);
    }

    static final class Health extends Ear {
        @Override
        public void accept(Hit hit) {
            total -= hit.damage();
        }
    }

    static final class Armour extends Ear {
        @Override
        public void accept(Hit hit) {
            total -= hit.damage() / 2;
        }
    }

    static final class Score extends Ear {
        @Override
        public void accept(Hit hit) {
            total += 10L * hit.damage();
        }
    }

    static final class Combo extends Ear {
        @Override
        public void accept(Hit hit) {
            total++;
        }
    }

    static final class Shake extends Ear {
        @Override
        public void accept(Hit hit) {
            total += (long) (4 * hit.force());
        }
    }

    static final class Best extends Ear {
        @Override
        public void accept(Hit hit) {
            total = Math.max(total, hit.damage());
        }
    }

    static final class Rage extends Ear {
        @Override
        public void accept(Hit hit) {
            total = (total + hit.damage()) & 0xff;
        }
    }

    static final class Sparks extends Ear {
        @Override
        public void accept(Hit hit) {
            total += hit.force() > 1 ? 5 : 1;
        }
    }
}
