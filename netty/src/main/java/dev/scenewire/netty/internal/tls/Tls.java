package dev.scenewire.netty.internal.tls;

import dev.scenewire.netty.internal.address.Address;
import io.netty.channel.Channel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslProvider;
import javax.net.ssl.SSLException;

/** The TLS of {@code wss://}, which is the JDK's. */
public final class Tls {
    private static final String[] VERSIONS = {"TLSv1.3", "TLSv1.2"};
    /** Only browsers and proxies resume, and every handshake of a flood would leave a session here. */
    private static final int CACHED_SESSIONS = 256;

    private Tls() {}

    public static SslContext hostContext(HostCertificate certificate) throws SSLException {
        return build(SslContextBuilder.forServer(certificate.key(), certificate.chain())
                .sessionCacheSize(CACHED_SESSIONS));
    }

    public static SslHandler hostHandler(SslContext context, Channel channel) {
        return withoutTimers(context.newHandler(channel.alloc()));
    }

    public static SslContext clientContext(HostTrustManager check) throws SSLException {
        return build(SslContextBuilder.forClient()
                .trustManager(check)
                .endpointIdentificationAlgorithm(HostTrustManager.NAME_RULES));
    }

    public static SslHandler clientHandler(SslContext context, Address address, Channel channel) {
        return withoutTimers(context.newHandler(channel.alloc(), address.hostWithoutBrackets(), address.port()));
    }

    private static SslContext build(SslContextBuilder builder) throws SSLException {
        return builder.sslProvider(SslProvider.JDK).protocols(VERSIONS).build();
    }

    /** A host's {@link PendingHandshakes} or a client's session times the handshake, and the link times the close. */
    private static SslHandler withoutTimers(SslHandler handler) {
        handler.setHandshakeTimeoutMillis(0);
        // Here 0 would mean to wait for ever.
        handler.setCloseNotifyFlushTimeoutMillis(1);
        return handler;
    }
}
