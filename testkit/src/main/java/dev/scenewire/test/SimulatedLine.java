package dev.scenewire.test;

import dev.scenewire.internal.peer.Inspector;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One client's connection, with an end for each side. */
final class SimulatedLine {
    /** What QUIC leaves of a packet that any network carries. */
    private static final int DATAGRAM_BYTES = 1156;

    /** More that wait to be read are lost, as in a socket's buffer. */
    private static final int MOST_DATAGRAMS = 4096;

    @SuppressWarnings("ArrayRecordComponent") // Packets are never compared.
    private record Packet(double arrival, byte[] bytes) {}

    final End hostEnd;
    final End clientEnd;
    private final SimulatedTransport network;
    private final SimulatedRoute route;
    private final int number;
    private final boolean datagrams;
    private boolean broken;

    SimulatedLine(SimulatedTransport network, SimulatedRoute route, int number, int hostLimit, int clientLimit) {
        this.network = network;
        this.route = route;
        this.number = number;
        datagrams = network.datagrams;
        hostEnd = new End(hostLimit);
        clientEnd = new End(clientLimit);
        hostEnd.heartbeats = network.hosted;
    }

    /** Ends the connection for both sides at once. All that is on its way is lost. */
    void sever() {
        broken = true;
    }

    final class End implements Transport.Connection {
        private final int maxMessageBytes;
        private final Queue<Packet> inbox = new ArrayDeque<>();
        private final Queue<Packet> datagramInbox = new PriorityQueue<>(Comparator.comparingDouble(Packet::arrival));
        private long inboxBytes;
        private long bytesSent;
        private double closedAt = Double.POSITIVE_INFINITY;
        private @Nullable Disconnect failure;
        private boolean heartbeats;
        private double silentSeconds;

        End(int maxMessageBytes) {
            this.maxMessageBytes = maxMessageBytes;
        }

        @Override
        public @Nullable ByteBuffer receive() {
            Packet next = inbox.peek();
            if (next == null || route.cut || broken || failure != null || next.arrival > network.now()) {
                return null;
            } else if (next.bytes.length > maxMessageBytes) {
                String detail = "a message's size is " + next.bytes.length + ", and the limit is " + maxMessageBytes;
                failure = new Disconnect(Disconnect.Reason.TOO_LARGE, detail);
                return null;
            }
            inboxBytes -= next.bytes.length;
            return ByteBuffer.wrap(inbox.remove().bytes);
        }

        @Override
        public void send(byte[] bytes, int offset, int length) {
            if (!isClosed() && !other().isClosed()) {
                other().inbox
                        .add(new Packet(network.drawArrival(), Arrays.copyOfRange(bytes, offset, offset + length)));
                other().inboxBytes += length;
                bytesSent += length;
            }
        }

        @Override
        public int maxDatagramBytes() {
            return datagrams ? DATAGRAM_BYTES : 0;
        }

        @Override
        public void sendDatagram(byte[] bytes, int offset, int length) {
            if (length > maxDatagramBytes()) {
                throw new IllegalArgumentException(
                        "A datagram's size is " + length + ", and the limit is " + maxDatagramBytes());
            }
            bytesSent += length;
            Queue<Packet> there = other().datagramInbox;
            for (int copies = network.conditions.drawCopies(network.random); copies > 0; copies--) {
                double arrival = network.now() + network.conditions.drawPassage(network.random);
                if (!route.cut && !isClosed() && !other().isClosed() && there.size() < MOST_DATAGRAMS) {
                    there.add(new Packet(arrival, Arrays.copyOfRange(bytes, offset, offset + length)));
                }
            }
        }

        @Override
        public @Nullable ByteBuffer receiveDatagram() {
            Packet next = datagramInbox.peek();
            return next == null || route.cut || broken || next.arrival > network.now()
                    ? null
                    : ByteBuffer.wrap(datagramInbox.remove().bytes);
        }

        @Override
        public void sendHeartbeats(double intervalSeconds) {
            heartbeats = true;
        }

        @Override
        public double silentSeconds() {
            return other().heartbeats ? silentSeconds : -1;
        }

        /** Heartbeats are not simulated as packets: they arrive as long as the line is whole. */
        void listen(double seconds) {
            silentSeconds = route.cut ? silentSeconds + seconds : 0;
        }

        @Override
        public long queuedBytes() {
            return other().inboxBytes;
        }

        @Override
        public @Nullable Disconnect ended() {
            if (failure == null && broken) {
                failure = new Disconnect(Disconnect.Reason.CONNECTION_LOST, "the connection broke");
            } else if (failure == null && !route.cut && inbox.isEmpty() && other().closedAt <= network.now()) {
                failure = new Disconnect(Disconnect.Reason.CONNECTION_LOST, "the other side closed the connection");
            }
            return failure;
        }

        @Override
        public String remoteAddress() {
            return this == hostEnd ? "test client " + number : SimulatedTransport.ADDRESS;
        }

        @Override
        public void close() {
            closedAt = Math.min(closedAt, network.drawArrival());
            inbox.clear();
            datagramInbox.clear();
            inboxBytes = 0;
        }

        long bytesSent() {
            return bytesSent;
        }

        /** Whether more than keep-alives is on its way to this end. */
        boolean expectsNews() {
            return !route.cut
                    && !isClosed()
                    && (broken
                            || other().isClosed()
                            || Stream.concat(inbox.stream(), datagramInbox.stream())
                                    .anyMatch(packet -> !Inspector.isKeepAlive(packet.bytes, this == clientEnd)));
        }

        private boolean isClosed() {
            return Double.isFinite(closedAt);
        }

        private End other() {
            return this == hostEnd ? clientEnd : hostEnd;
        }
    }
}
