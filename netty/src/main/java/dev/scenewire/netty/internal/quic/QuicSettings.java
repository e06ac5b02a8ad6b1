package dev.scenewire.netty.internal.quic;

import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import io.netty.util.internal.PlatformDependent;
import java.util.concurrent.TimeUnit;

/** What both sides of {@code quic://} need and agree on. */
public final class QuicSettings {
    static final String ALPN = "scenewire";
    /** The transport error of that name in RFC 9000. */
    static final int CONNECTION_REFUSED = 2;

    /** How far a peer may send ahead at first. QUIC widens it while a reader keeps up. */
    private static final int WINDOW_BYTES = 256 * 1024;
    /** They are taken out after each packet, so this only has to hold a packet full of tiny ones. */
    private static final int RECEIVED_DATAGRAMS = 512;
    /** Few, as datagrams go stale while they wait on a congested path. */
    private static final int UNSENT_DATAGRAMS = 32;

    private static final int LARGEST_PACKET_BYTES = 1_500;

    private QuicSettings() {}

    public static void requireNativeLibrary() {
        Throwable cause = Quic.unavailabilityCause();
        if (cause != null) {
            String version = Quic.class.getPackage().getImplementationVersion();
            throw new IllegalStateException(
                    "quic:// needs a native library that is missing or cannot be loaded. Add the dependency"
                            + " io.netty:netty-codec-native-quic" + (version == null ? "" : ":" + version)
                            + " with the classifier " + PlatformDependent.normalizedOs() + "-"
                            + PlatformDependent.normalizedArch() + ", or use wss://",
                    cause);
        }
    }

    static <B extends QuicCodecBuilder<B>> B applyTo(B codec) {
        // No idle timeout: the session has its own, of any length.
        return codec.maxIdleTimeout(0, TimeUnit.SECONDS)
                .initialMaxData(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalLocal(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalRemote(WINDOW_BYTES)
                .maxRecvUdpPayloadSize(LARGEST_PACKET_BYTES)
                // CUBIC takes a wireless network's losses for congestion, and then holds datagrams back for seconds.
                .congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR)
                .datagram(RECEIVED_DATAGRAMS, UNSENT_DATAGRAMS);
    }
}
