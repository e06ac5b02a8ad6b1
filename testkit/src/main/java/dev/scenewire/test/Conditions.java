package dev.scenewire.test;

import java.util.Random;

/**
 * How bad a simulated line is, in each direction. A message that is lost or overtaken arrives late, as on TCP, and
 * holds up all that follows it. A datagram really is lost, overtaken or repeated.
 *
 * @param latency the seconds that a packet takes
 * @param jitter the most seconds that chance adds to that
 * @param loss the share of packets that are lost, from 0 to below 1
 * @param reordering the share of packets that later ones overtake, from 0 to 1
 * @param duplication the share of datagrams that arrive twice, from 0 to 1
 */
public record Conditions(double latency, double jitter, double loss, double reordering, double duplication) {
    private static final double LEAST_RESEND_SECONDS = 0.2;
    private static final double LONGEST_DETOUR_SECONDS = 0.1;

    public Conditions {
        require(latency >= 0 && Double.isFinite(latency), "latency", latency, "finite and at least 0");
        require(jitter >= 0 && Double.isFinite(jitter), "jitter", jitter, "finite and at least 0");
        require(loss >= 0 && loss < 1, "loss", loss, "from 0 to below 1");
        require(reordering >= 0 && reordering <= 1, "reordering", reordering, "from 0 to 1");
        require(duplication >= 0 && duplication <= 1, "duplication", duplication, "from 0 to 1");
    }

    /** A line that repeats nothing. */
    public Conditions(double latency, double jitter, double loss, double reordering) {
        this(latency, jitter, loss, reordering, 0);
    }

    /** A line on which everything arrives at once. */
    public static Conditions perfect() {
        return new Conditions(0, 0, 0, 0);
    }

    public Conditions withLatency(double seconds) {
        return new Conditions(seconds, jitter, loss, reordering, duplication);
    }

    public Conditions withJitter(double seconds) {
        return new Conditions(latency, seconds, loss, reordering, duplication);
    }

    public Conditions withLoss(double share) {
        return new Conditions(latency, jitter, share, reordering, duplication);
    }

    public Conditions withReordering(double share) {
        return new Conditions(latency, jitter, loss, share, duplication);
    }

    public Conditions withDuplication(double share) {
        return new Conditions(latency, jitter, loss, reordering, share);
    }

    /** How many times a datagram arrives. */
    int drawCopies(Random random) {
        return random.nextDouble() < loss ? 0 : random.nextDouble() < duplication ? 2 : 1;
    }

    double drawDelay(Random random) {
        double delay = drawPassage(random);
        while (random.nextDouble() < loss) {
            delay += Math.max(LEAST_RESEND_SECONDS, 2 * latency);
        }
        return delay;
    }

    /** The seconds that a packet takes if it is not lost. */
    double drawPassage(Random random) {
        double delay = latency + jitter * random.nextDouble();
        return delay + (random.nextDouble() < reordering ? LONGEST_DETOUR_SECONDS * random.nextDouble() : 0);
    }

    private static void require(boolean holds, String name, double value, String range) {
        if (!holds) {
            throw new IllegalArgumentException("The " + name + " is " + value + "; it must be " + range);
        }
    }
}
