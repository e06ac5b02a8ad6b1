package dev.scenewire.internal.snapshot;

import dev.scenewire.internal.world.Replica;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some of a replica's fields at each of the last few fixed steps. It reuses its snapshots, so its memory is fixed. */
public final class SnapshotHistory {
    private final StateCapture capture;
    private final ReplicaSnapshot[] byStep;

    public SnapshotHistory(StateCapture capture, Replica replica, long mask, int steps) {
        this.capture = capture;
        byStep = new ReplicaSnapshot[steps];
        Arrays.setAll(byStep, unused -> new ReplicaSnapshot(replica, mask));
    }

    /** Captures the present step, in place of the oldest. */
    public void record() {
        capture.capture(slotOf(capture.step()));
    }

    /** Null for a step that was not recorded, or is too old. */
    public @Nullable ReplicaSnapshot at(long step) {
        return step >= 0 && slotOf(step).step == step ? slotOf(step) : null;
    }

    private ReplicaSnapshot slotOf(long step) {
        return byStep[(int) (step % byStep.length)];
    }
}
