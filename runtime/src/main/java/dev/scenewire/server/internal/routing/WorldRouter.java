package dev.scenewire.server.internal.routing;

import dev.scenewire.TickStats;
import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.server.internal.config.ServerConfig;
import dev.scenewire.server.internal.connection.ConnectionCounts;
import dev.scenewire.server.internal.connection.ConnectionRefuser;
import dev.scenewire.server.internal.connection.DisconnectCauses;
import dev.scenewire.server.internal.connection.RoutedConnection;
import dev.scenewire.server.internal.hosting.DrainState;
import dev.scenewire.server.internal.hosting.HostedWorld;
import dev.scenewire.server.internal.hosting.WorkerPool;
import dev.scenewire.server.internal.monitoring.ServerLog;
import dev.scenewire.server.internal.monitoring.ServerSample;
import dev.scenewire.server.internal.monitoring.StatsAccumulator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Routes each connection to the world that it names, opens worlds on demand, and applies the server's limits. A name
 * stays taken until its world has closed. For the server's thread.
 */
final class WorldRouter {
    /** Short, since a client's own limit on silence is unknown. The world that admits it sets another interval. */
    private static final double WAITING_HEARTBEAT_SECONDS = 0.25;

    private final ServerConfig config;
    private final Function<String, HostedWorld> newWorld;
    private final WorkerPool workers;
    private final DrainState drain;
    private final ServerLog log;
    private final StatsAccumulator totals;
    private final ConnectionRefuser refuser;
    private final OpenRateLimiter openRate;
    private final float idleSeconds;
    private final Map<String, HostedWorld> byName = new HashMap<>();

    /** The worlds in {@link #byName} that wait for the slot of an evicted world, oldest first. */
    private final Set<HostedWorld> unstarted = new LinkedHashSet<>();

    private final ConnectionCounts connections = new ConnectionCounts();

    /** {@code newWorld} makes a world of the given name, without starting it. */
    WorldRouter(
            ServerConfig config,
            Function<String, HostedWorld> newWorld,
            WorkerPool workers,
            DrainState drain,
            StatsAccumulator totals,
            ConnectionRefuser refuser,
            ServerLog log) {
        this.config = config;
        this.newWorld = newWorld;
        this.workers = workers;
        this.drain = drain;
        this.totals = totals;
        this.refuser = refuser;
        this.log = log;
        openRate = new OpenRateLimiter(config);
        idleSeconds =
                Math.max(config.handshakeSeconds(), NetworkSettings.defaults().idleSeconds());
    }

    void admit(Transport.Connection connection, String source, byte[] hello, Greeting greeting) {
        // A resuming client may still be counted once for its own broken connection.
        int spare = greeting.resumes() ? config.maxHandshakes() : 0;
        if (connections.total() >= config.maxConnections() + spare) {
            refuseAsFull(connection, "the server has its " + config.maxConnections() + " clients");
        } else if (connections.from(source) >= config.maxConnectionsPerAddress() + config.addressShareOf(spare)) {
            refuseAsFull(
                    connection,
                    "the server has " + config.maxConnectionsPerAddress()
                            + " clients from this address, which is its maxConnectionsPerAddress");
        } else {
            connection.sendHeartbeats(WAITING_HEARTBEAT_SECONDS);
            place(new RoutedConnection(connection, hello, greeting, connections));
        }
    }

    /** Frees the names of closed worlds, and times out the connections that wait for slow ones. */
    void update() {
        List<HostedWorld> closed = new ArrayList<>();
        int slow = 0;
        for (HostedWorld world : byName.values()) {
            if (world.isDone()) {
                closed.add(world);
            } else {
                world.checkProgress();
                world.transport.removeWaiting(this::shouldStopWaiting).forEach(this::endWait);
                slow += world.isInSlowTick() ? 1 : 0;
            }
        }
        closed.forEach(this::free);
        List.copyOf(unstarted).forEach(this::startOrForget);
        workers.compensateFor(slow);
    }

    /** Whether every world has closed or is stuck. */
    boolean haveEnded() {
        return byName.values().stream().allMatch(HostedWorld::isStuck);
    }

    /** Gives up on the stuck worlds as the server stops. */
    void abandon() {
        for (HostedWorld world : byName.values()) {
            log.warn("Stopping without the " + world + ", which is stuck, so its onDestroy() may not run"
                    + " or be saved. If it was only slow, raise stuckSeconds.");
            removeAllWaiting(world, connection -> refuser.refuse(connection, DisconnectCauses.shuttingDown()));
        }
    }

