package dev.scenewire.internal;

import dev.scenewire.Behaviour;

/** Where a woven update loop reports a callback that has thrown. */
public interface UpdateFailures {
    /** Returns if the loop is to go on, and otherwise throws the failure. */
    void failed(Behaviour behaviour, Throwable failure);
}
