package dev.scenewire.netty.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionAddress;
import io.netty.handler.codec.quic.QuicConnectionStats;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows a QUIC client through any number of changes of its address. It goes between a host's socket and QUIC.
 *
 * <p>quiche keeps a path for each address and port that a client has had, never frees one, and drops the packets of a
 * new path once it has its limit. So a client that has moved is shown to quiche under one alias for each of its IP
 * addresses. quiche validates a new IP address as usual, and does not see a change of port.
 */
final class NatRebindingHandler extends ChannelDuplexHandler {
    /** For one connection. A further IP address takes over the oldest alias, and with it a path that is validated. */
    private static final int MAX_ALIASES = 8;

    /** One more, for the address that the connection started on. */
    static final int MAX_PATHS = MAX_ALIASES + 1;

    static final int CONNECTION_ID_BYTES = 20;

    private static final int LONG_HEADER = 0x80;
    /** No real sender has this port. */
    private static final int ALIAS_PORT = 0;
    /** 100::/64, which RFC 6666 sets aside for traffic that is to be discarded. */
    private static final long ALIAS_PREFIX = 0x0100L << 48;

    /** Its aliases are oldest first. */
    private record Client(QuicChannel channel, InetSocketAddress first, Map<InetAddress, InetSocketAddress> aliases) {}

    private final Map<QuicConnectionAddress, Client> byConnectionId = new HashMap<>();
    private final Map<InetSocketAddress, InetSocketAddress> realByAlias = new HashMap<>();
    private long aliasesMade;

    /**
     * A client does not know that a NAT has moved it, so it keeps the connection id that it has after its handshake.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    void follow(QuicChannel channel, InetSocketAddress first) {
        QuicConnectionAddress id = Objects.requireNonNull(channel.localAddress());
        Client client = new Client(channel, first, new LinkedHashMap<>());
        byConnectionId.put(id, client);
        channel.closeFuture().addListener(closed -> {
            byConnectionId.remove(id);
            client.aliases.values().forEach(realByAlias::remove);
        });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        InetSocketAddress sender = packet.sender();
        Client client = clientOf(packet.content());
        if (sender.getPort() == ALIAS_PORT) {
            packet.release();
        } else if (client == null || sender.equals(client.first)) {
            context.fireChannelRead(packet);
        } else {
            readUnderAlias(context, client, packet);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        DatagramPacket packet = (DatagramPacket) message;
        if (packet.recipient().getPort() != ALIAS_PORT) {
            context.write(packet, promise);
            return;
        }
        InetSocketAddress real = realByAlias.get(packet.recipient());
        if (real == null) {
            packet.release();
            promise.trySuccess();
        } else {
            context.write(new DatagramPacket(packet.content(), real), promise);
        }
    }

    private @Nullable Client clientOf(ByteBuf packet) {
        if (!packet.isReadable(1 + CONNECTION_ID_BYTES) || (packet.getByte(packet.readerIndex()) & LONG_HEADER) != 0) {
            return null;
        }
        byte[] id = ByteBufUtil.getBytes(packet, packet.readerIndex() + 1, CONNECTION_ID_BYTES);
        return byConnectionId.get(new QuicConnectionAddress(id));
    }

    private void readUnderAlias(ChannelHandlerContext context, Client client, DatagramPacket packet) {
        InetSocketAddress sender = packet.sender();
        InetSocketAddress alias = aliasFor(client, sender.getAddress());
        DatagramPacket renamed = new DatagramPacket(packet.content(), packet.recipient(), alias);
        InetSocketAddress before = realByAlias.put(alias, sender);
        if (sender.equals(before)) {
            context.fireChannelRead(renamed);
            return;
        }
        // Anyone can send a connection id. Only a packet that quiche accepts, as genuine and no repeat, moves a client.
        long accepted = packetsAccepted(client);
        context.fireChannelRead(renamed);
        if (!client.channel.isOpen()) {
            realByAlias.remove(alias);
        } else if (packetsAccepted(client) > accepted) {
            client.aliases.values().remove(alias);
            client.aliases.put(sender.getAddress(), alias);
        } else {
            realByAlias.compute(alias, (unused, forged) -> before);
        }
    }

    private InetSocketAddress aliasFor(Client client, InetAddress ip) {
        InetSocketAddress known = client.aliases.get(ip);
        if (known != null) {
            return known;
        }
        return client.aliases.size() < MAX_ALIASES
                ? newAlias()
                : client.aliases.values().iterator().next();
    }

    /** On the I/O thread, the figures are there at once. */
    private static long packetsAccepted(Client client) {
        QuicConnectionStats stats = client.channel.collectStats().getNow();
        return stats == null ? 0 : stats.recv();
    }

    private InetSocketAddress newAlias() {
        byte[] ip = ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(ALIAS_PREFIX)
                .putLong(++aliasesMade)
                .array();
        try {
            return new InetSocketAddress(InetAddress.getByAddress(ip), ALIAS_PORT);
        } catch (UnknownHostException impossible) {
            throw new IllegalStateException("Any 16 bytes are an IPv6 address", impossible);
        }
    }
}
