package dev.scenewire.netty.internal.quic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.net.Disconnect;
import dev.scenewire.netty.internal.error.ErrorHints;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicDatagramExtensionEvent;
import java.util.Set;

/** Tells a link what happens on its QUIC connection outside the stream. */
final class QuicConnectionHandler extends SimpleChannelInboundHandler<ByteBuf> {
    /** RFC 8446's alerts about a certificate, and internal_error, which is how Netty's clients refuse one. */
    private static final Set<Integer> CERTIFICATE_ALERTS = Set.of(42, 43, 44, 45, 46, 48, 80);

    private final QuicLink link;

    QuicConnectionHandler(QuicLink link) {
        super(ByteBuf.class);
        this.link = link;
    }

    QuicLink link() {
        return link;
    }

    /** Why a client gave up its handshake, for the host's log. */
    static String describeClientClose(QuicConnectionCloseEvent close) {
        int alert = QuicConnectionCloseEvent.extractTlsError(close.error());
        return close.isTlsError() && CERTIFICATE_ALERTS.contains(alert)
                ? "the client did not accept the certificate (TLS alert " + alert + "). "
                        + ErrorHints.FOR_A_REJECTED_CERTIFICATE
                : describe(close);
    }

    private static String describe(QuicConnectionCloseEvent close) {
        if (close.isTlsError()) {
            int alert = QuicConnectionCloseEvent.extractTlsError(close.error());
            return "the other side gave up on encrypting it (TLS alert " + alert + ")";
        }
        return "the other side closed it" + (close.error() == 0 ? "" : " with QUIC error " + close.error());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf datagram) {
        link.idleTimer.reset();
        if (!link.inbox.hasEnded()) {
            link.receivedDatagrams.add(ByteBufUtil.getBytes(datagram), 0, datagram.readableBytes());
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof QuicDatagramExtensionEvent datagrams) {
            link.maxDatagramBytes = Math.max(0, datagrams.maxLength());
        } else if (event instanceof QuicConnectionCloseEvent close) {
            link.readToTheEnd();
            // Netty reports the close before the messages that came with it.
            link.io.execute(() -> end(close));
            link.abort();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        link.fail(failure);
    }

    private void end(QuicConnectionCloseEvent close) {
        boolean refused = !close.isApplicationClose() && close.error() == QuicSettings.CONNECTION_REFUSED;
        String text = refused ? reasonTextOf(close) : "";
        if (text.isEmpty()) {
            link.lose(describe(close));
        } else {
            link.inbox.end(new Disconnect(Disconnect.Reason.FULL, text));
        }
    }

    private static String reasonTextOf(QuicConnectionCloseEvent close) {
        try {
            return new String(close.reason(), UTF_8);
        } catch (NullPointerException none) {
            // Netty has no other way to tell that the other side gave none.
            return "";
        }
    }
}
