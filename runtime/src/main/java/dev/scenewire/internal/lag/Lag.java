package dev.scenewire.internal.lag;

import java.util.Random;

/** How bad a connection is in each direction, in seconds and as a share of packets. It follows the test kit's model. */
public record Lag(double latency, double jitter, double loss) {
    /** TCP's shortest retransmission timeout on Linux. */
    private static final double LEAST_RESEND_SECONDS = 0.2;

    public Lag {
        require(latency >= 0 && Double.isFinite(latency), "latency", latency, "finite and at least 0");
        require(jitter >= 0 && Double.isFinite(jitter), "jitter", jitter, "finite and at least 0");
        require(loss >= 0 && loss < 1, "loss", loss, "from 0 to below 1");
    }

    boolean drawLoss(Random random) {
        return random.nextDouble() < loss;
    }

    /** The seconds that a packet takes if it is not lost. */
    double drawDelay(Random random) {
        return latency + jitter * random.nextDouble();
    }

    /** The seconds that a message takes, which is sent again each time that it is lost. */
    double drawDelayWithResends(Random random) {
        // One draw from the geometric distribution, since a loop would run long at a loss near 1.
        double resends = Math.floor(Math.log(1 - random.nextDouble()) / Math.log(loss));
        return drawDelay(random) + resends * Math.max(LEAST_RESEND_SECONDS, 2 * latency);
    }

    private static void require(boolean holds, String name, double value, String range) {
        if (!holds) {
            throw new IllegalArgumentException("The " + name + " is " + value + "; it must be " + range);
        }
    }
}
