package dev.scenewire.netty.internal.tls;

import static dev.scenewire.netty.internal.tls.Issued.pem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.netty.NettyTransport;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.security.auth.x500.X500Principal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wildfly.security.asn1.DERDecoder;
import org.wildfly.security.x500.cert.SelfSignedX509CertificateAndSigningKey;

class PemFilesTest {
    private static final NettyTransport TRANSPORT = NettyTransport.of("wss://:0");

    @TempDir
    Path folder;

    private Issued root;
    private Issued host;

    @BeforeEach
    void issue() throws Exception {
        root = Issued.root("Root");
        host = root.host("EC", "localhost");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void oneFileMayHoldAllWithAByteOrderMarkCommentsAndWindowsLineEnds(String charset) throws Exception {
        String text = "\uFEFF" + host.certificatePem() + "# Zoë's\n" + root.certificatePem() + host.keyPem();
        Path file = Files.writeString(folder.resolve("all.pem"), text.replace("\n", "\r\n"), Charset.forName(charset));

        HostCertificate certificate = HostCertificate.read(file, file);

        assertThat(certificate.chain()).containsExactly(host.certificate(), root.certificate());
        assertThat(certificate.key()).isEqualTo(host.keys().getPrivate());
    }

    @ParameterizedTest
    @ValueSource(strings = {"EC", "RSA"})
    void keyMayHaveOpenSslsOlderForm(String algorithm) throws Exception {
        Issued issued = root.host(algorithm, "localhost");
        DERDecoder pkcs8 = new DERDecoder(issued.keys().getPrivate().getEncoded());
        pkcs8.startSequence();
        pkcs8.skipElement();
        pkcs8.skipElement();
        String key = pem("EC PARAMETERS", new byte[10]) + pem(algorithm + " PRIVATE KEY", pkcs8.decodeOctetString());

        HostCertificate certificate =
                HostCertificate.read(Issued.write(folder, issued.certificatePem()), Issued.write(folder, key));

        assertThat(certificate.key()).isEqualTo(issued.keys().getPrivate());
    }

    @Test
    void wrongFilesAreRefusedAtOnce() throws Exception {
        String certificate = host.certificatePem();
        Issued edwards = root.host("Ed25519", "localhost");

        assertRefused(certificate, root.keyPem(), "does not match");
        assertRefused(certificate, edwards.keyPem(), "does not match");
        assertRefused(certificate, pem("EC PRIVATE KEY", new byte[20]), "does not match");
        assertRefused(host.keyPem(), certificate, "has no certificate");
        assertRefused(certificate, "", "has no private key");
        assertRefused(certificate, pem("ENCRYPTED PRIVATE KEY", new byte[20]), "password");
        assertRefused(root.certificatePem() + certificate, host.keyPem(), "out of order");
        assertRefused(certificate + certificate.substring(0, 100), host.keyPem(), "cut short");
        assertRefused(certificate.replaceFirst("\nM", "\n?"), host.keyPem(), "not Base64");
        assertRefused(pem("CERTIFICATE", new byte[20]), host.keyPem(), "damaged certificate");
        assertRefused(edwards.certificatePem(), edwards.keyPem(), "Use one with EC or RSA");
    }

    @ParameterizedTest
    @ValueSource(ints = {256, 384, 521})
    void curveMustBeOneThatEveryClientTakes(int bits) throws Exception {
        SelfSignedX509CertificateAndSigningKey made = SelfSignedX509CertificateAndSigningKey.builder()
                .setDn(new X500Principal("CN=host"))
                .setKeyAlgorithmName("EC")
                .setKeySize(bits)
                .setSignatureAlgorithmName("SHA256withECDSA")
                .build();
        String certificate = pem("CERTIFICATE", made.getSelfSignedCertificate().getEncoded());
        String key = pem("PRIVATE KEY", made.getSigningKey().getEncoded());

        if (bits == 521) {
            assertRefused(certificate, key, "Use P-256 or P-384");
        } else {
            assertThat(HostCertificate.read(Issued.write(folder, certificate), Issued.write(folder, key))
                            .key())
                    .isEqualTo(made.getSigningKey());
        }
    }

    @Test
    void missingFileIsNamed() throws Exception {
        Path missing = folder.resolve("privkey.pem");
        Path chain = Issued.write(folder, host.certificatePem());

        assertThatThrownBy(() -> TRANSPORT.withCertificate(chain, missing))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessage("Cannot read " + missing + ": there is no such file");
    }

    @Test
    void fileWithNoAuthorityDoesNotFallBackToTheJdks() throws Exception {
        Path empty = Issued.write(folder, "");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> TRANSPORT.withTrusted(empty))
                .withMessageContaining("has no certificate");
    }

    @Test
    void schemeWithoutEncryptionTakesNoCertificates() throws Exception {
        Path file = Issued.write(folder, host.certificatePem() + host.keyPem());
        NettyTransport plain = NettyTransport.of("ws://:0");

        assertThatIllegalStateException().isThrownBy(() -> plain.withCertificate(file, file));
        assertThatIllegalStateException().isThrownBy(() -> plain.withTrusted(file));
    }

    private void assertRefused(String chain, String key, String problem) throws Exception {
        Path chainFile = Issued.write(folder, chain);
        Path keyFile = Issued.write(folder, key);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> TRANSPORT.withCertificate(chainFile, keyFile))
                .withMessageContaining(problem)
                .withMessageContaining(folder.toString());
    }
}
