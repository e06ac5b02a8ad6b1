package dev.scenewire.internal.prediction.host;

import dev.scenewire.internal.connection.RecordBuffer;
import dev.scenewire.internal.prediction.PredictorRole;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The behaviours that one client predicts, in the order that they run. The client is told of each change in the stream, so
 * that a step's state needs only the set's version, and is never read against another set.
 */
final class PredictedSet {
    private List<Simulated> members = new ArrayList<>();
    private List<PredictorRole> roles = new ArrayList<>();
    private List<Simulated> nextMembers = new ArrayList<>();
    private List<PredictorRole> nextRoles = new ArrayList<>();

    /** Those that the client may have begun to predict by itself since the last version. */
    private final List<Simulated> takenOver = new ArrayList<>();

    private boolean anyTakeover;
    private long version;

    long version() {
        return version;
    }

    int size() {
        return members.size();
    }

    Simulated member(int position) {
        return members.get(position);
    }

    PredictorRole role(int position) {
        return roles.get(position);
    }

    /** Visits each that the client may be predicting, and that is about to be despawned. */
    void forEachLeaving(Consumer<Simulated> action) {
        forEachLeaving(members, action);
        forEachLeaving(takenOver, action);
    }

    /** Adds to the set that {@link #commit} is to make the present one. */
    void propose(Simulated simulated, PredictorRole role) {
        nextMembers.add(simulated);
        nextRoles.add(role);
    }

    /** A new version keeps the client from reading any later step's state before the spawn that it waits for. */
    void noteTakeover(List<Simulated> spawned) {
        takenOver.addAll(spawned);
        anyTakeover = true;
    }

    /** Returns whether the set has changed. If so, it writes the new one, and then passes on each that has left it. */
    boolean commit(RecordBuffer outgoing, Consumer<Simulated> onLeft) {
        boolean changed = anyTakeover || !members.equals(nextMembers) || !roles.equals(nextRoles);
        if (changed) {
            Set<Simulated> left = new LinkedHashSet<>(members);
            left.addAll(takenOver);
            nextMembers.forEach(left::remove);
            swap();
            write(outgoing.records());
            left.forEach(onLeft);
            takenOver.clear();
            anyTakeover = false;
        }
        nextMembers.clear();
        nextRoles.clear();
        return changed;
    }

    private static void forEachLeaving(List<Simulated> among, Consumer<Simulated> action) {
        for (int i = 0; i < among.size(); i++) {
            if (among.get(i).object.isGone() && among.get(i).object.id() != 0) {
                action.accept(among.get(i));
            }
        }
    }

    private void swap() {
        List<Simulated> formerMembers = members;
        List<PredictorRole> formerRoles = roles;
        members = nextMembers;
        roles = nextRoles;
        nextMembers = formerMembers;
        nextRoles = formerRoles;
    }

    private void write(Output out) {
        out.writeVarint(Protocol.PREDICTS);
        out.writeVarint(++version);
        out.writeCount(members.size());
        for (int i = 0; i < members.size(); i++) {
            out.writeVarint(members.get(i).object.id());
            out.writeVarint(members.get(i).component);
            roles.get(i).write(out);
        }
    }
}
