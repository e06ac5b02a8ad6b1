package dev.scenewire.internal.net;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that referred to something while other peers did not know it, and so have to be sent again once they do. */
final class Waiting {
    private @Nullable Map<Replica, Long> masks;

    void add(Replica replica, long mask) {
        if (masks == null) {
            masks = new LinkedHashMap<>();
        }
        masks.merge(replica, mask, (one, other) -> one | other);
    }

    Map<Replica, Long> take() {
        Map<Replica, Long> taken = masks == null ? Map.of() : masks;
        masks = null;
        return taken;
    }
}
