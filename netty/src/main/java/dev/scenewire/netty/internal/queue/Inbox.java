package dev.scenewire.netty.internal.queue;

import dev.scenewire.net.Disconnect;
import io.netty.buffer.ByteBuf;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The messages that the world has yet to receive, and the end that follows them. Any thread may call it. */
public final class Inbox {
    private static final int MIN_BOUND = 256 * 1024;
    /** What a message counts for beyond its bytes, so that empty ones fill the inbox too. */
    private static final int MESSAGE_OVERHEAD = 32;

    private final MessageQueue messages = new MessageQueue();
    private final long bound;
    private final Runnable onRoom;
    private final ReadAheadBudget readAhead;
    private long heldBytes;
    private long receivedBytes;

    /**
     * Bytes of the shared budget that this inbox holds. They are released once it is empty, as only then does its array
     * shrink.
     */
    private long reserved;

    private boolean full;
    private volatile @Nullable Disconnect end;

    /** Calls {@code onRoom}, which must not block, whenever taking a message makes it stop being full. */
    public Inbox(int maxMessageBytes, ReadAheadBudget readAhead, Runnable onRoom) {
        this.readAhead = readAhead;
        this.bound = Math.max(MIN_BOUND, 2L * maxMessageBytes);
        this.onRoom = onRoom;
    }

    /** Keeps the message even when full, since it has been read already. After the end it is dropped. */
    public synchronized void add(byte[] message) {
        if (end == null) {
            messages.add(message, 0, message.length);
            count(message.length);
        }
    }

    /** Like {@link #add(byte[])}, for the buffer's next bytes, which it consumes. */
    public synchronized void add(ByteBuf source, int length) {
        if (end == null) {
            messages.add(source, length);
            count(length);
        } else {
            source.skipBytes(length);
        }
    }

    /** The buffer is the caller's until the next call. */
    public synchronized @Nullable ByteBuffer take() {
        ByteBuffer message = messages.take();
        if (message != null) {
            heldBytes -= cost(message.remaining());
            releaseIfEmpty();
            // Waiting for half the bound keeps a slow reader from switching the socket on and off for each message.
            if (full && heldBytes <= reserved + bound / 2) {
                full = false;
                onRoom.run();
            }
        }
        return message;
    }

    /** Whether the socket should be left unread for now. Never after the end, when input takes no memory. */
    public synchronized boolean isFull() {
        return full && end == null;
    }

    /** Ends the stream, unless it has ended already, and says whether it did. */
    public synchronized boolean end(Disconnect why) {
        if (end != null) {
            return false;
        }
        end = why;
        return true;
    }

    /** Ends the stream, and drops what has not been taken. */
    public synchronized void abandon(Disconnect why) {
        end(why);
        messages.clear();
        releaseIfEmpty();
    }

    /** The size of all messages so far, taken or not. */
    public synchronized long receivedBytes() {
        return receivedBytes;
    }

    public synchronized boolean hasEnded() {
        return end != null;
    }

    /** A world asks this of every connection in every tick, so an open one takes no lock. */
    public @Nullable Disconnect endOnceEmpty() {
        if (end == null) {
            return null;
        }
        synchronized (this) {
            return messages.count() == 0 ? end : null;
        }
    }

    private void count(int length) {
        heldBytes += cost(length);
        receivedBytes += length;
        long wanted = Math.min(heldBytes, ReadAheadBudget.CONNECTION_BYTES) - bound - reserved;
        if (wanted > 0) {
            reserved += readAhead.reserve(wanted);
        }
        full |= heldBytes > bound + reserved;
    }

    private void releaseIfEmpty() {
        if (reserved > 0 && messages.count() == 0) {
            readAhead.release(reserved);
            reserved = 0;
        }
    }

    private static long cost(int length) {
        return (long) length + MESSAGE_OVERHEAD;
    }
}
