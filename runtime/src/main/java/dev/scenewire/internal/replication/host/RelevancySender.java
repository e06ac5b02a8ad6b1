package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Interest;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewer;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.sync.DirtyStateCleaner;
import dev.scenewire.internal.sync.ReferenceIndex;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.FieldSet;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Tells clients which objects they start or cease to see, and sends again the references to those that they start to see. */
final class RelevancySender {
    /** What changes for one client in this flush. */
    private static final class Changes {
        final List<SharedObject> entering = new ArrayList<>();
        final List<SharedObject> leaving = new ArrayList<>();

        /** The fields that may refer to what is leaving. */
        final FieldSet referrers = new FieldSet();
    }

    private final Viewers<RemoteClient> clients;
    private final Interests interests;
    private final Hierarchy hierarchy;
    private final Replicas replicas;
    private final ReferenceIndex references;
    private final DirtyStateCleaner dirty;
    private final OwnerResets resets;
    private final ObjectIntroducer introducer;
    private final Map<RemoteClient, Changes> changes = new LinkedHashMap<>();
    private final List<SharedObject> guardedSpawns = new ArrayList<>();
    private final BiConsumer<Interest, Viewer> onChange = this::note;

    // The objects and players that everyone gets to know in this flush, and the fields that were sent with null for
    // them.
    private final Set<Object> revealedToAll = new HashSet<>();
    private final FieldSet referrersOfRevealed = new FieldSet();

    RelevancySender(
            Viewers<RemoteClient> clients,
            Interests interests,
            Hierarchy hierarchy,
            Replicas replicas,
            ReferenceIndex references,
            DirtyStateCleaner dirty,
            OwnerResets resets,
            ObjectIntroducer introducer) {
        this.clients = clients;
        this.interests = interests;
        this.hierarchy = hierarchy;
        this.replicas = replicas;
        this.references = references;
        this.dirty = dirty;
        this.resets = resets;
        this.introducer = introducer;
    }

    boolean isEmpty() {
        return !interests.hasChanges() && revealedToAll.isEmpty();
    }

    /** The first step of a flush, so that nothing more is sent of what a client is about to lose. */
    void begin() {
        interests.drainChanges(onChange);
    }

    /** Takes on a new group if some client may not see all of it, and returns whether it did. */
    boolean deferIfGuarded(SharedObject root) {
        SharedObject parent = hierarchy.parentOf(root);
        boolean guarded = parent != null && !parent.isAnnounced();
        for (int i = 0; i < root.groupSize(); i++) {
            SharedObject member = root.member(i);
            guarded |= member != null && member.relevancy() != null;
        }
        if (guarded) {
            guardedSpawns.add(root);
            root.forEachMember(object -> replicas.forEach(object, replica -> {
                Timeline.beforeSending(replica, replica.dirty());
                dirty.sent(replica);
            }));
        }
        return guarded;
    }

    /** For an object that is spawned for everyone, or a player who has joined. */
    void revealToAll(Object target) {
        FieldSet fields = new FieldSet();
        references.copyReferrers(target, fields);
        fields.take().forEach((replica, mask) -> {
            // What is urgent is about to go whole anyway.
            if ((mask & ~replica.urgent) != 0) {
                referrersOfRevealed.add(replica, mask & ~replica.urgent);
                revealedToAll.add(target);
            }
        });
    }

    /**
     * Call this once changes have been sent, as a collection's changes would otherwise be applied to its whole. Returns
     * whether any client may have lost sight of something.
     */
    boolean finish() {
        for (int i = 0; i < guardedSpawns.size(); i++) {
            SharedObject root = guardedSpawns.get(i);
            for (RemoteClient client : clients.ready()) {
                Interest own = Interest.of(root);
                if (own == null ? seesParent(client, root) : own.isWantedBy(client)) {
                    changesFor(client).entering.add(root);
                }
            }
            root.announceGroup();
        }
        guardedSpawns.clear();
        if (!revealedToAll.isEmpty()) {
            clients.ready().forEach(this::changesFor);
        }
        boolean any = !changes.isEmpty();
        if (any) {
            changes.forEach(this::tell);
            changes.clear();
        }
        revealedToAll.clear();
        referrersOfRevealed.take();
        return any;
    }

