package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import org.jspecify.annotations.Nullable;

/** What a world's simulation is doing right now, as far as a write to a field depends on it. */
public final class StepPhase {
    /** Refuses a write to a field that is showing its past. */
    public interface RewindCheck {
        void requirePresent(Behaviour behaviour, SyncedField field);
    }

    /** Whether a client is inside {@code onSimulate} or {@code onRollback}. */
    public boolean predicting;

    /** Whether it is also running a step that it has run before. */
    public boolean replaying;

    /** Whether an input has been written since this was last cleared. */
    public boolean inputWritten;

    /** Not null inside {@code asSeenBy}. */
    public @Nullable RewindCheck rewound;
}
