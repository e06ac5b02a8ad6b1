package dev.scenewire.netty.internal.connection;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The world's side of a connection. It leaves the socket to the {@link Link}. */
public class SocketConnection implements Transport.Connection {
    private static final Disconnect CLOSED_HERE =
            new Disconnect(Disconnect.Reason.CONNECTION_LOST, "this side closed the connection");

    public final Link link;
    private @Nullable Long closedAt;

    public SocketConnection(Link link) {
        this.link = link;
        link.io.execute(() -> link.io.liveness.add(link));
    }

    @Override
    public @Nullable ByteBuffer receive() {
        return link.receive();
    }

    @Override
    public void send(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        link.send(bytes, offset, length);
    }

    @Override
    public void sendHeartbeats(double intervalSeconds) {
        if (Double.isNaN(intervalSeconds) || intervalSeconds <= 0) {
            throw new IllegalArgumentException(
                    "The interval of heartbeats is " + intervalSeconds + "; it must be above 0");
        }
        link.io.execute(() -> link.heartbeats.setInterval(intervalSeconds));
    }

    @Override
    public double silentSeconds() {
        return link.idleTimer.seconds();
    }

    @Override
    public long queuedBytes() {
        return link.outbox.queuedBytes();
    }

    @Override
    public @Nullable Disconnect ended() {
        return link.inbox.endOnceEmpty();
    }

    @Override
    public String remoteAddress() {
        return link.remoteAddress;
    }

    @Override
    public void close() {
        closedAt = closedAt();
        link.inbox.abandon(CLOSED_HERE);
        link.outbox.seal();
        link.io.execute(link::close);
    }

    /** The {@code nanoTime} of the first close, or the present one. */
    public long closedAt() {
        return closedAt == null ? System.nanoTime() : closedAt;
    }
}
