package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.time.NetworkClock;

/**
 * On a client, the one moment at which all rewind fields are shown. Other tracks each keep a pace of their own, but the host
 * can go back to only one moment for a shot. Times are the host's.
 */
public final class ViewClock {
    /** Beside the round trip, a call waits about this long to be sent and then to be read. */
    private static final double CALL_WAIT_SECONDS = 0.07;

    /** On a stream, a call or an input may also wait for a lost packet to be sent again. */
    private static final double RESEND_SECONDS = 0.24;

    /** The lead is the mean of about this many measurements. */
    private static final int LEADS = 20;

    /** With less than this, the sample after the one being shown would often be missing. */
    private static final double LEAST_TICKS = 1.5;

    private final Interpolator interpolator;
    private final JitterBuffer jitter = new JitterBuffer();
    private double maxRewindSeconds;
    private int smoothingTicks;
    private boolean datagrams;

    /** How long after the host's newest time an input that is written now will run. */
    private double lead;

    private int leads;

    private double frameSeconds;
    private double cursor;
    private double newest;
    private long shown;
    private long stepwise;

    /** Whether the cursor had passed every sample when this tick began. */
    private boolean starved = true;

    ViewClock(Interpolator interpolator, int smoothingTicks) {
        this.interpolator = interpolator;
        this.smoothingTicks = smoothingTicks;
    }

    /** The view trails no further than the host will rewind. */
    public void follow(double hostMaxRewindSeconds, int hostSmoothingTicks, boolean hasDatagrams) {
        maxRewindSeconds = hostMaxRewindSeconds;
        smoothingTicks = Math.min(smoothingTicks, hostSmoothingTicks);
        datagrams = hasDatagrams;
    }

    public void measureLead(double seconds) {
        leads = Math.min(leads + 1, LEADS);
        lead += (seconds + frameSeconds - lead) / leads;
    }

    /** What the host's limit leaves beside the round trip and the shortest delay. */
    public double spare() {
        return maxRewindSeconds
                - interpolator.hostClock.roundTrip()
                - 2 * frameSeconds
                - LEAST_TICKS * interpolator.clock.hostTickSeconds();
    }

    /** Whether even the shortest delay is too long for the host, by more than a stall could account for. */
    public boolean isOutOfReach() {
        return leads == LEADS && lead + (LEAST_TICKS - 1) * interpolator.clock.hostTickSeconds() > maxRewindSeconds;
    }

    /** The timestamp that interpolated rewind fields show. */
    public long shown() {
        return shown;
    }

    /** The timestamp of the newest change that the other rewind fields show. */
    public long stepwise() {
        return stepwise;
    }

    public void hearStepwise(long timestamp) {
        stepwise = Math.max(stepwise, timestamp);
    }

    /** Forgets every moment, as the host's time is about to jump. */
    public void restart() {
        cursor = 0;
        newest = 0;
        shown = 0;
        stepwise = 0;
        starved = true;
    }

    /** Unlike {@link #shown}, this runs on while nothing moves. */
    double cursor() {
        return cursor;
    }

    void advance(double seconds) {
        frameSeconds = Math.min(seconds, CALL_WAIT_SECONDS);
        cursor = starved && cursor >= newest ? Math.max(newest, goal()) : Samples.approach(cursor, goal(), seconds);
        // Catching up gently after a stall would make the shots of that time miss.
        cursor = Math.max(
                cursor,
                interpolator.hostClock.newestHostTime() - longestDelay() - interpolator.clock.hostTickSeconds());
        starved = cursor >= newest;
        shown = NetworkClock.timestampOf(Math.min(cursor, newest));
    }

    /** Hears of a sample that ends a movement from {@code began}, and that counts as due since {@code due}. */
    void hear(double began, double time, double due) {
        interpolator.measure(jitter, due);
        if (starved) {
            cursor = Math.max(NetworkClock.secondsOf(shown), Math.min(cursor == 0 ? goal() : cursor, began));
        }
        newest = Math.max(newest, time);
    }

    private double goal() {
        double smoothing = smoothingTicks * interpolator.clock.hostTickSeconds();
        double lateness = Math.min(
                jitter.latenessAt(interpolator.clock.now()), interpolator.hostClock.roundTrip() + smoothing / 2);
        return interpolator.hostClock.newestHostTime() - Math.min(smoothing + lateness, longestDelay());
    }

    /** With a longer one, a shot would reach the host after it has forgotten the moment. */
    private double longestDelay() {
        double way = Math.max(lead + frameSeconds, interpolator.hostClock.roundTrip() + CALL_WAIT_SECONDS);
        double least = LEAST_TICKS * interpolator.clock.hostTickSeconds();
        return Math.max(maxRewindSeconds - way - (datagrams ? 0 : RESEND_SECONDS), least);
    }
}
