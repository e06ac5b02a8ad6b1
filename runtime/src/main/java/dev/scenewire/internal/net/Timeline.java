package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import java.util.Arrays;
import java.util.function.Consumer;

/** What one replica has to remember about time, for its unreliable and interpolated fields. */
final class Timeline {
    final Track[] tracks;

    /** The unreliable fields that changed in this network tick, and in each of those before it. */
    final long[] recent = new long[Unsettled.QUIET_TICKS + 1];

    /** Those of them whose newest value has not been put in the stream ahead of a call. */
    long unsecured;

    /** For each unreliable field, the {@link Line#order} of the value that it holds. */
    private final long[] orders;

    Timeline(Replica replica) {
        Schema.Page page = replica.page;
        orders = new long[Long.SIZE - Long.numberOfLeadingZeros(page.unreliable)];
        tracks = Arrays.stream(page.tracks)
                .mapToObj(mask -> new Track(replica, mask))
                .toArray(Track[]::new);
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
        int index = 0;
        while (!tracks[index].covers(field.bit)) {
            index++;
        }
        return tracks[index];
    }

    /** Notes that these fields have changed and are about to be sent. */
    void change(long mask) {
        for (Track track : tracks) {
            if (track.covers(mask)) {
                track.change();
            }
        }
    }

    void write(Output out, long mask, long stamp) {
        for (Track track : tracks) {
            if (track.covers(mask)) {
                track.motion.write(out, stamp);
            }
        }
    }

    void read(Input in, long mask, long stamp) {
        for (Track track : tracks) {
            if (track.covers(mask)) {
                track.heard.read(in, stamp);
            }
        }
    }

    void forEachTrack(Consumer<Track> action) {
        for (Track track : tracks) {
            action.accept(track);
        }
    }
}
