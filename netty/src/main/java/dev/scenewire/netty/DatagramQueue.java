package dev.scenewire.netty;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Datagrams between two threads. When it is full the oldest go, as they are worth least. Any thread may call it. */
final class DatagramQueue {
    static final int BOUND = 128 * 1024;
    /** About what an array and its place in the queue cost, so that tiny datagrams fill it too. */
    private static final int OVERHEAD = 32;

    private final Queue<byte[]> datagrams = new ArrayDeque<>();
    private int heldBytes;

    /** It is true for the first of a batch. */
    synchronized boolean add(byte[] datagram) {
        boolean first = datagrams.isEmpty();
        datagrams.add(datagram);
        heldBytes += datagram.length + OVERHEAD;
        while (heldBytes > BOUND) {
            take();
        }
        return first;
    }

    synchronized byte @Nullable [] take() {
        byte[] datagram = datagrams.poll();
        if (datagram != null) {
            heldBytes -= datagram.length + OVERHEAD;
        }
        return datagram;
    }

    synchronized List<byte[]> takeAll() {
        List<byte[]> all = List.copyOf(datagrams);
        datagrams.clear();
        heldBytes = 0;
        return all;
    }
}
