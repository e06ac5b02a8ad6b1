package dev.scenewire.netty.internal.tls;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;

/** The certificate authorities that a client trusts: these or, if there are none, the JDK's. */
public record TrustStore(List<X509Certificate> own) {
    public static final TrustStore JDK_DEFAULT = new TrustStore(List.of());

    /** It may read the trust store from disk. */
    X509ExtendedTrustManager trustManager() {
        try {
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init(own.isEmpty() ? null : store());
            return (X509ExtendedTrustManager) factory.getTrustManagers()[0];
        } catch (GeneralSecurityException | IOException failure) {
            throw new IllegalStateException("Cannot load the trust store", failure);
        }
    }

    private KeyStore store() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        for (X509Certificate certificate : own) {
            store.setCertificateEntry("authority" + store.size(), certificate);
        }
        return store;
    }
}
