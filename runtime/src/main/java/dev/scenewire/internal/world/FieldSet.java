package dev.scenewire.internal.world;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set of fields of any replicas, in the order that the replicas were added. */
public final class FieldSet {
    private @Nullable Map<Replica, Long> masks;

    /** Returns whether the replica is new here. */
    public boolean add(Replica replica, long mask) {
        if (masks == null) {
            masks = new LinkedHashMap<>();
        }
        int before = masks.size();
        masks.merge(replica, mask, (one, other) -> one | other);
        return masks.size() > before;
    }

    /** Returns whether the replica was here. */
    public boolean remove(Replica replica) {
        boolean present = masks != null && masks.remove(replica) != null;
        if (size() == 0) {
            masks = null;
        }
        return present;
    }

    /** How many replicas have fields here. */
    public int size() {
        return masks == null ? 0 : masks.size();
    }

    public boolean isEmpty() {
        return masks == null;
    }

    public void addAll(FieldSet other) {
        if (other.masks != null) {
            other.masks.forEach(this::add);
        }
    }

    /** Empties this set, and returns the mask of each replica that was in it. */
    public Map<Replica, Long> take() {
        Map<Replica, Long> taken = masks == null ? Map.of() : masks;
        masks = null;
        return taken;
    }
}
