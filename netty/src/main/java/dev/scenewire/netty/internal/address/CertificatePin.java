package dev.scenewire.netty.internal.address;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.X509Certificate;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The SHA-256 of a whole certificate, which is what tools show as its fingerprint. */
public record CertificatePin(String hex) {
    private static final String PREFIX = "sha256=";
    private static final Pattern FORM = Pattern.compile(PREFIX + "[0-9a-f]{64}");

    public static CertificatePin of(X509Certificate certificate) {
        try {
            return new CertificatePin(HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded())));
        } catch (GeneralSecurityException failure) {
            throw new IllegalStateException("Cannot hash a certificate", failure);
        }
    }

    /** It also takes the capitals and colons that OpenSSL and keytool print. */
    static Optional<CertificatePin> parse(String text) {
        String plain = text.replace(":", "").toLowerCase(Locale.ROOT);
        return FORM.matcher(plain).matches()
                ? Optional.of(new CertificatePin(plain.substring(PREFIX.length())))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return PREFIX + hex;
    }
}
