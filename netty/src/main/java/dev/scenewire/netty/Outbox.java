package dev.scenewire.netty;

import java.util.List;

/** The messages that wait for the I/O thread, and a count of all bytes that have yet to leave. Any thread may call it. */
final class Outbox {
    private final MessageQueue waiting = new MessageQueue();
    private long queuedBytes;
    private long acceptedBytes;
    private int queuedMessages;
    private boolean sealed;

    /** Queues the message unless sealed. It is true for the first of a batch, which the I/O thread has to hear of. */
    synchronized boolean add(byte[] bytes, int offset, int length) {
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
    synchronized void bypass(int length) {
        acceptedBytes += length;
    }

    /** The size of all messages so far, queued or gone. */
    synchronized long acceptedBytes() {
        return acceptedBytes;
    }

    /** The waiting messages. Each still counts as queued until it is {@linkplain #release released}. */
    synchronized List<byte[]> takeAll() {
        return waiting.takeAll();
    }

    synchronized boolean isEmpty() {
        return waiting.count() == 0;
    }

    /** Whether it still takes messages, and all so far have left. */
    synchronized boolean isIdle() {
        return !sealed && queuedMessages == 0;
    }

    /** Counts a heartbeat or a receipt as a queued message of no bytes if it is idle, and says whether it was. */
    synchronized boolean reserveIfIdle() {
        boolean idle = isIdle();
        queuedMessages += idle ? 1 : 0;
        return idle;
    }

    /** Takes no more messages. */
    synchronized void seal() {
        sealed = true;
    }

    /** Takes no more messages, and drops the waiting ones. */
    synchronized void abandon() {
        seal();
        takeAll().forEach(message -> release(1, message.length));
    }

    synchronized void release(int messages, int bytes) {
        queuedMessages -= messages;
        queuedBytes -= bytes;
    }

    synchronized long queuedBytes() {
        return queuedBytes;
    }
}
