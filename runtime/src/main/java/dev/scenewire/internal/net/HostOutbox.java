package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What has happened on the host that its clients have yet to be told. A flush encodes it once and copies the bytes to
 * each of them. It runs each network tick and before each call, which puts state and calls in the order they happened.
 */
final class HostOutbox {
    private record Departure(Seat seat, Disconnect cause) {}

    final StateSender states;

    private final HostSession host;
    private final Viewers viewers;
    private final Introductions introductions;
    private final Batch shared;
    private final List<Tree> spawns = new ArrayList<>();
    private final Set<Shareable> reowned = new LinkedHashSet<>();
    private final List<Replica> overruled = new ArrayList<>();
    private final List<Shareable> removed = new ArrayList<>();
    private final List<Shareable> despawns = new ArrayList<>();
    private final List<Departure> departures = new ArrayList<>();

    HostOutbox(HostSession host) {
        this.host = host;
        viewers = host.viewers;
        shared = new Batch(host.references);
        states = new StateSender(host, shared);
        introductions = new Introductions(host, states.writer);
    }

    void spawned(Tree tree) {
        spawns.add(tree);
        tree.forEachObject(object -> object.forEachReplica(replica -> replica.markWhole(replica.page.all)));
        tree.waiting.take().forEach(this::resend);
    }

    /** The old owner may hold writes that will never count, and the new one lacks what is for owners only. */
    void reowned(Shareable object) {
        reowned.add(object);
        object.forEachReplica(replica -> resend(replica, replica.page.fromOwner | replica.page.ownerOnly));
    }

    /** Tells the owner the host's values of these fields, and voids what it writes before it has heard. */
    void overrule(Replica replica, long mask) {
        for (long left = mask; left != 0; left &= left - 1) {
            replica.epochs[Long.numberOfTrailingZeros(left)]++;
        }
        if (replica.resets == 0 && mask != 0) {
            overruled.add(replica);
        }
        replica.resets |= mask;
    }

    void removed(Shareable object) {
        removed.add(object);
    }

    void retire() {
        for (int i = 0; i < removed.size(); i++) {
            removed.get(i).gone = true;
            despawns.add(removed.get(i));
        }
        removed.clear();
    }

    void joined(Seat seat) {
        Records.joined(shared.records(), seat);
        broadcast();
        seat.waiting.take().forEach(this::resend);
    }

    void presenceChanged(Seat seat) {
        Records.presence(shared.records(), seat);
        broadcast();
    }

    void departed(Seat seat, Disconnect cause) {
        departures.add(new Departure(seat, cause));
    }

    /** Writes the present state for a client, who hears of every change from then on. */
    void welcome(Guest guest) {
        flush();
        Records.welcome(guest.batch.records(), guest.seat, host);
        viewers.add(guest);
        introductions.snapshot(guest);
        host.memory.writeAll(guest.batch.records());
    }

    boolean isEmpty() {
        return host.dirty.isEmpty()
                && !host.memory.hasChanges()
                && host.interests.turns.isEmpty()
                && spawns.isEmpty()
                && reowned.isEmpty()
                && overruled.isEmpty()
                && despawns.isEmpty()
                && departures.isEmpty();
    }

    void flush() {
        host.watch.checkWritten();
        host.interests.review();
        if (host.interests.hasRules()) {
            confirmVisibility();
        }
        host.interests.endFlush();
        if (isEmpty()) {
            return;
        }
        introductions.begin();
        writeArrivals();
        broadcast();
        states.writeChanges();
        if (host.memory.hasChanges()) {
            host.memory.writeChanges(shared.records(), !viewers.all.isEmpty());
        }
        broadcast();
        introductions.finish();
        writeResets();
        writeDepartures();
        broadcast();
    }

    /** A rule's last answer may be out of date, and what the object did after it hid must not get out. */
    private void confirmVisibility() {
        Interests interests = host.interests;
        for (int i = 0; i < spawns.size(); i++) {
            spawns.get(i).forEachObject(object -> interests.confirm(interests.nearest(object)));
        }
        if (!reowned.isEmpty()) {
            List.copyOf(reowned).forEach(object -> interests.confirm(interests.nearest(object)));
        }
        for (int i = 0; i < host.dirty.size(); i++) {
            interests.confirm(Objects.requireNonNull(host.dirty.get(i)).interest);
        }
    }

    private void resend(Replica replica, long mask) {
        if (!replica.object.gone) {
            replica.markWhole(mask);
            overrule(replica, mask & replica.page.fromOwner);
        }
    }

    private void writeArrivals() {
        for (int i = 0; i < spawns.size(); i++) {
            Tree tree = spawns.get(i);
            if (!introductions.adopt(tree)) {
                Records.spawn(shared.records(), tree);
                tree.announced = true;
            }
        }
        spawns.clear();
        if (!reowned.isEmpty()) {
            // What only some are told of must not come before the spawns that all are.
            broadcast();
            for (Shareable object : reowned) {
                if (object.tree().announced) {
                    tell(host.interests.nearest(object), out -> Records.owner(out, object, host.roster));
                }
            }
            reowned.clear();
        }
    }

    private void writeResets() {
        for (int i = 0; i < overruled.size(); i++) {
            Replica replica = overruled.get(i);
            Guest owner = viewers.ownerOf(replica);
            if (owner != null) {
                states.writer.reset(owner, replica, replica.resets);
            }
            replica.resets = 0;
        }
        overruled.clear();
    }

    private void writeDepartures() {
        for (int i = 0; i < despawns.size(); i++) {
            despawns.get(i).forEachReplica(this::sendLastValues);
        }
        for (int i = 0; i < departures.size(); i++) {
            Departure departure = departures.get(i);
            Records.left(shared.records(), departure.seat, departure.cause);
            host.roster.forget(departure.seat);
        }
        departures.clear();
        if (!despawns.isEmpty()) {
            broadcast();
            writeDespawns();
        }
    }

    private void sendLastValues(Replica replica) {
        long unsettled = Unsettled.maskOf(replica);
        if (unsettled != 0 || viewers.anyBudget()) {
            viewers.of(replica).stream().mapToObj(viewers::at).forEach(guest -> {
                guest.backlog.sendAll(replica);
                states.sendNow(guest, replica, guest.line.datagrams.areOpen() ? unsettled : 0, 0);
            });
        }
    }

    /** Whoever has an object's tree has the object, though it may be hidden. */
    private void writeDespawns() {
        for (Shareable object : despawns) {
            tell(host.interests.nearest(object.tree().root()), out -> Records.about(out, Protocol.DESPAWN, object));
            host.interests.countOwned(object, object.owner, -1);
        }
        for (Shareable object : despawns) {
            host.interests.forget(object);
            host.directory.forget(object);
        }
        despawns.clear();
        if (removed.isEmpty()) {
            host.family.allTold();
        }
    }

    private void tell(@Nullable Interest interest, Consumer<Output> record) {
        if (interest == null) {
            record.accept(shared.records());
        } else {
            interest.seen.stream()
                    .forEach(slot -> record.accept(viewers.at(slot).batch.records()));
        }
    }

    private void broadcast() {
        if (shared.size() > 0) {
            Output bytes = shared.records();
            for (int i = 0; i < viewers.guests.size(); i++) {
                viewers.guests.get(i).batch.records().append(bytes);
            }
            shared.clear();
        }
    }
}
