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
    private static final int DATAGRAM_BYTES = 1150;

    /** For the rare tick that also has a pulse and a grant of credit, so that it is not weighed as the game's garbage. */
    private static final int SPARE_BUFFERS = 4;

    private final Queue<Connection> joiners = new ArrayDeque<>();
    private final int datagramBytes;
    private final boolean keepsBuffers;
    private long bytesToClients;
    private long bytesToHost;
    private int lossPercent;
    private int datagramsSent;

    /** Lines with no datagrams, like TCP's. */
    public Pipe() {
        this(0, true);
    }

    private Pipe(int datagramBytes, boolean keepsBuffers) {
        this.datagramBytes = datagramBytes;
        this.keepsBuffers = keepsBuffers;
    }

    /** Lines that also have datagrams, of the size that QUIC's have. */
    public static Pipe withDatagrams() {
        return new Pipe(DATAGRAM_BYTES, true);
    }

    /** Lines that free their buffers once those are read, so that they add nothing to a heap that is weighed. */
    public static Pipe freeingBuffers() {
        return new Pipe(0, false);
    }

    /** From now on, loses this share of the datagrams in each direction. They still count as sent. */
    public void setLossPercent(int percent) {
        lossPercent = percent;
    }

    public long bytesBothWays() {
        return bytesToClients + bytesToHost;
    }

    public long bytesToClients() {
        return bytesToClients;
    }

    @Override
    public Endpoint listen(Limits limits) {
        return new Side(joiners);
    }

    @Override
    public Endpoint connect(Limits limits) {
        Direction down = new Direction(new Lane(MESSAGE_BYTES), new Lane(datagramBytes));
        Direction up = new Direction(new Lane(MESSAGE_BYTES), new Lane(datagramBytes));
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

    private record Direction(Lane messages, Lane datagrams) {}

    private final class Lane {
        private final List<ByteBuffer> buffers = new ArrayList<>();
        private final int bufferBytes;
        private int written;
        private int read;
        private boolean grew;

        Lane(int bufferBytes) {
            this.bufferBytes = bufferBytes;
        }

        void add(byte[] message, int offset, int length) {
            if (written == buffers.size()) {
                buffers.add(ByteBuffer.allocate(bufferBytes));
                grew = true;
            }
            if (buffers.get(written).capacity() < length) {
                buffers.set(written, ByteBuffer.allocate(2 * length));
            }
            buffers.get(written++).clear().put(message, offset, length).flip();
        }

        @Nullable
        ByteBuffer next() {
            if (read < written) {
                return buffers.get(read++);
            }
            for (int i = 0; grew && i < SPARE_BUFFERS; i++) {
                buffers.add(ByteBuffer.allocate(bufferBytes));
            }
            if (!keepsBuffers) {
                buffers.clear();
            }
            grew = false;
            read = 0;
            written = 0;
            return null;
        }
    }

    private final class End implements Connection {
        private final Direction in;
        private final Direction out;
        private final boolean hosts;

        End(Direction in, Direction out, boolean hosts) {
            this.in = in;
            this.out = out;
            this.hosts = hosts;
        }

        @Override
        public @Nullable ByteBuffer receive() {
            return in.messages.next();
        }

        @Override
        public void send(byte[] message, int offset, int length) {
            out.messages.add(message, offset, length);
            count(length);
        }

        @Override
        public int maxDatagramBytes() {
            return datagramBytes;
        }

        @Override
        public void sendDatagram(byte[] datagram, int offset, int length) {
            if (Dice.roll(datagramsSent++, 0, 100) >= lossPercent) {
                out.datagrams.add(datagram, offset, length);
            }
            count(length);
        }

        @Override
        public @Nullable ByteBuffer receiveDatagram() {
            return in.datagrams.next();
        }

        private void count(int length) {
            if (hosts) {
                bytesToClients += length;
            } else {
                bytesToHost += length;
            }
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
