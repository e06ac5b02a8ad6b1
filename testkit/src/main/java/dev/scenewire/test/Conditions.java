package dev.scenewire.test;

import java.util.Random;

/**
 * How bad a simulated line is, in each direction. As on TCP, a lost or overtaken packet is never seen by the game: it
 * arrives late, and holds up all that follows it.
 *
 * @param latency the seconds that a packet takes
 * @param jitter the most seconds that chance adds to that
 * @param loss the share of packets that have to be sent again, from 0 to below 1
 * @param reordering the share of packets that later ones overtake, from 0 to 1
 */
public record Conditions(double latency, double jitter, double loss, double reordering) {
    private static final double LEAST_RESEND_SECONDS = 0.2;
    private static final double LONGEST_DETOUR_SECONDS = 0.1;

    public Conditions {
        require(latency >= 0 && Double.isFinite(latency), "latency", latency, "finite and at least 0");
        require(jitter >= 0 && Double.isFinite(jitter), "jitter", jitter, "finite and at least 0");
        require(loss >= 0 && loss < 1, "loss", loss, "from 0 to below 1");
        require(reordering >= 0 && reordering <= 1, "reordering", reordering, "from 0 to 1");
    }

    /** A line on which everything arrives at once. */
    public static Conditions perfect() {
        return new Conditions(0, 0, 0, 0);
    }

    public Conditions withLatency(double seconds) {
        return new Conditions(seconds, jitter, loss, reordering);
    }

    public Conditions withJitter(double seconds) {
        return new Conditions(latency, seconds, loss, reordering);
    }

    public Conditions withLoss(double share) {
        return new Conditions(latency, jitter, share, reordering);
    }

    public Conditions withReordering(double share) {
        return new Conditions(latency, jitter, loss, share);
    }

    double drawDelay(Random random) {
        double delay = latency + jitter * random.nextDouble();
        while (random.nextDouble() < loss) {
            delay += Math.max(LEAST_RESEND_SECONDS, 2 * latency);
        }
        return delay + (random.nextDouble() < reordering ? LONGEST_DETOUR_SECONDS * random.nextDouble() : 0);
    }

    private static void require(boolean holds, String name, double value, String range) {
        if (!holds) {
            throw new IllegalArgumentException("The " + name + " is " + value + "; it must be " + range);
        }
    }
}
