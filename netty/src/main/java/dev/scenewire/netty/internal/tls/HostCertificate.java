package dev.scenewire.netty.internal.tls;

import dev.scenewire.netty.internal.address.CertificatePin;
import java.nio.file.Path;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.util.List;
import java.util.Set;
import javax.security.auth.x500.X500Principal;
import org.jspecify.annotations.Nullable;
import org.wildfly.security.x500.cert.SelfSignedX509CertificateAndSigningKey;

/** A host's private key and its certificates, its own first. */
public record HostCertificate(PrivateKey key, List<X509Certificate> chain) {
    /** P-256 and P-384, by the object identifiers that the JDK gives and by the names that other providers do. */
    private static final Set<String> COMMON_CURVES =
            Set.of("1.2.840.10045.3.1.7", "1.3.132.0.34", "prime256v1", "secp256r1", "secp384r1");

    public static HostCertificate selfSigned() {
        SelfSignedX509CertificateAndSigningKey made = SelfSignedX509CertificateAndSigningKey.builder()
                .setDn(new X500Principal("CN=Scenewire host"))
                .setKeyAlgorithmName("EC")
                .setKeySize(256)
                .setSignatureAlgorithmName("SHA256withECDSA")
                .build();
        return new HostCertificate(made.getSigningKey(), List.of(made.getSelfSignedCertificate()));
    }

    public static HostCertificate read(Path chainFile, Path keyFile) {
        List<X509Certificate> chain = PemFile.read(chainFile).certificates();
        for (int i = 1; i < chain.size(); i++) {
            if (!chain.get(i - 1).getIssuerX500Principal().equals(chain.get(i).getSubjectX500Principal())) {
                throw new IllegalArgumentException("The certificates in " + chainFile
                        + " are out of order. Put the host's own first, and each issuer after what it has signed");
            }
        }
        X509Certificate leaf = chain.get(0);
        String kind = leaf.getPublicKey().getAlgorithm();
        if (!kind.equals("EC") && !kind.equals("RSA")) {
            throw new IllegalArgumentException(
                    "The certificate in " + chainFile + " has a key of type " + kind + ". Use one with EC or RSA");
        }
        if (leaf.getPublicKey() instanceof ECPublicKey curved && !isCommon(curved.getParams())) {
            throw new IllegalArgumentException("The certificate in " + chainFile
                    + " is on a curve that QUIC clients and browsers do not accept. Use P-256 or P-384");
        }
        try {
            PrivateKey key = PemFile.read(keyFile).privateKeyLike(leaf.getPublicKey());
            requirePair(key, leaf);
            return new HostCertificate(key, chain);
        } catch (GeneralSecurityException mismatch) {
            throw new IllegalArgumentException(
                    "The key in " + keyFile + " does not match the first certificate in " + chainFile
                            + ". Use the key that the certificate was issued for",
                    mismatch);
        }
    }

    /** No authority vouches for a self-signed certificate, so clients need its pin. */
    public @Nullable CertificatePin pinIfSelfSigned() {
        X509Certificate leaf = chain.get(0);
        return leaf.getIssuerX500Principal().equals(leaf.getSubjectX500Principal()) ? CertificatePin.of(leaf) : null;
    }

    // A record's own would print the key.
    @Override
    public String toString() {
        return chain.get(0).getSubjectX500Principal().toString();
    }

    private static boolean isCommon(ECParameterSpec curve) {
        try {
            AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
            parameters.init(curve);
            return COMMON_CURVES.contains(
                    parameters.getParameterSpec(ECGenParameterSpec.class).getName());
        } catch (GeneralSecurityException unknownCurve) {
            return false;
        }
    }

    private static void requirePair(PrivateKey key, X509Certificate certificate) throws GeneralSecurityException {
        Signature signature =
                Signature.getInstance(key.getAlgorithm().equals("EC") ? "SHA256withECDSA" : "SHA256withRSA");
        signature.initSign(key);
        byte[] signed = signature.sign();
        signature.initVerify(certificate.getPublicKey());
        if (!signature.verify(signed)) {
            throw new GeneralSecurityException("The certificate does not verify what the key signs");
        }
    }
}
