package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.time.PeerClock;
import dev.scenewire.internal.world.Replica;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A replica's interpolated fields that have one writer and travel one way, and so move together. On the writer it works out
 * which moment their values belong to, and whether they are part of one movement: a value from a fixed step is older than
 * the tick that sends it, by an amount that varies, and would judder if it were given that tick's time.
 */
public final class Track {
    /** Whatever timestamp an owner gives a write, it counts as no older than this many milliseconds. */
    private static final long OLDEST_WRITE = 2000;

    /** Changes this many network ticks apart are one movement. */
    private static final int SHORT_PAUSE = 3;

    /** So are those up to this many seconds apart, if they are evenly spaced. */
    private static final double SLOWEST_BEAT = 0.5;

    private static final long UNKNOWN = -1;

    /** What this peer tells others. */
    final Motion motion = new Motion();

    /** What this peer was last told. */
    final Motion heard = new Motion();

    /** On the host, where some of its fields can be rewound. */
    @Nullable
    RewindHistory history;

    private final Interpolator interpolator;
    private final Replica replica;
    final long mask;

    /** The values that this peer has been told, if it shows them smoothly. */
    private @Nullable Samples samples;

    // About this peer's own writes.
    private long checksum;
    private long writtenAt = UNKNOWN;
    private long lastTick = Integer.MIN_VALUE;
    private long lastPause;

    // On the host, about the owner's writes.
    private @Nullable JumpCounts ownerJumps;
    private boolean ownerJumped;
    private long heardTime;
    private boolean relaying;

    Track(Interpolator interpolator, Replica replica, long mask) {
        this.interpolator = interpolator;
        this.replica = replica;
        this.mask = mask;
    }

    /** For a client: takes a value that came with the last motion that was read, in data with this timestamp. */
    public void receive(long sent, SyncedField field, long bits, @Nullable Object value) {
        samples().add(heard, sent, field, bits, value);
    }

    /** For the host: notes from the owner's last motion whether its write to this field is a teleport. */
    public void hearJumps(SyncedField field) {
        if (ownerJumps == null) {
            ownerJumps = new JumpCounts();
        }
        ownerJumped = ownerJumps.update(field.bit, heard.jumps);
    }

    /** For the host: passes on the time of an owner's write, on the host's clock, so that the connection's jitter stays out. */
    public void relay(PeerClock ownersClock) {
        relaying = true;
        if (heard.time > heardTime || heardTime == 0) {
            long now = interpolator.clock.timestamp();
            long time = Math.max(heard.time + NetworkClock.timestampOf(ownersClock.lead()), now - OLDEST_WRITE);
            motion.time = Math.min(Math.max(time, motion.time + 1), now);
            motion.began = motion.time - (heard.time - heard.began);
            heardTime = heard.time;
        }
        if (ownerJumped) {
            jump();
        }
    }

    /** For a host that renders: takes the owner's value that has just been relayed. */
    public void receiveRelayed(SyncedField field, long bits, @Nullable Object value) {
        samples().add(motion, interpolator.clock.timestamp(), field, bits, value);
    }

    /** Readers count jumps by field, so each field has to tell them of it. */
    void jump() {
        motion.jump();
        replica.mark(mask);
    }

    boolean covers(long fields) {
        return (mask & fields) != 0;
    }

    /** If the values have changed since the last call, notes that they were written at this moment. */
    void timeIfChanged(long timestamp) {
        long sum = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            sum = sum * 1_000_003 + checksumOf(replica.page.first(left));
        }
        writtenAt = sum == checksum ? writtenAt : timestamp;
        checksum = sum;
    }

    /** Call this as the values are about to be sent. */
    void change() {
        if (!relaying) {
            timeOwnWrite(interpolator.clock);
        }
        relaying = false;
    }

    void stop() {
        if (samples != null) {
            samples.stop();
        }
    }

    /** Like {@link #stop}, but leaves the fields as they are. */
    void forgetSamples() {
        if (samples != null) {
            samples.forget();
        }
    }

    /** For a client that wrote or predicted the fields, and is a reader from now on. */
    void handOver(double leastLead) {
        stop();
        samples().startFromOwnValues(leastLead);
    }

    /** Each new writer counts its jumps from 0, and has a clock of its own. */
    void resetWriter() {
        heardTime = 0;
        ownerJumps = null;
        if (!interpolator.values.onHost) {
            motion.forgetJumps();
        }
    }

    private void timeOwnWrite(NetworkClock clock) {
        long now = clock.timestamp();
        timeIfChanged(now);
        motion.time = writtenAt == UNKNOWN ? now : Math.min(Math.max(writtenAt, motion.time + 1), now);
        writtenAt = UNKNOWN;
        // Ticks, not time, so that a long frame is no pause.
        long pause = clock.networkTicks() - lastTick;
        boolean evenlySpaced = pause <= SLOWEST_BEAT * clock.tickRate() && Math.abs(pause - lastPause) <= 1;
        if (pause > SHORT_PAUSE && !evenlySpaced) {
            motion.began = motion.time
                    - Math.max(now - clock.lastTimestamp(), NetworkClock.timestampOf(clock.hostTickSeconds()));
        }
        lastTick = clock.networkTicks();
        lastPause = pause == 0 ? lastPause : pause;
    }

    private long checksumOf(SyncedField field) {
        if (field.query) {
            return Objects.hashCode(Objects.requireNonNull(replica.seen)[field.slot]);
        }
        return field.primitive == null
                ? System.identityHashCode(field.get(replica.behaviour))
                : field.bits(replica.behaviour);
    }

    Samples samples() {
        if (samples == null) {
            samples = new Samples(interpolator, replica, mask);
        }
        return samples;
    }
}
