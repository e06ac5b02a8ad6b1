package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.world.Replica;

/** On the host, the recent samples of some of a replica's rewind fields, exactly as clients were sent them. */
final class RewindHistory {
    final Replica replica;
    final long mask;

    private final ShownValues values;
    private final SampleRing ring;

    /** Its one sample has the true values, while past ones stand in for them. */
    private final SampleRing present;

    private long shown;
    private int jumps;

    RewindHistory(Replica replica, long mask, ShownValues values) {
        this.replica = replica;
        this.mask = mask;
        this.values = values;
        boolean anyObject = false;
        for (long left = mask; left != 0; left &= left - 1) {
            anyObject |= replica.page.first(left).primitive == null;
        }
        ring = new SampleRing(Long.bitCount(mask), anyObject);
        present = new SampleRing(Long.bitCount(mask), anyObject);
        restart(0);
    }

    boolean isSmooth() {
        return (mask & replica.page.interpolated) != 0;
    }

    /** Makes the present values the first that there ever were. */
    void restart(double time) {
        while (ring.newest() > 0) {
            ring.dropOldest();
        }
        ring.setTime(0, time);
        putPresent();
    }

    /** Adds the present values, and forgets those that no moment from {@code oldest} on needs. */
    void record(double began, double time, int jumpCount, double oldest) {
        while (ring.newest() > 0 && ring.time(1) <= oldest) {
            ring.dropOldest();
        }
        double before = ring.time(ring.newest());
        if (began > before && began < time) {
            ring.append(began);
        }
        if (time > before) {
            ring.append(time);
        }
        if (jumpCount != jumps || !isSmooth()) {
            jumps = jumpCount;
            ring.addJump(ring.newest(), mask);
        }
        putPresent();
    }

    /** Puts the values of a moment in all fields but the {@code kept}. */
    void show(double moment, long kept) {
        int from = ring.newest();
        while (from > 0 && ring.time(from) > moment) {
            from--;
        }
        int to = moment > ring.time(from) ? Math.min(from + 1, ring.newest()) : from;
        long still = to == from ? mask : ring.jumps(to) | ring.nonFinite(to) | ring.nonFinite(from);
        double share = to == from ? 0 : (moment - ring.time(from)) / (ring.time(to) - ring.time(from));
        shown = mask & ~kept;
        int index = 0;
        for (long left = mask; left != 0; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            if ((shown & field.bit) != 0) {
                show(field, index, from, (still & field.bit) == 0 ? to : from, share);
            }
        }
    }

    void showPresent() {
        int index = 0;
        for (long left = mask; left != 0; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            if ((shown & field.bit) != 0) {
                field.store(
                        replica.behaviour,
                        present.bits(0, index),
                        field.primitive == null ? present.value(0, index) : null);
            }
        }
        shown = 0;
    }

    private void show(SyncedField field, int index, int from, int to, double share) {
        if (field.primitive == null) {
            present.put(index, field, 0, field.get(replica.behaviour));
            values.showBlend(replica, field, ring.value(from, index), ring.value(to, index), share);
        } else {
            present.put(index, field, field.bits(replica.behaviour), null);
            values.showBits(
                    replica,
                    field,
                    field.primitive.blendBits(ring.bits(from, index), ring.bits(to, index), share, field.turn));
        }
    }

    private void putPresent() {
        int index = 0;
        for (long left = mask; left != 0; left &= left - 1, index++) {
            SyncedField field = replica.page.first(left);
            if (field.primitive == null) {
                ring.put(index, field, 0, values.detach(replica, field, field.get(replica.behaviour)));
            } else {
                ring.put(index, field, field.primitive.asReceived(field.bits(replica.behaviour)), null);
            }
        }
    }
}
