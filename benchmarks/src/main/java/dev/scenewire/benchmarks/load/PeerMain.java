package dev.scenewire.benchmarks.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The inside of a {@link PeerProcess}. It ends when its input does, so it cannot outlive the driver. */
final class PeerMain {
    /** After a stall it catches up no further than this, as {@code FixedRateLoop} does. */
    private static final long LONGEST_LAG = 8 * Peer.TICK_NANOS;

    private PeerMain() {}

    public static void main(String[] arguments) throws ReflectiveOperationException, IOException, InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        BlockingQueue<String> requests = new LinkedBlockingQueue<>();
        new Thread(() -> readUntilTheEnd(requests), "requests").start();
        serve(
                Class.forName(arguments[0])
                        .asSubclass(Peer.class)
                        .getDeclaredConstructor()
                        .newInstance(),
                requests);
    }

    private static void readUntilTheEnd(BlockingQueue<String> requests) {
        new BufferedReader(new InputStreamReader(System.in, US_ASCII)).lines().forEach(requests::add);
        System.exit(0);
    }

    @SuppressWarnings("unchecked")
    private static void serve(Peer peer, BlockingQueue<String> requests)
            throws IOException, ClassNotFoundException, InterruptedException {
        long last = System.nanoTime();
        while (true) {
            long due = last + Peer.TICK_NANOS;
            String line = requests.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (line != null) {
                System.out.println(Envelope.seal(((Request<Peer, Object>) Envelope.open(line)).askOf(peer)));
            }
            long lag = System.nanoTime() - due;
            if (lag >= 0) {
                due += Math.max(0, lag - LONGEST_LAG);
                peer.tick(due, (due - last) / 1e9f);
                last = due;
            }
        }
    }
}
