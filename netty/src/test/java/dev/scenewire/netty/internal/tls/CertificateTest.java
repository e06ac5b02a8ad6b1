package dev.scenewire.netty.internal.tls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CertificateTest extends SocketTest {
    @TempDir
    Path folder;

    private Issued root;

    @BeforeEach
    void makeAuthority() throws Exception {
        root = Issued.root("Root");
    }

    @ParameterizedTest
    @CsvSource({"WSS, EC, localhost", "WSS, RSA, 127.0.0.1", "QUIC, RSA, localhost", "QUIC, EC, 127.0.0.1"})
    void chainToATrustedAuthorityNeedsNoPin(Scheme scheme, String algorithm, String name) throws Exception {
        Issued intermediate = root.intermediate();
        Endpoint host = host(scheme, name, intermediate.host(algorithm, name), intermediate);

        assertThat(host.address()).doesNotContain("#");
        assertJoins(host, trustingRoot(host.address()));
    }

    @ParameterizedTest
    @EnumSource(names = {"WSS", "QUIC"})
    void byDefaultTheJdksTrustStoreAndTheNameDecide(Scheme scheme) throws Exception {
        Endpoint host = host(scheme, "localhost", root.host("EC", "localhost"));
        assertUntrusted(host, NettyTransport.of(host.address()), "unknown issuer, CN=Root", "withTrusted");

        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setCertificateEntry("root", root.certificate());
        try (OutputStream out = Files.newOutputStream(folder.resolve("store"))) {
            store.store(out, new char[0]);
        }
        closeLater(() -> System.clearProperty("javax.net.ssl.trustStore"));
        System.setProperty("javax.net.ssl.trustStore", folder.resolve("store").toString());

        assertUntrusted(host, NettyTransport.of(host.address().replace("localhost", "127.0.0.1")), "wrong name");
        assertJoins(host, NettyTransport.of(host.address()));
    }

    @ParameterizedTest
    @EnumSource(names = {"WSS", "QUIC"})
    void eachFaultOfACertificateIsNamedWithItsFix(Scheme scheme) throws Exception {
        assertRefused(scheme, root.host("EC", "localhost", -2, -1), "expired at", "Renew it");
        assertRefused(scheme, root.host("EC", "localhost", 1, 2), "not valid until", "clock");
        assertRefused(scheme, root.host("EC", "other.invalid"), "wrong name", "[other.invalid]", "for localhost");
        assertRefused(scheme, root.intermediate().host("EC", "localhost"), "unknown issuer", "full chain");
        assertRefused(scheme, Issued.root("Root").host("EC", "localhost"), "is not valid", "Give the host another");
    }

    @ParameterizedTest
    @EnumSource(names = {"WSS", "QUIC"})
    void selfSignedHostIsJoinedByItsPinUnderAnyNameAndInNoOtherWay(Scheme scheme) {
        Endpoint host = listen(scheme);
        String unpinned = host.address().replaceAll("#.*", "");
        String anotherHostsPin = listen(scheme).address().replaceAll(".*#", "#");

        assertThat(host.address()).matches(".*:\\d+#sha256=[0-9a-f]{64}");
        assertUntrusted(host, NettyTransport.of(unpinned), "unknown issuer", "#sha256= pin");
        assertUntrusted(host, NettyTransport.of(unpinned + anotherHostsPin), "does not match", "present address");
        assertJoins(host, NettyTransport.of(host.address().replace("127.0.0.1", "game_host")));
    }

    @ParameterizedTest
    @EnumSource(names = {"WSS", "QUIC"})
    void pinIsOfTheHostsOwnCertificateAndOverrulesAuthorities(Scheme scheme) throws Exception {
        Issued good = root.host("EC", "localhost");
        Endpoint vouchedFor = host(scheme, "localhost", good, root);
        Issued expired = root.host("EC", "other.invalid", -2, -1);
        Endpoint pinned = host(scheme, "localhost", expired);

        assertUntrusted(vouchedFor, trustingRoot(vouchedFor.address() + pinOf(root)), "does not match");
        assertJoins(pinned, NettyTransport.of(pinned.address() + pinOf(expired)));
    }

    @Test
    void selfSignedCertificateFromAFileGivesALastingPin() throws Exception {
        assertThat(host(Scheme.QUIC, "localhost", root).address()).endsWith(pinOf(root));
    }

    @Test
    void jdksOwnWebSocketClientJoins() throws Exception {
        Endpoint host = host(Scheme.WSS, "localhost", root.host("EC", "localhost"));
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, new TrustManager[] {new TrustStore(List.of(root.certificate())).trustManager()}, null);

        WebSocket socket = HttpClient.newBuilder()
                .sslContext(tls)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .buildAsync(URI.create(host.address()), new WebSocket.Listener() {})
                .join();
        closeLater(socket::abort);
        socket.sendBinary(ByteBuffer.wrap(new byte[] {1, 2}), true).join();

        assertThat(receive(next(host::poll))).containsExactly(1, 2);
    }

    private Endpoint host(Scheme scheme, String name, Issued... chain) throws Exception {
        StringBuilder certificates = new StringBuilder();
        for (Issued issued : chain) {
            certificates.append(issued.certificatePem());
        }
        return closeLater(NettyTransport.of(scheme.prefix() + name + ":0")
                .withCertificate(Issued.write(folder, certificates.toString()), Issued.write(folder, chain[0].keyPem()))
                .listen(LIMITS));
    }

    private NettyTransport trustingRoot(String address) throws Exception {
        return NettyTransport.of(address).withTrusted(Issued.write(folder, root.certificatePem()));
    }

    private static String pinOf(Issued issued) throws Exception {
        byte[] hash =
                MessageDigest.getInstance("SHA-256").digest(issued.certificate().getEncoded());
        return "#sha256=" + HexFormat.of().formatHex(hash);
    }

    private void assertRefused(Scheme scheme, Issued certificate, String... details) throws Exception {
        Endpoint host = host(scheme, "localhost", certificate);
        assertUntrusted(host, trustingRoot(host.address()), details);
    }

    private void assertUntrusted(Endpoint host, NettyTransport transport, String... details) {
        Endpoint client = closeLater(transport.connect(LIMITS));
        Connection connection = client.poll();
        send(connection, "credentials");

        assertEnds(connection, Reason.UNTRUSTED, details);
        await(() -> connection.queuedBytes() == 0);
        assertThat(host.poll()).isNull();
    }

    private void assertJoins(Endpoint host, NettyTransport transport) {
        Connection connection = closeLater(transport.connect(LIMITS)).poll();
        send(connection, "hello");

        Connection atHost = next(() -> {
            assertThat(connection.ended()).isNull();
            return host.poll();
        });
        assertThat(receiveText(atHost)).isEqualTo("hello");
    }
}
