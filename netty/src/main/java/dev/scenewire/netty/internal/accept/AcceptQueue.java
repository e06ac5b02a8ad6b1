package dev.scenewire.netty.internal.accept;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.netty.internal.connection.SocketConnection;
import io.netty.channel.Channel;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A host's accepted connections, and the limit on their number. Any thread may poll; the rest is for the I/O thread.
 *
 * <p>The world limits how many connections each address keeps open, but cannot count those that it has closed or has
 * yet to poll. At the limit those are evicted first, so one address cannot fill the host with them.
 */
public final class AcceptQueue {
    private record Accepted(SocketConnection connection, String source) {}

    private final int maxConnections;
    private final Queue<Accepted> queue = new ArrayDeque<>();
    private final Set<Accepted> open = new HashSet<>();
    private final AddressGroups<Accepted> openAndUnpolled = new AddressGroups<>();
    private final AddressGroups<Accepted> closing = new AddressGroups<>();
    private @Nullable Runnable onAllClosed;

    public AcceptQueue(int maxConnections) {
        this.maxConnections = maxConnections;
    }

    public synchronized @Nullable SocketConnection poll() {
        Accepted next = queue.poll();
        if (next == null) {
            return null;
        }
        openAndUnpolled.remove(next.source, next);
        next.connection.link.heartbeats.setUnpolled(false);
        return next.connection;
    }

    public boolean isClosing() {
        return onAllClosed != null;
    }

    /** Whether there is room for this client, or room can be made. */
    public synchronized boolean hasRoomFor(InetSocketAddress client) {
        return !isClosing() && (open.size() < maxConnections || evictableFor(client) != null);
    }

    /** Closes another connection if it must, and says whether there is room now. */
    public synchronized boolean makeRoomFor(InetSocketAddress client) {
        Accepted other = open.size() < maxConnections || isClosing() ? null : evictableFor(client);
        if (other != null) {
            release(other);
            other.connection.link.gracefulClose.giveUp("a newcomer needed its place");
        }
        return open.size() < maxConnections && !isClosing();
    }

    /**
     * Ends a successful handshake, and says whether to add its connection. If there is no room, it refuses the client.
     */
    public boolean completeHandshake(PendingHandshakes.Pending handshake) {
        if (!makeRoomFor(handshake.client)) {
            handshake.refuse(Reason.FULL, "the host has its " + maxConnections + " connections");
            return false;
        }
        return handshake.end();
    }

    /** Offers a connection for which there is room. It keeps its place until the channel closes. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public synchronized void add(SocketConnection connection, Channel channel) {
        if (queue.size() >= maxConnections) {
            forgetOldestClosed();
        }
        Accepted accepted = new Accepted(connection, AddressShares.sourceOf(connection.remoteAddress()));
        open.add(accepted);
        queue.add(accepted);
        connection.link.heartbeats.setUnpolled(true);
        openAndUnpolled.add(accepted.source, accepted);
        connection.link.whenClosing(() -> markClosing(accepted));
        channel.closeFuture().addListener(closed -> {
            release(accepted);
            finishIfDone();
        });
    }

    public synchronized void closeAll(Runnable then) {
        onAllClosed = then;
        queue.clear();
        open.forEach(accepted -> accepted.connection.close());
        finishIfDone();
    }

    public synchronized void giveUpOnAll(String why) {
        List.copyOf(open).forEach(accepted -> accepted.connection.link.gracefulClose.giveUp(why));
    }

    private @Nullable Accepted evictableFor(InetSocketAddress client) {
        if (closing.size() > 0) {
            return closing.oldestOfBusiest();
        } else if (openAndUnpolled.size() == 0) {
            return null;
        }
        Accepted oldest = openAndUnpolled.oldestOfBusiest();
        int withNewcomer = openAndUnpolled.count(PendingHandshakes.sourceOf(client)) + 1;
        return openAndUnpolled.count(oldest.source) > withNewcomer ? oldest : null;
    }

    private synchronized void markClosing(Accepted accepted) {
        if (open.contains(accepted)) {
            closing.add(accepted.source, accepted);
        }
    }

    private synchronized void release(Accepted accepted) {
        open.remove(accepted);
        openAndUnpolled.remove(accepted.source, accepted);
        closing.remove(accepted.source, accepted);
    }

    /** Makes room in a full queue. Fewer than the limit are open, so one of those that wait has closed. */
    private void forgetOldestClosed() {
        queue.stream().filter(waiting -> !open.contains(waiting)).findFirst().ifPresent(oldest -> {
            queue.remove(oldest);
            // No world will empty its inbox, which may hold some of the endpoint's read-ahead.
            oldest.connection.close();
        });
    }

    private void finishIfDone() {
        if (onAllClosed != null && open.isEmpty()) {
            onAllClosed.run();
        }
    }
}
