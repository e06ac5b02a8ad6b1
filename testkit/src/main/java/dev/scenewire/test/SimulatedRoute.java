package dev.scenewire.test;

import dev.scenewire.net.Transport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One client's way to the host, which outlasts each of its connections. */
final class SimulatedRoute implements Transport {
    boolean cut;

    private final SimulatedTransport network;
    private @Nullable SimulatedLine line;

    SimulatedRoute(SimulatedTransport network) {
        this.network = network;
    }

    /** The latest connection. */
    SimulatedLine line() {
        return Objects.requireNonNull(line, "the client has not connected");
    }

    @Override
    public Endpoint listen(Limits limits) {
        return network.listen(limits);
    }

    @Override
    public Endpoint connect(Limits limits) {
        line = network.lay(this, limits);
        return SimulatedTransport.endpointOf(line);
    }

    @Override
    public boolean isConfidential() {
        return network.isConfidential();
    }
}
