package dev.scenewire.netty.internal.queue;

import java.util.List;

/**
 * The messages that wait for the I/O thread, and a count of all bytes that have yet to leave. Any thread may call it.
 */
public final class Outbox {
    private final MessageQueue waiting = new MessageQueue();
    private volatile long queuedBytes;
    private long acceptedBytes;
    private int queuedMessages;
    private boolean sealed;

    /**
     * Queues the message unless sealed. It is true for the first of a batch, for which the caller must wake the I/O
     * thread.
     */
    public synchronized boolean add(byte[] bytes, int offset, int length) {
        if (sealed) {
            return false;
        }
        queuedBytes += length;
        acceptedBytes += length;
        queuedMessages++;
        waiting.add(bytes, offset, length);
        return waiting.count() == 1;
    }

    /** Counts a message that has left without being queued. */
    public synchronized void bypass(int length) {
        acceptedBytes += length;
    }

    /** The size of all messages so far, queued or gone. */
    public synchronized long acceptedBytes() {
        return acceptedBytes;
    }

    /** The waiting messages. Each still counts as queued until it is {@linkplain #release released}. */
    public synchronized List<byte[]> takeAll() {
        return waiting.takeAll();
    }

    public synchronized boolean isEmpty() {
        return waiting.count() == 0;
    }

    /** Whether it still takes messages, and all so far have left. */
    public synchronized boolean isIdle() {
        return !sealed && queuedMessages == 0;
    }

    /** Counts a heartbeat or a receipt as a queued message of no bytes if it is idle, and says whether it was. */
    public synchronized boolean reserveIfIdle() {
        boolean idle = isIdle();
        queuedMessages += idle ? 1 : 0;
        return idle;
    }

    /** Takes no more messages. */
    public synchronized void seal() {
        sealed = true;
    }

    /** Takes no more messages, and drops the waiting ones. */
    public synchronized void abandon() {
        seal();
        takeAll().forEach(message -> release(1, message.length));
    }

    public synchronized void release(int messages, int bytes) {
        queuedMessages -= messages;
        queuedBytes -= bytes;
    }

    /** A world asks this of every connection in every tick, so it takes no lock. */
    public long queuedBytes() {
        return queuedBytes;
    }
}
