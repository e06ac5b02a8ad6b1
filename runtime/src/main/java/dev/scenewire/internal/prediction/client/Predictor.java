package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.simulation.Simulation;
import dev.scenewire.internal.simulation.StepBlend;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.world.Replica;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the steps of all that a client predicts, and runs them again from the host's state when that differs. */
final class Predictor {
    /** In the order that the host runs them, and then the predicted spawns that it has not listed yet. */
    final List<Predicted> all = new ArrayList<>();

    private final Simulation simulation;
    private final FixedSteps steps;
    private final StepPhase phase;
    private final WorldLog log;
    private final NetworkClock clock;
    private final ReceivedValues received;
    private final ChangeDetector detector;
    private final ViewSampler view;
    /** Those whose inputs the steps that are running have to load. */
    private final List<Predicted> controlled = new ArrayList<>();

    private int running = -1;
    private long corrections;

    Predictor(
            Simulation simulation,
            StepPhase phase,
            WorldLog log,
            NetworkClock clock,
            ReceivedValues received,
            ChangeDetector detector,
            ViewSampler view) {
        this.simulation = simulation;
        this.phase = phase;
        this.log = log;
        this.clock = clock;
        this.received = received;
        this.detector = detector;
        this.view = view;
        steps = simulation.steps;
    }

    long corrections() {
        return corrections;
    }

    /** The one whose {@code onSimulate} is running. */
    @Nullable
    Predicted current() {
        return running < 0 ? null : all.get(running);
    }

