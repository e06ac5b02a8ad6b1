package dev.scenewire.internal.peer;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.List;
import java.util.function.Supplier;

/** What saves need of a host or an offline world, and nothing else does. */
public final class SavingPeer {
    private final Peer peer;
    private final PeerParts parts;

    public SavingPeer(Peer peer) {
        this.peer = peer;
        parts = peer.parts;
    }

    public WorldAccess world() {
        return parts.world;
    }

    /** Runs work that must not see the smooth or past values which may be standing in for the true ones. */
    public <T> T withTrueValues(Supplier<T> work) {
        int lifted = parts.standIns.lift();
        try {
            return work.get();
        } finally {
            parts.standIns.restore(lifted);
        }
    }

    /** Sets the clock of a world that has not ticked yet. */
    public void setTime(double seconds) {
        parts.clock.skip(seconds - parts.clock.now());
    }

    /** The first half of {@link Peer#open}. A restore can still fail after it, and so opens the transport last. */
    public void shareScene(SceneObject top) {
        peer.shareScene(top);
    }

    /** Forgets what the save says is destroyed, as the end of a tick would. */
    public void finishRemovals() {
        peer.finishRemovals();
    }

    public void connect() {
        peer.connect();
    }

    public Table copyMemory() {
        return parts.memory.table().copy();
    }

    /** Throws if that is more than a client would take. */
    public void restoreMemory(Table memory) {
        parts.memory.restore(memory);
        parts.limits.requireRoom("Synced memory", memory.size());
        if (peer.isOnline() && memory.bytes() > parts.settings.maxWorldBytes() / 2) {
            throw new IllegalStateException("Synced memory would take " + memory.bytes()
                    + " bytes, which is more than half of maxWorldBytes. Raise that on every peer.");
        }
    }

    /** Throws unless all of these products can be spawned within the session's limits. */
    public void requireRoomFor(List<SceneObject> products) {
        long count = parts.directory.spawnedCount();
        for (SceneObject product : products) {
            SharedObject root = parts.hierarchy.obtain(product);
            parts.directory.requireRoom(root, parts.limits);
            count += root.groupSize();
        }
        if (peer.isOnline() && count > parts.settings.maxSpawnedObjects()) {
            throw new IllegalStateException("There would be " + count + " spawned objects, and the limit is "
                    + parts.settings.maxSpawnedObjects() + ". Raise maxSpawnedObjects on every peer.");
        }
    }
}
