package dev.scenewire.test;

import dev.scenewire.internal.net.Inspector;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One client's connection, with an end for each side. */
final class SimulatedLine {
    @SuppressWarnings("ArrayRecordComponent") // Packets are never compared.
    private record Packet(double arrival, byte[] bytes) {}

    final End hostEnd;
    final End clientEnd;
    private final SimulatedTransport network;
    private final int number;
    boolean cut;

    SimulatedLine(SimulatedTransport network, int number, int hostLimit, int clientLimit) {
        this.network = network;
        this.number = number;
        hostEnd = new End(hostLimit);
        clientEnd = new End(clientLimit);
    }

    final class End implements Transport.Connection {
        private final int maxMessageBytes;
        private final Queue<Packet> inbox = new ArrayDeque<>();
        private long inboxBytes;
        private long bytesSent;
        private double closedAt = Double.POSITIVE_INFINITY;
        private @Nullable Disconnect failure;

        End(int maxMessageBytes) {
            this.maxMessageBytes = maxMessageBytes;
        }

        @Override
        public @Nullable ByteBuffer receive() {
            Packet next = inbox.peek();
            if (next == null || cut || failure != null || next.arrival > network.now()) {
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
        public long queuedBytes() {
            return other().inboxBytes;
        }

        @Override
        public @Nullable Disconnect ended() {
            if (failure == null && !cut && inbox.isEmpty() && other().closedAt <= network.now()) {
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
            inboxBytes = 0;
        }

        long bytesSent() {
            return bytesSent;
        }

        /** Whether more than keep-alives is on its way to this end. */
        boolean expectsNews() {
            return !cut
                    && !isClosed()
                    && (other().isClosed()
                            || inbox.stream()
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
