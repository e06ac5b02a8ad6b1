package dev.scenewire.internal.net;

import java.util.BitSet;
import java.util.Objects;

/** Encodes each change on the host once, and copies the bytes to whoever is to get them, by the way that suits each. */
final class StateSender {
    private enum Way {
        /** In the stream, whatever the budget. */
        URGENT,
        /** In the stream. */
        RELIABLE,
        /** In the stream, to those who have no datagrams. */
        INSTEAD,
        /** In a datagram, to those who have them. */
        UNRELIABLE,
        /** In the stream, to those who may have lost the datagram. */
        SETTLING;

        boolean reaches(Guest guest) {
            return this == URGENT || this == RELIABLE || (this != INSTEAD) == guest.line.datagrams.areOpen();
        }
    }

    final StateWriter writer;
    final Unsettled unsettled = new Unsettled(
            (replica, mask) -> send(replica, mask, Way.UNRELIABLE),
            (replica, mask) -> send(replica, mask, Way.SETTLING));

    private final HostSession host;
    private final Viewers viewers;
    private final Batch shared;

    StateSender(HostSession host, Batch shared) {
        this.host = host;
        this.shared = shared;
        viewers = host.viewers;
        writer = new StateWriter(host);
    }

    void writeChanges() {
        DirtyList dirty = host.dirty;
        boolean inspected = host.settings.audit() || host.counting;
        boolean heard = !viewers.all.isEmpty();
        boolean direct = heard && !viewers.anyBudget();
        for (int i = 0; i < dirty.size(); i++) {
            long plain = direct ? dirty.sendPlain(i, shared) : 0;
            if (plain == 0) {
                // The host lets go of a replica only when this list is empty.
                Replica replica = Objects.requireNonNull(dirty.get(i));
                if (heard && replica.dirty() != 0) {
                    write(replica, replica.dirty());
                }
                replica.sent();
            } else if (inspected) {
                Replica replica = Objects.requireNonNull(dirty.get(i));
                host.watch.refresh(replica, plain);
                writer.countPlain(replica, plain);
            }
        }
        dirty.clear();
    }

    /** Sends the present values of fields that were held back, if they are still this client's to get. */
    void sendNow(Guest guest, Replica replica, long reliable, long unreliable) {
        if (replica.object.id != 0 && viewers.of(replica).get(guest.slot)) {
            long readable = replica.readableBy(guest.seat);
            put(guest, replica, writer.encodeFor(guest, replica, reliable & readable, false), false);
            put(guest, replica, writer.encodeFor(guest, replica, unreliable & ~reliable & readable, false), true);
        }
    }

    private void write(Replica replica, long mask) {
        Schema.Page page = replica.page;
        // A collection's changes are kept only until they are first sent.
        long urgent = mask & (replica.urgent | page.collections);
        long unreliable = viewers.anyDatagrams() ? mask & page.unreliable & ~urgent : 0;
        replica.urgent = 0;
        if ((mask & page.interpolated) != 0) {
            replica.timeline().change(mask);
        }
        if (viewers.anyBudget()) {
            send(replica, urgent, Way.URGENT);
            send(replica, mask & ~urgent & ~unreliable, Way.RELIABLE);
        } else {
            send(replica, mask & ~unreliable, Way.URGENT);
        }
        if (unreliable != 0) {
            unsettled.add(replica, unreliable);
            send(replica, viewers.allDatagrams() ? 0 : unreliable, Way.INSTEAD);
        }
    }

    private void send(Replica replica, long mask, Way way) {
        sendToViewers(replica, mask & ~replica.page.ownerOnly, way);
        long secrets = mask & replica.page.ownerOnly & ~replica.page.fromOwner;
        Guest owner = secrets == 0 ? null : viewers.ownerOf(replica);
        if (owner != null && way.reaches(owner) && !holdBack(owner, replica, secrets, way)) {
            put(owner, replica, writer.encodeFor(owner, replica, secrets, false), way == Way.UNRELIABLE);
        }
    }

    private void sendToViewers(Replica replica, long mask, Way way) {
        BitSet slots = viewers.of(replica);
        if (mask == 0 || slots.isEmpty()) {
            return;
        }
        int guarded = host.references.guarded;
        long written = writer.encode(replica, mask, false);
        boolean personal = host.references.guarded != guarded;
        if (way == Way.URGENT && replica.interest == null && !personal) {
            writer.put(shared, replica, written);
            return;
        }
        Seat author = (written & ~replica.page.fromOwner) == 0 ? replica.object.owner : null;
        for (int slot = slots.nextSetBit(0); slot >= 0 && written != 0; slot = slots.nextSetBit(slot + 1)) {
            Guest guest = viewers.at(slot);
            if (guest.seat != author && way.reaches(guest) && !holdBack(guest, replica, written, way)) {
                long theirs = personal ? writer.encodeFor(guest, replica, written, false) : written;
                put(guest, replica, theirs, way == Way.UNRELIABLE);
            }
        }
    }

    private static boolean holdBack(Guest guest, Replica replica, long mask, Way way) {
        boolean held = way != Way.URGENT && guest.isThrottled();
        if (held) {
            guest.backlog.add(replica, mask, way != Way.UNRELIABLE);
        }
        return held;
    }

    /** What is too large for a datagram goes in the stream. */
    private void put(Guest guest, Replica replica, long written, boolean unreliable) {
        if (written != 0 && !(unreliable && guest.line.datagrams.addEntry(replica, written, writer.values))) {
            writer.put(guest.batch, replica, written);
        }
    }
}
