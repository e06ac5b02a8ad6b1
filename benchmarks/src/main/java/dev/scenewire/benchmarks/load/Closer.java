package dev.scenewire.benchmarks.load;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Closes clients on other threads, as a close waits for its socket and would hold up the rest of the crowd. */
final class Closer {
    private final ExecutorService threads = Executors.newFixedThreadPool(8);
    private final AtomicInteger open = new AtomicInteger();

    void close(Client client) {
        open.incrementAndGet();
        threads.execute(() -> {
            client.world.close();
            open.decrementAndGet();
        });
    }

    boolean isBusy() {
        return open.get() > 0;
    }
}
