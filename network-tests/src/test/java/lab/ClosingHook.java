package lab;

import dev.scenewire.net.Transport;

/** A host's transport that runs a task as its world closes, to make that close slow or fail, or before each poll. */
record ClosingHook(Transport real, Runnable onClose, Runnable beforePoll) implements Transport {
    ClosingHook(Transport real, Runnable onClose) {
        this(real, onClose, () -> {});
    }

    @Override
    public Endpoint listen(Limits limits) {
        Endpoint endpoint = real.listen(limits);
        return new Endpoint() {
            @Override
            public Connection poll() {
                beforePoll.run();
                return endpoint.poll();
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
