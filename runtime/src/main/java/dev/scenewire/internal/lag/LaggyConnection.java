package dev.scenewire.internal.lag;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Delays what is sent before it reaches the real connection, and what is received after it has left it. It is locked
 * because a server closes its endpoint on another thread than the ones that tick its worlds.
 */
final class LaggyConnection implements Transport.Connection {
    private final Transport.Connection delegate;
    private final HeldPackets messagesOut;
    private final HeldPackets messagesIn;
    private final HeldPackets datagramsOut;
    private final HeldPackets datagramsIn;
    private boolean helloPending;
    private volatile boolean closed;

    LaggyConnection(Transport.Connection delegate, Lag lag, Random random, boolean dialled) {
        this.delegate = delegate;
        messagesOut = new HeldPackets(lag, random);
        messagesIn = new HeldPackets(lag, random);
        datagramsOut = new HeldPackets(lag, random);
        datagramsIn = new HeldPackets(lag, random);
        helloPending = dialled;
    }

    @Override
    public synchronized @Nullable ByteBuffer receive() {
        sendHeld(false);
        while (!closed && !messagesIn.isFull()) {
            ByteBuffer message = delegate.receive();
            if (message == null) {
                break;
            }
            messagesIn.addMessage(copyOf(message));
        }
        return wrap(messagesIn.poll(false));
    }

    @Override
    public synchronized @Nullable ByteBuffer receiveDatagram() {
        sendHeld(false);
        while (!closed && !datagramsIn.isFull()) {
            ByteBuffer datagram = delegate.receiveDatagram();
            if (datagram == null) {
                break;
            }
            datagramsIn.addDatagram(copyOf(datagram));
        }
        return wrap(datagramsIn.poll(false));
    }

    @Override
    public synchronized void send(byte[] bytes, int offset, int length) {
        if (closed || helloPending) {
            // A game may load for long between joining and its first tick, and a host does not wait long for a hello.
            helloPending = false;
            delegate.send(bytes, offset, length);
        } else {
            messagesOut.addMessage(copyOf(bytes, offset, length));
            sendHeld(false);
        }
    }

    @Override
    public synchronized void sendDatagram(byte[] bytes, int offset, int length) {
        int limit = delegate.maxDatagramBytes();
        if (closed || limit == 0 || length > limit) {
            // The real connection refuses it now, to the caller that made the mistake.
            delegate.sendDatagram(bytes, offset, length);
        } else {
            datagramsOut.addDatagram(copyOf(bytes, offset, length));
            sendHeld(false);
        }
    }

    @Override
    public synchronized int maxDatagramBytes() {
        return delegate.maxDatagramBytes();
    }

    @Override
    public synchronized void sendHeartbeats(double intervalSeconds) {
        delegate.sendHeartbeats(intervalSeconds);
    }

    @Override
    public synchronized double silentSeconds() {
        return delegate.silentSeconds();
    }

    @Override
    public synchronized long queuedBytes() {
        // A host asks this in every tick, also of a client whose messages it has stopped reading.
        sendHeld(false);
        return messagesOut.bytes() + delegate.queuedBytes();
    }

    @Override
    public synchronized @Nullable Disconnect ended() {
        return messagesIn.isEmpty() ? delegate.ended() : null;
    }

    @Override
    public synchronized String remoteAddress() {
        return delegate.remoteAddress();
    }

    /** Nothing polls a closed connection, so what is held leaves now, ahead of its time. */
    @Override
    public synchronized void close() {
        sendHeld(true);
        closed = true;
        messagesIn.clear();
        datagramsIn.clear();
        delegate.close();
    }

    boolean isClosed() {
        return closed;
    }

    private void sendHeld(boolean early) {
        for (byte[] next = messagesOut.poll(early); next != null; next = messagesOut.poll(early)) {
            delegate.send(next, 0, next.length);
        }
        for (byte[] next = datagramsOut.poll(early); next != null; next = datagramsOut.poll(early)) {
            delegate.sendDatagram(next, 0, next.length);
        }
    }

    private static byte[] copyOf(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return Arrays.copyOfRange(bytes, offset, offset + length);
    }

    private static byte[] copyOf(ByteBuffer buffer) {
        byte[] copy = new byte[buffer.remaining()];
        buffer.get(copy);
        return copy;
    }

    private static @Nullable ByteBuffer wrap(byte @Nullable [] bytes) {
        return bytes == null ? null : ByteBuffer.wrap(bytes);
    }
}
