package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What has happened on the host that its clients have yet to be told. A flush encodes it once and copies the bytes to
 * each of them. It runs each network tick and before each call, which puts state and calls in the order they happened.
 */
final class HostOutbox {
    private record Departure(Seat seat, Disconnect cause) {}

    final List<Guest> guests = new ArrayList<>();
    private final HostSession host;
    private final StateWriter states;
    private final Output shared;
    private final List<Tree> spawns = new ArrayList<>();
    private final Set<Shareable> reowned = new LinkedHashSet<>();
    private final List<Replica> special = new ArrayList<>();
    private final List<Replica> overruled = new ArrayList<>();
    private final List<Shareable> removed = new ArrayList<>();
    private final List<Shareable> despawns = new ArrayList<>();
    private final List<Departure> departures = new ArrayList<>();

    HostOutbox(HostSession host) {
        this.host = host;
        states = new StateWriter(host);
        shared = new Output(host.references);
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

    void departed(Seat seat, Disconnect cause) {
        departures.add(new Departure(seat, cause));
    }

    void admit(Guest joiner) {
        Records.joined(shared.clear(), joiner.seat);
        broadcast();
        joiner.seat.waiting.take().forEach(this::resend);
        flush();
        Records.welcome(joiner.outbox, joiner.seat, host);
        Records.snapshot(joiner.outbox, host, states);

        guests.add(joiner);
    }

    boolean isEmpty() {
        return host.dirty.isEmpty()
                && !host.memory.hasChanges()
                && spawns.isEmpty()
                && reowned.isEmpty()
                && overruled.isEmpty()
                && despawns.isEmpty()
                && departures.isEmpty();
    }

    void flush() {
        if (isEmpty()) {
            return;
        }
        shared.clear();
        writeArrivals();
        writeState();
        host.memory.writeChanges(shared, !guests.isEmpty());
        broadcast();
        writeForOwners();
        writeDepartures();
        broadcast();
    }

    private void resend(Replica replica, long mask) {
        if (!replica.object.gone) {
            replica.markWhole(mask);
            overrule(replica, mask & replica.page.fromOwner);
        }
    }

    private void writeArrivals() {
        for (int i = 0; i < spawns.size(); i++) {
            Records.spawn(shared, spawns.get(i));
        }
        spawns.clear();
        if (!reowned.isEmpty()) {
            reowned.forEach(object -> Records.owner(shared, object, host.roster));
            reowned.clear();
        }
    }

    private void writeState() {
        DirtyList dirty = host.dirty;
        boolean heard = !guests.isEmpty();
        for (int i = 0; i < dirty.size(); i++) {
            // The host lets go of a replica only when this list is empty.
            Replica replica = Objects.requireNonNull(dirty.get(i));
            long mask = replica.dirty();
            if (heard && (mask & replica.slow) == 0) {
                states.addPlain(shared, replica, mask);
            } else if (heard) {
                states.add(shared, replica, mask & ~replica.page.ownerOnly, false);
            }
            if ((mask & replica.special) == 0) {
                replica.setDirty(0);
            } else {
                special.add(replica);
            }
        }
        states.end(shared);
        dirty.clear();
    }

    private void writeForOwners() {
        for (int i = 0; i < special.size(); i++) {
            Replica replica = special.get(i);
            Guest owner = ownerOf(replica);
            if (owner != null) {
                long secrets = replica.page.ownerOnly & ~replica.page.fromOwner;
                states.add(owner.outbox, replica, replica.dirty() & secrets, false);
                states.end(owner.outbox);
            }
            replica.sent();
        }
        special.clear();
        for (int i = 0; i < overruled.size(); i++) {
            Replica replica = overruled.get(i);
            Guest owner = ownerOf(replica);
            for (long left = replica.resets; owner != null && left != 0; left &= left - 1) {
                writeReset(owner.outbox, replica, replica.page.first(left));
            }
            replica.resets = 0;
        }
        overruled.clear();
    }

    private void writeReset(Output out, Replica replica, SyncedField field) {
        int start = out.size();
        out.writeVarint(Protocol.RESET);
        out.writeVarint(replica.id);
        out.writeVarint(field.slot);
        out.writeVarint(replica.epochOf(field));
        if (!states.writeField(out, replica, field, true)) {
            out.setSize(start);
        }
    }

    private void writeDepartures() {
        for (int i = 0; i < departures.size(); i++) {
            Departure departure = departures.get(i);
            Records.left(shared, departure.seat, departure.cause);
            host.roster.forget(departure.seat);
        }
        departures.clear();
        for (int i = 0; i < despawns.size(); i++) {
            Records.despawn(shared, despawns.get(i));
            host.directory.forget(despawns.get(i));
        }
        despawns.clear();
    }

    private void broadcast() {
        for (int i = 0; i < guests.size(); i++) {
            guests.get(i).outbox.append(shared);
        }
        shared.setSize(0);
    }

    private static @Nullable Guest ownerOf(Replica replica) {
        Seat owner = replica.object.owner;
        return owner == null || replica.object.id == 0 ? null : owner.guest;
    }
}
