package dev.scenewire.internal.simulation;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.world.SharedObject;
import org.jspecify.annotations.Nullable;

/** A behaviour that has {@code onSimulate}, predicted fields or inputs. */
public final class Simulated {
    /** On the host, where the inputs come from while a client owns the object. */
    public interface InputSource {
        /** Sets the input fields for a step. */
        void feed(long step);
    }

    public final Behaviour behaviour;
    public final SharedObject object;

    /** Its position among its object's components. */
    public final int component;

    public final Schema schema;
    public final StartingInputs startingInputs;

    /** Whether any of its predicted fields is interpolated. */
    public final boolean blends;

    // Only the host uses these.
    public @Nullable InputSource source;
    public boolean predictedByAll;

    /** The client whose own simulation spawned the object, and who goes on predicting it. */
    public @Nullable PlayerState spawner;

    /** How often it has been teleported. */
    public int teleports;

    /** Null unless this peer renders and simulates it. */
    public @Nullable StepBlend blend;

    boolean running;

    Simulated(Behaviour behaviour, SharedObject object, int component, Schema schema, FieldValues values) {
        this.behaviour = behaviour;
        this.object = object;
        this.component = component;
        this.schema = schema;
        startingInputs = new StartingInputs(behaviour, schema.inputs, values);
        boolean any = false;
        for (FieldPage page : schema.pages) {
            any |= (page.predicted & page.interpolated) != 0;
        }
        blends = any;
    }

    public boolean isPredictedBy(PlayerState player) {
        return predictedByAll || object.owner() == player || spawner == player;
    }
}
