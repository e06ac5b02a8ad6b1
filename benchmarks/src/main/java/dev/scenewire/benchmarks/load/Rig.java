package dev.scenewire.benchmarks.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The host's process and the crowd's, and the steps that every kind of run takes with them. */
final class Rig<H extends Host, C extends Crowd> implements AutoCloseable {
    static final int HOST_HEAP_MB = 512;
    private static final int CROWD_HEAP_MB = 2048;
    private static final int PATIENCE_SECONDS = 60;
    private static final int POLL_MILLIS = 100;

    final PeerProcess<H> host;
    final PeerProcess<C> crowd;
    final String scheme;
    private int clients;

    Rig(Class<H> hostType, Class<C> crowdType, String scheme, List<String> jvmOptions) throws IOException {
        this.scheme = scheme;
        host = new PeerProcess<>(hostType, withHeap(HOST_HEAP_MB, jvmOptions));
        crowd = new PeerProcess<>(crowdType, withHeap(CROWD_HEAP_MB, jvmOptions));
    }

    static Rig<ScenewireHost, ScenewireCrowd> ofScenewire(String scheme, List<String> jvmOptions) throws IOException {
        return new Rig<>(ScenewireHost.class, ScenewireCrowd.class, scheme, jvmOptions);
    }

    /** Opens a world, and returns once every client is in it. Nothing moves yet. */
    void gather(Shape shape) throws InterruptedException {
        String wanted = scheme;
        String address = host.ask(peer -> peer.open(wanted, shape));
        clients = shape.clients();
        crowd.tell(peer -> peer.join(address, shape.clients()));
        awaitClients();
    }

    /** Opens a world, and returns once its clients are playing. */
    void open(Shape shape) throws InterruptedException {
        gather(shape);
        unpause();
        await(() -> host.ask(Host::traffic).moves() == 0
                ? Optional.of("no client has moved its avatar")
                : Optional.empty());
    }

    Measurement measure(double seconds) throws InterruptedException {
        host.tell(Host::startMeter);
        play(seconds);
        return host.ask(Host::stopMeter);
    }

    void play(double seconds) throws InterruptedException {
        Thread.sleep(Math.round(seconds * 1000));
    }

    /** Stops all movement, and fails unless each client comes to hold what it should. Returns the mean view's size. */
    double pauseAndCheck() throws InterruptedException {
        host.tell(peer -> peer.setPaused(true));
        awaitClients();
        await(() -> host.ask(Host::census).faultIn(crowd.ask(Crowd::census)));
        return crowd.ask(Crowd::census).stream()
                .mapToInt(census -> census.places().size())
                .average()
                .orElseThrow();
    }

    void unpause() {
        host.tell(peer -> peer.setPaused(false));
    }

    void closeWorld() throws InterruptedException {
        crowd.tell(Crowd::leave);
        awaitClients(0);
        host.tell(Host::close);
    }

    @Override
    public void close() {
        try (host) {
            crowd.close();
        }
    }

    private void awaitClients() throws InterruptedException {
        awaitClients(clients);
    }

    private void awaitClients(int count) throws InterruptedException {
        await(() -> {
            int connected = crowd.ask(Crowd::connected);
            if (connected != count) {
                return Optional.of(connected + " clients are connected, and not " + count);
            }
            return crowd.ask(Crowd::isClosing) ? Optional.of("clients have yet to close") : Optional.empty();
        });
    }

    static void await(Supplier<Optional<String>> fault) throws InterruptedException {
        long start = System.nanoTime();
        for (Optional<String> found = fault.get(); found.isPresent(); found = fault.get()) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
                throw new LoadFailure("After " + PATIENCE_SECONDS + " s, " + found.get());
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private static List<String> withHeap(int megabytes, List<String> jvmOptions) {
        List<String> all = new ArrayList<>(List.of("-Xmx" + megabytes + "m", "-XX:+ExitOnOutOfMemoryError"));
        all.addAll(jvmOptions);
        return all;
    }
}
