package dev.scenewire.server;

import dev.scenewire.internal.net.Greeting;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The worlds by name, and the rules for entry. A name is held until its world has closed. For one thread. */
final class Worlds {
    /** A tick this long holds up the worlds behind it by more than a player would put down to the line. */
    private static final double SLOW_TICK_SECONDS = 0.1;

    /** Short, since a client's own limit on silence is unknown. The world that admits it sets another interval. */
    private static final double WAITING_HEARTBEAT_SECONDS = 0.25;

    private final Services services;
    private final ServerSettings settings;
    private final Supplier<String> address;
    private final Tally totals;
    private final Refusals refusals;
    private final RateLimit openings;
    private final float idleSeconds;
    private final Map<String, HostedWorld> byName = new HashMap<>();
    private final AtomicInteger connections = new AtomicInteger();

    Worlds(Services services, Supplier<String> address, Tally totals, Refusals refusals) {
        this.services = services;
        this.address = address;
        this.totals = totals;
        this.refusals = refusals;
        settings = services.settings();
        openings = new RateLimit(settings.maxNewWorldsPerSecond());
        idleSeconds =
                Math.max(settings.handshakeSeconds(), NetworkSettings.defaults().idleSeconds());
    }

    void admit(Transport.Connection connection, byte[] hello, Greeting greeting) {
        // The place of one who resumes may still be taken by their own broken connection.
        int room = settings.maxConnections() + (greeting.resumes() ? settings.maxHandshakes() : 0);
        if (connections.get() >= room) {
            refuseAsFull(connection, "the server has its " + settings.maxConnections() + " clients");
        } else {
            connection.sendHeartbeats(WAITING_HEARTBEAT_SECONDS);
            place(new RoutedConnection(connection, hello, greeting, connections));
        }
    }

    /** Frees the names of closed worlds, and looks after those who wait for slow ones. */
    void tend() {
        List<String> freed = new ArrayList<>();
        int slow = 0;
        for (Map.Entry<String, HostedWorld> entry : byName.entrySet()) {
            HostedWorld world = entry.getValue();
            if (world.isDone()) {
                freed.add(entry.getKey());
            } else {
                world.checkProgress();
                world.doorway.takeBack(this::hasWaitedInVain).forEach(this::endWait);
                slow += world.hasBeenInOneTickFor(SLOW_TICK_SECONDS) ? 1 : 0;
            }
        }
        freed.forEach(this::free);
        services.workers().makeUpFor(slow);
    }

    /** Whether there is no world left that is worth waiting for. */
    boolean haveEnded() {
        return byName.values().stream().allMatch(HostedWorld::isStuck);
    }

    /** Leaves the stuck worlds behind. */
    void abandon() {
        for (HostedWorld world : byName.values()) {
            services.log().warn("Stopping without the " + world + ", which is stuck. Its last changes may be lost.");
            takeBackAll(world, connection -> refusals.refuse(connection, Causes.shuttingDown()));
        }
    }

    ServerStats stats(int handshakes) {
        Tally tally = totals.carryOver();
        byName.values().forEach(world -> tally.addOpen(world.sample(), world.hasFailed()));
        return tally.toStats(
                services.drain().hasBegun(),
                connections.get(),
                handshakes,
                services.meter().read(System.nanoTime()));
    }

    private void place(RoutedConnection connection) {
        HostedWorld world = byName.get(connection.greeting.world());
        boolean resumes = connection.greeting.resumes();
        if (!resumes && services.drain().hasBegun()) {
            refusals.refuse(connection, Causes.shuttingDown());
        } else if (world != null && world.isStuck()) {
            refusals.refuse(connection, Causes.worldFailed());
        } else if (world != null) {
            world.doorway.add(connection);
        } else if (resumes) {
            refusals.refuse(connection, Disconnect.Reason.BAD_TOKEN, "the world to resume in is not open");
        } else if (byName.size() >= settings.maxWorlds()) {
            refuseAsFull(connection, "the server has its " + settings.maxWorlds() + " worlds");
        } else if (!openings.allowsOneMore()) {
            refuseAsFull(
                    connection, "the server opens at most " + settings.maxNewWorldsPerSecond() + " worlds a second");
        } else {
            openFor(connection);
        }
    }

    private void openFor(RoutedConnection connection) {
        HostedWorld world = new HostedWorld(connection.greeting.world(), address.get(), services);
        world.doorway.add(connection);
        byName.put(connection.greeting.world(), world);
        world.start();
    }

    private void free(String name) {
        HostedWorld world = byName.remove(name);
        if (world != null) {
            totals.addClosed(world.sample(), world.hasFailed());
            Disconnect obstacle = world.obstacle();
            takeBackAll(world, obstacle == null ? this::place : connection -> refusals.refuse(connection, obstacle));
        }
    }

    private void refuseAsFull(Transport.Connection connection, String detail) {
        refusals.refuse(connection, Disconnect.Reason.FULL, detail);
    }

    private boolean hasWaitedInVain(RoutedConnection connection) {
        return connection.endAfterHello() != null
                || connection.silentSeconds() > idleSeconds
                || connection.greeted.secondsAgo() > settings.stuckSeconds();
    }

    private void endWait(RoutedConnection connection) {
        Disconnect ended = connection.endAfterHello();
        String detail = connection.silentSeconds() > idleSeconds
                ? "it was silent for " + idleSeconds + " s"
                : "the world was not ready in " + settings.stuckSeconds() + " s";
        refusals.refuse(connection, ended == null ? new Disconnect(Disconnect.Reason.TIMED_OUT, detail) : ended);
    }

    private static void takeBackAll(HostedWorld world, Consumer<RoutedConnection> next) {
        world.doorway.takeBack(connection -> true).forEach(next);
    }
}
