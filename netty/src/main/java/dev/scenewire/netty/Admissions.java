package dev.scenewire.netty;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.net.Disconnect.Reason;
import io.netty.channel.Channel;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The connections that a host has accepted. Any thread may poll; the rest is for the I/O thread.
 *
 * <p>The world that polls them limits what each address may keep open. It has no say over connections that it has closed
 * or has yet to poll, so at the limit those make room, and one address cannot fill the host with them.
 */
final class Admissions {
    private record Admitted(SocketConnection connection, String source) {}

    private final int maxConnections;
    private final Queue<Admitted> queue = new ArrayDeque<>();
    private final Set<Admitted> open = new HashSet<>();
    private final AddressGroups<Admitted> openAndUnpolled = new AddressGroups<>();
    private final AddressGroups<Admitted> lingering = new AddressGroups<>();
    private @Nullable Runnable onAllClosed;

    Admissions(int maxConnections) {
        this.maxConnections = maxConnections;
    }

    synchronized @Nullable SocketConnection poll() {
        Admitted next = queue.poll();
        if (next == null) {
            return null;
        }
        openAndUnpolled.remove(next.source, next);
        next.connection.link.heartbeats.setUnpolled(false);
        return next.connection;
    }

    boolean isClosing() {
        return onAllClosed != null;
    }

    /** Whether there is room for this client, or room can be made. */
    synchronized boolean hasRoomFor(InetSocketAddress client) {
        return !isClosing() && (open.size() < maxConnections || givesWayTo(client) != null);
    }

    /** Closes another connection if it must, and says whether there is room now. */
    synchronized boolean makeRoomFor(InetSocketAddress client) {
        Admitted other = open.size() < maxConnections || isClosing() ? null : givesWayTo(client);
        if (other != null) {
            release(other);
            other.connection.link.linger.giveUp("a newcomer needed its place");
        }
        return open.size() < maxConnections && !isClosing();
    }

    /** Ends a handshake that has succeeded, and says whether to add its connection. With no room, that is refused. */
    boolean concludes(Handshakes.Pending handshake) {
        if (!makeRoomFor(handshake.client)) {
            handshake.refuse(Reason.FULL, "the host has its " + maxConnections + " connections");
            return false;
        }
        return handshake.end();
    }

    /** Offers a connection for which there is room. It keeps its place until the channel closes. */
    @SuppressWarnings("FutureReturnValueIgnored")
    synchronized void add(SocketConnection connection, Channel channel) {
        if (queue.size() >= maxConnections) {
            forgetOldestClosed();
        }
        Admitted admitted = new Admitted(connection, AddressShares.sourceOf(connection.remoteAddress()));
        open.add(admitted);
        queue.add(admitted);
        connection.link.heartbeats.setUnpolled(true);
        openAndUnpolled.add(admitted.source, admitted);
        connection.link.whenClosing(() -> linger(admitted));
        channel.closeFuture().addListener(closed -> {
            release(admitted);
            finishIfDone();
        });
    }

    synchronized void closeAll(Runnable then) {
        onAllClosed = then;
        queue.clear();
        open.forEach(admitted -> admitted.connection.close());
        finishIfDone();
    }

    synchronized void giveUpOnAll(String why) {
        List.copyOf(open).forEach(admitted -> admitted.connection.link.linger.giveUp(why));
    }

    private @Nullable Admitted givesWayTo(InetSocketAddress client) {
        if (lingering.size() > 0) {
            return lingering.oldestOfBusiest();
        } else if (openAndUnpolled.size() == 0) {
            return null;
        }
        Admitted oldest = openAndUnpolled.oldestOfBusiest();
        int withNewcomer = openAndUnpolled.count(Handshakes.sourceOf(client)) + 1;
        return openAndUnpolled.count(oldest.source) > withNewcomer ? oldest : null;
    }

    private synchronized void linger(Admitted admitted) {
        if (open.contains(admitted)) {
            lingering.add(admitted.source, admitted);
        }
    }

    private synchronized void release(Admitted admitted) {
        open.remove(admitted);
        openAndUnpolled.remove(admitted.source, admitted);
        lingering.remove(admitted.source, admitted);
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
