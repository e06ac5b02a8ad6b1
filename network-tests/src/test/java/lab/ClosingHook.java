package lab;

import dev.scenewire.net.Transport;
import java.util.function.UnaryOperator;

/** A host's transport that runs a task as its world closes, to make that close slow or fail, and can meddle in polls. */
record ClosingHook(Transport real, Runnable onClose, UnaryOperator<Connection> onPoll) implements Transport {
    ClosingHook(Transport real, Runnable onClose) {
        this(real, onClose, polled -> polled);
    }

    @Override
    public Endpoint listen(Limits limits) {
        Endpoint endpoint = real.listen(limits);
        return new Endpoint() {
            @Override
            public Connection poll() {
                return onPoll.apply(endpoint.poll());
            }

            @Override
            public String address() {
                return endpoint.address();
            }

            @Override
            public void close() {
                onClose.run();
                endpoint.close();
            }
        };
    }

    @Override
    public boolean isConfidential() {
        return real.isConfidential();
    }

    @Override
    public Endpoint connect(Limits limits) {
        return real.connect(limits);
    }
}
