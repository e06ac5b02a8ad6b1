package dev.scenewire.benchmarks.load;

import java.io.Serializable;

/** A lambda that the driver sends to a peer's process. Its answer has to be serialisable too. */
interface Request<P, R> extends Serializable {
    R askOf(P peer);

    /** A request with no answer. */
    interface Order<P> extends Serializable {
        void giveTo(P peer);
    }
}
