package dev.scenewire.internal.net;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set of fields that wait to be sent, such as those that refer to an object which other peers have yet to know. */
final class Waiting {
    private @Nullable Map<Replica, Long> masks;

    /** Returns whether the replica is new here. */
    boolean add(Replica replica, long mask) {
        if (masks == null) {
            masks = new LinkedHashMap<>();
        }
        int before = masks.size();
        masks.merge(replica, mask, (one, other) -> one | other);
        return masks.size() > before;
    }

    boolean isEmpty() {
        return masks == null;
    }

    void addAll(Waiting other) {
        if (other.masks != null) {
            other.masks.forEach(this::add);
        }
    }

    Map<Replica, Long> take() {
        Map<Replica, Long> taken = masks == null ? Map.of() : masks;
        masks = null;
        return taken;
    }
}
