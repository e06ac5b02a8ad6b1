package dev.scenewire.netty.internal.queue;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Datagrams between two threads. When it is full the oldest go, as they are worth least. Any thread may call it. */
public final class DatagramQueue {
    public static final int BOUND = 128 * 1024;
    /** What a datagram counts for beyond its bytes and its length, so that tiny ones fill it too. */
    private static final int OVERHEAD = 28;

    private final MessageQueue datagrams = new MessageQueue();

    /** It is true for the first of a batch. */
    public synchronized boolean add(byte[] bytes, int offset, int length) {
        boolean first = datagrams.count() == 0;
        datagrams.add(bytes, offset, length);
        while (datagrams.bytes() + datagrams.count() * OVERHEAD > BOUND) {
            datagrams.skip();
        }
        return first;
    }

    /** The buffer is the caller's until the next call. */
    public synchronized @Nullable ByteBuffer take() {
        return datagrams.take();
    }

    public synchronized List<byte[]> takeAll() {
        return datagrams.takeAll();
    }
}
