package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.Replicas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one replica has to remember about time, for its unreliable, interpolated and rewind fields. */
public final class Timeline implements Replica.Timing {
    public final Replica replica;

    /** Which of its unreliable fields have changed lately. */
    public final RecentChanges recent = new RecentChanges();

    private final boolean onHost;
    private final Track[] tracks;

    /** For each unreliable field, the order of the value that it holds. A higher one is newer. */
    private final long[] orders;

    /** On the host, the past of the rewind fields that are not interpolated. */
    private @Nullable RewindHistory stepwise;

    Timeline(Replica replica, Interpolator interpolator) {
        this.replica = replica;
        onHost = interpolator.values.onHost;
        FieldPage page = replica.page;
        orders = new long[Long.SIZE - Long.numberOfLeadingZeros(page.unreliable)];
        // Fields arrive together if they have one writer and travel one way. This order is the wire's.
        long fromHost = ~page.fromOwner & ~page.predicted;
        long[] groups = {
            fromHost & ~page.unreliable,
            fromHost & page.unreliable,
            page.fromOwner & ~page.unreliable,
            page.fromOwner & page.unreliable,
            page.predicted & ~page.unreliable,
            page.predicted & page.unreliable
        };
        List<Track> found = new ArrayList<>(1);
        for (long group : groups) {
            if ((group & page.interpolated) != 0) {
                found.add(new Track(interpolator, replica, group & page.interpolated));
            }
        }
        tracks = found.toArray(new Track[0]);
    }

    /** For a replica with unreliable or interpolated fields. */
    public static Timeline of(Replica replica) {
        return (Timeline) Objects.requireNonNull(replica.timing);
    }

    /** Has readers jump to what this peer writes in this tick. */
    public static void teleport(Replica replica) {
        if (replica.timing instanceof Timeline timeline) {
            for (Track track : timeline.tracks) {
                if (!track.covers(replica.locked())) {
                    track.jump();
                }
            }
        }
    }

    /** Ends the smoothing at the newest values, so that the next to arrive are shown at once. */
    public static void stop(Replica replica) {
        if (replica.timing instanceof Timeline timeline) {
            for (Track track : timeline.tracks) {
                track.stop();
            }
        }
    }

    /** For a client whose host's time is about to jump: any value that arrives counts as newer than those it holds. */
    public static void forgetOrder(Replica replica) {
        if (replica.timing instanceof Timeline timeline) {
            Arrays.fill(timeline.orders, 0);
        }
    }

    /** Forgets the samples of the predicted fields, and leaves the fields as they are. */
    public static void forgetPredicted(Replica replica) {
        forPredicted(replica, Track::forgetSamples);
    }

    /** For a client that ceases to predict this many seconds ahead. It shows its own values until the host's catch up. */
    public static void handOverPredicted(Replica replica, double lead) {
        forPredicted(replica, track -> track.handOver(lead));
    }

    private static void forPredicted(Replica replica, Consumer<Track> action) {
        if (replica.timing instanceof Timeline timeline) {
            for (Track track : timeline.tracks) {
                if (track.covers(replica.page.predicted)) {
                    action.accept(track);
                }
            }
        }
    }

    /** For the host: notes that a replica's dirty fields are about to be sent, unless the {@link Rewinder} has. */
    public static void beforeSending(Replica replica, long mask) {
        if ((mask & replica.page.interpolated) != 0 && replica.page.rewound == 0) {
            of(replica).change(mask);
        }
    }

    /** Forgets the clock by which the owner's writes were timed, as they come from a new connection or a new owner. */
    public static void resetWriter(Replica replica) {
        if (replica.timing instanceof Timeline timeline) {
            for (Track track : timeline.tracks) {
                track.resetWriter();
            }
            if (timeline.onHost) {
                Arrays.fill(timeline.orders, 0);
            }
        }
    }

    /** Notes that the interpolated fields which this peer has written since the last call belong to this moment. */
    public static void dateWrites(Replicas replicas, long timestamp) {
        List<ReplicaTable> tables = replicas.dirtyTables();
        for (int i = 0; i < tables.size(); i++) {
            ReplicaTable table = tables.get(i);
            int row = table.page.interpolated == 0 ? ChangeTracker.NO_ROW : table.nextDirty(ChangeTracker.NO_ROW);
            for (; row != ChangeTracker.NO_ROW; row = table.nextDirty(row)) {
                dateWrites(table.replica(row), timestamp);
            }
        }
    }

