package dev.scenewire.internal.net;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The values that have arrived for a track, and the moment between them that is being shown. Times are the host's. */
final class Samples {
    private static final int MOST = 256;

    /** A movement whose start was missed is spread over this many seconds at most. */
    private static final double LONGEST_STEP = 1;

    /** Each second that the cursor lags adds this to its speed, so it catches up after a stall and never leaps. */
    private static final double CATCH_UP = 2;

    private static final double LEAST_SPEED = 0.25;
    private static final double LONGEST_LAG = 3;
    private static final double NEWEST_WEIGHT = 0.3;

    /** All of the track's fields at one moment. */
    private static final class Sample {
        final long[] bits;
        final @Nullable Object[] values;
        double time;

        /** The fields that do not blend on the way here. */
        long jumps;

        /** The fields that are not finite, and so blend neither way. */
        long wild;

        Sample(int fields) {
            bits = new long[fields];
            values = new Object[fields];
        }
    }

    /** Whether the smoother has this on its list. */
    boolean listed;

    private final Replica replica;
    private final long mask;
    private final boolean unreliable;
    private final Session session;
    private final Deque<Sample> ahead = new ArrayDeque<>(4);
    private final Deque<Sample> spare = new ArrayDeque<>(4);
    /** For each field, as one may hear of a jump before another has its new value. */
    private final int[] jumps;

    private Sample from;
    private boolean started;
    private double cursor;

    /** The usual seconds between two values of a movement. */
    private double interval;

    /** Not null while this peer's own last values are shown. The one sample ahead is then overwritten by each arrival. */
    private @Nullable Handover handover;

    Samples(Track track) {
        replica = track.replica;
        mask = track.mask;
        unreliable = track.covers(replica.page.unreliable);
        session = replica.session;
        from = new Sample(Long.bitCount(mask));
        jumps = new int[Long.bitCount(mask)];
    }

    /** Takes a value that was written at the motion's time, and sent at {@code sent}. */
    void add(Motion motion, long sent, SyncedField field, long bits, @Nullable Object value) {
        open(motion, sent);
        int index = indexOf(field);
        newest().jumps |= jumps[index] == motion.jumps ? 0 : field.bit;
        jumps[index] = motion.jumps;
        put(newest(), field, bits, session.isHost() ? detach(field, value) : value);
        if (ahead.isEmpty() && !session.isHost()) {
            store(field, bits, detach(field, value));
        }
    }

    void startFromOwnValues() {
        handover = new Handover(session.roundTrip(), session.hostTickSeconds, session.now);
    }

    /** Moves the cursor on, and returns whether there is further to go. */
    boolean advance(double seconds) {
        if (handover != null && !ahead.isEmpty()) {
            if (!handover.isOverdue(session.now) && newest().jumps == 0 && differs(from, newest())) {
                return !replica.object.gone;
            }
            endHandover();
        }
        double goal = goal();
        double lag = goal - cursor - seconds;
        double step = seconds * Math.max(LEAST_SPEED, 1 + CATCH_UP * lag);
        cursor = Math.max(cursor + (lag > 0 ? Math.min(step, seconds + lag) : step), goal - LONGEST_LAG);
        while (!ahead.isEmpty() && ahead.getFirst().time <= cursor) {
            pass();
        }
        return !ahead.isEmpty() && !replica.object.gone;
    }

    /** Puts the values at the cursor in the fields. */
    void show() {
        Sample to = ahead.peekFirst();
        if (to == null || cursor <= from.time) {
            show(from);
            return;
        }
        double share = (cursor - from.time) / (to.time - from.time);
        long still = to.jumps | to.wild | from.wild;
        int index = 0;
        for (long left = mask; left != 0 && started; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            if ((still & field.bit) != 0) {
                store(field, from.bits[index], detach(field, from.values[index]));
            } else if (field.primitive != null) {
                store(field, field.primitive.blendBits(from.bits[index], to.bits[index], share, field.turn), null);
            } else {
                store(field, 0, blend(field, from.values[index], to, index, share));
            }
        }
    }

    void showNewest() {
        show(newest());
    }

    void stop() {
        handover = null;
        while (!ahead.isEmpty()) {
            pass();
        }
        if (!session.isHost()) {
            showNewest();
        }
        started = false;
    }

