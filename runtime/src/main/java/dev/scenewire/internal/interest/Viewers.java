package dev.scenewire.internal.interest;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The host's connected clients, by slot and by player.
 *
 * @param <V> what replication keeps for each
 */
public final class Viewers<V extends Viewer> {
    private final List<V> ready = new ArrayList<>();
    private final BitSet readySlots = new BitSet();
    private final List<@Nullable V> bySlot = new ArrayList<>();
    private final Map<PlayerState, V> byPlayer = new HashMap<>();

    /** Gives a client a slot, so that what it may see can be worked out before it is told anything. */
    public void reserve(V viewer) {
        viewer.slot = bySlot.indexOf(null);
        if (viewer.slot < 0) {
            viewer.slot = bySlot.size();
            bySlot.add(null);
        }
        bySlot.set(viewer.slot, viewer);
        byPlayer.put(viewer.player, viewer);
    }

    /** For a client that is getting its snapshot. */
    public void markReady(V viewer) {
        ready.add(viewer);
        readySlots.set(viewer.slot);
    }

    public void remove(V viewer) {
        ready.remove(viewer);
        readySlots.clear(viewer.slot);
        bySlot.set(viewer.slot, null);
        byPlayer.remove(viewer.player);
    }

    /** Those who have had their snapshot, in that order. */
    public List<V> ready() {
        return ready;
    }

    public BitSet readySlots() {
        return readySlots;
    }

    public boolean isReady(Viewer viewer) {
        return holds(viewer) && readySlots.get(viewer.slot);
    }

    public V at(int slot) {
        return Objects.requireNonNull(bySlot.get(slot));
    }

    /** Null for the host's own player, and for one who is not connected. */
    public @Nullable V of(@Nullable PlayerState player) {
        return player == null ? null : byPlayer.get(player);
    }

    /** The slots of those who have been told of an object, if it has been announced. */
    public BitSet seeing(@Nullable SharedObject object) {
        Interest interest = Interest.nearest(object);
        return interest == null ? readySlots : interest.seen;
    }

    /** Null unless the owner is a client that knows of the object. */
    public @Nullable V ownerOf(SharedObject object) {
        V owner = object.id() == 0 ? null : of(object.owner());
        return owner != null && seeing(object).get(owner.slot) ? owner : null;
    }

    /** Whether the slot is still this client's. */
    boolean holds(Viewer viewer) {
        return bySlot.get(viewer.slot) == viewer;
    }
}
