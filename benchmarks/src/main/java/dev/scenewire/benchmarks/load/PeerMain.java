package dev.scenewire.benchmarks.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The inside of a {@link PeerProcess}. It ends when its input does, so it cannot outlive the driver. */
final class PeerMain {
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "tick"));
    private final Peer peer;
    private long due = System.nanoTime();

    private PeerMain(Peer peer) {
        this.peer = peer;
    }

    public static void main(String[] arguments) throws ReflectiveOperationException, IOException {
        Thread.setDefaultUncaughtExceptionHandler((where, failure) -> die(failure));
        Class<? extends Peer> type = Class.forName(arguments[0]).asSubclass(Peer.class);
        new PeerMain(type.getDeclaredConstructor().newInstance()).serve();
        System.exit(0);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A tick that fails ends the process.
    private void serve() throws IOException, ClassNotFoundException {
        due = System.nanoTime();
        thread.scheduleAtFixedRate(this::tick, 0, Peer.TICK_NANOS, TimeUnit.NANOSECONDS);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, US_ASCII));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            @SuppressWarnings("unchecked")
            Request<Peer, Object> request = (Request<Peer, Object>) Envelope.open(line);
            thread.execute(() -> answer(request));
        }
    }

    private void tick() {
        try {
            peer.tick(due);
            due += Peer.TICK_NANOS;
        } catch (RuntimeException | Error failure) {
            die(failure);
        }
    }

    private void answer(Request<Peer, Object> request) {
        try {
            System.out.println(Envelope.seal(request.askOf(peer)));
        } catch (IOException | RuntimeException | Error failure) {
            die(failure);
        }
    }

    @SuppressWarnings("CatchAndPrintStackTrace")
    private static void die(Throwable failure) {
        failure.printStackTrace();
        Runtime.getRuntime().halt(1);
    }
}
