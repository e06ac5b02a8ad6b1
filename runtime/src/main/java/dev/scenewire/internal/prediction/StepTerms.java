package dev.scenewire.internal.prediction;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;

/** The host's rate of fixed steps and its limits, which its clients follow. */
public record StepTerms(int rate, float maxPredictionSeconds, float maxRewindSeconds, int smoothingTicks) {
    /** A faster host would make its clients keep too much history. */
    private static final int FASTEST_RATE = 1000;

    public static StepTerms read(Input in) {
        return new StepTerms(
                Math.max(1, in.readIndex(Integer.MAX_VALUE, "the rate of fixed steps")),
                readSeconds(in),
                readSeconds(in),
                in.readIndex(Integer.MAX_VALUE, "the number of smoothing ticks"));
    }

    public void write(Output out) {
        out.writeVarint(rate);
        out.writeFloat(maxPredictionSeconds);
        out.writeFloat(maxRewindSeconds);
        out.writeVarint(smoothingTicks);
    }

    /** Refuses a host that steps too fast to be predicted. */
    public void requirePredictable() {
        if (rate > FASTEST_RATE) {
            throw Violation.tooLarge("the host's rate of fixed steps", rate, FASTEST_RATE);
        }
    }

    private static float readSeconds(Input in) {
        float seconds = in.readFloat();
        if (!(seconds > 0 && seconds <= Protocol.LONGEST_HISTORY_SECONDS)) {
            throw Violation.malformed("a limit on prediction or rewinding is " + seconds);
        }
        return seconds;
    }
}
