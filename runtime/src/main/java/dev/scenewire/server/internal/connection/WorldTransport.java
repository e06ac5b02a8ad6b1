package dev.scenewire.server.internal.connection;

import dev.scenewire.internal.platform.Stopwatch;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The transport that one world is hosted on. A connection belongs to the server until the world polls it, so one that
 * arrives while the world closes is kept for the next world of that name. Any thread may call it.
 */
public final class WorldTransport implements Transport, Transport.Endpoint {
    private final String address;
    private final int maxMessageBytes;
    private final Deque<RoutedConnection> waiting = new ArrayDeque<>();
    private final List<RoutedConnection> taken = new ArrayList<>();
    private String lastSource = "";
    private @Nullable Stopwatch emptySince;
    private boolean listening;
    private boolean accepted;
    private boolean stopped;

    public WorldTransport(String address, int maxMessageBytes) {
        this.address = address;
        this.maxMessageBytes = maxMessageBytes;
    }

    @Override
    public synchronized Endpoint listen(Limits limits) {
        if (listening) {
            throw new IllegalStateException("A request's transport serves one world, and this one has its world");
        } else if (limits.maxMessageBytes() > maxMessageBytes) {
            throw new IllegalArgumentException("The world allows messages of " + limits.maxMessageBytes()
                    + " bytes, and the server " + maxMessageBytes + ". Raise maxMessageBytes in ServerSettings.");
        }
        listening = true;
        return this;
    }

    @Override
    public Endpoint connect(Limits limits) {
        throw new UnsupportedOperationException("A request's transport is for host(), not for join()");
    }

    @Override
    public synchronized @Nullable Connection poll() {
        RoutedConnection next = stopped ? null : waiting.poll();
        if (next != null) {
            accepted = true;
            taken.add(next);
        }
        return next;
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public synchronized void close() {
        stopped = true;
        taken.forEach(RoutedConnection::close);
        taken.clear();
    }

    /** Tells the clients of a failed world why, and closes their connections. */
    public synchronized void disconnectAll(Disconnect cause) {
        stopped = true;
        taken.forEach(connection -> connection.turnAway(cause));
        taken.clear();
    }

    public synchronized void add(RoutedConnection connection) {
        waiting.add(connection);
        lastSource = connection.source;
        emptySince = null;
    }

    /** For the world's thread, when it has no player. It counts as empty until the next connection comes. */
    public synchronized void noteNoPlayers() {
        if (emptySince == null && hasNoConnections()) {
            emptySince = Stopwatch.start();
        }
    }

    /** Since when the world has had neither a player nor a connection, or null. */
    public synchronized @Nullable Stopwatch emptySince() {
        return emptySince;
    }

    /**
     * Whether this address keeps the world open. If nobody is connected, the last to connect does, as it may resume.
     */
    public synchronized boolean isKeptOpenBy(String source) {
        if (hasNoConnections()) {
            return emptySince == null && lastSource.equals(source);
        }
        return Stream.concat(waiting.stream(), taken.stream()).anyMatch(connection -> connection.source.equals(source));
    }

    /** Leaves later connections to the next world of this name. */
    public synchronized void stopAccepting() {
        stopped = true;
    }

    /** Removes and returns the matching connections that the world has yet to poll, oldest first. */
    public synchronized List<RoutedConnection> removeWaiting(Predicate<RoutedConnection> which) {
        if (waiting.isEmpty()) {
            return List.of();
        }
        List<RoutedConnection> back = new ArrayList<>();
        waiting.removeIf(connection -> which.test(connection) && back.add(connection));
        return back;
    }

    public synchronized boolean isListening() {
        return listening;
    }

    /** Whether the world has ever taken a connection. */
    public synchronized boolean hasAccepted() {
        return accepted;
    }

    /** Whether nobody is connected or joining. It also forgets the connections that have closed. */
    public synchronized boolean hasNoConnections() {
        taken.removeIf(RoutedConnection::isClosed);
        return waiting.isEmpty() && taken.isEmpty();
    }
}
