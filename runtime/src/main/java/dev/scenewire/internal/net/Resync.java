package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Fits a new snapshot to the world that a client kept while it was away. What the snapshot names again stays the same
 * instance, what it leaves out goes, and the game hears only of the difference.
 */
final class Resync {
    private final ClientSession client;
    private final Announcements pending;
    private final Hiding hiding;
    private final Set<Seat> players = new LinkedHashSet<>();
    private final Map<Long, Tree> trees = new LinkedHashMap<>();
    private int unconfirmedObjects;
    private boolean running;

    Resync(ClientSession client, Announcements pending, Hiding hiding) {
        this.client = client;
        this.pending = pending;
        this.hiding = hiding;
    }

    /** Takes back all that a snapshot says only where it holds. */
    void begin() {
        running = true;
        for (Seat seat : client.roster.playing()) {
            if (!seat.isHost()) {
                players.add(seat);
                pending.setAway(seat, false);
            }
        }
        for (Tree tree : client.directory.spawned()) {
            trees.put(tree.firstObject, tree);
            unconfirmedObjects += tree.objects.length;
        }
        client.directory.forEachObject(object -> {
            if (object.owner != null) {
                pending.reowned(object);
                object.setOwner(null);
            }
            object.forEachReplica(Replica::stopSmoothing);
        });
        client.directory.scene().root().object().children().forEach(hiding::show);
        client.memory.clear();
    }

    boolean isRunning() {
        return running;
    }

    /** Returns whether this is a player from before. */
    boolean confirmPlayer(long id) {
        return running && players.remove(client.roster.known(id));
    }

    /** Returns whether this is a tree from before. */
    boolean confirmTree(long firstObject) {
        Tree tree = running ? trees.remove(firstObject) : null;
        unconfirmedObjects -= tree == null ? 0 : tree.objects.length;
        return tree != null && tree.objects[0] != null;
    }

    /** They are about to go, and so do not count against the limit. */
    int unconfirmedObjects() {
        return unconfirmedObjects;
    }

    /** Call this when the snapshot is whole. */
    void end() {
        if (!running) {
            return;
        } else if (players.contains(client.local)) {
            throw Violation.malformed("the host never said that this client is back");
        }
        for (Seat seat : players) {
            client.roster.leave(seat);
            client.roster.forget(seat);
            pending.left(seat, new Disconnect(Disconnect.Reason.LEFT, ""));
        }
        for (Tree tree : trees.values()) {
            if (tree.objects[0] != null) {
                hiding.destroy(tree.root());
            }
        }
        players.clear();
        trees.clear();
        unconfirmedObjects = 0;
        running = false;
    }
}
