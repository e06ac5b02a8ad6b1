package dev.scenewire.benchmarks.action;

/** A unit on a hand-written client, with its interpolation buffer. Times are the host's ticks. */
final class RemoteUnit {
    private static final int SAMPLES = 8;
    private static final int FLOATS_A_SAMPLE = 3;
    private static final float HALF_TURN = (float) Math.PI;

    float x;
    float y;
    float heading;
    boolean moving;

    /** A ring of samples. The oldest is at or before the time that is shown. */
    private final float[] values = new float[SAMPLES * FLOATS_A_SAMPLE];

    private final int[] ticks = new int[SAMPLES];
    private int oldest;
    private int newest;

    RemoteUnit(int tick, float x, float y, float heading) {
        store(tick, x, y, heading);
        showOldest();
    }

    /** Returns false for a value that is no newer than the last, which is dropped. */
    boolean add(int tick, float newX, float newY, float newHeading) {
        if (tick <= ticks[newest]) {
            return false;
        }
        if (oldest == newest) {
            // It has been at rest, so its movement began a tick ago and not when its last value arrived.
            ticks[oldest] = tick - 1;
        }
        newest = after(newest);
        if (newest == oldest) {
            oldest = after(oldest);
        }
        store(tick, newX, newY, newHeading);
        return true;
    }

    /** Shows the values at this time, and returns whether later ones wait. */
    boolean show(double time) {
        while (oldest != newest && ticks[after(oldest)] <= time) {
            oldest = after(oldest);
        }
        showOldest();
        if (oldest == newest) {
            return false;
        }
        int next = after(oldest);
        float share = (float) Math.max(0, time - ticks[oldest]) / (ticks[next] - ticks[oldest]);
        int to = next * FLOATS_A_SAMPLE;
        x += (values[to] - x) * share;
        y += (values[to + 1] - y) * share;
        heading += shortWay(values[to + 2] - heading) * share;
        return true;
    }

    private void store(int tick, float newX, float newY, float newHeading) {
        int at = newest * FLOATS_A_SAMPLE;
        ticks[newest] = tick;
        values[at] = newX;
        values[at + 1] = newY;
        values[at + 2] = newHeading;
    }

    private void showOldest() {
        int at = oldest * FLOATS_A_SAMPLE;
        x = values[at];
        y = values[at + 1];
        heading = values[at + 2];
    }

    private static float shortWay(float turn) {
        return Math.abs(turn) <= HALF_TURN ? turn : turn - Math.copySign(2 * HALF_TURN, turn);
    }

    private static int after(int sample) {
        return (sample + 1) & (SAMPLES - 1);
    }
}
