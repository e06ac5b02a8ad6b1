package dev.scenewire.internal.prediction.host;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.InputCodec;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.simulation.StartingInputs;
import dev.scenewire.internal.sync.Validator;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.internal.world.Replica;

/** A client's inputs for one behaviour, from their arrival until their step. It gives each step exactly one. */
final class InputBuffer implements Simulated.InputSource {
    /** For this long the last input stands in for those that are missing. */
    private static final double PATIENCE_SECONDS = 0.25;

    /** A pulse in this many steps in a row is a button that is being held. */
    private static final int HELD_PULSES = 3;

    /** Hears of the input that a step runs. */
    interface Listener {
        void running(PlayerState owner, Frames inputs, long frame, boolean pulse);
    }

    final InputCodec codec;

    private final Simulated simulated;
    private final StartingInputs starting;
    private final PlayerState owner;
    private final Replica replica;
    private final Validator validator;
    private final Listener listener;
    private final int horizon;
    private final int patience;

    private final Frames waiting;
    private final long[] waitingSteps;

    /** The inputs with a pulse that have missed their step, oldest first. */
    private final Frames late;

    private final long[] lateSteps;
    private final Frames scratch;
    private long lateStart;
    private long lateEnd;

    /** The newest input that is due, without its pulses. */
    private final Frames held;

    private long newest;
    private long lastFed;
    private long runningStep;
    private int missed;
    private int pulsesInARow;

    /** Inputs count from the step after {@code steps}' last, and at most {@code horizon} steps ahead. */
    InputBuffer(
            Simulated simulated,
            PlayerState owner,
            Replica replica,
            FixedSteps steps,
            int horizon,
            int views,
            Validator validator,
            Listener listener) {
        this.simulated = simulated;
        this.owner = owner;
        this.replica = replica;
        this.validator = validator;
        this.listener = listener;
        this.horizon = horizon;
        starting = simulated.startingInputs;
        patience = steps.stepsIn(PATIENCE_SECONDS);
        missed = patience + 1;
        codec = new InputCodec(starting.frame, views);
        waiting = starting.frame.like(horizon + 1, views);
        waitingSteps = new long[waiting.capacity()];
        late = starting.frame.like(horizon + 1, views);
        lateSteps = new long[late.capacity()];
        held = starting.frame.like(1, views);
        scratch = held.like(1, views);
        newest = steps.number();
        lastFed = newest;
    }

    /** Each packet has all pulses that are not acknowledged, so none up to this step is missing. */
    long newest() {
        return newest;
    }

    /** The last step up to which every input has had its effect. */
    long processed() {
        return Math.min(
                newest,
                lateStart == lateEnd || pulsesInARow >= HELD_PULSES ? lastFed : lateSteps[late.slotOf(lateStart)] - 1);
    }

    /** The step for which the client wrote the input that is running. */
    long runningStep() {
        return runningStep;
    }

    /** Whether an input for this step is further ahead than an honest client gets. */
    boolean isTooEarly(long step) {
        return step > lastFed + horizon;
    }

    /** Takes the codec's last entry, which is for a step after the {@link #newest}. */
    void add(long step) {
        Frames input = codec.last();
        newest = step;
        if (step > lastFed) {
            waiting.copy(step, input, 0);
            waitingSteps[waiting.slotOf(step)] = step;
            return;
        } else if (starting.hasPulse(input, 0)) {
            addLate(input, 0, step);
        }
        hold(input, 0);
    }

    @Override
    public void feed(long step) {
        lastFed = step;
        runningStep = step;
        boolean arrived = waitingSteps[waiting.slotOf(step)] == step;
        boolean pulse = arrived && starting.hasPulse(waiting, step);
        if (arrived) {
            hold(waiting, step);
        } else {
            missed = Math.min(missed + 1, patience + 2);
        }
        pulsesInARow = pulse ? Math.min(pulsesInARow + 1, HELD_PULSES) : 0;

        if (lateStart != lateEnd && (pulsesInARow < HELD_PULSES || bringOtherPulseForward(step))) {
            // It runs whole, so that a late shot has the aim and the view that it was fired with.
            long frame = lateStart++;
            runningStep = lateSteps[late.slotOf(frame)];
            run(late, frame, true);
            if (pulse) {
                addLate(waiting, step, step);
            }
        } else if (pulse) {
            run(waiting, step, true);
        } else if (missed <= patience) {
            run(held, 0, false);
        } else {
            starting.reset();
        }
    }

    /**
     * While a pulse is held, late ones like it wait, as taking turns would make every input late. This makes the oldest
     * that is unlike it the first, and returns whether there is one.
     */
    private boolean bringOtherPulseForward(long step) {
        long found = lateStart;
        while (found < lateEnd && starting.haveSamePulses(late, found, waiting, step)) {
            found++;
        }
        if (found == lateEnd) {
            return false;
        }
        long foundStep = lateSteps[late.slotOf(found)];
        scratch.copy(0, late, found);
        for (long at = found; at > lateStart; at--) {
            late.copy(at, late, at - 1);
            lateSteps[late.slotOf(at)] = lateSteps[late.slotOf(at - 1)];
        }
        late.copy(lateStart, scratch, 0);
        lateSteps[late.slotOf(lateStart)] = foundStep;
        return true;
    }

    private void hold(Frames input, long frame) {
        held.copy(0, input, frame);
        starting.clearPulses(held, 0);
        missed = 0;
    }

    private void addLate(Frames input, long frame, long step) {
        if (lateEnd - lateStart == late.capacity()) {
            lateStart++;
        }
        late.copy(lateEnd, input, frame);
        lateSteps[late.slotOf(lateEnd++)] = step;
    }

    private void run(Frames inputs, long frame, boolean pulse) {
        listener.running(owner, inputs, frame, pulse);
        SyncedField[] fields = inputs.group.fields;
        // A validator may take the object away.
        for (int i = 0; i < fields.length && simulated.source == this; i++) {
            if (!fields[i].validated) {
                inputs.loadField(frame, i, simulated.behaviour);
            } else if (!inputs.isHeldBy(frame, i, simulated.behaviour)) {
                validate(fields[i], inputs, frame, i);
            }
        }
    }

    private void validate(SyncedField field, Frames inputs, long frame, int index) {
        if (field.primitive == null) {
            validator.value = inputs.values.copy(field, inputs.value(frame, index));
        } else {
            validator.bits = inputs.bits(frame, index);
        }
        if (validator.ask(owner, replica, field) && simulated.source == this) {
            field.store(simulated.behaviour, validator.bits, validator.value);
        }
    }
}
