package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.interpolation.ViewClock;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;

/** Knows which moment the rewind fields showed when the game last wrote an input. */
public final class ViewSampler {
    private final ViewClock view;
    private final StepPhase phase;
    private final Catalog catalog;
    private final NetworkClock clock;
    private final WorldLog log;

    // By view: first for interpolated fields, and then for the others.
    private final long[] ofInput = new long[2];

    /** Whether {@link #ofInput} is from a write that no step has sampled yet. */
    private boolean unsampled;

    ViewSampler(ViewClock view, StepPhase phase, Catalog catalog, NetworkClock clock, WorldLog log) {
        this.log = log;
        this.view = view;
        this.phase = phase;
        this.catalog = catalog;
        this.clock = clock;
    }

    /** Call this before the view moves on. An input that is changed in place, with no write, goes by the last frame. */
    public void beginTick() {
        boolean written = phase.takeInputWrites();
        if (written || !unsampled) {
            unsampled = written;
            take();
        }
    }

    /** Writes a call's number and then, in a game that has rewind fields, what was shown. The number says how much of that follows. */
    public void writeCall(Output out, Schema schema, RemoteCall call) {
        int views = catalog.views();
        out.writeVarint(call.index + (long) views * schema.calls.length);
        if (views > 0) {
            out.writeVarint(clock.timestamp());
            out.writeVarint(view.shown());
        }
        if (views > 1) {
            out.writeVarint(view.stepwise());
        }
    }

    /** Hears how many seconds the steps are ahead of the host's state that has just arrived. */
    void measureLead(double seconds) {
        view.measureLead(seconds);
        if (catalog.rewindsSmoothly() && view.isOutOfReach() && log.isFirstWarningOf("maxRewindSeconds")) {
            log.warn(
                    "Shots will miss, because this client's input reaches the host later than the host can rewind. Raise the"
                            + " host's withMaxRewindSeconds, or its tick rate. This is logged once.");
        }
    }

    /** How much further ahead the steps may run before shots miss, if an input waits this long to be sent. */
    double spareLead(double wait) {
        return catalog.rewindsSmoothly() ? view.spare() - wait : Double.POSITIVE_INFINITY;
    }

    void beginStep() {
        if (phase.takeInputWrites()) {
            take();
        }
        phase.inputsSampled();
        unsampled = false;
    }

    long ofInput(int index) {
        return ofInput[index];
    }

    private void take() {

        ofInput[0] = view.shown();
        ofInput[1] = view.stepwise();
    }
}
