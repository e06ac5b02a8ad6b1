package lab;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A bad line on loopback, between any number of QUIC clients and one host. It delays and loses each UDP packet by
 * itself, in both directions, so jitter reorders them. The seed fixes which packets of each direction are lost, but not
 * what the peers put in them.
 */
final class LossyRelay implements AutoCloseable {
    /** One direction's latency, the most that a packet is earlier or later than that, and the share that is lost. */
    record Line(Duration latency, Duration jitter, double loss) {
        static final Line PERFECT = new Line(Duration.ZERO, Duration.ZERO, 0);
        static final Line BAD = new Line(Duration.ofMillis(150), Duration.ofMillis(30), 0.1);
    }

    private record Packet(long due, ByteBuffer bytes, DatagramChannel from, SocketAddress to) {}

    private final String hostAddress;
    private final InetSocketAddress host;
    private final Random towardsHost;
    private final Random towardsClients;
    private final Selector selector;
    private final DatagramChannel front;
    private final int port;
    private final Map<SocketAddress, DatagramChannel> backsByClient = new HashMap<>();
    private final Queue<Packet> inFlight = new PriorityQueue<>(Comparator.comparingLong(Packet::due));
    private final ByteBuffer received = ByteBuffer.allocate(65_536);
    private final AtomicLong lost = new AtomicLong();
    private final Thread thread = new Thread(this::relayUntilClosed, "lossy-relay");

    private volatile Line line;
    private volatile boolean cut;
    private volatile boolean closed;
    private volatile IOException failure;

    /** Relays to the host whose {@code address()} this is. */
    LossyRelay(String hostAddress, long seed, Line line) {
        this.hostAddress = hostAddress;
        this.line = line;
        host = new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(hostAddress).getPort());
        Random seeds = new Random(seed);
        towardsHost = new Random(seeds.nextLong());
        towardsClients = new Random(seeds.nextLong());
        try {
            selector = Selector.open();
            front = open(null);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        port = front.socket().getLocalPort();
        thread.setDaemon(true);
        thread.start();
    }

    int port() {
        return port;
    }

    /** What a client joins: the host's address, pin and all, with the relay's port. */
    String address() {
        return hostAddress.replace(":" + host.getPort(), ":" + port);
    }

    /** Applies to the packets that come from now on. */
    void setLine(Line line) {
        this.line = line;
    }

    /** Loses every packet, those in flight too, until {@link #mend}. */
    void cut() {
        cut = true;
    }

    void mend() {
        cut = false;
    }

    long lostPackets() {
        return lost.get();
    }

    @Override
    public void close() throws IOException, InterruptedException {
        closed = true;
        selector.wakeup();
        thread.join();
        selector.close();
        front.close();
        for (DatagramChannel back : backsByClient.values()) {
            back.close();
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void relayUntilClosed() {
        try {
            while (!closed) {
                Packet next = inFlight.peek();
                selector.select(next == null ? 0 : Math.max(1, (next.due - System.nanoTime()) / 1_000_000));
                for (SelectionKey key : selector.selectedKeys()) {
                    receive((DatagramChannel) key.channel(), (SocketAddress) key.attachment());
                }
                selector.selectedKeys().clear();
                deliverDue();
            }
        } catch (IOException cause) {
            failure = cause;
        }
    }

    private void receive(DatagramChannel channel, SocketAddress client) throws IOException {
        SocketAddress sender = channel.receive(received.clear());
        if (sender == null) {
            return;
        }
        if (channel != front) {
            delay(towardsClients, front, client);
            return;
        }
        // A socket for each client, so that the host tells them apart.
        if (!backsByClient.containsKey(sender)) {
            backsByClient.put(sender, open(sender));
        }
        delay(towardsHost, backsByClient.get(sender), host);
    }

    private void delay(Random random, DatagramChannel from, SocketAddress to) {
        Line now = line;
        long jitter = (long) (now.jitter.toNanos() * random.nextDouble(-1, 1));
        if (random.nextDouble() < now.loss || cut) {
            lost.incrementAndGet();
            return;
        }
        ByteBuffer copy =
                ByteBuffer.allocate(received.position()).put(received.flip()).flip();
        inFlight.add(new Packet(System.nanoTime() + now.latency.toNanos() + jitter, copy, from, to));
    }

    private void deliverDue() throws IOException {
        while (!inFlight.isEmpty() && inFlight.peek().due <= System.nanoTime()) {
            Packet packet = inFlight.remove();
            if (cut) {
                lost.incrementAndGet();
            } else {
                packet.from.send(packet.bytes, packet.to);
            }
        }
    }

    private DatagramChannel open(SocketAddress client) throws IOException {
        DatagramChannel channel = DatagramChannel.open();
        channel.socket().setReceiveBufferSize(1 << 20);
        channel.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, client);
        return channel;
    }
}
