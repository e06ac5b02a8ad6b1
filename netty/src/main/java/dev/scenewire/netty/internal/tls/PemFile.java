package dev.scenewire.netty.internal.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import dev.scenewire.netty.internal.error.Failures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.wildfly.security.asn1.DERDecoder;
import org.wildfly.security.asn1.DEREncoder;

/**
 * The blocks of a PEM file. Netty's own reader is not public, and takes OpenSSL's older keys only with Bouncy Castle.
 */
public final class PemFile {
    private static final Pattern BLOCK =
            Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----(.*?)(-----END \\1-----|\\z)", Pattern.DOTALL);

    private final Path path;
    private final List<MatchResult> blocks;

    private PemFile(Path path, String text) {
        this.path = path;
        this.blocks = BLOCK.matcher(text).results().toList();
        if (blocks.stream().anyMatch(block -> block.group(3).isEmpty())) {
            throw invalid("is cut short: a block has no END line. Copy it again");
        }
    }

    public static PemFile read(Path path) {
        try {
            byte[] bytes = Files.readAllBytes(path);
            // Either order of UTF-16's mark, which Windows PowerShell writes. UTF-8's is only text outside the blocks.
            boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
            return new PemFile(path, new String(bytes, wide ? UTF_16 : ISO_8859_1));
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot read " + path.toAbsolutePath() + ": " + describe(failure), failure);
        }
    }

    /** At least one. */
    public List<X509Certificate> certificates() {
        List<X509Certificate> certificates = blocks.stream()
                .filter(block -> block.group(1).equals("CERTIFICATE"))
                .map(this::certificate)
                .distinct()
                .toList();
        if (certificates.isEmpty()) {
            throw invalid("has no certificate. Use a PEM file with a BEGIN CERTIFICATE line, such as fullchain.pem");
        }
        return certificates;
    }

    /** Reads the key as one of the same algorithm and curve as the public one, and throws if it is not. */
    PrivateKey privateKeyLike(PublicKey publicKey) throws GeneralSecurityException {
        MatchResult block = blocks.stream()
                .filter(candidate -> candidate.group(1).endsWith("PRIVATE KEY"))
                .findFirst()
                .orElseThrow(() -> invalid(
                        "has no private key. Use a PEM file with a BEGIN PRIVATE KEY line, such as privkey.pem"));
        if (block.group(1).startsWith("ENCRYPTED") || block.group(2).contains("Proc-Type:")) {
            throw invalid("has a key with a password. Write a copy without one, as openssl pkey does");
        }
        byte[] pkcs8 = block.group(1).equals("PRIVATE KEY") ? decode(block) : toPkcs8(decode(block), publicKey);
        return KeyFactory.getInstance(publicKey.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    }

    /** An {@code RSA} or {@code EC PRIVATE KEY} lacks only the wrapper that names its algorithm. */
    private static byte[] toPkcs8(byte[] bareKey, PublicKey publicKey) {
        DERDecoder publicInfo = new DERDecoder(publicKey.getEncoded());
        publicInfo.startSequence();
        DEREncoder privateInfo = new DEREncoder();
        privateInfo.startSequence();
        privateInfo.encodeInteger(BigInteger.ZERO);
        privateInfo.writeEncoded(publicInfo.drainElement());
        privateInfo.encodeOctetString(bareKey);
        privateInfo.endSequence();
        return privateInfo.getEncoded();
    }

    private X509Certificate certificate(MatchResult block) {
        try {
            return (X509Certificate) CertificateFactory.getInstance("X.509")
                    .generateCertificate(new ByteArrayInputStream(decode(block)));
        } catch (CertificateException damaged) {
            throw invalid("has a damaged certificate (" + Failures.describe(damaged) + "). Copy it again");
        }
    }

    private byte[] decode(MatchResult block) {
        try {
            return Base64.getDecoder().decode(block.group(2).replaceAll("\\s", ""));
        } catch (IllegalArgumentException damaged) {
            throw invalid("has a damaged block, which is not Base64. Copy it again");
        }
    }

    private IllegalArgumentException invalid(String problemAndFix) {
        return new IllegalArgumentException("The file " + path + " " + problemAndFix);
    }

    private static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        return failure instanceof AccessDeniedException ? "this user may not read it" : Failures.describe(failure);
    }
}
