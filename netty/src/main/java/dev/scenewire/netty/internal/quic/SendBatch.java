package dev.scenewire.netty.internal.quic;

import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.Link;
import java.util.ArrayList;
import java.util.List;

/**
 * The links of one endpoint that have something to send. The I/O thread comes for them a millisecond after the first,
 * so that a tick's sends share a wake-up, and a connection's datagrams share packets. Any thread may call it.
 */
final class SendBatch {
    private static final long GATHER_NANOS = 1_000_000;

    private final IoThread io;
    private final Runnable gather;
    private final List<Link> waiting = new ArrayList<>();

    SendBatch(IoThread io) {
        this.io = io;
        // The I/O thread sets the timer, as that makes garbage.
        gather = () -> io.executeAfter(GATHER_NANOS, () -> takeAll().forEach(Link::writeQueued));
    }

    void add(Link link) {
        boolean first;
        synchronized (this) {
            first = waiting.isEmpty();
            waiting.add(link);
        }
        if (first) {
            io.execute(gather);
        }
    }

    private synchronized List<Link> takeAll() {
        List<Link> links = List.copyOf(waiting);
        waiting.clear();
        return links;
    }
}
