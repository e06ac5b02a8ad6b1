package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.time.FixedSteps;
import org.jspecify.annotations.Nullable;

/** Decides in each of a client's ticks whether to roll back, jump, step or wait. */
public final class StepScheduler {
    /** A jump stops this far short of the limit, or the client would wait before the host's next state could arrive. */
    private static final double HEADROOM_SECONDS = 0.1;

    private final FixedSteps steps;
    private final ReceivedValues received;
    private final Predictor predictor;
    private final Membership membership;
    private final PredictedSpawns spawns;
    private final StepClock clock;
    private final ConfirmedState confirmed;
    private final InputSender sender;
    private final ViewSampler view;
    private final @Nullable RollbackAudit audit;

    /** Whether the steps follow a state from the host. */
    private boolean following;

    /** The newest step that has been predicted. No input may be sampled twice, so the steps never go back past it. */
    private long newest;

    StepScheduler(
            FixedSteps steps,
            ReceivedValues received,
            Predictor predictor,
            Membership membership,
            PredictedSpawns spawns,
            StepClock clock,
            ConfirmedState confirmed,
            InputSender sender,
            ViewSampler view,
            @Nullable RollbackAudit audit) {
        this.view = view;
        this.steps = steps;
        this.received = received;
        this.predictor = predictor;
        this.membership = membership;
        this.spawns = spawns;
        this.clock = clock;
        this.confirmed = confirmed;
        this.sender = sender;
        this.audit = audit;
    }

    /** Call this when the tick's time has been added, and before its steps. */
    public void beginSteps() {
        if (membership.listed().isEmpty()) {
            // No state will come to say which of the predicted spawns the host has passed over.
            spawns.expire(Long.MAX_VALUE);
        }
        boolean fresh = confirmed.take();
        if (fresh) {
            reconcile(confirmed.step());
        }
        if (predictor.all.isEmpty() || !following) {
            release();
            return;
        }
        long last = lastAllowedStep();
        steps.setLast(last);
        long room = last - Math.min(steps.stepsIn(HEADROOM_SECONDS), membership.window() / 2) - (long) steps.position();
        double interval = sender.interval();
        long jump = Math.min(clock.steer(interval, view.spareLead(interval + steps.length())), room);
        if (jump > 0) {
            jump(jump);
        }
        if (fresh) {
            view.measureLead((Math.min(steps.position(), (double) last) - (double) confirmed.step()) * steps.length());
        }
    }

    /** One of the world's fixed steps. */
    public void step() {
        if (following && steps.isNumbered()) {
            sender.countStep();
            run(false);
        } else if (following) {
            // The client is waiting. Without this, a renderer would be shown the last step over and over.
            predictor.restartBlends();
            clock.reset();
        }
    }

    /** The network tick. */
    public void send() {
        if (following) {
            sender.send(steps.number());
        }
    }

    /** For a connection that has ended. */
    public void stop() {
        if (membership.version() != 0) {
            spawns.expire(Long.MAX_VALUE);
            membership.endAll();
            confirmed.discard();
            release();
        }
    }

    /** Whether the host has confirmed all that was predicted, and nothing is about to change. */
    public boolean isSettled() {
        boolean settled = spawns.isEmpty() && (predictor.all.isEmpty() || (following && confirmed.isUpToDate()));
        long present = steps.number();
        for (Predicted predicted : predictor.all) {
            settled &= predicted.ownInputs == null || predicted.ownInputs.isSteadySince(confirmed.processed());
            for (long step = confirmed.step(); settled && step < present; step++) {
                settled = predicted.states.alike(step, predicted.states, present);
            }
        }
        return settled;
    }

    /** Takes on the host's numbering, for a client that predicts nothing yet. */
    void startAt(long hostStep) {
        steps.setNumber(Math.max(hostStep, newest));
    }

    private void reconcile(long base) {
        spawns.expire(confirmed.processed());
        if (predictor.all.isEmpty()) {
            return;
        } else if (!following) {
            following = true;
            steps.setNumber(Math.min(Math.max(base, newest), base + membership.window()));
        }
        boolean differs = predictor.differs(base);
        if (audit != null) {
            audit.compare(base, steps.number());
        }
        if (differs) {
            spawns.beginReplay();
            predictor.rollBack(base);
            spawns.endReplay(base);
            received.runHooks();
        }
        for (int i = 0; i < predictor.all.size(); i++) {
            predictor.all.get(i).teleports = predictor.all.get(i).confirmedTeleports;
        }
        clock.estimate(base, sender.hasInputs());
    }

    private long lastAllowedStep() {
        long last = confirmed.step() + membership.window();
        for (int i = 0; i < predictor.all.size(); i++) {
            OwnInputs inputs = predictor.all.get(i).ownInputs;
            last = inputs == null ? last : Math.min(last, inputs.lastSafeStep());
        }
        return last;
    }

    /** A renderer sees the distance that a jump covers fade out, as it does a correction. */
    private void jump(long count) {
        predictor.beginFade();
        for (long left = count; left > 0; left--) {
            steps.setNumber(steps.number() + 1);
            run(true);
        }
        predictor.endFade();
    }

    private void run(boolean jumping) {
        newest = steps.number();
        predictor.step(jumping);
        if (audit != null && audit.hasAnythingToCheck()) {
            spawns.beginReplay();
            audit.check(newest);
            spawns.endReplay(newest);
        }
    }

    /** Lets the steps run freely again. */
    private void release() {
        if (following) {
            following = false;
            steps.setLast(Long.MAX_VALUE);
            clock.reset();
        }
    }
}
