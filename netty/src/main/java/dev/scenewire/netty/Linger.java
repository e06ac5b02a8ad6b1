package dev.scenewire.netty;

import dev.scenewire.internal.log.LogLimiter;
import io.netty.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides how long a closing link waits for the other side, and logs what is lost if it gives up. For the I/O thread. */
final class Linger {
    /** How long the other side may take nothing. */
    static final int STALL_SECONDS = 2;

    static final int LONGEST_SECONDS = 60;

    /** For a host that closes its endpoint, which one slow client must not hold up for long. */
    static final int HOST_SECONDS = 5;

    private static final Logger LOG = LoggerFactory.getLogger(Linger.class);

    private final Link link;
    private final LogLimiter lines;
    private @Nullable Future<?> timer;
    private long startedAt;
    private long progressAt;
    private boolean over;
    private volatile long confirmedBytes;

    Linger(Link link, LogLimiter lines) {
        this.link = link;
        this.lines = lines;
    }

    /** Only the first call counts. */
    void start() {
        if (timer == null && !over) {
            startedAt = System.nanoTime();
            progressAt = startedAt;
            check();
        }
    }

    void stop() {
        over = true;
        if (timer != null) {
            timer.cancel(false);
        }
    }

    /** Hears that the other side has taken something. */
    void progress() {
        if (timer != null) {
            progressAt = System.nanoTime();
        }
    }

    /** Keeps the count of one of the other side's {@link Receipts}. Any thread may call it. */
    void confirm(long bytes) {
        confirmedBytes = bytes;
    }

    /** Closes the link at once. */
    void giveUp(String why) {
        if (!over && link.awaitsDelivery()) {
            logLoss(why);
        }
        stop();
        link.abort();
    }

    private void check() {
        long now = System.nanoTime();
        long untilStalled = TimeUnit.SECONDS.toNanos(STALL_SECONDS) - (now - progressAt);
        long untilLimit = TimeUnit.SECONDS.toNanos(LONGEST_SECONDS) - (now - startedAt);
        if (untilStalled <= 0) {
            giveUp("the other side took nothing for " + STALL_SECONDS + " s");
        } else if (untilLimit <= 0) {
            giveUp("a close may take " + LONGEST_SECONDS + " s");
        } else {
            timer = link.io.loop().schedule(this::check, Math.min(untilStalled, untilLimit), TimeUnit.NANOSECONDS);
        }
    }

    private void logLoss(String why) {
        long unsent = link.outbox.queuedBytes();
        long unconfirmed = Math.max(unsent, link.outbox.acceptedBytes() - Math.max(0, confirmedBytes));
        String line = "Gave up closing the connection with " + link.peer() + ", as " + why + ". Up to " + unconfirmed
                + " bytes of its last messages are lost, of which " + unsent + " were still queued";
        // So little gets no receipt even if it arrives, and is what every peer that has timed out leaves behind.
        if (unsent == 0 && unconfirmed < Receipts.LEAST_BYTES) {
            LOG.debug(line);
            return;
        }
        String count = lines.admit(why, System.nanoTime() / 1e9);
        if (count != null) {
            LOG.warn("{}{}", line, count);
        }
    }
}
