package dev.scenewire.internal.prediction;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;

/** Why a client predicts a behaviour. The order is the wire's. */
public enum PredictorRole {
    /** It owns the object, and sends its inputs. */
    OWNER,

    /** Its own simulation spawned the object. */
    SPAWNER,

    /** The object is predicted by all. */
    VIEWER;

    public static PredictorRole read(Input in) {
        return values()[in.readIndex(values().length, "a predictor's role")];
    }

    @SuppressWarnings("EnumOrdinal")
    public void write(Output out) {
        out.writeVarint(ordinal());
    }
}
