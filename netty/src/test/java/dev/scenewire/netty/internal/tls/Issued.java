package dev.scenewire.netty.internal.tls;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.cert.X509Certificate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.List;
import javax.security.auth.x500.X500Principal;
import org.wildfly.security.x500.GeneralName;
import org.wildfly.security.x500.cert.BasicConstraintsExtension;
import org.wildfly.security.x500.cert.SubjectAlternativeNamesExtension;
import org.wildfly.security.x500.cert.X509CertificateBuilder;
import org.wildfly.security.x500.cert.X509CertificateExtension;

/** A certificate made for a test, with its keys. */
record Issued(X509Certificate certificate, KeyPair keys) {
    static Issued root(String name) throws GeneralSecurityException {
        return issue(null, name, "EC", new BasicConstraintsExtension(true, true, -1), -30, 30);
    }

    static String pem(String label, byte[] bytes) {
        String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes);
        return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
    }

    static Path write(Path folder, String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "", ".pem"), text);
    }

    Issued intermediate() throws GeneralSecurityException {
        return issue(this, "Intermediate", "EC", new BasicConstraintsExtension(true, true, 0), -30, 30);
    }

    Issued host(String algorithm, String name) throws GeneralSecurityException {
        return host(algorithm, name, -1, 1);
    }

    Issued host(String algorithm, String name, int fromDay, int untilDay) throws GeneralSecurityException {
        GeneralName named = name.matches("[\\d.]+") ? new GeneralName.IPAddress(name) : new GeneralName.DNSName(name);
        var names = new SubjectAlternativeNamesExtension(false, List.of(named));
        return issue(this, "Host", algorithm, names, fromDay, untilDay);
    }

    String certificatePem() throws GeneralSecurityException {
        return pem("CERTIFICATE", certificate.getEncoded());
    }

    String keyPem() {
        return pem("PRIVATE KEY", keys.getPrivate().getEncoded());
    }

    private static Issued issue(
            Issued issuer, String name, String algorithm, X509CertificateExtension extension, int fromDay, int untilDay)
            throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
        if (!algorithm.equals("Ed25519")) {
            generator.initialize(algorithm.equals("EC") ? 256 : 2048);
        }
        KeyPair keys = generator.generateKeyPair();
        X500Principal subject = new X500Principal("CN=" + name);
        ZonedDateTime now = ZonedDateTime.now(ZoneOffset.UTC);
        X509Certificate certificate = new X509CertificateBuilder()
                .setSubjectDn(subject)
                .setIssuerDn(issuer == null ? subject : issuer.certificate.getSubjectX500Principal())
                .setPublicKey(keys.getPublic())
                .setSigningKey((issuer == null ? keys : issuer.keys).getPrivate())
                .setSignatureAlgorithmName("SHA256withECDSA")
                .setNotValidBefore(now.plusDays(fromDay))
                .setNotValidAfter(now.plusDays(untilDay))
                .addExtension(extension)
                .build();
        return new Issued(certificate, keys);
    }
}