    private void note(Interest interest, Viewer viewer) {
        SharedObject object = interest.object;
        if (object.id() == 0 || !object.isAnnounced() || !clients.isReady(viewer)) {
            return;
        } else if (interest.isWantedBy(viewer)) {
            changesFor(clients.at(viewer.slot())).entering.add(object);
        } else if (interest.isSeenBy(viewer)) {
            Changes theirs = changesFor(clients.at(viewer.slot()));
            theirs.leaving.add(object);
            hierarchy.walk(object, each -> {
                Interest inner = Interest.of(each);
                if (inner != null) {
                    inner.setSeenBy(viewer, false);
                }
                references.copyReferrers(each.sceneObject, theirs.referrers);
                return true;
            });
        }
    }

    private void tell(RemoteClient client, Changes theirs) {
        // Parents have lower ids, and bring their descendants along.
        theirs.entering.sort(Comparator.comparingLong(SharedObject::id));
        for (SharedObject object : theirs.entering) {
            if (mayEnter(client, object)) {
                if (!object.isSpawnedRoot()) {
                    ObjectRecords.about(client.records(), Protocol.SHOW, object);
                }
                introducer.gather(client, object);
            }
        }
        introducer.send(client);
        resendReferences(client);
        // The client clears hidden objects out of the fields that it reads. It needs the host's value of those that it
        // writes.
        theirs.referrers.take().forEach((replica, mask) -> {
            if (heldBefore(client, replica)) {
                overruleIfOwner(client, replica, mask);
            }
        });
        introducer.end();
        theirs.leaving.forEach(object -> ObjectRecords.about(client.records(), Protocol.HIDE, object));
    }

    private void resendReferences(RemoteClient client) {
        FieldSet fields = new FieldSet();
        fields.addAll(referrersOfRevealed);
        Set<Object> revealed = new HashSet<>(revealedToAll);
        for (SharedObject object : introducer.gathered()) {
            if (references.copyReferrers(object.sceneObject, fields)) {
                revealed.add(object.sceneObject);
            }
        }
        fields.take().forEach((replica, mask) -> {
            if (heldBefore(client, replica)) {
                resend(client, replica, mask & replica.readableBy(client.player), revealed);
                overruleIfOwner(client, replica, mask);
            }
        });
    }

    private static void resend(RemoteClient client, Replica replica, long mask, Set<Object> revealed) {
        client.sendWhole(replica, mask & ~replica.page.collections);
        for (long left = mask & replica.page.collections; left != 0; left &= left - 1) {
            long written = client.encoder.encodeRevealed(replica, replica.page.first(left), revealed);
            client.put(client.encoder, replica, written, false);
        }
    }

    /** Whether the client has a replica, and has not just been sent all of it. */
    private static boolean heldBefore(RemoteClient client, Replica replica) {
        return replica.object.id() != 0
                && !replica.object.isBeingIntroduced()
                && Interests.knows(client, replica.object);
    }

    private void overruleIfOwner(RemoteClient client, Replica replica, long mask) {
        if (replica.object.owner() == client.player) {
            resets.overrule(replica, mask & replica.page.fromOwner);
        }
    }

    private boolean mayEnter(RemoteClient client, SharedObject object) {
        Interest own = Interest.of(object);
        boolean due = own == null ? !object.isBeingIntroduced() : own.isWantedBy(client) && !own.isSeenBy(client);
        return due && seesParent(client, object);
    }

    private boolean seesParent(RemoteClient client, SharedObject object) {
        return clients.seeing(hierarchy.parentOf(object)).get(client.slot());
    }

    private Changes changesFor(RemoteClient client) {
        return changes.computeIfAbsent(client, unused -> new Changes());
    }
}
