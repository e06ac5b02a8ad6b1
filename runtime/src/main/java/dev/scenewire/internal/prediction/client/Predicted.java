package dev.scenewire.internal.prediction.client;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.prediction.PredictorRole;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.simulation.FieldValues;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.world.Replica;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One behaviour that this client predicts: its state at each recent step, and what the host last said of it. */
final class Predicted {
    final Simulated simulated;
    final Behaviour behaviour;
    final Frames states;

    /** One frame, with the host's state. */
    final Frames confirmed;

    /** One frame, with the inputs that the host last ran, for an object that is another's or is not listed yet. */
    final Frames lastKnownInputs;

    /** Null for a predicted spawn, until the host has listed it. */
    @Nullable
    PredictorRole role;

    /** Not null while this client owns the object and it has inputs. */
    @Nullable
    OwnInputs ownInputs;

    /** Its pages. It has none before it is shared. */
    final List<Replica> replicas = new ArrayList<>(1);

    /** The step that made a predicted spawn, which is simulated from the next. */
    long spawnedIn = Long.MIN_VALUE;

    /** The first step that {@link #states} has. */
    long since = Long.MAX_VALUE;

    /** The host's count of teleports, as it last was and as the state to be compared has it. */
    byte teleports;

    byte confirmedTeleports;

    /** For the audit: how many of the host's states in a row have differed. */
    int misses;

    /** What the game wrote to the inputs, while a step's values stand in. */
    private final Frames writtenInputs;

    /** The frames that steps take their inputs from, if any. */
    private @Nullable Frames inputs;

    Predicted(Simulated simulated, int window, FieldValues values) {
        this.simulated = simulated;
        behaviour = simulated.behaviour;
        states = new Frames(simulated.schema.predicted, values, window + 1, 0);
        confirmed = states.like(1, 0);
        lastKnownInputs = simulated.startingInputs.frame.like(1, 0);
        lastKnownInputs.copy(0, simulated.startingInputs.frame, 0);
        writtenInputs = lastKnownInputs.like(1, 0);
    }

    /** Whether what it spawns is this client's to predict. */
    boolean maySpawn() {
        return role != PredictorRole.VIEWER;
    }

    /** Call this before steps, and {@link #putInputsBack} afterwards. Returns whether each step has to load the inputs. */
    boolean setInputsAside() {
        inputs = simulated.schema.inputs.isEmpty() ? null : ownInputs == null ? lastKnownInputs : ownInputs.frames;
        if (inputs == null) {
            return false;
        }
        writtenInputs.setAside(0, behaviour);
        // Another's primitive inputs are the same in every step, unless a step writes them.
        boolean vary = ownInputs != null || inputs.group.primitives < inputs.group.fields.length;
        if (!vary) {
            inputs.load(0, behaviour);
        }
        return vary;
    }

    void loadInputs(long step) {
        if (inputs != null) {
            inputs.load(step, behaviour);
        }
    }

    void putInputsBack() {
        if (inputs != null) {
            writtenInputs.putBack(0, behaviour);
        }
    }

    boolean remembers(long step, long present) {
        return step >= since && step <= present && present - step < states.capacity();
    }

    /** Fills in what the host keeps from this client with the client's own guess. */
    void completeConfirmed(long step, long present) {
        SyncedField[] fields = states.group.fields;
        for (int i = 0; role != PredictorRole.OWNER && i < fields.length; i++) {
            if (fields[i].ownerOnly) {
                if (!remembers(step, present)) {
                    states.save(step, behaviour);
                }
                confirmed.copyField(0, i, states, step);
            }
        }
    }
}
