package dev.scenewire.benchmarks.load;

import dev.scenewire.net.Transport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A client's transport, whose socket can be closed behind its world's back. */
final class CuttableTransport implements Transport {
    private final Transport real;
    private @Nullable Connection latest;

    CuttableTransport(Transport real) {
        this.real = real;
    }

    /** No goodbye is sent, so both sides take the connection for broken. */
    void cut() {
        Objects.requireNonNull(latest, "there is no connection yet").close();
    }

    @Override
    public Endpoint listen(Limits limits) {
        return real.listen(limits);
    }

    @Override
    public boolean isConfidential() {
        return real.isConfidential();
    }

    @Override
    public Endpoint connect(Limits limits) {
        Endpoint endpoint = real.connect(limits);
        return new Endpoint() {
            @Override
            public @Nullable Connection poll() {
                Connection connection = endpoint.poll();
                latest = connection == null ? latest : connection;
                return connection;
            }

            @Override
            public String address() {
                return endpoint.address();
            }

            @Override
            public void close() {
                endpoint.close();
            }
        };
    }
}
