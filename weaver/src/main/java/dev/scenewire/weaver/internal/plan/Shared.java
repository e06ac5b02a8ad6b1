package dev.scenewire.weaver.internal.plan;

import java.util.List;
import java.util.Optional;

/** A member that the network reaches by number. A class's numbers follow those of its ancestors. */
public sealed interface Shared {
    int number();

    /** Whether a field is interpolated and, if it is an angle, in which unit. */
    enum Smoothing {
        NONE,
        LINEAR,
        DEGREES,
        RADIANS
    }

    /** What a field is to the simulation. */
    enum Role {
        STATE,
        PREDICTED,
        INPUT,
        PULSE;

        public boolean isInput() {
            return this == INPUT || this == PULSE;
        }
    }

    /**
     * A {@code @Sync} or {@code @PlayerInput} field.
     *
     * @param collection whether it is a final synced collection, which is never assigned
     * @param query whether it is compared each network tick, as asked or because it can change in place
     * @param refers whether it can hold an object, a behaviour or a player
     * @param exactType its type without the precision, where it has one and the simulation keeps copies of it
     */
    record Field(
            int number,
            WireType type,
            boolean collection,
            boolean fromOwner,
            boolean ownerOnly,
            boolean query,
            boolean refers,
            boolean unreliable,
            boolean allowNonFinite,
            Smoothing smoothing,
            Optional<Callee> validator,
            Role role,
            boolean rewound,
            Optional<WireType> exactType)
            implements Shared {}

    /**
     * An {@code @Rpc} method.
     *
     * @param overridden the number of the inherited call that it overrides, or -1
     * @param reply the type of its answer, if it returns a {@code Reply}
     */
    record Call(
            int number,
            String kind,
            String callers,
            int overridden,
            boolean unreliable,
            boolean allowNonFinite,
            List<WireType> parameters,
            Optional<WireType> reply)
            implements Shared {}
}
