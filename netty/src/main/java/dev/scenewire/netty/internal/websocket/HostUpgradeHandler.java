package dev.scenewire.netty.internal.websocket;

import dev.scenewire.netty.internal.connection.Link;
import dev.scenewire.netty.internal.error.Failures;
import dev.scenewire.netty.internal.error.ProtocolViolation;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;

/** Answers the HTTP request that opens a WebSocket, whatever its path. */
@SuppressWarnings("FutureReturnValueIgnored")
final class HostUpgradeHandler extends SimpleChannelInboundHandler<HttpObject> {
    private static final String VERSION = WebSocketVersion.V13.toHttpHeaderValue();

    private final WebSocketDecoderConfig decoding;
    private boolean answered;

    HostUpgradeHandler(WebSocketDecoderConfig decoding) {
        super(HttpObject.class);
        this.decoding = decoding;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
        if (answered || !(part instanceof HttpRequest request)) {
            return;
        }
        answered = true;
        try {
            check(request);
            upgrade(context, request);
        } catch (WebSocketHandshakeException bad) {
            context.writeAndFlush(refusal());
            throw ProtocolViolation.malformed("bad WebSocket upgrade: " + Failures.describe(bad)
                    + ". Check that the client's address has this host's scheme");
        }
    }

    /** What Netty's handshaker does not check. */
    private static void check(HttpRequest request) {
        if (request.decoderResult().isFailure()) {
            throw new WebSocketHandshakeException("the request is not valid HTTP: "
                    + Failures.describe(request.decoderResult().cause()));
        }
        if (!request.headers().contains(HttpHeaderNames.SEC_WEBSOCKET_VERSION, VERSION, false)) {
            throw new WebSocketHandshakeException("the request does not ask for WebSocket version " + VERSION);
        }
        if (HttpUtil.getContentLength(request, 0L) != 0 || HttpUtil.isTransferEncodingChunked(request)) {
            throw new WebSocketHandshakeException("the request has a body");
        }
    }

    private void upgrade(ChannelHandlerContext context, HttpRequest request) {
        FullHttpRequest whole = new DefaultFullHttpRequest(
                request.protocolVersion(),
                request.method(),
                request.uri(),
                Unpooled.EMPTY_BUFFER,
                request.headers(),
                EmptyHttpHeaders.INSTANCE);
        new WebSocketServerHandshaker13(request.uri(), null, decoding)
                .handshake(context.channel(), whole)
                .addListener(written -> {
                    if (written.isSuccess()) {
                        context.fireUserEventTriggered(Link.Event.READY);
                    } else {
                        context.fireExceptionCaught(written.cause());
                    }
                });
    }

    private static FullHttpResponse refusal() {
        FullHttpResponse response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.BAD_REQUEST);
        response.headers()
                .set(HttpHeaderNames.SEC_WEBSOCKET_VERSION, VERSION)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .set(HttpHeaderNames.CONTENT_LENGTH, HttpHeaderValues.ZERO);
        return response;
    }
}
