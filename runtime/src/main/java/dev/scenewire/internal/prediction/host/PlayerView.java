package dev.scenewire.internal.prediction.host;

import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.interpolation.JitterBuffer;
import dev.scenewire.internal.prediction.StepTerms;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;

/** The moments that one client says it was shown, as far as its line can explain them. Times are timestamps. */
final class PlayerView {
    /** For the frames and the network ticks that a view waits through, on both sides. */
    private static final double SLACK_SECONDS = 0.1;

    private final Connection connection;
    private final NetworkClock clock;
    private final StepTerms terms;
    private final Catalog catalog;
    private final JitterBuffer lateness = new JitterBuffer();

    // By view: first for interpolated fields, and then for the others.
    private final long[] ofInput = new long[2];
    private final long[] ofCall = new long[2];

    /** The step whose input last set the view, or -1. */
    private long inputStep = -1;

    private boolean fromPulse;

    PlayerView(Connection connection, NetworkClock clock, StepTerms terms, Catalog catalog) {
        this.connection = connection;
        this.clock = clock;
        this.terms = terms;
        this.catalog = catalog;
    }

    /** Hears that something from the client arrived this much later than it should have. */
    void measure(double seconds) {
        lateness.measure(seconds, clock.now());
    }

    /** Limits the views of an input that has just arrived. */
    void limit(Frames input, long frame) {
        for (int i = input.group.primitives; i < input.group.primitives + catalog.views(); i++) {
            input.setBits(frame, i, explained(input.bits(frame, i)));
        }
    }

    /** Of a step's inputs for several behaviours, one with a pulse counts most: it may be late, with an older view. */
    void useInput(Frames input, long frame, long step, boolean pulse) {
        if (step != inputStep || !fromPulse) {
            for (int i = 0; i < catalog.views(); i++) {
                ofInput[i] = input.bits(frame, input.group.primitives + i);
            }
            inputStep = step;
            fromPulse = pulse;
        }
    }

    /** Reads what a call carries before its arguments. One that was made in an earlier scene may lack a view. */
    void readCall(Input in, int views) {
        if (views > 0) {
            long made = in.readUpTo(Protocol.LAST_STAMP, "a call's timestamp");
            connection.peerClock.observe(made, clock.now());
            measure(clock.now() - NetworkClock.secondsOf(made) - connection.peerClock.lead());
        }
        for (int i = 0; i < Math.max(views, catalog.views()); i++) {
            ofCall[i] = i < views ? explained(in.readUpTo(Protocol.LAST_STAMP, "a call's view")) : clock.timestamp();
        }
    }

    /** The moment of one view. With neither a call nor a recent input to go by, it is what the line suggests. */
    long moment(int view, boolean inCall, long step) {
        long moment;
        if (inCall || (inputStep >= 0 && step - inputStep <= 1)) {
            moment = inCall ? ofCall[view] : ofInput[view];
        } else {
            moment = NetworkClock.timestampOf(clock.now() - connection.roundTrip() - (view == 0 ? smoothing() : 0));
        }
        return Math.max(moment, NetworkClock.timestampOf(clock.now() - terms.maxRewindSeconds()));
    }

    /** The way to the client is taken to be as uneven as the way back, which is the one that the host can measure. */
    private long explained(long claimed) {
        double longest = 2 * (connection.roundTrip() + lateness.latenessAt(clock.now())) + smoothing() + SLACK_SECONDS;
        return Math.min(Math.max(claimed, NetworkClock.timestampOf(clock.now() - longest)), clock.timestamp());
    }

    private double smoothing() {
        return terms.smoothingTicks() * clock.hostTickSeconds();
    }
}
