package dev.scenewire.server.internal.connection;

import java.util.HashMap;
import java.util.Map;

/** How many clients the server has, in all and from each address. Any thread may call it. */
public final class ConnectionCounts {
    private final Map<String, Integer> bySource = new HashMap<>();
    private int total;

    synchronized void add(String source) {
        bySource.merge(source, 1, Integer::sum);
        total++;
    }

    synchronized void remove(String source) {
        bySource.computeIfPresent(source, (unused, count) -> count == 1 ? null : count - 1);
        total--;
    }

    public synchronized int from(String source) {
        return bySource.getOrDefault(source, 0);
    }

    public synchronized int total() {
        return total;
    }
}
