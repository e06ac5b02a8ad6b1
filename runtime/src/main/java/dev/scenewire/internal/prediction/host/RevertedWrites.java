package dev.scenewire.internal.prediction.host;

import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;

/**
 * Keeps predicted numbers from being sent when a step has only changed them and changed them back, as gravity and the floor
 * do to a figure that stands still.
 */
final class RevertedWrites {
    private RevertedWrites() {}

    /** Call this at the start of each flush, so that the values which it remembers are those that clients were sent. */
    static void drop(Replicas replicas) {
        replicas.forEachDirty(RevertedWrites::drop);
        replicas.unlistClean();
    }

    private static void drop(Replica replica) {
        if (replica.page.predicted == 0) {
            return;
        } else if (replica.sentBits == null) {
            replica.sentBits = new long[replica.page.fields.length];
        }
        long[] sent = replica.sentBits;
        long dirty = replica.dirty();
        long droppable = Timeline.of(replica).hasUnsentJump() ? 0 : replica.sentKnown & ~replica.urgent;
        long reverted = 0;
        for (long left = dirty & replica.page.predicted & ~replica.page.delegated; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (field.primitive == null) {
                continue;
            }
            long bits = field.bits(replica.behaviour);
            if ((droppable & field.bit) != 0 && field.primitive.arriveAlike(bits, sent[field.slot])) {
                reverted |= field.bit;
            } else {
                sent[field.slot] = bits;
                replica.sentKnown |= field.bit;
            }
        }
        if (reverted != 0) {
            replica.cleanAllBut(dirty & ~reverted);
        }
    }
}
