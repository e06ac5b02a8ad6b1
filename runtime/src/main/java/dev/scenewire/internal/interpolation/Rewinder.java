package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** On the host, records the rewind fields as they are sent, and shows them as they were. */
public final class Rewinder implements Replicas.Observer {
    private final Replicas replicas;
    private final Interpolator interpolator;
    private final double maxRewindSeconds;
    private final List<RewindHistory> histories = new ArrayList<>();
    private final Consumer<Replica> recordOne = this::record;
    private boolean anyGone;

    /** It has to observe after the interpolator, which gives each replica its timeline. */
    public Rewinder(Replicas replicas, Interpolator interpolator, double maxRewindSeconds) {
        this.replicas = replicas;
        this.interpolator = interpolator;
        this.maxRewindSeconds = maxRewindSeconds;
    }

    @Override
    public void added(Replica replica) {
        if (replica.page.rewound != 0) {
            histories.addAll(Timeline.of(replica).keepHistory(interpolator.values));
        }
    }

    @Override
    public void removed(Replica replica) {
        anyGone |= replica.page.rewound != 0;
    }

    /** Call this as the dirty fields are about to be sent, also if nobody sees them: someone may soon. */
    public void record() {
        if (anyGone) {
            anyGone = false;
            histories.removeIf(history -> history.replica.object.id() == 0);
        }
        if (!histories.isEmpty()) {
            replicas.forEachDirty(recordOne);
        }
    }

    /** Shows the interpolated fields at one timestamp and the others at another, except those that are {@code kept}. */
    public void show(long smooth, long stepwise, ToLongFunction<Replica> kept) {
        for (int i = 0; i < histories.size(); i++) {
            RewindHistory history = histories.get(i);
            history.show(
                    NetworkClock.secondsOf(history.isSmooth() ? smooth : stepwise), kept.applyAsLong(history.replica));
        }
    }

    public void showPresent() {
        for (int i = 0; i < histories.size(); i++) {
            histories.get(i).showPresent();
        }
    }

    private void record(Replica replica) {
        if (replica.page.rewound != 0) {
            NetworkClock clock = interpolator.clock;
            Timeline.of(replica).record(replica.dirty(), clock.timestamp(), clock.now() - maxRewindSeconds);
        }
    }
}
