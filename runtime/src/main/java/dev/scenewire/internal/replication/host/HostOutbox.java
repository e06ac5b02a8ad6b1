package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.prediction.host.HostPrediction;
import dev.scenewire.internal.session.SessionRecords;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.sync.SyncedMemory;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.util.Lists;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Disconnect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What has happened on the host that its clients have yet to be told. A flush encodes it once and copies the bytes to each
 * client. It runs each network tick and before each call, which keeps state and calls in the order they happened.
 */
final class HostOutbox {
    private record Departure(PlayerState player, Disconnect cause) {}

    private final Viewers<RemoteClient> clients;
    private final Interests interests;
    private final Hierarchy hierarchy;
    private final Directory directory;
    private final Replicas replicas;
    private final Roster roster;
    private final ChangeDetector detector;
    private final SyncedMemory memory;
    private final StateSender states;
    private final RelevancySender relevancy;
    private final OwnerResets resets;
    private final ObjectRecords records;
    private final SpawnTimes spawnTimes;
    private final HostPrediction prediction;
    private final NetworkClock clock;

    private final ArrayList<SharedObject> spawns = new ArrayList<>();
    private final Set<SharedObject> reowned = new LinkedHashSet<>();
    private final List<SharedObject> removed = new ArrayList<>();
    private final List<SharedObject> despawns = new ArrayList<>();
    private final List<Departure> departures = new ArrayList<>();

    /** When each of the despawns that has interpolated fields was removed. */
    private final Map<SharedObject, Long> despawnTimes = new HashMap<>();

    private final Consumer<Replica> confirm;

    /** Whether clients have been told that something has gone, in records that may still be waiting to be sent. */
    private boolean boundaryDue;

    HostOutbox(
            Viewers<RemoteClient> clients,
            Interests interests,
            Hierarchy hierarchy,
            Directory directory,
            Replicas replicas,
            Roster roster,
            ChangeDetector detector,
            SyncedMemory memory,
            StateSender states,
            RelevancySender relevancy,
            OwnerResets resets,
            SpawnTimes spawnTimes,
            HostPrediction prediction,
            NetworkClock clock) {
        this.spawnTimes = spawnTimes;
        this.prediction = prediction;
        this.clock = clock;
        this.clients = clients;
        this.interests = interests;
        this.hierarchy = hierarchy;
        this.directory = directory;
        this.replicas = replicas;
        this.roster = roster;
        this.detector = detector;
        this.memory = memory;
        this.states = states;
        this.relevancy = relevancy;
        this.resets = resets;
        records = new ObjectRecords(hierarchy, roster);
        confirm = replica -> interests.confirm(replica.object);
    }

    void spawned(SharedObject root) {
        spawns.add(root);
        spawnTimes.add(root);
        root.forEachMember(replicas::markWhole);
    }

    /** The old owner may hold writes that will never count, and the new one lacks what is for owners only. */
    void ownerChanged(SharedObject object) {
        reowned.add(object);
        if (!object.isGone()) {
            replicas.forEach(object, replica -> {
                replica.markWhole(replica.page.fromOwner | replica.page.ownerOnly);
                resets.overrule(replica, replica.page.fromOwner);
            });
        }
    }

    /** For an object that has left the world, and whose {@code onDestroy()} may still write and call. */
    void removed(SharedObject object) {
        removed.add(object);
        hierarchy.keepRemoved(object);
        if (spawnTimes.isInterpolated(object)) {
            despawnTimes.put(object, clock.timestamp());
        }
    }

    /** The removed objects that had no parent, and whose despawn is still to come. The hierarchy keeps only the others. */
    List<SharedObject> removedTops() {
        return removed.stream()
                .filter(object -> hierarchy.parentOf(object) == null)
                .toList();
    }

    /** Hears that the removed objects have had their {@code onDestroy()}. */
    void finishRemovals() {
        for (int i = 0; i < removed.size(); i++) {
            removed.get(i).markGone();
            despawns.add(removed.get(i));
        }
        removed.clear();
    }

    /** Whether a removed object still lets its owner see the guarded ones above it, as it does until its despawn is written. */
    boolean anyDespawnGivesSight() {
        for (int i = 0; i < despawns.size(); i++) {
            if (despawns.get(i).owner() != null && despawns.get(i).relevancy() != null) {
                return true;
            }
        }
        return false;
    }

    void joined(PlayerState player) {
        SessionRecords.joined(states.forAll.records(), player);
        states.broadcast();
        relevancy.revealToAll(player);
    }

    void presenceChanged(PlayerState player) {
        SessionRecords.presence(states.forAll.records(), player);
        states.broadcast();
    }

    /** A snapshot may hide what the player kept while away. */
    void resumed() {
        boundaryDue = true;
    }

    void departed(PlayerState player, Disconnect cause) {
        departures.add(new Departure(player, cause));
    }

