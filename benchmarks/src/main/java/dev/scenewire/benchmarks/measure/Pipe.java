package dev.scenewire.benchmarks.measure;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Lines in memory that copy each message once and, in a steady state, allocate nothing. */
public final class Pipe implements Transport {
    private static final int MESSAGE_BYTES = 16_384;

    /** For the rare tick that also has a pulse and a grant of credit, so that it is not weighed as the game's garbage. */
    private static final int SPARE_BUFFERS = 4;

    private final Queue<Connection> joiners = new ArrayDeque<>();
    private long bytesToClients;

    public long bytesToClients() {
        return bytesToClients;
    }

    @Override
    public Endpoint listen(Limits limits) {
        return new Side(joiners);
    }

    @Override
    public Endpoint connect(Limits limits) {
        Lane down = new Lane();
        Lane up = new Lane();
        joiners.add(new End(up, down, true));
        return new Side(new ArrayDeque<>(List.of(new End(down, up, false))));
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

    private static final class Lane {
        private final List<ByteBuffer> buffers = new ArrayList<>();
        private int written;
        private int read;
        private boolean grew;

        void add(byte[] message, int offset, int length) {
            if (written == buffers.size()) {
                buffers.add(ByteBuffer.allocate(MESSAGE_BYTES));
                grew = true;
            }
            buffers.get(written++).clear().put(message, offset, length).flip();
        }

        @Nullable
        ByteBuffer next() {
            if (read < written) {
                return buffers.get(read++);
            }
            for (int i = 0; grew && i < SPARE_BUFFERS; i++) {
                buffers.add(ByteBuffer.allocate(MESSAGE_BYTES));
            }
            grew = false;
            read = 0;
            written = 0;
            return null;
        }
    }

    private final class End implements Connection {
        private final Lane in;
        private final Lane out;
        private final boolean hosts;

        End(Lane in, Lane out, boolean hosts) {
            this.in = in;
            this.out = out;
            this.hosts = hosts;
        }

        @Override
        public @Nullable ByteBuffer receive() {
            return in.next();
        }

        @Override
        public void send(byte[] message, int offset, int length) {
            out.add(message, offset, length);
            bytesToClients += hosts ? length : 0;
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
