package dev.scenewire.benchmarks.predict;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** For one client: holds what it receives for a number of ticks. In a steady state it allocates nothing. */
final class DelayedTransport implements Transport {
    private static final int MESSAGE_BYTES = 16_384;

    /** For the rare tick with more messages than usual, so that they are not weighed as the game's garbage. */
    private static final int SPARE_MESSAGES = 8;

    private static final class Message {
        ByteBuffer bytes = ByteBuffer.allocate(MESSAGE_BYTES);
        long due;
    }

    private final Transport delegate;
    private final int delayTicks;
    private final Queue<Message> held = new ArrayDeque<>();
    private final Queue<Message> free = new ArrayDeque<>();
    private @Nullable Connection connection;
    private long now;

    DelayedTransport(Transport delegate, int delayTicks) {
        this.delegate = delegate;
        this.delayTicks = delayTicks;
        for (int i = 0; i < delayTicks + SPARE_MESSAGES; i++) {
            free.add(new Message());
        }
    }

    /** Takes what the host has just sent, so that the copy is no part of the client's tick. */
    void tick() {
        now++;
        while (connection != null) {
            ByteBuffer arrived = connection.receive();
            if (arrived == null) {
                return;
            }
            Message message = free.isEmpty() ? new Message() : free.remove();
            if (message.bytes.capacity() < arrived.remaining()) {
                message.bytes = ByteBuffer.allocate(2 * arrived.remaining());
            }
            message.bytes.clear().put(arrived).flip();
            message.due = now + delayTicks;
            held.add(message);
        }
    }

    @Override
    public Endpoint listen(Limits limits) {
        throw new UnsupportedOperationException("Only a client's side is delayed");
    }

    @Override
    public Endpoint connect(Limits limits) {
        return new Side(delegate.connect(limits));
    }

    private final class Side implements Endpoint {
        private final Endpoint real;

        Side(Endpoint real) {
            this.real = real;
        }

        @Override
        public @Nullable Connection poll() {
            Connection next = real.poll();
            if (next == null) {
                return null;
            }
            connection = next;
            return new End(next);
        }

        @Override
        public String address() {
            return real.address();
        }

        @Override
        public void close() {
            real.close();
        }
    }

    private final class End implements Connection {
        private final Connection real;

        End(Connection real) {
            this.real = real;
        }

        @Override
        public @Nullable ByteBuffer receive() {
            Message next = held.peek();
            if (next == null || next.due > now) {
                return null;
            }
            free.add(held.remove());
            return next.bytes;
        }

        @Override
        public void send(byte[] bytes, int offset, int length) {
            real.send(bytes, offset, length);
        }

        @Override
        public long queuedBytes() {
            return real.queuedBytes();
        }

        @Override
        public @Nullable Disconnect ended() {
            return held.isEmpty() ? real.ended() : null;
        }

        @Override
        public String remoteAddress() {
            return real.remoteAddress();
        }

        @Override
        public void close() {
            real.close();
        }
    }
}
