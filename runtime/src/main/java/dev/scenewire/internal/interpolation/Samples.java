package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.world.Replica;
import org.jspecify.annotations.Nullable;

/** The values that have arrived for a track, and the moment between them that is being shown. Times are the host's. */
final class Samples {
    /** A movement whose start was missed is spread over this many seconds at most. */
    static final double LONGEST_STEP = 1;

    /** Each second that the cursor lags adds this to its speed, so it catches up after a stall and never leaps. */
    private static final double CATCH_UP = 2;

    private static final double LEAST_SPEED = 0.25;
    private static final double LONGEST_LAG = 3;
    private static final double NEWEST_WEIGHT = 0.3;

    /** Whether the interpolator has this on its list. */
    boolean listed;

    private final Interpolator interpolator;
    private final ShownValues values;
    private final Replica replica;
    private final long mask;
    private final SampleRing ring;

    /** The clock that sets the cursor, where the host can rewind these fields. */
    private final @Nullable ViewClock view;

    /** For each field, as one may hear of a jump before another has its new value. */
    private final JumpCounts jumps = new JumpCounts();

    private boolean started;
    private double cursor;

    /** The usual seconds between two values of a movement. */
    private double interval;

    /** The writer that {@link #jitter} is for. Null stands for the host. */
    private @Nullable PlayerState writer;

    private JitterBuffer jitter;

    /** Not null while this peer's own last values are shown. The one sample ahead is then overwritten by each arrival. */
    private @Nullable Handover handover;

    Samples(Interpolator interpolator, Replica replica, long mask) {
        this.interpolator = interpolator;
        this.replica = replica;
        this.mask = mask;
        values = interpolator.values;
        ring = new SampleRing(Long.bitCount(mask), (mask & replica.page.delegated) != 0);
        jitter = interpolator.bufferOf(null, isUnreliable());
        view = values.onHost || (mask & replica.page.rewound) == 0 ? null : interpolator.view;
    }

    /** Moves a cursor on by this many seconds, or by more or less to close in on its goal. */
    static double approach(double cursor, double goal, double seconds) {
        double lag = goal - cursor - seconds;
        double step = seconds * Math.max(LEAST_SPEED, 1 + CATCH_UP * lag);
        return Math.max(cursor + (lag > 0 ? Math.min(step, seconds + lag) : step), goal - LONGEST_LAG);
    }

    /** The moment that is being shown, or would be if the fields moved. */
    double shownTime() {
        if (view != null) {
            return view.cursor();
        }
        return listed ? cursor : goal();
    }

    /** Takes a value that was written at the motion's time, and sent at {@code sent}. */
    void add(Motion motion, long sent, SyncedField field, long bits, @Nullable Object value) {
        open(motion, sent);
        if (jumps.update(field.bit, motion.jumps)) {
            ring.addJump(ring.newest(), field.bit);
        }
        int index = Long.bitCount(mask & (field.bit - 1));
        ring.put(
                index,
                field,
                bits,
                values.onHost && field.primitive == null ? values.detach(replica, field, value) : value);
        if (ring.newest() == 0 && !values.onHost) {
            show(0, index, field);
        }
    }

    void startFromOwnValues(double leastLead) {
        handover = new Handover(
                interpolator.hostClock.roundTrip(),
                interpolator.clock.hostTickSeconds(),
                leastLead,
                interpolator.clock.now());
    }

    /** Moves the cursor on, and returns whether there is further to go. */
    boolean advance(double seconds) {
        if (handover != null && ring.newest() > 0) {
            if (!handover.isOverdue(interpolator.clock.now()) && ring.jumps(ring.newest()) == 0 && newestDiffers()) {
                return isInWorld();
            }
            endHandover();
        }
        cursor = view == null ? approach(cursor, goal(), seconds) : NetworkClock.secondsOf(view.shown());
        while (ring.newest() > 0 && ring.time(1) <= cursor) {
            ring.dropOldest();
        }
        return ring.newest() > 0 && isInWorld();
    }

    /** Puts the values at the cursor in the fields. */
    void show() {
        double from = ring.time(0);
        if (ring.newest() == 0 || cursor <= from) {
            show(0);
            return;
        }
        double share = (cursor - from) / (ring.time(1) - from);
        long still = ring.jumps(1) | ring.nonFinite(1) | ring.nonFinite(0);
        int index = 0;
        for (long left = mask; left != 0 && started; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            if ((still & field.bit) != 0) {
                show(0, index, field);
            } else if (field.primitive != null) {
                values.showBits(
                        replica,
                        field,
                        field.primitive.blendBits(ring.bits(0, index), ring.bits(1, index), share, field.turn));
            } else if (!values.showBlend(replica, field, ring.value(0, index), ring.value(1, index), share)) {
                ring.addJump(1, field.bit);
            }
        }
    }

