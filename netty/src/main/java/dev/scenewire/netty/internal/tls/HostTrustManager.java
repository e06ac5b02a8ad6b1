package dev.scenewire.netty.internal.tls;

import dev.scenewire.net.Disconnect;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.CertificatePin;
import dev.scenewire.netty.internal.error.Failures;
import java.net.Socket;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether one client trusts its host: by the address's pin, or else as the JDK does. It reports a refusal
 * itself, since QUIC's TLS keeps nothing of an exception.
 */
public final class HostTrustManager extends X509ExtendedTrustManager {
    /** What an engine has to be set to, for the JDK to compare the host's name with the certificate. */
    public static final String NAME_RULES = "HTTPS";

    private static final int MOST_NAMES_SHOWN = 5;

    private final Address address;
    private final TrustStore trustStore;
    private final Consumer<Disconnect> onRefusal;

    public HostTrustManager(Address address, TrustStore trustStore, Consumer<Disconnect> onRefusal) {
        this.address = address;
        this.trustStore = trustStore;
        this.onRefusal = onRefusal;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        String problem = address.pin() == null ? problemOf(chain, authType, engine) : pinProblem(chain[0]);
        if (problem != null) {
            String detail = "the certificate of " + address.authority() + " " + problem;
            onRefusal.accept(new Disconnect(Disconnect.Reason.UNTRUSTED, detail));
            throw new CertificateException(detail);
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unused();
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }

    private @Nullable String pinProblem(X509Certificate leaf) {
        // The pin that was found is left out: it would invite pasting in an impostor's.
        return CertificatePin.of(leaf).equals(address.pin())
                ? null
                : "does not match the address's pin. Ask the host for its present address: it gets a new pin each time"
                        + " it starts, unless it has a certificate of its own";
    }

    private @Nullable String problemOf(X509Certificate[] chain, String authType, SSLEngine engine) {
        X509ExtendedTrustManager jdk = trustStore.trustManager();
        try {
            jdk.checkServerTrusted(chain, authType, engine);
            return null;
        } catch (CertificateException | RuntimeException refusal) {
            return explain(jdk, chain, authType, refusal);
        }
    }

    /** The JDK's refusals differ only in their messages, so this checks again without the name. */
    private String explain(X509ExtendedTrustManager jdk, X509Certificate[] chain, String authType, Exception refusal) {
        try {
            jdk.checkServerTrusted(chain, authType);
            return "has the wrong name: it is for " + namesOf(chain[0]) + ". Join by one of its names, or give the host"
                    + " a certificate for " + address.hostWithoutBrackets() + " (" + Failures.describe(refusal) + ")";
        } catch (CertificateException | RuntimeException badChain) {
            return explainChain(chain, badChain);
        }
    }

    private static String explainChain(X509Certificate[] chain, Exception refusal) {
        Instant now = Instant.now();
        for (X509Certificate certificate : chain) {
            Instant from = certificate.getNotBefore().toInstant();
            Instant until = certificate.getNotAfter().toInstant();
            if (now.isAfter(until)) {
                return "expired at " + until + ". Renew it on the host, or correct this machine's clock";
            } else if (now.isBefore(from)) {
                return "is not valid until " + from + ". Correct this machine's clock, or the host's certificate";
            }
        }
        // The JDK's complaint about an empty trust store is no CertificateException.
        if (refusal.getCause() instanceof CertPathBuilderException || refusal instanceof RuntimeException) {
            return "has an unknown issuer, " + chain[chain.length - 1].getIssuerX500Principal()
                    + ". Join by the host's whole address, with its #sha256= pin; or trust the issuer through"
                    + " withTrusted; or have the host send its full chain";
        }
        return "is not valid: " + Failures.describe(refusal) + ". Give the host another";
    }

    private static String namesOf(X509Certificate leaf) throws CertificateException {
        Collection<List<?>> names = leaf.getSubjectAlternativeNames();
        return names == null
                ? leaf.getSubjectX500Principal().toString()
                : names.stream()
                        .limit(MOST_NAMES_SHOWN)
                        .map(name -> name.get(1))
                        .toList()
                        .toString();
    }

    private static CertificateException unused() {
        return new CertificateException(
                "Only a host's certificate is checked, and only with the engine that has its name");
    }
}
