package dev.scenewire.netty;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.NetUtil;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The world's side of a connection. It never touches the socket, but leaves that to the {@link Link}. */
final class SocketConnection implements Transport.Connection {
    private static final Disconnect CLOSED_HERE =
            new Disconnect(Disconnect.Reason.CONNECTION_LOST, "this side closed the connection");

    private final IoThread io;
    private final String remoteAddress;
    private final Inbox inbox;
    private final Outbox outbox = new Outbox();
    private final Link link;

    private SocketConnection(
            IoThread io, SocketChannel channel, Framing framing, String remoteAddress, int maxMessageBytes) {
        this.io = io;
        this.remoteAddress = remoteAddress;
        this.inbox = new Inbox(maxMessageBytes, this::resumeReading);
        this.link = new Link(channel, framing, remoteAddress, inbox, outbox);
    }

    static SocketConnection accepted(IoThread io, SocketChannel channel, Scheme scheme, int maxMessageBytes) {
        Framing framing = scheme.framing(maxMessageBytes);
        String remoteAddress = NetUtil.toSocketAddressString(channel.remoteAddress());
        SocketConnection connection = new SocketConnection(io, channel, framing, remoteAddress, maxMessageBytes);
        connection.link.install(framing.hostHandlers());
        return connection;
    }

    static SocketConnection outgoing(IoThread io, SocketChannel channel, Address address, int maxMessageBytes) {
        Framing framing = address.scheme().framing(maxMessageBytes);
        SocketConnection connection = new SocketConnection(io, channel, framing, address.toString(), maxMessageBytes);
        connection.link.install(framing.clientHandlers(address));
        return connection;
    }

    @Override
    public @Nullable ByteBuffer receive() {
        byte[] message = inbox.take();
        return message == null ? null : ByteBuffer.wrap(message);
    }

    @Override
    public void send(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (outbox.add(Arrays.copyOfRange(bytes, offset, offset + length))) {
            io.execute(link::writeQueued);
        }
    }

    @Override
    public long queuedBytes() {
        return outbox.queuedBytes();
    }

    @Override
    public @Nullable Disconnect ended() {
        return inbox.endOnceEmpty();
    }

    @Override
    public String remoteAddress() {
        return remoteAddress;
    }

    @Override
    public void close() {
        inbox.abandon(CLOSED_HERE);
        outbox.seal();
        io.execute(link::close);
    }

    private void resumeReading() {
        io.execute(link::updateReading);
    }
}
