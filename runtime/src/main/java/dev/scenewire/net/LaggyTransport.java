package dev.scenewire.net;

import dev.scenewire.internal.lag.Lag;
import dev.scenewire.internal.lag.LaggyEndpoint;
import java.util.Objects;

/**
 * Makes another transport's connections worse, so that you can feel how a game plays on a bad network. Wrap the host's
 * transport or a client's: either one delays both directions. Immutable.
 *
 * <p>It has no thread, so a delay ends at the wrapped world's next tick. For tests that repeat exactly, use the test
 * kit's simulated network.
 */
public final class LaggyTransport implements Transport {
    private final Transport delegate;
    private final Lag lag;

    private LaggyTransport(Transport delegate, Lag lag) {
        this.delegate = delegate;
        this.lag = lag;
    }

    /** Wraps a transport, with no latency, jitter or loss yet. */
    public static LaggyTransport of(Transport transport) {
        return new LaggyTransport(Objects.requireNonNull(transport, "transport"), new Lag(0, 0, 0));
    }

    /** The seconds that are added in each direction, so half of what is added to the ping. */
    public LaggyTransport withLatency(double seconds) {
        return new LaggyTransport(delegate, new Lag(seconds, lag.jitter(), lag.loss()));
    }

    /** The most seconds that chance adds to each packet's latency. Datagrams overtake each other, and messages do not. */
    public LaggyTransport withJitter(double seconds) {
        return new LaggyTransport(delegate, new Lag(lag.latency(), seconds, lag.loss()));
    }

    /**
     * The share of packets that are lost in each direction, from 0 to below 1. A lost datagram never arrives. A lost
     * message arrives late, as on TCP, and holds up those behind it.
     */
    public LaggyTransport withLoss(double share) {
        return new LaggyTransport(delegate, new Lag(lag.latency(), lag.jitter(), share));
    }

    @Override
    public Endpoint listen(Limits limits) {
        return new LaggyEndpoint(delegate.listen(limits), lag, false);
    }

    @Override
    public Endpoint connect(Limits limits) {
        return new LaggyEndpoint(delegate.connect(limits), lag, true);
    }

    @Override
    public boolean isConfidential() {
        return delegate.isConfidential();
    }
}
