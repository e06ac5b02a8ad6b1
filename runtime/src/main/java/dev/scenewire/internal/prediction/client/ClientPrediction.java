package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.interpolation.ViewClock;
import dev.scenewire.internal.prediction.StepTerms;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.SharedObject;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Assembles a client's side of prediction, and hands each of the host's records about it to its reader. */
public final class ClientPrediction {
    /** An object that is no longer predicted waits this much longer for the host's values, so that it never moves back. */
    private static final int HANDOVER_MARGIN_STEPS = 2;

    public final ViewSampler view;
    public final PredictedSpawns spawns;
    public final ProvisionalCalls calls;
    public final StepScheduler scheduler;

    private final FixedSteps steps;
    private final ViewClock viewClock;
    private final Supplier<HostConnection> host;
    private final float maxPredictionSeconds;
    private final Predictor predictor;
    private final Membership membership;
    private final ConfirmedState confirmed;
    private @Nullable StepTerms terms;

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
        maxPredictionSeconds = parts.settings.maxPredictionSeconds();
        view = new ViewSampler(viewClock, parts.phase, parts.catalog, parts.clock, parts.log);
        predictor = new Predictor(
                parts.simulation, parts.phase, parts.log, parts.clock, parts.received, parts.detector, view);
        membership = new Membership(
                parts.simulation,
                parts.directory,
                parts.replicas,
                parts.catalog,
                predictor.all,
                host,
                references,
                onStart);
        spawns = new PredictedSpawns(
                parts.world,
                parts.catalog,
                parts.hierarchy,
                parts.replicas,
                parts.owners,
                parts.failures,
                predictor,
                membership);
        calls = new ProvisionalCalls(parts.hierarchy, parts.replicas, parts.calls, parts.snapshots, parts.failures);
        StepClock clock = new StepClock(steps, parts.clock, host);
        confirmed = new ConfirmedState(membership, clock, parts.received);
        InputSender sender =
                new InputSender(predictor.all, host, clock, parts.clock.tickRate(), parts.failures, references);
        RollbackAudit audit = parts.settings.rollbackAudit()
                ? new RollbackAudit(parts.world, predictor, parts.failures, parts.log)
                : null;
        scheduler = new StepScheduler(
                steps, parts.received, predictor, membership, spawns, clock, confirmed, sender, view, audit);
    }

    public long corrections() {
        return predictor.corrections();
    }

    /** Hears that inputs carry another number of views from now on. Nothing is being predicted. */
    public void viewsChanged() {
        membership.forgetInputs();
    }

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

    private void readSteps(Input in) {
        if (membership.version() != 0) {
            throw Violation.malformed("the host gave its steps again");
        }
        scheduler.startAt(in.readId());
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
        double stepsAhead = Math.min(steps.position() - (double) confirmed.step(), membership.window());
        membership.read(in, (stepsAhead + HANDOVER_MARGIN_STEPS) * steps.length());
    }
}
