package dev.scenewire.test;

import dev.scenewire.net.Transport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A transport with no sockets, whose time is set by hand and whose chance comes from a seed. */
final class SimulatedTransport implements Transport {
    static final String ADDRESS = "test://host";

    final List<SimulatedLine> lines = new ArrayList<>();
    final Random random = new Random(0);
    Conditions conditions = Conditions.perfect();
    boolean datagrams = true;

    /** Whether a world listens, whose transport would send heartbeats even before that world took a connection. */
    boolean hosted;

    private final Queue<Connection> unaccepted = new ArrayDeque<>();
    private @Nullable Limits listening;
    private double now;

    double now() {
        return now;
    }

    void advance(double seconds) {
        now += seconds;
        for (SimulatedLine line : lines) {
            line.hostEnd.listen(seconds);
            line.clientEnd.listen(seconds);
        }
    }

    double drawArrival() {
        return now + conditions.drawDelay(random);
    }

    @Override
    public Endpoint listen(Limits limits) {
        if (listening != null) {
            throw new UncheckedIOException(new IOException(ADDRESS + " has a host already"));
        }
        listening = limits;
        return new Side(unaccepted, () -> {
            listening = null;
            unaccepted.clear();
            lines.forEach(line -> line.hostEnd.close());
        });
    }

    @Override
    public Endpoint connect(Limits limits) {
        return new SimulatedRoute(this).connect(limits);
    }

    @Override
    public boolean isConfidential() {
        return true;
    }

    SimulatedLine lay(SimulatedRoute route, Limits limits) {
        int hostLimit = listening == null ? 0 : listening.maxMessageBytes();
        SimulatedLine line = new SimulatedLine(this, route, lines.size() + 1, hostLimit, limits.maxMessageBytes());
        lines.add(line);
        if (listening == null) {
            line.hostEnd.close();
        } else {
            unaccepted.add(line.hostEnd);
        }
        return line;
    }

    static Endpoint endpointOf(SimulatedLine line) {
        return new Side(new ArrayDeque<>(List.of(line.clientEnd)), line.clientEnd::close);
    }

    private record Side(Queue<Connection> arrivals, Runnable closing) implements Endpoint {
        @Override
        public @Nullable Connection poll() {
            return arrivals.poll();
        }

        @Override
        public String address() {
            return ADDRESS;
        }

        @Override
        public void close() {
            closing.run();
        }
    }
}
