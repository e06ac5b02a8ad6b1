package dev.scenewire.netty;

import dev.scenewire.net.Transport;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import dev.scenewire.netty.internal.endpoint.ClientEndpoint;
import dev.scenewire.netty.internal.endpoint.HostEndpoint;
import dev.scenewire.netty.internal.quic.QuicSettings;
import dev.scenewire.netty.internal.tls.HostCertificate;
import dev.scenewire.netty.internal.tls.PemFile;
import dev.scenewire.netty.internal.tls.TrustStore;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Carries messages over TCP, WebSocket or QUIC. It is immutable and holds no socket, so it can start any number of
 * endpoints, from any thread.
 */
public final class NettyTransport implements Transport {
    private final Address address;
    private final @Nullable HostCertificate certificate;
    private final TrustStore trustStore;

    private NettyTransport(Address address, @Nullable HostCertificate certificate, TrustStore trustStore) {
        this.address = address;
        this.certificate = certificate;
        this.trustStore = trustStore;
    }

    /**
     * A transport that listens on, or connects to, {@code tcp://host:port}, {@code ws://host:port/path},
     * {@code wss://host:port/path} or {@code quic://host:port}.
     *
     * <p>A WebSocket's port, path and query are optional, and an IPv6 host goes in brackets. With no host, as in
     * {@code tcp://:7777}, it is loopback; {@code tcp://0.0.0.0:7777} listens for other machines too. Port 0 listens on
     * a free port, which {@link Endpoint#address} gives. A client tries every address of a name.
     *
     * <p>The last two schemes are encrypted. A client checks the host's certificate and name against the JDK's trust
     * store or, if the address ends in {@code #sha256=} and a certificate's fingerprint, accepts that one alone. A host
     * with no {@linkplain #withCertificate certificate} makes one, and its endpoint's address has that pin.
     *
     * @throws IllegalArgumentException where the address has another form
     * @throws IllegalStateException where it is {@code quic://}, and QUIC's native library is not on the class path
     */
    public static NettyTransport of(String address) {
        Address parsed = Address.parse(address);
        if (parsed.scheme() == Scheme.QUIC) {
            QuicSettings.requireNativeLibrary();
        }
        return new NettyTransport(parsed, null, TrustStore.JDK_DEFAULT);
    }

    /**
     * A copy that hosts with this certificate. It reads both PEM files now; they may be the same file.
     *
     * @param chain the host's certificate, then those of its issuers, such as {@code fullchain.pem}
     * @param key its EC or RSA key, with no password, such as {@code privkey.pem}
     * @throws java.io.UncheckedIOException where a file cannot be read
     * @throws IllegalArgumentException where a file holds something else, or the key is not the certificate's
     * @throws IllegalStateException where the scheme is not encrypted
     */
    public NettyTransport withCertificate(Path chain, Path key) {
        requireEncryption();
        return new NettyTransport(address, HostCertificate.read(chain, key), trustStore);
    }

    /**
     * A copy that, as a client, trusts the authorities in this PEM file in place of the JDK's. It reads the file now.
     * The host's name is still checked, and a pin in the address overrules them.
     *
     * @throws java.io.UncheckedIOException where the file cannot be read
     * @throws IllegalArgumentException where it holds no certificate
     * @throws IllegalStateException where the scheme is not encrypted
     */
    public NettyTransport withTrusted(Path certificates) {
        requireEncryption();
        return new NettyTransport(
                address, certificate, new TrustStore(PemFile.read(certificates).certificates()));
    }

    @Override
    public Endpoint listen(Limits limits) {
        boolean needsOne = certificate == null && address.scheme().isEncrypted();
        return new HostEndpoint(address, needsOne ? HostCertificate.selfSigned() : certificate, limits);
    }

    @Override
    public Endpoint connect(Limits limits) {
        return new ClientEndpoint(address, trustStore, limits);
    }

    /** True on {@code wss://} and {@code quic://}, and where the host is a loopback address or {@code localhost}. */
    @Override
    public boolean isConfidential() {
        return address.scheme().isEncrypted() || address.isLoopback();
    }

    @Override
    public String toString() {
        return address.toString();
    }

    private void requireEncryption() {
        if (!address.scheme().isEncrypted()) {
            throw new IllegalStateException(
                    address + " is not encrypted, so it has no certificates. Use wss:// or quic://");
        }
    }
}
