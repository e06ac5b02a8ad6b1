package dev.scenewire.netty.internal.websocket;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.connection.Link;
import dev.scenewire.netty.internal.error.Failures;
import dev.scenewire.netty.internal.error.ProtocolViolation;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker13;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import java.net.URI;

/** Sends the HTTP request that opens a WebSocket, and checks the answer. */
@SuppressWarnings("FutureReturnValueIgnored")
final class ClientUpgradeHandler extends SimpleChannelInboundHandler<HttpObject> {
    private final WebSocketClientHandshaker handshaker;
    private boolean answered;

    ClientUpgradeHandler(Address address, WebSocketDecoderConfig decoding) {
        super(HttpObject.class);
        // Netty would take these from the URI, but URI refuses some hosts, such as a name with an underscore.
        HttpHeaders headers = new DefaultHttpHeaders()
                .set(HttpHeaderNames.HOST, address.authority())
                .set(
                        HttpHeaderNames.ORIGIN,
                        (address.scheme().isEncrypted() ? "https://" : "http://") + address.authority());
        URI uri = URI.create("ws://host" + address.path());
        handshaker =
                new WebSocketClientHandshaker13(
                        uri, WebSocketVersion.V13, null, false, headers, decoding.maxFramePayloadLength()) {
                    // The default decoder closes the socket on a bad frame.
                    @Override
                    protected WebSocketFrameDecoder newWebsocketDecoder() {
                        return new WebSocket13FrameDecoder(decoding);
                    }
                };
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        handshaker.handshake(context.channel()).addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE);
        context.fireChannelActive();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
        if (answered || !(part instanceof HttpResponse response)) {
            return;
        }
        answered = true;
        if (response.decoderResult().isFailure()) {
            throw ProtocolViolation.malformed("bad WebSocket upgrade: the answer is not valid HTTP: "
                    + Failures.describe(response.decoderResult().cause()));
        }
        FullHttpResponse whole = new DefaultFullHttpResponse(
                response.protocolVersion(),
                response.status(),
                Unpooled.EMPTY_BUFFER,
                response.headers(),
                EmptyHttpHeaders.INSTANCE);
        handshaker.finishHandshake(context.channel(), whole);
        context.fireUserEventTriggered(Link.Event.READY);
    }
}
