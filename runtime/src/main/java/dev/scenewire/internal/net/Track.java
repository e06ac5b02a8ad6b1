package dev.scenewire.internal.net;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A replica's interpolated fields that have one writer and travel one way, and so move together. */
final class Track {
    /** However an owner stamps a write, it counts as no older than this. */
    private static final long OLDEST_WRITE = 2000;

    final Replica replica;
    final long mask;

    /** What this peer tells others. */
    final Motion motion = new Motion();

    /** What this peer was last told. */
    final Motion heard = new Motion();

    final Cadence cadence;

    /** The values that this peer has been told, if it shows them smoothly. */
    private @Nullable Samples samples;

    // On the host, about the owner's writes.
    private final int[] heardJumps;
    private long heardTime;

    private boolean relaying;

    Track(Replica replica, long mask) {
        this.replica = replica;
        this.mask = mask;
        cadence = new Cadence(replica, mask);
        heardJumps = new int[Long.SIZE - Long.numberOfLeadingZeros(mask)];
    }

    boolean covers(long fields) {
        return (mask & fields) != 0;
    }

    void change() {
        if (!relaying) {
            cadence.update(motion);
        }
        relaying = false;
    }

    void teleport() {
        if (!covers(replica.locked)) {
            jump();
        }
    }

    /** For the host: notes an owner's count of jumps, and returns whether the field has made one. */
    boolean hearJumps(SyncedField field) {
        boolean jumped = heardJumps[field.slot] != heard.jumps;
        heardJumps[field.slot] = heard.jumps;
        return jumped;
    }

    /** Readers count jumps by field, so each field has to tell them of it. */
    void jump() {
        motion.jump();
        replica.mark(mask);
    }

    /** For the host: passes on the time of an owner's write, on its own clock, so that the line's jitter stays out. */
    void relay(PeerClock clock) {
        relaying = true;

        if (heard.time > heardTime || heardTime == 0) {
            long now = replica.session.stamp();
            long time = Math.max(heard.time + Motion.stampOf(clock.lead()), now - OLDEST_WRITE);
            motion.time = Math.min(Math.max(time, motion.time + 1), now);
            motion.began = motion.time - (heard.time - heard.began);
            heardTime = heard.time;
        }
    }

    Samples samples() {
        if (samples == null) {
            samples = new Samples(this);
        }
        return samples;
    }

    /** Ends the smoothing at the newest value, so that the next one to arrive is shown at once. */
    void stop() {
        if (samples != null) {
            samples.stop();
        }
    }

    /** For a client that was the writer, and is a reader from now on. */
    void handOver() {
        stop();
        samples().startFromOwnValues();
    }

    /** Each new writer counts its jumps from 0, and has a clock of its own. */
    void changeWriter() {
        heardTime = 0;
        Arrays.fill(heardJumps, 0);
        if (!replica.session.isHost()) {
            motion.forgetJumps();
        }
    }
}
