package dev.scenewire.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.internal.address.Scheme;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** Two threads trade messages of any size over {@code tcp://}, at any pace. {@code -Dtcp.seeds} runs it for longer. */
class TcpStressTest extends SocketTest {
    @Test
    void everyMessageArrivesOnceAndInOrderUpToAClose() throws Exception {
        Endpoint host = listen(Scheme.TCP);
        for (int seed = 0; seed < Integer.getInteger("tcp.seeds", 4); seed++) {
            Pair pair = join(host);
            boolean hostCloses = seed % 2 == 0;
            Side closer = new Side(hostCloses ? pair.atHost() : pair.atClient(), seed, ~seed);
            Side stayer = new Side(hostCloses ? pair.atClient() : pair.atHost(), ~seed, seed);

            FutureTask<?> closing = start(() -> {
                try {
                    // As a server hands a connection to a world.
                    start(closer::play).get();
                    closer.play();
                } finally {
                    closer.connection.close();
                }
            });
            while (stayer.connection.ended() == null) {
                stayer.step();
            }
            closing.get();

            assertThat(stayer.received).as("seed " + seed).isEqualTo(closer.sent);
            assertEnds(stayer.connection, Reason.CONNECTION_LOST, "the other side closed");
            pair.atHost().close();
            pair.client().close();
        }
    }

    private static FutureTask<?> start(Work work) {
        FutureTask<?> task = new FutureTask<>(() -> {
            work.run();
            return null;
        });
        new Thread(task).start();
        return task;
    }

    private interface Work {
        void run() throws ExecutionException, InterruptedException;
    }

    private static final class Side {
        private static final int[] LONGEST = {2, 200, 200, 200, 3_000, 3_000, 40_000, MAX_MESSAGE};

        final Connection connection;
        int sent;
        int received;

        private final Random pace;
        private final Random outgoing;
        private final Random incoming;

        Side(Connection connection, int ownSeed, int otherSeed) {
            this.connection = connection;
            pace = new Random(31L * ownSeed + 7);
            outgoing = new Random(ownSeed);
            incoming = new Random(otherSeed);
        }

        void play() {
            for (int left = pace.nextInt(200); left > 0; left--) {
                step();
            }
        }

        void step() {
            int odds = pace.nextInt(1_000);
            // Now and then enough to fill the socket, an interrupt, or a pause that ends the loan.
            int burst = odds < 8 ? 400 : pace.nextInt(3);
            if (odds > 980) {
                Thread.currentThread().interrupt();
            }
            for (; burst > 0 && connection.queuedBytes() < 1_000_000; burst--) {
                send(connection, nextMessage(outgoing));
                sent++;
            }
            for (int most = pace.nextInt(8) == 0 ? 1 : Integer.MAX_VALUE; most > 0; most--) {
                ByteBuffer message = connection.receive();
                if (message == null) {
                    break;
                }
                assertThat(message.equals(ByteBuffer.wrap(nextMessage(incoming))))
                        .as("message %d is as it was sent", received++)
                        .isTrue();
            }
            Thread.interrupted();
            LockSupport.parkNanos(odds == 500 ? 220_000_000 : pace.nextInt(300_000));
        }

        private static byte[] nextMessage(Random random) {
            byte[] message = new byte[random.nextInt(LONGEST[random.nextInt(LONGEST.length)])];
            random.nextBytes(message);
            return message;
        }
    }
}
