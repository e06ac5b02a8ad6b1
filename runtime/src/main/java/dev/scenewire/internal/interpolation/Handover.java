package dev.scenewire.internal.interpolation;

/**
 * How long a former owner keeps showing its own last value. It went on moving the object until it heard of the handover,
 * about a round trip past the value that the next owner starts from. Showing that owner's first values would move the object
 * backwards, so they are skipped until they have made up that lead.
 */
final class Handover {
    /** An owner that writes nothing new for this long, on top of the lead, is not going to make it up. */
    private static final double PATIENCE_SECONDS = 0.5;

    private final double lead;
    private double deadline;
    private double firstMove = Double.NaN;

    Handover(double roundTrip, double tickSeconds, double leastLead, double now) {
        lead = Math.max(1.25 * roundTrip + 2 * tickSeconds, leastLead);
        deadline = now + lead + PATIENCE_SECONDS;
    }

    /** Hears of a value that the next owner wrote at this time, and returns whether it has made up the lead. */
    boolean isMadeUpAt(double time, double now) {
        firstMove = Double.isNaN(firstMove) ? time : firstMove;
        deadline = now + lead + PATIENCE_SECONDS;
        return time - firstMove >= lead;
    }

    boolean isOverdue(double now) {
        return now >= deadline;
    }
}
