package dev.scenewire.netty.internal.websocket;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.tcp.TcpLink;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpRequestEncoder;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.util.concurrent.Future;
import java.util.List;

/**
 * {@code ws://} and {@code wss://}: each message is one binary WebSocket message.
 *
 * <p>It uses Netty's handshakers and codecs without its protocol handlers, which queue a pong for every ping and close
 * the socket before a last message can be sent.
 */
@SuppressWarnings("FutureReturnValueIgnored")
public final class WebSocketLink extends TcpLink {
    private static final int MAX_FIRST_LINE_BYTES = 16 * 1024;
    /** A browser sends all of a site's cookies, whether the game wants them or not. */
    private static final int MAX_HEADER_BYTES = 64 * 1024;

    private final int maxMessageBytes;
    private boolean pingQueued;
    private boolean receiptQueued;

    public WebSocketLink(IoThread io, String remoteAddress, int maxMessageBytes) {
        super(io, remoteAddress, maxMessageBytes);
        this.maxMessageBytes = maxMessageBytes;
    }

    @Override
    protected List<ChannelHandler> hostHandlers() {
        // Not HttpServerCodec, which would pass frames that came with the request around the frame decoder.
        return handlers(
                new HttpRequestDecoder(httpLimits()),
                new HttpResponseEncoder(),
                new HostUpgradeHandler(decoding(true)));
    }

    @Override
    protected List<ChannelHandler> clientHandlers(Address address) {
        return handlers(
                new HttpResponseDecoder(httpLimits()),
                new HttpRequestEncoder(),
                new ClientUpgradeHandler(address, decoding(false)));
    }

    @Override
    protected void write(List<byte[]> messages) {
        for (byte[] message : messages) {
            int length = message.length;
            channel().write(message).addListener(write -> written(write, 1, length));
        }
        channel().flush();
    }

    @Override
    protected void writeHeartbeat() {
        if (!pingQueued) {
            pingQueued = true;
            channel().writeAndFlush(new PingWebSocketFrame()).addListener(write -> pingQueued = false);
        }
    }

    @Override
    protected boolean writeReceipt(long bytes) {
        if (receiptQueued) {
            return false;
        }
        receiptQueued = true;
        channel()
                .writeAndFlush(new PongWebSocketFrame(Unpooled.copyLong(bytes)))
                .addListener(write -> receiptQueued = false);
        return true;
    }

    @Override
    protected boolean heartbeatsAreAnswered() {
        return true;
    }

    @Override
    protected Future<?> writeGoodbye() {
        return channel().writeAndFlush(new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE, ""));
    }

    private List<ChannelHandler> handlers(ChannelHandler decoder, ChannelHandler encoder, ChannelHandler upgrade) {
        return List.of(
                decoder,
                encoder,
                upgrade,
                new ControlFrameHandler(this::receiptArrived),
                new WebSocketFrameAggregator(maxMessageBytes),
                new BinaryFrameCodec(maxMessageBytes));
    }

    private static HttpDecoderConfig httpLimits() {
        return new HttpDecoderConfig()
                .setMaxInitialLineLength(MAX_FIRST_LINE_BYTES)
                .setMaxHeaderSize(MAX_HEADER_BYTES);
    }

    private WebSocketDecoderConfig decoding(boolean masked) {
        return WebSocketDecoderConfig.newBuilder()
                .expectMaskedFrames(masked)
                .maxFramePayloadLength(maxMessageBytes)
                .closeOnProtocolViolation(false)
                .build();
    }
}
