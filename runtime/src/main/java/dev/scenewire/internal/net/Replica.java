package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Snapshot;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One page of a shared behaviour's fields, under an id of its own. Most behaviours have only the first, which also takes
 * their calls. Every {@code long} here is a mask of the page's fields.
 */
final class Replica {
    private static final int PAGE_SHIFT = 6;

    final Session session;
    final Networked behaviour;
    final Shareable object;
    final Schema schema;
    final Schema.Page page;
    final Replica[] pages;
    final long id;

    /** Those that this peer has no authority over. */
    long locked;

    /** Those that cannot go by their class's straight-line code. */
    long slow;

    private final boolean first;
    private final int ticket;

    /** The first page keeps this in the behaviour, beside the fields. */
    private long dirty;

    /** Those that have been received, and whose hook is still to run. */
    long arrived;

    /** Those that the owner is to be told the host's value of. */
    long resets;

    /** On the owner, those that the host may hold a hidden object in, where this peer has a null. */
    long mayHoldHidden;

    /** Those that are to go at once and in the stream, as their readers may hold anything. */
    long urgent;

    /** On the host, what decides who sees it. Null where everyone does. */
    @Nullable
    Interest interest;

    /** On the host, the last introduction that took it in. */
    long visit;

    private final @Nullable Timeline timeline;

    /** For each field from the owner, how often the host has overruled it. A write made before it knew is stale. */
    final long[] epochs;

    /** For each watched field that is no collection of mutable items, its value when last seen. */
    @Nullable
    Snapshot @Nullable [] seen;

    Replica(
            Session session,
            Networked behaviour,
            Shareable object,
            Schema schema,
            Replica[] pages,
            int number,
            long id) {
        this.session = session;
        this.behaviour = behaviour;
        this.object = object;
        this.schema = schema;
        this.pages = pages;
        this.id = id;
        first = number == 0;
        page = schema.pages[number];

        epochs = new long[page.fromOwner == 0 ? 0 : page.fields.length];
        timeline = page.timed == 0 ? null : new Timeline(this);
        ticket = session.dirty.issueTicket(this);
        if (first) {
            behaviour.changes = session.dirty;
            behaviour.ticket = ticket;
        }
        setDirty(0);
        refreshAuthority();
    }

    Replica pageOf(int field) {
        return field < Long.SIZE ? this : pages[field >> PAGE_SHIFT];
    }

    long dirty() {
        return first ? behaviour.dirty : dirty;
    }

    void setDirty(long mask) {
        if (first) {
            behaviour.dirty = mask;
        } else {
            dirty = mask;
        }
    }

    void mark(long mask) {
        long before = dirty();
        setDirty(before | mask);
        if (before == 0) {
            session.dirty.add(ticket);
        }
    }

    /** With every field dirty for good, no later write can list it again. */
    void retire() {
        setDirty(-1);
        session.dirty.returnTicket(ticket);
    }

    /** Sends these fields again as they are now, to readers who may hold anything. */
    void markWhole(long mask) {
        for (long left = mask & page.collections; left != 0; left &= left - 1) {
            page.first(left).contents(behaviour).sendWhole();
        }
        if (mask != 0) {
            urgent |= mask;
            mark(mask);
        }
    }

    /** Ends the sending of what was dirty. */
    void sent() {
        sentAllBut(0);
    }

    /** For a replica that is still dirty after its list was cleared. */
    void relist() {
        session.dirty.add(ticket);
    }

    void sentAllBut(long unsent) {
        long mask = dirty() & ~unsent;
        setDirty(unsent);
        session.referrers.indexUnsent(this, mask);
        for (long left = mask & page.collections; left != 0; left &= left - 1) {
            page.first(left).contents(behaviour).sent();
        }
        session.watch.refresh(this, mask & ~page.queried);
    }

    /** Only a replica with unreliable or interpolated fields has one. */
    Timeline timeline() {
        return Objects.requireNonNull(timeline);
    }

    /** The fields that a client is sent as state. Those that it writes reach it only when the host overrules it. */
    long readableBy(Seat seat) {
        return page.all & ~(object.owner == seat ? page.fromOwner : page.ownerOnly);
    }

    void setInterest(@Nullable Interest now) {
        interest = now;
        refreshAuthority();
    }

    void changeHands() {
        long before = locked;
        refreshAuthority();
        changeWriter();
        if (timeline != null && (locked != before || session.isHost())) {
            boolean lost = (locked & ~before) != 0 && !session.isHost();
            Arrays.stream(timeline.tracks)
                    .filter(track -> track.covers(page.fromOwner))
                    .forEach(lost ? Track::handOver : Track::stop);
        }
    }

    /** Forgets the clock by which the owner's writes were stamped. */
    void changeWriter() {
        if (timeline != null) {
            timeline.forEachTrack(Track::changeWriter);
            if (session.isHost()) {
                timeline.forgetOrders();
            }
        }
    }

    void stopSmoothing() {
        if (timeline != null) {
            timeline.forEachTrack(Track::stop);
        }
    }

    void teleport() {
        if (timeline != null) {
            timeline.forEachTrack(Track::teleport);
        }
    }

    private void refreshAuthority() {
        Seat owner = object.owner;
        boolean owns = owner == null ? session.isHost() : owner.isLocal();
        behaviour.notHost = !session.isHost();
        behaviour.notOwner = !owns;
        locked = (session.isHost() ? 0 : page.all & ~page.fromOwner) | (owns ? 0 : page.fromOwner);
        mayHoldHidden &= ~locked;
        slow = interest != null ? -1 : ~(page.plain & (session.isHost() ? ~page.ownerOnly : locked));
        session.dirty.copySlow(ticket, this);
    }

    long epochOf(SyncedField field) {
        return epochs[field.slot];
    }

    void setEpoch(SyncedField field, long epoch) {
        epochs[field.slot] = epoch;
    }

    /** Returns whether this is the first null since the host's value came, which may have been a hidden object. */
    boolean takeMayHoldHidden(long bit, @Nullable Object value) {
        boolean clears = value == null && (mayHoldHidden & bit) != 0;
        mayHoldHidden &= clears ? ~bit : -1;
        return clears;
    }

    /** The rare part of a write's check: it is on another thread, or has no authority. Returns whether it may go on. */
    boolean checkWrite(int number) {
        SyncedField field = schema.fields[number];
        if (!session.dirty.mayWriteOnThisThread()) {
            throw Session.wrongThread("A write to " + field.name);
        }
        boolean allowed = (pageOf(number).locked & field.bit) == 0;
        if (!allowed) {
            warnOnce(number);
        }
        return allowed;
    }

    private void warnOnce(int number) {
        SyncedField field = schema.fields[number];
        if (session.isFirstWarningOf(field)) {
            session.stage.warn("A write to " + field.name + " on " + object + " changed nothing, because only "
                    + (field.fromOwner
                            ? "its owner may write it. Ask isOwner()"
                            : "the host may write it. Ask isHost()")
                    + " first. This is logged once.");
        }
    }
}
