package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import org.jspecify.annotations.Nullable;

/** Hands a descriptor's loop one behaviour of its class after another, so that a whole run of them costs one virtual call. */
public abstract class RowCursor {
    /** The fields to write or read, of the behaviour that {@link #next} last gave. */
    public long mask;

    /** Moves on and deals with the head of the entry, or returns null at the end of the run. */
    public abstract @Nullable Behaviour next();
}