    private void open(Motion motion, long sent) {
        double time = Motion.secondsOf(motion.time);
        if (!started) {
            start(time);
            Arrays.fill(jumps, motion.jumps);
            if (handover != null) {
                append(time);
                cursor = time;
                session.smoother.add(this);
            }
        }
        double before = newest().time;
        if (handover != null && time > before) {
            newest().time = time;
            if (handover.isMadeUpAt(time, session.now)) {
                endHandover();
            }
        } else if (time > before) {
            double began = Math.max(before, Math.max(Motion.secondsOf(motion.began), time - LONGEST_STEP));
            // What a budget or an owner's line held up is not the lateness of the host's line.
            session.smoother.measure(
                    playout(), unreliable, playout() == session.smoother.hostPlayout ? Motion.secondsOf(sent) : time);
            interval += (time - began - interval) * NEWEST_WEIGHT;
            if (ahead.isEmpty()) {
                cursor = Math.min(goal(), began);
                session.smoother.add(this);
            }
            if (began > before) {
                append(began);
            }
            append(time);
        }
    }

    /** Starts to blend from this peer's own values to the newest. */
    private void endHandover() {
        handover = null;
        cursor = goal();
        from.time = cursor;
        newest().time = Math.max(newest().time, cursor + session.hostTickSeconds);
    }

    private boolean differs(Sample one, Sample other) {
        int index = 0;
        for (long left = mask; left != 0; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            boolean alike = field.primitive == null
                    ? session.arrivals.same(field, one.values[index], other.values[index])
                    : field.primitive.arriveAlike(one.bits[index], other.bits[index]);
            if (!alike) {
                return true;
            }
        }
        return false;
    }

    private void start(double time) {
        started = true;
        from.time = time;
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (field.primitive == null) {
                put(from, field, 0, detach(field, field.get(replica.behaviour)));
            } else {
                put(from, field, replica.behaviour.scenewire$bits(field.index), null);
            }
        }
    }

    private void append(double time) {
        if (ahead.size() == MOST) {
            pass();
        }
        Sample last = newest();
        Sample next = spare.isEmpty() ? new Sample(last.bits.length) : spare.removeLast();
        System.arraycopy(last.bits, 0, next.bits, 0, last.bits.length);
        System.arraycopy(last.values, 0, next.values, 0, last.values.length);
        next.time = time;
        next.jumps = 0;
        next.wild = last.wild;
        ahead.add(next);
    }

    private void pass() {
        spare.add(from);
        from = ahead.removeFirst();
    }

    private void put(Sample sample, SyncedField field, long bits, @Nullable Object value) {
        int index = indexOf(field);
        boolean finite = field.primitive == null ? field.type.isFinite(value) : field.primitive.areFinite(bits);
        sample.bits[index] = bits;
        sample.values[index] = value;
        sample.wild = finite ? sample.wild & ~field.bit : sample.wild | field.bit;
    }

    private void show(Sample sample) {
        int index = 0;
        for (long left = mask; left != 0 && started; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            store(field, sample.bits[index], detach(field, sample.values[index]));
        }
    }

    @SuppressWarnings("ReferenceEquality") // A value that has not changed is the same instance in each sample.
    private @Nullable Object blend(SyncedField field, @Nullable Object start, Sample to, int index, double share) {
        Object end = to.values[index];
        Object blended = start;
        try {
            blended = start == null || end == null || start == end ? start : field.type.blend(start, end, share);
        } catch (RuntimeException | AssertionError failure) {
            to.jumps |= field.bit;
            session.hooks.report(replica.behaviour, "Interpolating " + field.name, failure);
        }
        return blended == start || blended == end ? detach(field, blended) : blended;
    }

    private @Nullable Object detach(SyncedField field, @Nullable Object value) {
        return field.primitive == null ? session.watch.detach(replica, field, value) : value;
    }

    /** On the host it is only lent to the field, so no hook or audit hears of it. */
    @SuppressWarnings("ReferenceEquality")
    private void store(SyncedField field, long bits, @Nullable Object value) {
        if (session.isHost()) {
            replica.behaviour.scenewire$store(field.index, bits, value);
        } else if (field.primitive != null) {
            session.arrivals.storeBits(replica, field, bits);
        } else if (value != field.get(replica.behaviour)) {
            session.arrivals.store(replica, field, value);
        }
    }

    private int indexOf(SyncedField field) {
        return Long.bitCount(mask & (field.bit - 1));
    }

    private Sample newest() {
        return ahead.isEmpty() ? from : ahead.getLast();
    }

    /** Values that come seldom, from a slow writer or through a small budget, are shown later still. */
    private double goal() {
        return session.smoother.timeToShow(playout(), unreliable)
                - Math.max(0, interval - 1.5 * session.hostTickSeconds);
    }

    private Playout playout() {
        Seat owner = (mask & replica.page.fromOwner) == 0 ? null : replica.object.owner;
        return owner == null || owner.isHost() ? session.smoother.hostPlayout : owner.playout;
    }
}