    /** Runs a step for the first time. One that a jump passes repeats the last input, and leaves a pulse for the next. */
    void step(boolean jumping) {
        long step = steps.number();
        if (!jumping) {
            view.beginStep();
        }
        for (int i = 0; i < all.size(); i++) {
            Predicted predicted = all.get(i);
            if (predicted.ownInputs != null && jumping) {
                predicted.ownInputs.repeatUpTo(step);
            } else if (predicted.ownInputs != null) {
                predicted.ownInputs.sample(step, view);
            }
            setInputsAside(predicted);
            simulation.beginStep(predicted.simulated);
        }
        setPhase(true, false);
        simulate(step);
        for (int i = 0; detector.hasQueries() && i < all.size(); i++) {
            checkQueries(all.get(i));
        }
        save(step);
        finish();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).simulated.startingInputs.clearSpentPulses();
        }
    }

    /** Has rendering blend from the present values. */
    void restartBlends() {
        for (int i = 0; i < all.size(); i++) {
            simulation.beginStep(all.get(i).simulated);
        }
    }

    /** Returns whether the host's state for a step differs from what was predicted, or was never predicted. */
    boolean differs(long step) {
        boolean unknown = false;
        boolean wrong = false;
        for (int i = 0; i < all.size(); i++) {
            Predicted predicted = all.get(i);
            if (predicted.role != null) {
                predicted.completeConfirmed(step, steps.number());
                boolean remembered = predicted.remembers(step, steps.number());
                // What has no state to restore gains nothing from a replay.
                unknown |= !remembered && (!predicted.states.group.isEmpty() || step > steps.number());
                wrong |= remembered && !predicted.states.alike(step, predicted.confirmed, 0);
            }
        }
        corrections += wrong ? 1 : 0;
        return unknown || wrong;
    }

    /** Restores the host's state for a step, and runs the later ones again. Hooks wait for {@link ReceivedValues#runHooks}. */
    void rollBack(long base) {
        long present = Math.max(steps.number(), base);
        beginFade();
        for (int i = 0; i < all.size(); i++) {
            restore(all.get(i), base);
        }
        setPhase(true, true);
        announceRollback(base);
        for (long step = base + 1; step <= present; step++) {
            steps.setNumber(step);
            if (step == present) {
                restartBlends();
            }
            simulate(step);
            save(step);
        }
        finish();
        endFade();
    }

    /** What the predicted fields move by between this and {@link #endFade} is rendered as an error that fades out. */
    void beginFade() {
        for (int i = 0; i < all.size(); i++) {
            Simulated simulated = all.get(i).simulated;
            if (simulated.blend == null) {
                // Its prediction starts here, and the way from where it was last interpolated fades out too.
                simulation.beginStep(simulated);
            }
            if (simulated.blend != null) {
                simulated.blend.beginCorrection();
            }
        }
    }

    void endFade() {
        for (int i = 0; i < all.size(); i++) {
            Simulated simulated = all.get(i).simulated;
            if (simulated.blend != null) {
                simulated.blend.endCorrection(clock.now());
            }
        }
    }

    /** Runs the step that has just run once more, from the state before it, and records nothing. */
    void repeatStep() {
        long step = steps.number();
        for (Predicted predicted : all) {
            setInputsAside(predicted);
            predicted.states.load(Math.max(step - 1, predicted.since), predicted.behaviour);
        }
        setPhase(true, true);
        announceRollback(step - 1);
        steps.setNumber(step);
        simulate(step);
        finish();
    }

    /** Runs work that is no part of a step, such as a predicted spawn's start, whose effects a replay must not swallow. */
    void outsideStep(Runnable work) {
        boolean replaying = phase.replaying;
        setPhase(false, false);
        try {
            work.run();
        } finally {
            setPhase(true, replaying);
        }
    }

    private void restore(Predicted predicted, long base) {
        StepBlend blend = predicted.simulated.blend;
        if (blend != null && predicted.since <= base && predicted.teleports != predicted.confirmedTeleports) {
            blend.teleport();
        }
        for (int i = 0; i < predicted.replicas.size(); i++) {
            Replica replica = predicted.replicas.get(i);
            received.beforeStoring(replica, replica.page.predicted);
        }
        if (predicted.role != null) {
            predicted.states.copy(base, predicted.confirmed, 0);
            predicted.since = base;
            predicted.spawnedIn = Long.MIN_VALUE;
        } else if (base > steps.number()) {
            predicted.states.save(base, predicted.behaviour);
        }
        predicted.states.load(Math.max(base, predicted.since), predicted.behaviour);
        if (predicted.ownInputs != null) {
            predicted.ownInputs.repeatUpTo(Math.min(steps.number(), predicted.ownInputs.lastSafeStep()));
        }
        setInputsAside(predicted);
        if (base >= steps.number()) {
            simulation.beginStep(predicted.simulated);
        }
    }

    private void announceRollback(long base) {
        steps.setNumber(base);
        for (int i = 0; i < all.size(); i++) {
            simulation.announceRollback(all.get(i).simulated);
        }
    }

    /** One may read another's inputs, so all are set first. */
    private void simulate(long step) {
        int count = all.size();
        List<Predicted> loading = phase.inputOverwritten ? all : controlled;
        phase.inputOverwritten = false;
        for (int i = 0; i < loading.size(); i++) {
            loading.get(i).loadInputs(step);
        }
        for (int i = 0; i < count; i++) {
            Predicted predicted = all.get(i);
            if (predicted.spawnedIn < step) {
                running = i;
                simulation.run(predicted.simulated);
            }
        }
        running = -1;
    }

    private void save(long step) {
        for (int i = 0; i < all.size(); i++) {
            Predicted predicted = all.get(i);
            if (predicted.spawnedIn <= step) {
                predicted.states.save(step, predicted.behaviour);
            }
        }
    }

    /** Finds what the step has changed in place, and runs those fields' hooks. */
    private void checkQueries(Predicted predicted) {
        for (int i = 0; i < predicted.replicas.size(); i++) {
            Replica replica = predicted.replicas.get(i);
            detector.check(replica, replica.page.predicted & replica.page.queried);
        }
    }

    private void setInputsAside(Predicted predicted) {
        if (predicted.setInputsAside()) {
            controlled.add(predicted);
        }
    }

    /** Ends a run of steps. */
    private void finish() {
        setPhase(false, false);
        controlled.clear();
        for (int i = 0; i < all.size(); i++) {
            Predicted predicted = all.get(i);
            predicted.putInputsBack();
            for (int page = 0; page < predicted.replicas.size(); page++) {
                Replica replica = predicted.replicas.get(page);
                received.afterPredicting(replica, replica.object.isGone() ? 0 : replica.page.predicted);
            }
        }
    }

    private void setPhase(boolean predicting, boolean replaying) {
        phase.simulating = predicting;
        phase.predicting = predicting;
        phase.replaying = replaying;
        log.setPredicting(predicting);
    }
}
