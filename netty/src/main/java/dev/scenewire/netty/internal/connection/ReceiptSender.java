package dev.scenewire.netty.internal.connection;

import dev.scenewire.netty.internal.queue.Inbox;
import java.util.concurrent.TimeUnit;

/**
 * Tells the other side how many bytes of its messages have arrived. A side that closes cannot see that for itself: the
 * system's buffers take megabytes at once, and a peer that reads nothing still sends heartbeats. For the I/O thread.
 */
final class ReceiptSender {
    /** Less than this gets no receipt, so light traffic has none to pay for. */
    static final int LEAST_BYTES = 4 * 1024;

    private static final long GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private final Link link;
    private final Inbox inbox;
    private long sentAt = System.nanoTime();
    private long reported;
    private long arrivedSince;

    ReceiptSender(Link link, Inbox inbox) {
        this.link = link;
        this.inbox = inbox;
    }

    /** Counts raw input, as one large message may take seconds on a slow connection. */
    void arrived(int bytes) {
        arrivedSince += bytes;
    }

    /** The {@link LivenessTimer} calls this. */
    void sendIfDue() {
        long now = System.nanoTime();
        if (!link.isOpen() || now - sentAt < GAP_NANOS) {
            return;
        }
        long received = inbox.receivedBytes();
        if (Math.max(arrivedSince, received - reported) >= LEAST_BYTES && link.writeReceipt(received)) {
            sentAt = now;
            reported = received;
            arrivedSince = 0;
        }
    }
}
