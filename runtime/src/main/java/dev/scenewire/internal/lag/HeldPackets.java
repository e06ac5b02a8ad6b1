package dev.scenewire.internal.lag;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The messages, or the datagrams, that are being delayed in one direction. While it is full its next packet is due at
 * once, so it bounds memory without limiting the connection's throughput.
 */
final class HeldPackets {
    private static final int MOST_BYTES = 1 << 20;

    /** What a packet counts for beyond its bytes, so that empty ones fill the queue too. */
    private static final int PACKET_OVERHEAD = 64;

    private final DelayQueue<byte[]> queue = new DelayQueue<>();
    private final Lag lag;
    private final Random random;
    private long bytes;
    private int count;

    HeldPackets(Lag lag, Random random) {
        this.lag = lag;
        this.random = random;
    }

    void addMessage(byte[] message) {
        queue.addLast(message, lag.drawDelayWithResends(random));
        count(message);
    }

    void addDatagram(byte[] datagram) {
        if (!lag.drawLoss(random)) {
            queue.add(datagram, lag.drawDelay(random));
            count(datagram);
        }
    }

    /** Removes the next packet if it is due, or in any case if {@code early}. */
    byte @Nullable [] poll(boolean early) {
        byte[] next = early || isFull() ? queue.poll() : queue.pollDue();
        if (next != null) {
            bytes -= next.length;
            count--;
        }
        return next;
    }

    void clear() {
        while (!isEmpty()) {
            poll(true);
        }
    }

    long bytes() {
        return bytes;
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    boolean isFull() {
        return bytes + (long) count * PACKET_OVERHEAD > MOST_BYTES;
    }

    private void count(byte[] packet) {
        bytes += packet.length;
        count++;
    }
}
