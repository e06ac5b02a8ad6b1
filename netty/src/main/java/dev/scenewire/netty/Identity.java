package dev.scenewire.netty;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.security.auth.x500.X500Principal;
import org.jspecify.annotations.Nullable;
import org.wildfly.security.x500.cert.SelfSignedX509CertificateAndSigningKey;

/** A host's private key and its certificates, its own first. */
record Identity(PrivateKey key, List<X509Certificate> chain) {
    static Identity selfSigned() {
        SelfSignedX509CertificateAndSigningKey made = SelfSignedX509CertificateAndSigningKey.builder()
                .setDn(new X500Principal("CN=Scenewire host"))
                .setKeyAlgorithmName("EC")
                .setKeySize(256)
                .setSignatureAlgorithmName("SHA256withECDSA")
                .build();
        return new Identity(made.getSigningKey(), List.of(made.getSelfSignedCertificate()));
    }

    static Identity read(Path chainFile, Path keyFile) {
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
        try {
            PrivateKey key = PemFile.read(keyFile).privateKeyLike(leaf.getPublicKey());
            requirePair(key, leaf);
            return new Identity(key, chain);
        } catch (GeneralSecurityException mismatch) {
            throw new IllegalArgumentException(
                    "The key in " + keyFile + " does not match the first certificate in " + chainFile
                            + ". Use the key that the certificate was issued for",
                    mismatch);
        }
    }

    /** No authority vouches for a self-signed certificate, so clients need its pin. */
    @Nullable
    Pin pinIfSelfSigned() {
        X509Certificate leaf = chain.get(0);
        return leaf.getIssuerX500Principal().equals(leaf.getSubjectX500Principal()) ? Pin.of(leaf) : null;
    }

    // A record's own would print the key.
    @Override
    public String toString() {
        return chain.get(0).getSubjectX500Principal().toString();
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
