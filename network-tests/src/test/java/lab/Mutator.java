package lab;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/** A client's transport that, when armed, damages one of the next packets in either direction. */
final class Mutator implements Transport {
    private static final byte[] EDGES = {0, 1, 2, 0x3f, 0x40, 0x7f, (byte) 0x80, (byte) 0xff};

    long toHost;
    long toClient;

    private final Transport real;
    private final Random random;
    private byte[] earlier = {0};
    private Connection latest;
    private int countdown = -1;

    Mutator(Transport real, Random random) {
        this.real = real;
        this.random = random;
    }

    /** Breaks the latest connection. */
    void hangUp() {
        latest.close();
    }

    /** One at a time, so that none is left unread behind another that ended the connection. */
    void arm() {
        countdown = countdown < 0 ? random.nextInt(4) : countdown;
    }

    @Override
    public Endpoint listen(Limits limits) {
        return real.listen(limits);
    }

    @Override
    public Endpoint connect(Limits limits) {
        Endpoint endpoint = real.connect(limits);
        return new Endpoint() {
            @Override
            public Connection poll() {
                latest = endpoint.poll();
                return new Damaging(latest);
            }

            @Override
            public String address() {
                return endpoint.address();
            }

            @Override
            public void close() {
                endpoint.close();
            }
        };
    }

    private byte[] pass(byte[] packet, boolean outgoing) {
        if (countdown < 0 || countdown-- > 0) {
            earlier = packet;
            return packet;
        }
        toHost += outgoing ? 1 : 0;
        toClient += outgoing ? 0 : 1;
        byte[] damaged = packet;
        while (Arrays.equals(damaged, packet) || random.nextInt(4) == 0) {
            damaged = mutate(damaged.length == 0 ? packet : damaged);
        }
        return damaged;
    }

    private byte[] mutate(byte[] packet) {
        int at = random.nextInt(packet.length);
        byte[] copy = packet.clone();
        Bytes head = new Bytes().raw(Arrays.copyOf(packet, at));
        byte[] tail = Arrays.copyOfRange(packet, at, packet.length);
        switch (random.nextInt(12)) {
            case 0 -> copy = head.array();
            case 1 ->
                copy = head.varints(random.nextLong() >>> random.nextInt(64))
                        .raw(tail)
                        .array();
            case 2 ->
                copy = head.raw(Arrays.copyOfRange(earlier, random.nextInt(earlier.length), earlier.length))
                        .array();
            case 3 -> copy = head.raw(Arrays.copyOfRange(tail, 1, tail.length)).array();
            case 4, 5 -> copy[at] = EDGES[random.nextInt(EDGES.length)];
            case 6, 7 -> copy[at] += (byte) (random.nextInt(5) - 2);
            default -> copy[at] ^= (byte) (1 << random.nextInt(8));
        }
        return copy;
    }

    private final class Damaging implements Connection {
        private final Connection line;

        Damaging(Connection line) {
            this.line = line;
        }

        @Override
        public ByteBuffer receive() {
            return incoming(line.receive());
        }

        @Override
        public ByteBuffer receiveDatagram() {
            return incoming(line.receiveDatagram());
        }

        @Override
        public void send(byte[] bytes, int offset, int length) {
            new Bytes()
                    .raw(pass(Arrays.copyOfRange(bytes, offset, offset + length), true))
                    .sendTo(line);
        }

        @Override
        public void sendDatagram(byte[] bytes, int offset, int length) {
            byte[] packet = pass(Arrays.copyOfRange(bytes, offset, offset + length), true);
            line.sendDatagram(packet, 0, Math.min(packet.length, line.maxDatagramBytes()));
        }

        @Override
        public int maxDatagramBytes() {
            return line.maxDatagramBytes();
        }

        @Override
        public long queuedBytes() {
            return line.queuedBytes();
        }

        @Override
        public Disconnect ended() {
            return line.ended();
        }

        @Override
        public String remoteAddress() {
            return line.remoteAddress();
        }

        @Override
        public void close() {
            line.close();
        }

        private ByteBuffer incoming(ByteBuffer packet) {
            return packet == null ? null : ByteBuffer.wrap(pass(packet.array(), false));
        }
    }
}
