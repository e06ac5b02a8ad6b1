package dev.scenewire.net;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Carries whole messages, reliably and in order, and perhaps datagrams. It knows nothing of what is in them. A world
 * polls it as it ticks, so a transport never calls game code. One thread uses a connection at a time, but not always the
 * same one. Only {@link #listen} and {@link Endpoint#close} may block.
 */
public interface Transport {
    /**
     * Starts to accept connections.
     *
     * @throws java.io.UncheckedIOException where the address cannot be bound
     */
    Endpoint listen(Limits limits);

    /** Starts one connection, which the first {@link Endpoint#poll} gives. If it fails, it has {@link Connection#ended}. */
    Endpoint connect(Limits limits);

    /**
     * Whether what {@link #connect} sends is safe from eavesdroppers, because it is encrypted or never leaves this machine.
     * A client sends its credentials only where this is true.
     */
    default boolean isConfidential() {
        return false;
    }

    /**
     * What a transport has to refuse by itself, before it allocates.
     *
     * @param maxMessageBytes a longer incoming message ends its connection
     * @param maxConnections how many may be open at once, polled or not
     */
    record Limits(int maxMessageBytes, int maxConnections) {}

    /** One world's side of a transport. */
    interface Endpoint extends AutoCloseable {
        /** The next new connection, or null. */
        @Nullable
        Connection poll();

        /** The address that a client joins, with the port that was really bound. */
        String address();

        /** Closes every connection and frees the port. It waits, up to a limit, while the other sides take the last messages. */
        @Override
        void close();
    }

    /** A two-way stream of messages. */
    interface Connection {
        /** The next message, or null. It is backed by an array, and is the caller's until the next call. */
        @Nullable
        ByteBuffer receive();

        /** Copies and queues one message, also while the connection is still being made. */
        void send(byte[] bytes, int offset, int length);

        /** The longest datagram that can be sent, or 0 where there are none. It is settled once a message has arrived. */
        default int maxDatagramBytes() {
            return 0;
        }

        /** Copies and sends bytes that may be lost, overtaken or repeated. Where the connection is full, they are dropped. */
        default void sendDatagram(byte[] bytes, int offset, int length) {
            throw new UnsupportedOperationException("This connection has no datagrams");
        }

        /** The next datagram, or null. It is backed by an array, and is the caller's until the next call. */
        default @Nullable ByteBuffer receiveDatagram() {
            return null;
        }

        /**
         * From now on, lets the other side hear from this one at least this often, also while no world uses the connection.
         * Heartbeats are not delivered as messages. A later call replaces the interval.
         */
        default void sendHeartbeats(double intervalSeconds) {}

        /**
         * The seconds of real time since anything arrived, a heartbeat included, or since the connection was started. Time
         * in which this side could not listen does not count. A transport without heartbeats returns a negative number,
         * and the world then judges the other side by its messages alone.
         */
        default double silentSeconds() {
            return -1;
        }

        /** How many of the bytes given to {@link #send} are still held in memory. */
        long queuedBytes();

        /** Why the other side is gone, once every message before that has been received. Null until then. */
        @Nullable
        Disconnect ended();

        /** The other side's address, for logs and bans. */
        String remoteAddress();

        /** Closes once what is queued has left, or the other side has stopped taking it. Closing twice is harmless. */
        void close();
    }
}
