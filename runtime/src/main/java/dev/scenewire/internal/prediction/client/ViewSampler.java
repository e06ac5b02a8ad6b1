package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.interpolation.ViewClock;
import dev.scenewire.internal.prediction.InputCodec;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;

/** Knows which moment the rewind fields showed when the game last wrote an input. */
public final class ViewSampler {
    private final ViewClock view;
    private final StepPhase phase;
    private final Catalog catalog;
    private final NetworkClock clock;

    // By view: first for interpolated fields, and then for the others.
    private final long[] ofInput = new long[2];

    /** Whether {@link #ofInput} is from a write that no step has sampled yet. */
    private boolean unsampled;

    ViewSampler(ViewClock view, StepPhase phase, Catalog catalog, NetworkClock clock) {
        this.view = view;
        this.phase = phase;
        this.catalog = catalog;
        this.clock = clock;
    }

    /** Call this before the view moves on. An input that is changed in place, with no write, goes by the last frame. */
    public void beginTick() {
        if (phase.inputWritten || !unsampled) {
            unsampled = phase.inputWritten;
            take();
        }
    }

    /** Writes what comes before a call's arguments, in a game that has rewind fields. */
    public void writeCall(Output out) {
        int views = InputCodec.viewsOf(catalog);
        if (views > 0) {
            out.writeVarint(clock.timestamp());
            out.writeVarint(view.shown());
        }
        if (views > 1) {
            out.writeVarint(view.stepwise());
        }
    }

    void beginStep() {
        if (phase.inputWritten) {
            take();
        }
        unsampled = false;
    }

    long ofInput(int index) {
        return ofInput[index];
    }

    private void take() {
        phase.inputWritten = false;
        ofInput[0] = view.shown();
        ofInput[1] = view.stepwise();
    }
}
