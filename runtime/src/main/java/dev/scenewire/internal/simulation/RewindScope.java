package dev.scenewire.internal.simulation;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.StandIns;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Runs the tasks of {@code asSeenBy}, and holds them to its rules. */
public final class RewindScope implements StandIns.Layer, StepPhase.RewindCheck {
    /** What a host remembers for its clients. */
    public interface Past {
        /** Has the rewind fields read as a player was shown them, except those that are {@code kept}. */
        void show(PlayerState viewer, ToLongFunction<Replica> kept);

        void showPresent();
    }

    private final Simulation simulation;
    private final Replicas replicas;
    private final Directory directory;
    private final StandIns standIns;
    private final ToLongFunction<Replica> kept = this::keptOf;
    private @Nullable LocalView localView;
    private @Nullable Past past;
    private @Nullable PlayerState viewer;

    /** Objects with this id or a higher one were spawned by the task, and have no past. */
    private long firstNewObject;

    public RewindScope(Simulation simulation, Replicas replicas, Directory directory, StandIns standIns) {
        this.simulation = simulation;
        this.replicas = replicas;
        this.directory = directory;
        this.standIns = standIns;
    }

    public void setPast(Past remembered) {
        past = remembered;
    }

    public void setLocalView(LocalView view) {
        localView = view;
    }

    public void run(@Nullable PlayerState player, Runnable task) {
        int lifted = standIns.lift();
        PlayerState outerViewer = viewer;
        long outerFirst = firstNewObject;
        viewer = player;
        firstNewObject = directory.nextObjectId();
        try {
            standIns.apply(this);
            task.run();
        } finally {
            lift();
            viewer = outerViewer;
            firstNewObject = outerFirst;
            standIns.restore(lifted);
        }
    }

    @Override
    public void apply() {
        if (viewer != null) {
            replicas.phase().rewound = this;
            if (viewer.isLocal() && localView != null) {
                localView.show(kept);
            } else if (past != null) {
                past.show(viewer, kept);
            }
        }
    }

    @Override
    public boolean lift() {
        if (replicas.phase().rewound == null) {
            return false;
        }
        replicas.phase().rewound = null;
        if (Objects.requireNonNull(viewer).isLocal() && localView != null) {
            localView.showPresent();
        } else if (past != null) {
            past.showPresent();
        }
        return true;
    }

    @Override
    public void requirePresent(Behaviour behaviour, SyncedField field) {
        Replica first = replicas.of(behaviour);
        Replica replica = first == null ? null : replicas.find(first.id + field.index / Long.SIZE);
        if (replica != null && (keptOf(replica) & field.bit) == 0) {
            throw new IllegalStateException(
                    field.name + " on " + replica.object + " was written inside asSeenBy, where it"
                            + " shows the past. Note what was hit there, and write the field after asSeenBy has returned.");
        }
    }

    /** The fields that the viewer has in the present, because it predicts or writes them. */
    private long keptOf(Replica replica) {
        PlayerState player = Objects.requireNonNull(viewer);
        if (replica.object.id() >= firstNewObject) {
            return replica.page.all;
        }
        Simulated simulated = replica.page.predicted == 0 ? null : simulation.of(replica.behaviour);
        return (simulated != null && simulated.isPredictedBy(player) ? replica.page.predicted : 0)
                | (replica.object.owner() == player ? replica.page.fromOwner : 0);
    }
}
