package dev.scenewire.internal.simulation;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.schema.FieldGroup;
import dev.scenewire.internal.schema.SyncedField;
import java.util.Arrays;

/** A behaviour's inputs as it was made with them. They stand for "nothing pressed", and a pulse goes back to its own. */
public final class StartingInputs {
    /** One frame. */
    public final Frames frame;

    private final Behaviour behaviour;

    /** The positions of the pulses among the inputs. */
    private final int[] pulses;

    private final boolean[] spent;

    /** The pulses that have been written and wait for their step, with their values in one frame. */
    private final boolean[] pending;

    private final Frames pendingValues;

    /** One frame, with what the authority's own player wrote, while a step runs. */
    private final Frames written;

    private boolean setAside;

    StartingInputs(Behaviour behaviour, FieldGroup inputs, FieldValues values) {
        this.behaviour = behaviour;
        frame = new Frames(inputs, values, 1, 0);
        frame.save(0, behaviour);
        int[] found = new int[inputs.fields.length];
        int count = 0;
        for (int i = 0; i < found.length; i++) {
            if (inputs.fields[i].pulse) {
                found[count++] = i;
            }
        }
        pulses = Arrays.copyOf(found, count);
        spent = new boolean[count];
        pending = new boolean[count];
        pendingValues = frame.like(1, 0);
        written = frame.like(1, 0);
    }

    /** Puts all inputs back to their starting values. */
    public void reset() {
        frame.load(0, behaviour);
        Arrays.fill(pending, false);
        setAside = false;
    }

    /** Undoes a write that took a pulse back before its step, as {@code fire = justPressed} does in the very next frame. */
    public void keepPulses() {
        for (int i = 0; i < pulses.length; i++) {
            if (!frame.isHeldBy(0, pulses[i], behaviour)) {
                pending[i] = true;
                pendingValues.saveField(0, pulses[i], behaviour);
            } else if (pending[i]) {
                pendingValues.loadField(0, pulses[i], behaviour);
            }
        }
    }

    /**
     * Treats inputs that were written on the authority like a client's: one that is not finite gets its starting value.
     * What {@code onSimulate} writes to a player's inputs is undone after the step; a bot's inputs keep it.
     */
    void beginLocalStep(boolean byPlayer) {
        setAside = byPlayer;
        written.setAside(0, behaviour);
        for (int i = 0; i < frame.group.fields.length; i++) {
            SyncedField field = frame.group.fields[i];
            if (!(field.primitive == null
                    ? field.type.isFinite(written.value(0, i))
                    : field.primitive.areFinite(written.bits(0, i)))) {
                frame.loadField(0, i, behaviour);
            }
        }
    }

    void endLocalStep() {
        if (setAside) {
            setAside = false;
            written.putBack(0, behaviour);
        }
    }

    /** Whether two inputs have the same pulses. */
    public boolean haveSamePulses(Frames one, long frameOfOne, Frames other, long frameOfOther) {
        for (int index : pulses) {
            if (!one.alike(frameOfOne, index, other, frameOfOther)) {
                return false;
            }
        }
        return true;
    }

    public boolean hasPulse(Frames inputs, long step) {
        return !haveSamePulses(inputs, step, frame, 0);
    }

    public void clearPulses(Frames inputs, long step) {
        for (int index : pulses) {
            inputs.copyField(step, index, frame, 0);
        }
    }

    /** Notes that the pulses which are set now have had their step. */
    public void spendPulses() {
        for (int i = 0; i < pulses.length; i++) {
            spent[i] = spent[i] || !frame.isHeldBy(0, pulses[i], behaviour);
        }
    }

    /** Ends a step. A pulse that was set too late for it stays for the next. */
    public void clearSpentPulses() {
        for (int i = 0; i < pulses.length; i++) {
            if (spent[i]) {
                spent[i] = false;
                pending[i] = false;
                frame.loadField(0, pulses[i], behaviour);
            }
        }
    }
}
