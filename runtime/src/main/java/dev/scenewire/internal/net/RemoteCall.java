package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.ValueType;
import dev.scenewire.net.Callers;
import java.util.Arrays;

/** One {@code @Rpc} method of one class, in one world. */
final class RemoteCall {
    enum Kind {
        HOST,
        BROADCAST,
        OWNER
    }

    final String name;
    final int index;
    final Kind kind;
    final Callers callers;
    final ValueType[] parameters;
    final boolean unreliable;
    final boolean allowNonFinite;

    boolean overridden;
    long bytes;

    RemoteCall(String name, int index, Kind kind, Callers callers, int flags, ValueType[] parameters) {
        unreliable = (flags & SyncedField.UNRELIABLE) != 0;
        allowNonFinite = (flags & SyncedField.NON_FINITE) != 0;
        this.name = name;
        this.index = index;
        this.kind = kind;
        this.callers = callers;
        this.parameters = parameters;
    }

    /** An overridden call is reached only through {@code super}, which sends nothing. A host's still needs the host. */
    boolean continuesHere(boolean onHost) {
        return overridden && (onHost || kind != Kind.HOST);
    }

    boolean allows(Seat client, Shareable object) {
        return !overridden && (callers == Callers.ANYONE || (callers == Callers.OWNER && object.owner == client));
    }

    /** What two peers have to agree on. */
    String signature() {
        return "a call to " + kind + " by " + callers + " with " + Arrays.toString(parameters)
                + (unreliable ? " sent unreliably" : "");
    }
}