    ServerSample stats(int handshakes, TickStats ticks) {
        StatsAccumulator sum = totals.copyTotals();
        byName.values().stream()
                .filter(world -> !unstarted.contains(world))
                .forEach(world -> sum.addOpen(world.sample(), world.hasFailed()));
        return sum.finish(drain.hasBegun(), connections.total(), handshakes, ticks);
    }

    private void place(RoutedConnection connection) {
        HostedWorld world = byName.get(connection.greeting.world());
        boolean resumes = connection.greeting.resumes();
        if (!resumes && drain.hasBegun()) {
            refuser.refuse(connection, DisconnectCauses.shuttingDown());
        } else if (world != null && world.isStuck()) {
            refuser.refuse(connection, DisconnectCauses.worldFailed());
        } else if (!resumes && hasReachedWorldLimit(connection.source, world)) {
            int share = config.addressShareOf(config.maxWorlds());
            refuseAsFull(connection, "the server has " + share + " worlds with clients from this address");
        } else if (world != null) {
            world.transport.add(connection);
        } else if (resumes) {
            refuser.refuse(connection, Disconnect.Reason.BAD_TOKEN, "the world to resume in is not open");
        } else {
            openFor(connection);
        }
    }

    /** Worlds that others opened count too, or one address could keep every world open by joining it. */
    private boolean hasReachedWorldLimit(String source, @Nullable HostedWorld wanted) {
        int share = config.addressShareOf(config.maxWorlds());
        return share < config.maxWorlds()
                && byName.size() >= share
                && (wanted == null || !wanted.transport.isKeptOpenBy(source))
                && count(world -> world.transport.isKeptOpenBy(source)) >= share;
    }

    private void openFor(RoutedConnection connection) {
        String rejection = openRate.refusalFor(connection.source);
        if (rejection != null) {
            refuseAsFull(connection, rejection);
        } else if (!makeRoom()) {
            refuseAsFull(connection, "the server has its " + config.maxWorlds() + " worlds");
        } else {
            openRate.count(connection.source);
            HostedWorld world = newWorld.apply(connection.greeting.world());
            world.transport.add(connection);
            byName.put(world.name, world);
            unstarted.add(world);
        }
    }

    /** Returns whether a slot is free or soon will be. If it must, it closes the world that has been empty longest. */
    private boolean makeRoom() {
        if (byName.size() < config.maxWorlds() || count(world -> !world.isBeingEvicted()) < config.maxWorlds()) {
            return true;
        }
        HostedWorld emptiest = null;
        double longest = 0;
        for (HostedWorld world : byName.values()) {
            double seconds = world.evictableSeconds();
            if (seconds >= longest) {
                emptiest = world;
                longest = seconds;
            }
        }
        if (emptiest != null) {
            emptiest.evict();
        }
        return emptiest != null;
    }

    private void startOrForget(HostedWorld world) {
        if (drain.hasBegun() || world.transport.hasNoConnections()) {
            unstarted.remove(world);
            free(world);
        } else if (byName.size() - unstarted.size() < config.maxWorlds()) {
            unstarted.remove(world);
            world.start();
        }
    }

    private long count(Predicate<HostedWorld> which) {
        return byName.values().stream().filter(which).count();
    }

    private void free(HostedWorld world) {
        byName.remove(world.name);
        totals.addClosed(world.sample(), world.hasFailed());
        Disconnect rejection = world.rejection();
        removeAllWaiting(world, rejection == null ? this::place : connection -> refuser.refuse(connection, rejection));
    }

    private void refuseAsFull(Transport.Connection connection, String detail) {
        refuser.refuse(connection, Disconnect.Reason.FULL, detail);
    }

    private boolean shouldStopWaiting(RoutedConnection connection) {
        return connection.endAfterHello() != null
                || connection.silentSeconds() > idleSeconds
                || connection.sinceHello.elapsedSeconds() > config.stuckSeconds();
    }

    private void endWait(RoutedConnection connection) {
        Disconnect ended = connection.endAfterHello();
        String detail = connection.silentSeconds() > idleSeconds
                ? "it was silent for " + idleSeconds + " s"
                : "the world was not ready in " + config.stuckSeconds() + " s";
        Disconnect timeout = drain.hasBegun()
                ? DisconnectCauses.shuttingDown()
                : new Disconnect(Disconnect.Reason.TIMED_OUT, detail);
        refuser.refuse(connection, ended == null ? timeout : ended);
    }

    private static void removeAllWaiting(HostedWorld world, Consumer<RoutedConnection> next) {
        world.transport.removeWaiting(connection -> true).forEach(next);
    }
}
