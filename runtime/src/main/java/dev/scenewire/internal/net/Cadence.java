package dev.scenewire.internal.net;

import java.util.Objects;

/**
 * Works out, on its writer, which moment a track's values belong to and whether they are part of one movement. A value
 * from a fixed step is older than the tick that sends it, by an amount that varies, and would judder with that time.
 */
final class Cadence {
    /** Changes this many network ticks apart are one movement. */
    private static final int SHORT_PAUSE = 3;

    /** So are those up to this many seconds apart, if they keep a beat. */
    private static final double SLOWEST_BEAT = 0.5;

    private static final long UNKNOWN = -1;

    private final Replica replica;
    private final long mask;
    private long checksum;
    private long writtenAt = UNKNOWN;
    private long lastTick = Integer.MIN_VALUE;
    private long lastPause;

    Cadence(Replica replica, long mask) {
        this.replica = replica;
        this.mask = mask;
    }

    static void lookAtAll(DirtyList dirty, long stamp) {
        for (int i = 0; i < dirty.size(); i++) {
            Replica replica = dirty.get(i);
            long written = replica == null ? 0 : replica.dirty() & replica.page.interpolated & ~replica.locked;
            if (replica != null && written != 0) {
                for (Track track : replica.timeline().tracks) {
                    if (track.covers(written)) {
                        track.cadence.look(stamp);
                    }
                }
            }
        }
    }

    /** If the values differ from those at the last look, they belong to this moment. */
    private void look(long stamp) {
        long sum = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            sum = sum * 1_000_003 + checksumOf(replica.page.first(left));
        }
        writtenAt = sum == checksum ? writtenAt : stamp;
        checksum = sum;
    }

    /** Call this as the values are about to be sent. */
    void update(Motion motion) {
        Session session = replica.session;
        long now = session.stamp();
        look(now);
        motion.time = writtenAt == UNKNOWN ? now : Math.min(Math.max(writtenAt, motion.time + 1), now);
        writtenAt = UNKNOWN;
        // Ticks, not time, so that a long frame is no pause.
        long pause = session.networkTicks - lastTick;
        boolean inBeat = pause <= SLOWEST_BEAT * session.settings.tickRate() && Math.abs(pause - lastPause) <= 1;
        if (pause > SHORT_PAUSE && !inBeat) {
            motion.began = motion.time - Math.max(now - session.sentStamp, Motion.stampOf(session.hostTickSeconds));
        }
        lastTick = session.networkTicks;
        lastPause = pause == 0 ? lastPause : pause;
    }

    private long checksumOf(SyncedField field) {
        if (field.query) {
            return Objects.hashCode(Objects.requireNonNull(replica.seen)[field.slot]);
        }
        return field.primitive == null
                ? System.identityHashCode(field.get(replica.behaviour))
                : replica.behaviour.scenewire$bits(field.index);
    }
}
