package dev.scenewire.benchmarks;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line from a host to one client that copies each message once and allocates nothing, so only replication is timed. */
final class Pipe implements Transport {
    private static final int SLOTS = 64;
    private static final int SLOT_BYTES = 16_384;

    private final End hostEnd = new End();
    private final End clientEnd = new End();

    long bytesToClient() {
        return clientEnd.bytes;
    }

    @Override
    public Endpoint listen(Limits limits) {
        return new Side(new ArrayDeque<>(List.of(hostEnd)));
    }

    @Override
    public Endpoint connect(Limits limits) {
        return new Side(new ArrayDeque<>(List.of(clientEnd)));
    }

    private record Side(Queue<Connection> arrivals) implements Endpoint {
        @Override
        public @Nullable Connection poll() {
            return arrivals.poll();
        }

        @Override
        public String address() {
            return "pipe";
        }

        @Override
        public void close() {}
    }

    private final class End implements Connection {
        private final ByteBuffer[] inbox = Stream.generate(() -> ByteBuffer.allocate(SLOT_BYTES))
                .limit(SLOTS)
                .toArray(ByteBuffer[]::new);
        private int written;
        private int read;
        private long bytes;

        @Override
        public @Nullable ByteBuffer receive() {
            if (read < written) {
                return inbox[read++];
            }
            read = 0;
            written = 0;
            return null;
        }

        @Override
        public void send(byte[] message, int offset, int length) {
            End other = this == hostEnd ? clientEnd : hostEnd;
            other.inbox[other.written++].clear().put(message, offset, length).flip();
            other.bytes += length;
        }

        @Override
        public long queuedBytes() {
            return 0;
        }

        @Override
        public @Nullable Disconnect ended() {
            return null;
        }

        @Override
        public String remoteAddress() {
            return "pipe";
        }

        @Override
        public void close() {}
    }
}
