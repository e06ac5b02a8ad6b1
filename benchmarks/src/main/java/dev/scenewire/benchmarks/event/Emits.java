package dev.scenewire.benchmarks.event;

import com.badlogic.ashley.signals.Signal;
import com.google.common.eventbus.EventBus;
import dev.scenewire.Behaviour;
import dev.scenewire.Event;
import dev.scenewire.benchmarks.measure.Job;
import java.util.List;
import java.util.function.Consumer;

/** One emit to the same listeners, in each contender's way. */
public abstract class Emits implements Job {
    final List<Ear> ears;
    Hit hit = Ear.HIT;

    Emits(int listeners, int classes) {
        ears = Ear.several(listeners, classes);
    }

    @Override
    public long result() {
        return ears.stream().mapToLong(ear -> ear.total).reduce(0, (digest, total) -> 31 * digest + total);
    }

    public static final class Typed extends Emits {
        private final Event<Hit> event = new Event<>();

        public Typed(int listeners, int classes) {
            super(listeners, classes);
            ears.forEach(ear -> event.subscribe(ear, ear));
        }

        @Override
        public void run() {
            event.emit(hit);
        }
    }

    public static final class Loop extends Emits {
        private final Consumer<Hit>[] callbacks;

        @SuppressWarnings("unchecked")
        public Loop(int listeners, int classes) {
            super(listeners, classes);
            callbacks = (Consumer<Hit>[]) ears.toArray(new Consumer<?>[0]);
        }

        @Override
        public void run() {
            Hit payload = hit;
            for (Consumer<Hit> callback : callbacks) {
                callback.accept(payload);
            }
        }
    }

    public static final class Named extends Emits {
        private final Behaviour emitter = new Ear.Health();

        public Named(int listeners, int classes) {
            super(listeners, classes);
            ears.forEach(ear -> emitter.subscribe(ear, "hit", ear));
            ears.forEach(ear -> emitter.subscribe(ear, "miss", ear));
        }

        @Override
        public void run() {
            emitter.emit("hit");
        }
    }

    public static final class LoopWithoutPayload extends Emits {
        private final Runnable[] callbacks;

        public LoopWithoutPayload(int listeners, int classes) {
            super(listeners, classes);
            callbacks = ears.toArray(new Runnable[0]);
        }

        @Override
        public void run() {
            for (Runnable callback : callbacks) {
                callback.run();
            }
        }
    }

    public static final class Ashley extends Emits {
        private final Signal<Hit> signal = new Signal<>();

        public Ashley(int listeners, int classes) {
            super(listeners, classes);
            ears.forEach(signal::add);
        }

        @Override
        public void run() {
            signal.dispatch(hit);
        }
    }

    public static final class Greenrobot extends Emits {
        private final org.greenrobot.eventbus.EventBus bus = org.greenrobot.eventbus.EventBus.builder()
                .eventInheritance(false)
                .build();

        public Greenrobot(int listeners, int classes) {
            super(listeners, classes);
            ears.forEach(bus::register);
        }

        @Override
        public void run() {
            bus.post(hit);
        }
    }

    public static final class Guava extends Emits {
        private final EventBus bus = new EventBus();

        public Guava(int listeners, int classes) {
            super(listeners, classes);
            ears.forEach(bus::register);
        }

        @Override
        public void run() {
            bus.post(hit);
        }
    }
}
