package dev.scenewire.netty;

import dev.scenewire.net.Disconnect.Reason;
import io.netty.channel.Channel;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** The connections that a host has accepted. Any thread may poll; the rest is for the I/O thread. */
final class Admissions {
    private final int maxConnections;
    private final Queue<SocketConnection> unpolled = new LinkedBlockingQueue<>();
    private final Set<SocketConnection> open = new HashSet<>();
    private @Nullable Runnable onAllClosed;

    Admissions(int maxConnections) {
        this.maxConnections = maxConnections;
    }

    @Nullable
    SocketConnection poll() {
        return unpolled.poll();
    }

    boolean isClosing() {
        return onAllClosed != null;
    }

    boolean hasRoom() {
        return open.size() < maxConnections && !isClosing();
    }

    /** Ends a handshake that has succeeded, and says whether to add its connection. With no room, that is refused. */
    boolean concludes(Handshakes.Pending handshake) {
        if (!hasRoom()) {
            handshake.refuse(Reason.FULL, "the host has its " + maxConnections + " connections");
            return false;
        }
        return handshake.end();
    }

    /** Offers a connection for which there is room. It keeps its place until the channel closes. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void add(SocketConnection connection, Channel channel) {
        if (unpolled.size() >= maxConnections) {
            forgetOldestClosed();
        }
        open.add(connection);
        unpolled.add(connection);
        channel.closeFuture().addListener(closed -> {
            open.remove(connection);
            finishIfDone();
        });
    }

    void closeAll(Runnable then) {
        onAllClosed = then;
        unpolled.clear();
        open.forEach(SocketConnection::close);
        finishIfDone();
    }

    /** Makes room in a full queue. Fewer than the limit are open, so one of those that wait has closed. */
    private void forgetOldestClosed() {
        unpolled.stream().filter(waiting -> !open.contains(waiting)).findFirst().ifPresent(unpolled::remove);
    }

    private void finishIfDone() {
        if (onAllClosed != null && open.isEmpty()) {
            onAllClosed.run();
        }
    }
}
