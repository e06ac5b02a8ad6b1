package dev.scenewire.internal.replication;

import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.util.Lists;
import dev.scenewire.internal.world.Replica;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * The unreliable fields whose last value may have been lost. Each goes in datagrams while it changes. Once it has stopped
 * changing for a few ticks its last value is sent again reliably, so there are no acknowledgements to keep.
 */
public final class UnsettledFields {
    private final ObjLongConsumer<Replica> inDatagram;
    private final ObjLongConsumer<Replica> inStream;
    /** Mostly in the order of their ids, which then travel as small steps. */
    private final List<Timeline> timelines = new ArrayList<>();

    /** Those that have yet to be merged in. Dirty rows come in the order of their ids. */
    private final List<Timeline> added = new ArrayList<>();

    private boolean anyNotInStream;

    public UnsettledFields(ObjLongConsumer<Replica> inDatagram, ObjLongConsumer<Replica> inStream) {
        this.inDatagram = inDatagram;
        this.inStream = inStream;
    }

    public static long maskOf(Replica replica) {
        return replica.page.unreliable == 0 ? 0 : Timeline.of(replica).recent.all();
    }

    public void add(Replica replica, long mask) {
        Timeline timeline = Timeline.of(replica);
        if (timeline.recent.all() == 0) {
            added.add(timeline);
        }
        timeline.recent.add(mask);
        anyNotInStream = true;
    }

    /** Sends what is due in this network tick. */
    public void send() {
        mergeAdded();
        int kept = 0;
        for (int i = 0; i < timelines.size(); i++) {
            Timeline timeline = timelines.get(i);
            Replica replica = timeline.replica;
            boolean changed = timeline.recent.anyInThisTick();
            long settled = timeline.recent.age();
            long unsettled = timeline.recent.all();
            if (replica.object.id() != 0 && settled != 0) {
                inStream.accept(replica, settled);
            }
            // Those that have just stopped are sent along, so that one lost datagram does not leave them a step short.
            if (replica.object.id() != 0 && changed) {
                inDatagram.accept(replica, unsettled);
            }
            if (unsettled != 0 && kept++ != i) {
                timelines.set(kept - 1, timeline);
            }
        }
        Lists.truncate(timelines, kept);
    }

    /** Has each value sent reliably at once, unless it has been since it last changed. */
    public void sendInStreamNow(ObjLongConsumer<Replica> atOnce) {
        mergeAdded();
        for (int i = 0; anyNotInStream && i < timelines.size(); i++) {
            Timeline timeline = timelines.get(i);
            long notInStream = timeline.recent.takeNotInStream();
            if (timeline.replica.object.id() != 0) {
                atOnce.accept(timeline.replica, notInStream);
            }
        }
        anyNotInStream = false;
    }

    /** For when a connection is about to end. */
    public void forEach(ObjLongConsumer<Replica> action) {
        mergeAdded();
        for (Timeline timeline : timelines) {
            if (timeline.replica.object.id() != 0) {
                action.accept(timeline.replica, timeline.recent.all());
            }
        }
    }

    public boolean isEmpty() {
        return timelines.isEmpty() && added.isEmpty();
    }

    /** From the back, so that it needs no third list. */
    private void mergeAdded() {
        int old = timelines.size() - 1;
        for (int i = 0; i < added.size(); i++) {
            timelines.add(added.get(i));
        }
        for (int place = timelines.size() - 1; !added.isEmpty(); place--) {
            boolean oldIsLater = old >= 0 && timelines.get(old).replica.id > added.get(added.size() - 1).replica.id;
            timelines.set(place, oldIsLater ? timelines.get(old--) : added.remove(added.size() - 1));
        }
    }
}
