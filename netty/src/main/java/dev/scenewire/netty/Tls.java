package dev.scenewire.netty;

import io.netty.channel.Channel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslProvider;
import javax.net.ssl.SSLException;

/** The TLS of {@code wss://}, which is the JDK's. */
final class Tls {
    private static final String[] VERSIONS = {"TLSv1.3", "TLSv1.2"};
    /** Only browsers and proxies resume, and every handshake of a flood would leave a session here. */
    private static final int CACHED_SESSIONS = 256;

    private Tls() {}

    static SslContext hostContext(Identity identity) throws SSLException {
        return build(
                SslContextBuilder.forServer(identity.key(), identity.chain()).sessionCacheSize(CACHED_SESSIONS));
    }

    static SslHandler hostHandler(SslContext context, Channel channel) {
        return withoutTimers(context.newHandler(channel.alloc()));
    }

    static SslContext clientContext(HostCheck check) throws SSLException {
        return build(SslContextBuilder.forClient()
                .trustManager(check)
                .endpointIdentificationAlgorithm(HostCheck.NAME_RULES));
    }

    static SslHandler clientHandler(SslContext context, Address address, Channel channel) {
        return withoutTimers(context.newHandler(channel.alloc(), address.hostWithoutBrackets(), address.port()));
    }

    private static SslContext build(SslContextBuilder builder) throws SSLException {
        return builder.sslProvider(SslProvider.JDK).protocols(VERSIONS).build();
    }

    /** A host's {@link Handshakes} or a client's session times the handshake, and the link times the close. */
    private static SslHandler withoutTimers(SslHandler handler) {
        handler.setHandshakeTimeoutMillis(0);
        // Here 0 would mean to wait for ever.
        handler.setCloseNotifyFlushTimeoutMillis(1);
        return handler;
    }
}
