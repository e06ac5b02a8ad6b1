package dev.scenewire.netty;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;

/** Who may vouch for a host: these certificates or, if there are none, those of the JDK's trust store. */
record Authorities(List<X509Certificate> own) {
    static final Authorities OF_THE_JDK = new Authorities(List.of());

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
