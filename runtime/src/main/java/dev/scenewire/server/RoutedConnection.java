package dev.scenewire.server;

import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A connection whose hello the server has read, and which gives it again to the world. It is locked because the server
 * may have to end it while a stuck world still holds it.
 */
final class RoutedConnection implements Transport.Connection {
    final Greeting greeting;
    final Moment greeted = Moment.now();
    final String source;
    private final Transport.Connection carrier;
    private final ConnectionCounts counts;
    private byte @Nullable [] hello;
    private boolean closed;

    /** It is part of {@code counts} until it closes. */
    RoutedConnection(Transport.Connection carrier, byte[] hello, Greeting greeting, ConnectionCounts counts) {
        this.carrier = carrier;
        this.hello = hello;
        this.greeting = greeting;
        this.counts = counts;
        source = AddressShares.sourceOf(carrier.remoteAddress());
        counts.add(source);
    }

    @Override
    public synchronized @Nullable ByteBuffer receive() {
        byte[] first = hello;
        hello = null;
        return first == null ? carrier.receive() : ByteBuffer.wrap(first);
    }

    @Override
    public synchronized void send(byte[] bytes, int offset, int length) {
        if (!closed) {
            carrier.send(bytes, offset, length);
        }
    }

    @Override
    public synchronized int maxDatagramBytes() {
        return carrier.maxDatagramBytes();
    }

    @Override
    public synchronized void sendDatagram(byte[] bytes, int offset, int length) {
        if (!closed) {
            carrier.sendDatagram(bytes, offset, length);
        }
    }

    @Override
    public synchronized @Nullable ByteBuffer receiveDatagram() {
        return carrier.receiveDatagram();
    }

    @Override
    public synchronized void sendHeartbeats(double intervalSeconds) {
        carrier.sendHeartbeats(intervalSeconds);
    }

    @Override
    public synchronized double silentSeconds() {
        return carrier.silentSeconds();
    }

    @Override
    public synchronized long queuedBytes() {
        return carrier.queuedBytes();
    }

    @Override
    public synchronized @Nullable Disconnect ended() {
        return hello == null ? carrier.ended() : null;
    }

    @Override
    public synchronized String remoteAddress() {
        return carrier.remoteAddress();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            hello = null;
            counts.remove(source);
            carrier.close();
        }
    }

    /** Why the client is gone, if it has left nothing but its hello to be read. */
    synchronized @Nullable Disconnect endAfterHello() {
        return carrier.ended();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Says goodbye in the world's place, with nothing of the world's in between. */
    synchronized void turnAway(Disconnect cause) {
        Greeting.turnAway(this, cause);
    }
}
