package dev.scenewire.internal.simulation;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.StandIns;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A world's simulated behaviours, in the order that they were made. */
public final class Simulation implements StandIns.Layer {
    public final FixedSteps steps;
    public final FieldValues values;

    private final WorldAccess world;
    private final Catalog catalog;
    private final Hierarchy hierarchy;
    private final NetworkClock clock;
    private final StepPhase phase;
    private final CallbackFailures failures;
    private final List<Simulated> all = new ArrayList<>();
    private final IdentityHashMap<Behaviour, Simulated> byBehaviour = new IdentityHashMap<>();
    private @Nullable Schema empty;
    /** The index of the running behaviour, or -1 outside a step. An index is cheaper to store than a reference. */
    private int current = -1;

    private boolean anyDestroyed;

    /** A server never renders, and so keeps nothing to blend from. */
    private boolean renders;

    private boolean blending;

    public Simulation(
            WorldAccess world,
            Catalog catalog,
            Hierarchy hierarchy,
            NetworkClock clock,
            StepPhase phase,
            CallbackFailures failures,
            ValueSnapshots snapshots) {
        this.phase = phase;
        this.world = world;
        this.catalog = catalog;
        this.hierarchy = hierarchy;
        this.clock = clock;
        this.failures = failures;
        steps = world.steps();
        values = new FieldValues(snapshots, failures);
    }

    /** Takes on a behaviour that has just been made, and whose inputs still have their starting values. */
    public void add(SceneObject object, int component) {
        Behaviour behaviour = (Behaviour) world.component(object, component);
        Schema schema = catalog.schemaOf(behaviour);
        if (schema == null) {
            empty = empty == null ? Schema.empty() : empty;
            schema = empty;
        }
        Simulated simulated = new Simulated(behaviour, hierarchy.obtain(object), component, schema, values);
        all.add(simulated);
        byBehaviour.put(behaviour, simulated);
    }

    /** Records whether a behaviour is started, enabled and active, and forgets one that is destroyed. */
    public void setRunning(Behaviour behaviour, boolean running) {
        Simulated simulated = byBehaviour.get(behaviour);
        if (simulated != null) {
            simulated.running = running;
            if (behaviour.isDestroyed()) {
                byBehaviour.remove(behaviour);
                anyDestroyed = true;
            }
        }
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** It may hold destroyed ones, until {@link #dropDestroyed}. */
    public List<Simulated> all() {
        return all;
    }

    public @Nullable Simulated of(Behaviour behaviour) {
        return byBehaviour.get(behaviour);
    }

    public @Nullable Simulated find(SharedObject object, int component) {
        return component < world.componentCount(object.sceneObject)
                        && world.component(object.sceneObject, component) instanceof Behaviour behaviour
                ? of(behaviour)
                : null;
    }

    public void forEach(SharedObject object, Consumer<Simulated> action) {
        for (int i = 0; !all.isEmpty() && i < world.componentCount(object.sceneObject); i++) {
            Simulated simulated = find(object, i);
            if (simulated != null) {
                action.accept(simulated);
            }
        }
    }

    /** On the peer that has authority, the one whose {@code onSimulate} is running. */
    public @Nullable Simulated current() {
        return current < 0 ? null : all.get(current);
    }

    public void dropDestroyed() {
        if (anyDestroyed) {
            anyDestroyed = false;
            all.removeIf(simulated -> simulated.behaviour.isDestroyed());
        }
    }

    /** One step on the peer that has authority. What is made during it takes part from the next. */
    public void runAll() {
        int count = all.size();
        for (int i = 0; i < count; i++) {
            Simulated simulated = all.get(i);
            if (simulated.source != null) {
                simulated.source.feed(steps.number());
            } else {
                simulated.startingInputs.beginLocalStep(simulated.object.owner() != null);
            }
            simulated.startingInputs.spendPulses();
            beginStep(simulated);
        }
        phase.simulating = true;
        for (int i = 0; i < count; i++) {
            Simulated simulated = all.get(i);
            // A rocket that has exploded must not do so again in the tick's next step.
            if (!world.isDoomed(simulated.object.sceneObject)) {
                simulated.startingInputs.spendPulses();
                current = i;
                run(simulated);
            }
        }
        current = -1;
        phase.simulating = false;
        for (int i = 0; i < count; i++) {
            all.get(i).startingInputs.endLocalStep();
            all.get(i).startingInputs.clearSpentPulses();
        }
    }

    /** Keeps the values that a renderer is to blend from. */
    public void beginStep(Simulated simulated) {
        if (renders && simulated.blends) {
            if (simulated.blend == null) {
                simulated.blend = new StepBlend(simulated.behaviour, simulated.schema.predicted, values);
            }
            simulated.blend.beginStep();
        }
    }

    /** Runs {@code onSimulate}, unless the behaviour is stopped. */
    public void run(Simulated simulated) {
        if (simulated.running) {
            try {
                world.onSimulate(simulated.behaviour, steps.length());
            } catch (Throwable failure) {
                failures.report(simulated.behaviour, "onSimulate", failure);
            }
        }
    }

    public void announceRollback(Simulated simulated) {
        try {
            if (simulated.running) {
                world.onRollback(simulated.behaviour);
            }
        } catch (Throwable failure) {
            failures.report(simulated.behaviour, "onRollback", failure);
        }
    }

    public void teleport(SharedObject object) {
        forEach(object, simulated -> {
            simulated.teleports++;
            if (simulated.blend != null) {
                simulated.blend.teleport();
            }
        });
    }

    /** Shows the values between the last two steps. */
    @Override
    public void apply() {
        renders = true;
        blending = true;
        double share = Math.max(0, Math.min(steps.unstepped() / steps.length(), 1));
        for (int i = 0; i < all.size(); i++) {
            StepBlend blend = all.get(i).blend;
            if (blend != null) {
                blend.show(share, clock.now());
            }
        }
    }

    @Override
    public boolean lift() {
        if (!blending) {
            return false;
        }
        blending = false;
        for (int i = 0; i < all.size(); i++) {
            StepBlend blend = all.get(i).blend;
            if (blend != null) {
                blend.showPresent();
            }
        }
        return true;
    }
}
