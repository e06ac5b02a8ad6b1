package dev.scenewire.server.internal.connection;

import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.internal.platform.Stopwatch;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A connection whose hello the server has read, and which gives it again to the world. It is locked because the server
 * may have to end it while a stuck world still holds it.
 */
public final class RoutedConnection implements Transport.Connection {
    public final Greeting greeting;
    public final Stopwatch sinceHello = Stopwatch.start();
    public final String source;
    private final Transport.Connection delegate;
    private final ConnectionCounts counts;
    private byte @Nullable [] hello;
    private boolean closed;

    /** It is part of {@code counts} until it closes. */
    public RoutedConnection(Transport.Connection delegate, byte[] hello, Greeting greeting, ConnectionCounts counts) {
        this.delegate = delegate;
        this.hello = hello;
        this.greeting = greeting;
        this.counts = counts;
        source = AddressShares.sourceOf(delegate.remoteAddress());
        counts.add(source);
    }

    @Override
    public synchronized @Nullable ByteBuffer receive() {
        byte[] first = hello;
        hello = null;
        return first == null ? delegate.receive() : ByteBuffer.wrap(first);
    }

    @Override
    public synchronized void send(byte[] bytes, int offset, int length) {
        if (!closed) {
            delegate.send(bytes, offset, length);
        }
    }

    @Override
    public synchronized int maxDatagramBytes() {
        return delegate.maxDatagramBytes();
    }

    @Override
    public synchronized void sendDatagram(byte[] bytes, int offset, int length) {
        if (!closed) {
            delegate.sendDatagram(bytes, offset, length);
        }
    }

    @Override
    public synchronized @Nullable ByteBuffer receiveDatagram() {
        return delegate.receiveDatagram();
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
        return delegate.queuedBytes();
    }

    @Override
    public synchronized @Nullable Disconnect ended() {
        return hello == null ? delegate.ended() : null;
    }

    @Override
    public synchronized String remoteAddress() {
        return delegate.remoteAddress();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            hello = null;
            counts.remove(source);
            delegate.close();
        }
    }

    /** Why the client is gone, if it has left nothing but its hello to be read. */
    public synchronized @Nullable Disconnect endAfterHello() {
        return delegate.ended();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Sends the reason and closes. The lock keeps the world's own messages from coming in between. */
    synchronized void turnAway(Disconnect cause) {
        Greeting.turnAway(this, cause);
    }
}
