package dev.scenewire.netty.internal.connection;

import dev.scenewire.netty.internal.queue.Outbox;
import io.netty.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides how long a closing link waits for the other side, and logs what is lost if it gives up. For the I/O thread.
 */
public final class GracefulClose {
    /** How long the other side may go without reading anything. */
    static final int STALL_SECONDS = 2;

    static final int LONGEST_SECONDS = 60;

    /** For a host that closes its endpoint, which one slow client must not hold up for long. */
    public static final int HOST_SECONDS = 5;

    private static final Logger LOG = LoggerFactory.getLogger(GracefulClose.class);

    private final Link link;
    private final IoThread io;
    private final Outbox outbox;
    private @Nullable Future<?> timer;
    private long startedAt;
    private long progressAt;
    private boolean over;
    private volatile long confirmedBytes;

    GracefulClose(Link link, IoThread io, Outbox outbox) {
        this.link = link;
        this.io = io;
        this.outbox = outbox;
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

    /** Restarts the stall timeout, as the other side has read something. */
    void progress() {
        if (timer != null) {
            progressAt = System.nanoTime();
        }
    }

    /** Records the byte count in a receipt from the other side. Any thread may call it. */
    public void confirm(long bytes) {
        confirmedBytes = bytes;
    }

    /** Closes the link at once. */
    public void giveUp(String why) {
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
            timer = io.loop().schedule(this::check, Math.min(untilStalled, untilLimit), TimeUnit.NANOSECONDS);
        }
    }

    private void logLoss(String why) {
        long unsent = outbox.queuedBytes();
        long unconfirmed = Math.max(unsent, outbox.acceptedBytes() - Math.max(0, confirmedBytes));
        String line = "Gave up closing the connection with " + link.peer() + ", as " + why + ". Up to " + unconfirmed
                + " bytes of its last messages are lost, of which " + unsent + " were still queued";
        // So few bytes get no receipt even if they arrive, and every peer that times out leaves that many. No warning.
        if (unsent == 0 && unconfirmed < ReceiptSender.LEAST_BYTES) {
            LOG.debug(line);
            return;
        }
        String count = io.lossLogLimiter.admit(why, System.nanoTime() / 1e9);
        if (count != null) {
            LOG.warn("{}{}", line, count);
        }
    }
}