    boolean isEmpty() {
        return !replicas.anyDirty()
                && !memory.hasChanges()
                && relevancy.isEmpty()
                && spawns.isEmpty()
                && reowned.isEmpty()
                && resets.isEmpty()
                && despawns.isEmpty()
                && departures.isEmpty();
    }

    void flush() {
        detector.checkWritten();
        interests.review();
        if (interests.ruleCount() > 0) {
            confirmVisibility();
        }
        interests.endFlush();
        prediction.dropRevertedWrites();
        if (isEmpty()) {
            return;
        }
        prediction.rewinder.record();
        writeBoundary();
        relevancy.begin();
        List<SharedObject> spawnedForAll = writeSpawns();
        writeOwners();
        spawnTimes.write(states.forAll, spawnedForAll);
        states.broadcast();
        states.sendChanges();
        if (clients.ready().isEmpty()) {
            memory.discardChanges();
        } else if (memory.hasChanges()) {
            memory.writeChanges(states.forAll.records());
        }
        states.broadcast();
        boundaryDue = relevancy.finish() || !despawns.isEmpty() || !departures.isEmpty();
        spawnTimes.clear();
        resets.send();
        writeDepartures();
        states.broadcast();
    }

    /** A rule's last answer may be out of date, and what the object did after it hid must not get out. */
    private void confirmVisibility() {
        for (int i = 0; i < spawns.size(); i++) {
            spawns.get(i).forEachMember(interests::confirm);
        }
        if (!reowned.isEmpty()) {
            List.copyOf(reowned).forEach(interests::confirm);
        }
        // A rule may write to a row that a pass has gone by, so passes repeat until one asks no rule. The count bounds
        // them, because a rule that makes a call starts a new flush and is then asked again.
        long asked = -1;
        for (int left = interests.ruleCount(); left > 0 && asked != interests.confirmations(); left--) {
            asked = interests.confirmations();
            replicas.forEachDirty(confirm);
        }
    }

    /** Lets a client finish with what has gone before it reads another flush of the same message. */
    private void writeBoundary() {
        for (int i = 0; boundaryDue && i < clients.ready().size(); i++) {
            RemoteClient client = clients.ready().get(i);
            if (client.link.hasUnsentRecords()) {
                client.records().writeVarint(Protocol.BOUNDARY);
            }
        }
    }

    /** Returns those that every client is told of. */
    private List<SharedObject> writeSpawns() {
        if (spawns.isEmpty()) {
            return List.of();
        }
        List<SharedObject> forAll = new ArrayList<>(spawns.size());
        for (SharedObject root : spawns) {
            if (!relevancy.deferIfGuarded(root)) {
                forAll.add(root);
                root.announceGroup();
                root.forEachMember(this::announced);
            }
        }
        if (!forAll.isEmpty()) {
            records.spawns(states.forAll.records(), forAll);
        }
        Lists.release(spawns);
        return forAll;
    }

    private void announced(SharedObject object) {
        relevancy.revealToAll(object.sceneObject);
        if (states.anyThrottled()) {
            // Its first values must not wait for a budget.
            replicas.forEach(object, replica -> replica.urgent = replica.page.all);
        }
    }

    private void writeOwners() {
        if (!reowned.isEmpty()) {
            // What only some are told of must not come before the spawns that all are.
            states.broadcast();
            for (SharedObject object : reowned) {
                if (object.isAnnounced()) {
                    tellViewersOf(object, out -> records.owner(out, object));
                }
            }
            reowned.clear();
        }
    }

    private void writeDepartures() {
        for (int i = 0; i < despawns.size(); i++) {
            replicas.forEachExisting(despawns.get(i), states::sendLastValues);
        }
        for (int i = 0; i < departures.size(); i++) {
            Departure departure = departures.get(i);
            SessionRecords.left(states.forAll.records(), departure.player, departure.cause);
            roster.forget(departure.player);
        }
        departures.clear();
        if (!despawns.isEmpty()) {
            states.broadcast();
            prediction.sendLastStates();
            writeDespawns();
        }
    }

    /** Whoever has the root of an object's group has the object, though it may be hidden. */
    private void writeDespawns() {
        for (SharedObject object : despawns) {
            Long time = despawnTimes.isEmpty() ? null : despawnTimes.remove(object);
            tellViewersOf(object.groupRoot(), out -> ObjectRecords.despawn(out, object, time));
            interests.countOwned(object, object.owner(), -1);
        }
        for (SharedObject object : despawns) {
            interests.forget(object);
            directory.forget(object);
        }
        despawns.clear();
        if (removed.isEmpty()) {
            hierarchy.releaseRemoved();
        }
    }

    private void tellViewersOf(SharedObject object, Consumer<Output> record) {
        if (object.relevancy() == null) {
            record.accept(states.forAll.records());
        } else {
            clients.seeing(object).stream()
                    .forEach(slot -> record.accept(clients.at(slot).records()));
        }
    }
}
