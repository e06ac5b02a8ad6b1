package dev.scenewire.internal.net;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fields that refer to something, and have to be sent again when other peers come to know it or cease to. */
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