    private static void dateWrites(Replica replica, long timestamp) {
        long written = replica.dirty() & replica.page.interpolated & ~replica.locked();
        if (written != 0) {
            for (Track track : of(replica).tracks) {
                if (track.covers(written)) {
                    track.timeIfChanged(timestamp);
                }
            }
        }
    }

    @Override
    public void ownerChanged(long lockedBefore) {
        resetWriter(replica);
        boolean lost = (replica.locked() & ~lockedBefore) != 0 && !onHost;
        boolean writerChanged = replica.locked() != lockedBefore || onHost;
        for (Track track : tracks) {
            if (lost && track.covers(replica.page.fromOwner)) {
                track.handOver(0);
            } else if (writerChanged && track.covers(replica.page.fromOwner)) {
                track.stop();
            }
        }
    }

    /** Returns those of these unreliable fields for which a value of this order is the newest so far. */
    public long accept(long mask, long order) {
        long newest = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            if (order >= orders[slot]) {
                orders[slot] = order;
                newest |= 1L << slot;
            }
        }
        return newest;
    }

    public void setOrder(SyncedField field, long order) {
        orders[field.slot] = order;
    }

    public Track trackOf(SyncedField field) {
        int index = 0;
        while (!tracks[index].covers(field.bit)) {
            index++;
        }
        return tracks[index];
    }

    public boolean hasUnsentJump() {
        for (Track track : tracks) {
            if (track.motion.hasUnsentJump()) {
                return true;
            }
        }
        return false;
    }

    /** Notes that these fields have changed and are about to be sent. */
    public void change(long mask) {
        for (Track track : tracks) {
            if (track.covers(mask)) {
                track.change();
            }
        }
    }

    public void writeMotions(Output out, long mask, long timestamp) {
        for (Track track : tracks) {
            if (track.covers(mask)) {
                track.motion.write(out, timestamp);
            }
        }
    }

    /** For the host: notes that the present values are those that the object was spawned with, at this timestamp. */
    public void spawnedAt(long timestamp) {
        for (Track track : tracks) {
            if (track.history != null) {
                track.history.restart(NetworkClock.secondsOf(timestamp));
            }
        }
    }

    /** Like {@link #writeMotions}, for the values that the object was spawned with. */
    public void writeFirstMotions(Output out, long mask, long spawnedAt, long timestamp) {
        Motion first = new Motion();
        first.time = spawnedAt;
        first.began = spawnedAt;
        for (Track track : tracks) {
            if (track.covers(mask)) {
                first.jumps = track.motion.jumps;
                first.write(out, timestamp);
            }
        }
    }

    /** For a client: whether what it shows of this replica has reached a moment of the host's. */
    public boolean hasReached(double time) {
        for (Track track : tracks) {
            if (track.samples().shownTime() < time) {
                return false;
            }
        }
        return true;
    }

    /** Starts to keep the past of the rewind fields. */
    List<RewindHistory> keepHistory(ShownValues values) {
        List<RewindHistory> histories = new ArrayList<>();
        FieldPage page = replica.page;
        for (Track track : tracks) {
            if (track.covers(page.rewound)) {
                track.history = new RewindHistory(replica, track.mask & page.rewound, values);
                histories.add(track.history);
            }
        }
        if ((page.rewound & ~page.interpolated) != 0) {
            stepwise = new RewindHistory(replica, page.rewound & ~page.interpolated, values);
            histories.add(stepwise);
        }
        return histories;
    }

    /** Like {@link #change}, and adds the values to the past. */
    void record(long mask, long timestamp, double oldest) {
        change(mask);
        for (Track track : tracks) {
            if (track.history != null && track.covers(mask)) {
                double time = NetworkClock.secondsOf(track.motion.time);
                double began =
                        Math.max(NetworkClock.secondsOf(track.motion.beganAsSent()), time - Samples.LONGEST_STEP);
                track.history.record(began, time, track.motion.jumps, oldest);
            }
        }
        if (stepwise != null && (stepwise.mask & mask) != 0) {
            stepwise.record(0, NetworkClock.secondsOf(timestamp), 0, oldest);
        }
    }

    public void readMotions(Input in, long mask, long timestamp) {
        for (Track track : tracks) {
            if (track.covers(mask)) {
                track.heard.read(in, timestamp);
            }
        }
    }
}