    void showNewest() {
        show(ring.newest());
    }

    void stop() {
        if (!values.onHost) {
            showNewest();
        }
        forget();
    }

    void forget() {
        handover = null;
        while (ring.newest() > 0) {
            ring.dropOldest();
        }
        started = false;
    }

    /** Makes the newest sample the one for the motion's time, unless it is for a later one. */
    private void open(Motion motion, long sent) {
        double time = NetworkClock.secondsOf(motion.time);
        if (!started) {
            start(time, motion.jumps);
        }
        double before = ring.time(ring.newest());
        if (time <= before) {
            return;
        } else if (handover != null) {
            ring.setTime(ring.newest(), time);
            if (handover.isMadeUpAt(time, interpolator.clock.now())) {
                endHandover();
            }
            return;
        }
        double began = Math.max(before, Math.max(NetworkClock.secondsOf(motion.began), time - LONGEST_STEP));
        JitterBuffer buffer = jitter();
        // What a budget or an owner's connection held up is not the lateness of the host's connection.
        interpolator.measure(buffer, writer == null ? NetworkClock.secondsOf(sent) : time);
        interval += (time - began - interval) * NEWEST_WEIGHT;
        if (view != null) {
            view.hear(began, time, time - extraDelay());
        }
        if (ring.newest() == 0) {
            cursor = Math.min(goal(), began);
            interpolator.add(this);
        }
        if (began > before) {
            ring.append(began);
        }
        ring.append(time);
    }

    /** Takes what the fields hold as the first sample. */
    private void start(double time, int jumpCount) {
        started = true;
        jumps.update(mask, jumpCount);
        ring.setTime(0, time);
        int index = 0;
        for (long left = mask; left != 0; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            if (field.primitive == null) {
                ring.put(index, field, 0, values.detach(replica, field, field.get(replica.behaviour)));
            } else {
                ring.put(index, field, field.bits(replica.behaviour), null);
            }
        }
        if (handover != null) {
            ring.append(time);
            cursor = time;
            interpolator.add(this);
        }
    }

    /** Starts to blend from this peer's own values to the newest. */
    private void endHandover() {
        handover = null;
        cursor = goal();
        ring.setTime(0, cursor);
        ring.setTime(ring.newest(), Math.max(ring.time(ring.newest()), cursor + interpolator.clock.hostTickSeconds()));
        if (view != null) {
            // The view moves in whole timestamps, and has to be able to reach the sample.
            ring.setTime(ring.newest(), NetworkClock.secondsOf(NetworkClock.timestampOf(ring.time(ring.newest()))));
            view.hear(cursor, ring.time(ring.newest()), interpolator.hostClock.newestHostTime());
        }
    }

    private boolean newestDiffers() {
        int index = 0;
        for (long left = mask; left != 0; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            boolean alike = field.primitive == null
                    ? values.same(field, ring.value(0, index), ring.value(ring.newest(), index))
                    : field.primitive.arriveAlike(ring.bits(0, index), ring.bits(ring.newest(), index));
            if (!alike) {
                return true;
            }
        }
        return false;
    }

    private void show(int sample) {
        int index = 0;
        for (long left = mask; left != 0 && started; left &= left - 1, index++) {
            show(sample, index, replica.page.first(left));
        }
    }

    private void show(int sample, int index, SyncedField field) {
        if (field.primitive == null) {
            values.show(replica, field, values.detach(replica, field, ring.value(sample, index)));
        } else {
            values.showBits(replica, field, ring.bits(sample, index));
        }
    }

    private double goal() {
        return view == null ? interpolator.timeToShow(jitter()) - extraDelay() : view.cursor();
    }

    /** Values that come seldom, from a slow writer or through a small budget, are shown later still. */
    private double extraDelay() {
        return Math.max(0, interval - 1.5 * interpolator.clock.hostTickSeconds());
    }

    /** A client goes on showing an object that has been despawned, until the despawn's own moment. */
    private boolean isInWorld() {
        return !replica.behaviour.isDestroyed();
    }

    private JitterBuffer jitter() {
        PlayerState owner = (mask & replica.page.fromOwner) == 0 ? null : replica.object.owner();
        PlayerState now = owner == null || owner.isHost() ? null : owner;
        if (now != writer) {
            writer = now;
            jitter = interpolator.bufferOf(now, isUnreliable());
        }
        return jitter;
    }

    private boolean isUnreliable() {
        return (mask & replica.page.unreliable) != 0;
    }
}
