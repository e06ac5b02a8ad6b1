package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.interpolation.ViewClock;
import dev.scenewire.internal.prediction.StepTerms;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.SharedObject;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Assembles a client's side of prediction, and decides in each tick whether to roll back, jump, step or wait. */
public final class ClientPrediction {
    /** A jump stops this far short of the limit, or the client would wait before the host's next state could arrive. */
    private static final double HEADROOM_SECONDS = 0.1;

    public final ViewSampler view;
    public final PredictedSpawns spawns;

    private final FixedSteps steps;
    private final ReceivedValues received;
    private final ViewClock viewClock;
    private final Supplier<HostConnection> host;
    private final float maxPredictionSeconds;
    private final Predictor predictor;
    private final Membership membership;
    private final StepClock clock;
    private final ConfirmedState confirmed;
    private final InputSender sender;
    private final @Nullable RollbackAudit audit;
    private @Nullable StepTerms terms;

    /** Whether the steps follow a state from the host. */
    private boolean following;

    /** The newest step that has been predicted. No input may be sampled twice, so the steps never go back past it. */
    private long newest;

    /** {@code onStart} hears of each object that the client begins to predict. */
    public ClientPrediction(
            PeerParts parts,
            Supplier<HostConnection> host,
            ViewClock viewClock,
            ObjectReferences references,
            Consumer<SharedObject> onStart) {
        this.host = host;
        this.viewClock = viewClock;
        steps = parts.simulation.steps;
        received = parts.received;
        maxPredictionSeconds = parts.settings.maxPredictionSeconds();
        view = new ViewSampler(viewClock, parts.phase, parts.catalog, parts.clock);
        predictor =
                new Predictor(parts.simulation, parts.phase, parts.log, parts.clock, received, parts.detector, view);
        membership = new Membership(parts, predictor.all, host, references, onStart);
        spawns = new PredictedSpawns(parts, predictor, membership);
        clock = new StepClock(steps, parts.clock, host);
        confirmed = new ConfirmedState(membership, clock, received);
        sender = new InputSender(predictor.all, host, clock, parts.failures, references);
        audit = parts.settings.rollbackAudit() ? new RollbackAudit(parts.world, predictor, parts.failures) : null;
    }

    public long corrections() {
        return predictor.corrections();
    }

    /** Reads one of the host's records about prediction. */
    public void read(int kind, Input in) {
        switch (kind) {
            case Protocol.STEPS -> readSteps(in);
            case Protocol.PREDICTS -> readSet(in);
            case Protocol.TAKEOVER -> spawns.readTakeover(in);
            default -> confirmed.read(in, host.get().connection);
        }
    }

    /** Hears that a change with this timestamp was passed over, because its field is predicted. */
    public void awaitState(long timestamp) {
        confirmed.await(timestamp);
    }

    /** Call this when the tick's time has been added, and before its steps. */
    public void beginSteps() {
        if (confirmed.take()) {
            reconcile(confirmed.step());
        }
        if (predictor.all.isEmpty() || !following) {
            release();
            return;
        }
        long last = confirmed.step() + membership.window();
        for (int i = 0; i < predictor.all.size(); i++) {
            OwnInputs inputs = predictor.all.get(i).ownInputs;
            last = inputs == null ? last : Math.min(last, inputs.lastSafeStep());
        }
        steps.setLast(last);
        long room = last - Math.min(steps.stepsIn(HEADROOM_SECONDS), membership.window() / 2) - (long) steps.position();
        for (long left = Math.min(clock.steer(), room); left > 0; left--) {
            steps.setNumber(steps.number() + 1);
            run(true);
        }
    }

    /** One of the world's fixed steps. */
    public void step() {
        if (following && steps.isNumbered()) {
            sender.countStep();
            run(false);
        } else if (following) {
            predictor.pause();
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

    private void readSteps(Input in) {
        if (membership.version() != 0) {
            throw Violation.malformed("the host gave its steps again");
        }
        steps.setNumber(Math.max(in.readId(), newest));
        terms = StepTerms.read(in);
        viewClock.follow(
                terms.maxRewindSeconds(),
                terms.smoothingTicks(),
                host.get().connection.hasDatagrams());
    }

    private void readSet(Input in) {
        if (terms == null) {
            throw Violation.malformed("the host said what to predict before it gave its steps");
        }
        terms.requirePredictable();
        steps.setRate(terms.rate());
        membership.setWindow(steps.stepsIn(Math.min(maxPredictionSeconds, terms.maxPredictionSeconds())));
        confirmed.discard();
        spawns.forgetTakeovers();
        membership.read(in);
    }

    private void reconcile(long base) {
        spawns.expire(confirmed.processed());
        if (predictor.all.isEmpty()) {
            return;
        } else if (!following) {
            following = true;
            steps.setNumber(Math.min(Math.max(base, newest), base + membership.window()));
        }
        if (predictor.differs(base)) {
            spawns.undoAll();
            predictor.rollBack(base);
            spawns.keepUpTo(base);
            received.runHooks();
        }
        for (int i = 0; i < predictor.all.size(); i++) {
            predictor.all.get(i).teleports = predictor.all.get(i).confirmedTeleports;
        }
        clock.estimate(base, sender.hasInputs());
    }

    private void run(boolean jumping) {
        newest = steps.number();
        predictor.step(jumping);
        if (audit != null) {
            spawns.undoAll();
            audit.check(newest);
            spawns.keepUpTo(newest);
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
