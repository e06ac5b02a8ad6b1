package dev.scenewire.server;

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
 * One world's transport. A connection stays the server's until the world polls it, so one that comes during a close
 * is not lost: it is still here for the next world of that name. Any thread may call it.
 */
final class Doorway implements Transport, Transport.Endpoint {
    private final String address;
    private final int maxMessageBytes;
    private final Deque<RoutedConnection> waiting = new ArrayDeque<>();
    private final List<RoutedConnection> taken = new ArrayList<>();
    private String lastSource = "";
    private @Nullable Moment emptySince;
    private boolean listening;
    private boolean visited;
    private boolean shut;

    Doorway(String address, int maxMessageBytes) {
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
        RoutedConnection next = shut ? null : waiting.poll();
        if (next != null) {
            visited = true;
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
        shut = true;
        taken.forEach(RoutedConnection::close);
        taken.clear();
    }

    /** Closes for a world that cannot be trusted to say goodbye. */
    synchronized void evacuate(Disconnect cause) {
        shut = true;
        taken.forEach(connection -> connection.turnAway(cause));
        taken.clear();
    }

    synchronized void add(RoutedConnection connection) {
        waiting.add(connection);
        lastSource = connection.source;
        emptySince = null;
    }

    /** For the world's thread, when it has no player. It counts as empty until the next connection comes. */
    synchronized void noteNoPlayers() {
        if (emptySince == null && isVacant()) {
            emptySince = Moment.now();
        }
    }

    /** Since when the world has had neither a player nor a connection, or null. */
    synchronized @Nullable Moment emptySince() {
        return emptySince;
    }

    /** Whether this source keeps the world open. With no connection, that is the last to come, who may yet resume. */
    synchronized boolean isHeldBy(String source) {
        if (isVacant()) {
            return emptySince == null && lastSource.equals(source);
        }
        return Stream.concat(waiting.stream(), taken.stream()).anyMatch(connection -> connection.source.equals(source));
    }

    /** Leaves those who come from now on to the next world of this name. */
    synchronized void shut() {
        shut = true;
    }

    /** Takes back those of the waiting connections that match, oldest first. */
    synchronized List<RoutedConnection> takeBack(Predicate<RoutedConnection> which) {
        if (waiting.isEmpty()) {
            return List.of();
        }
        List<RoutedConnection> back = new ArrayList<>();
        waiting.removeIf(connection -> which.test(connection) && back.add(connection));
        return back;
    }

    synchronized boolean isListening() {
        return listening;
    }

    /** Whether the world has ever taken a connection. */
    synchronized boolean wasVisited() {
        return visited;
    }

    /** Whether nobody is connected or joining. It also forgets the connections that have closed. */
    synchronized boolean isVacant() {
        taken.removeIf(RoutedConnection::isClosed);
        return waiting.isEmpty() && taken.isEmpty();
    }
}
