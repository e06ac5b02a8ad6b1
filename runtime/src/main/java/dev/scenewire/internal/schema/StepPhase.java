package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import org.jspecify.annotations.Nullable;

/** What a world's simulation is doing right now, as far as a write to a field depends on it. */
public final class StepPhase {
    /** Refuses a write to a field that is showing its past. */
    public interface RewindCheck {
        void requirePresent(Behaviour behaviour, SyncedField field);
    }

    /** Whether this peer is inside {@code onSimulate}, or a client inside {@code onRollback}. */
    public boolean simulating;

    /** Whether a client is inside {@code onSimulate} or {@code onRollback}. */
    public boolean predicting;

    /** Whether it is also running a step that it has run before. */
    public boolean replaying;

    /** Whether a step has written to an input, since this was last cleared. */
    public boolean inputOverwritten;

    /** Not null inside {@code asSeenBy}. */
    public @Nullable RewindCheck rewound;

    private boolean anyInputWritten;

    // Masks of the inputs other than pulses: those written since takeInputWrites(), and earlier ones not yet sampled.
    private long justWritten;
    private long unsampled;

    /** Returns whether the next step is to use the view of the input writes since the last call. It is only if they have
     * rewritten every input that still waits for a step. Otherwise moving the stick would change the view of an aimed shot.
     */
    public boolean takeInputWrites() {
        boolean supersede = anyInputWritten && (unsampled & ~justWritten) == 0;
        unsampled |= justWritten;
        justWritten = 0;
        anyInputWritten = false;
        return supersede;
    }

    public void inputsSampled() {
        unsampled = 0;
    }

    void inputWritten(SyncedField field) {
        anyInputWritten = true;
        justWritten |= field.pulse ? 0 : field.bit;
    }
}
