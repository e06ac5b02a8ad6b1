package dev.scenewire.benchmarks.action;

import com.esotericsoftware.kryo.kryo5.util.IntMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A hand-written client: the units in its view by id, and a clock that follows the host's ticks. */
final class PeerClient {
    private final IntMap<RemoteUnit> units = new IntMap<>();
    private final List<RemoteUnit> moving = new ArrayList<>();
    private int lastSequence;
    private double hostTime;

    void startFrame() {
        hostTime += 1.0 / Match.FRAMES_A_TICK;
    }

    /** Returns false for a datagram that is repeated or was overtaken, which is to be dropped. */
    boolean accept(int sequence) {
        boolean fresh = sequence > lastSequence;
        lastSequence = Math.max(lastSequence, sequence);
        return fresh;
    }

    void hearTick(int tick) {
        hostTime = Math.max(hostTime, tick);
    }

    void enter(int tick, int id, int x, int y, int heading) {
        units.put(id, new RemoteUnit(tick, Script.fromSteps(x), Script.fromSteps(y), Script.fromSteps(heading)));
    }

    /** A datagram may name a unit that has yet to enter the view, or has left it. */
    void move(int tick, int id, int x, int y, int heading) {
        RemoteUnit unit = units.get(id);
        if (unit != null
                && unit.add(tick, Script.fromSteps(x), Script.fromSteps(y), Script.fromSteps(heading))
                && !unit.moving) {
            unit.moving = true;
            moving.add(unit);
        }
    }

    void leave(int id) {
        units.remove(id);
    }

    void interpolate() {
        for (int i = moving.size() - 1; i >= 0; i--) {
            RemoteUnit unit = moving.get(i);
            if (!unit.show(hostTime - Match.DELAY_TICKS)) {
                unit.moving = false;
                moving.set(i, moving.get(moving.size() - 1));
                moving.remove(moving.size() - 1);
            }
        }
    }

    Stream<Match.Shown> view() {
        Stream.Builder<Match.Shown> view = Stream.builder();
        for (RemoteUnit unit : units.values()) {
            view.add(new Match.Shown(unit.x, unit.y, unit.heading));
        }
        return view.build();
    }
}
