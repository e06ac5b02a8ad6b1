package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one replica has to remember about time, for its unreliable and interpolated fields. */
final class Timeline {
    /** The interpolated fields that the host writes, and those that the owner does. Each is null where there are none. */
    final @Nullable Track hostTrack;

    final @Nullable Track ownerTrack;

    /** The unreliable fields that changed in this network tick, and in each of those before it. */
    final long[] recent = new long[Unsettled.QUIET_TICKS + 1];

    /** For each unreliable field, the {@link Line#order} of the value that it holds. */
    private final long[] orders;

    Timeline(Replica replica) {
        Schema.Page page = replica.page;
        orders = new long[Long.SIZE - Long.numberOfLeadingZeros(page.unreliable)];
        hostTrack = trackOf(replica, page.interpolated & ~page.fromOwner);
        ownerTrack = trackOf(replica, page.interpolated & page.fromOwner);
    }

    boolean accept(SyncedField field, long order) {
        orders[field.slot] = Math.max(orders[field.slot], order);
        return orders[field.slot] == order;
    }

    void setOrder(SyncedField field, long order) {
        orders[field.slot] = order;
    }

    /** For the host, when the stamps of an owner's writes may start again from nothing. */
    void forgetOrders() {
        Arrays.fill(orders, 0);
    }

    Track trackOf(SyncedField field) {
        return Objects.requireNonNull(field.fromOwner ? ownerTrack : hostTrack);
    }

    /** Notes that these fields have changed and are about to be sent. */
    void change(long mask) {
        if (hostTrack != null && hostTrack.covers(mask)) {
            hostTrack.change();
        }
        if (ownerTrack != null && ownerTrack.covers(mask)) {
            ownerTrack.change();
        }
    }

    void write(Output out, long mask, long stamp) {
        if (hostTrack != null && hostTrack.covers(mask)) {
            hostTrack.motion.write(out, stamp);
        }
        if (ownerTrack != null && ownerTrack.covers(mask)) {
            ownerTrack.motion.write(out, stamp);
        }
    }

    void forEachTrack(Consumer<Track> action) {
        if (hostTrack != null) {
            action.accept(hostTrack);
        }
        if (ownerTrack != null) {
            action.accept(ownerTrack);
        }
    }

    private static @Nullable Track trackOf(Replica replica, long mask) {
        return mask == 0 ? null : new Track(replica, mask);
    }
}
