package dev.scenewire.server;

import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The worlds by name, and the rules for entry. A name is held until its world has closed. For one thread. */
final class Worlds {
    /** Short, since a client's own limit on silence is unknown. The world that admits it sets another interval. */
    private static final double WAITING_HEARTBEAT_SECONDS = 0.25;

    private final Services services;
    private final ServerSettings settings;
    private final Supplier<String> address;
    private final Tally totals;
    private final Refusals refusals;
    private final OpeningRate openings;
    private final float idleSeconds;
    private final Map<String, HostedWorld> byName = new HashMap<>();

    /** Those of {@link #byName} that wait for the slot of a world that is giving way, oldest first. */
    private final Set<HostedWorld> unstarted = new LinkedHashSet<>();

    private final ConnectionCounts connections = new ConnectionCounts();

    Worlds(Services services, Supplier<String> address, Tally totals, Refusals refusals) {
        this.services = services;
        this.address = address;
        this.totals = totals;
        this.refusals = refusals;
        settings = services.settings();
        openings = new OpeningRate(settings);
        idleSeconds =
                Math.max(settings.handshakeSeconds(), NetworkSettings.defaults().idleSeconds());
    }

    void admit(Transport.Connection connection, String source, byte[] hello, Greeting greeting) {
        // The place of one who resumes may still be taken by their own broken connection.
        int spare = greeting.resumes() ? settings.maxHandshakes() : 0;
        if (connections.total() >= settings.maxConnections() + spare) {
            refuseAsFull(connection, "the server has its " + settings.maxConnections() + " clients");
        } else if (connections.from(source) >= settings.maxConnectionsPerAddress() + settings.addressShareOf(spare)) {
            refuseAsFull(
                    connection,
                    "the server has " + settings.maxConnectionsPerAddress()
                            + " clients from this address, which is its maxConnectionsPerAddress");
        } else {
            connection.sendHeartbeats(WAITING_HEARTBEAT_SECONDS);
            place(new RoutedConnection(connection, hello, greeting, connections));
        }
    }

    /** Frees the names of closed worlds, and looks after those who wait for slow ones. */
    void tend() {
        List<HostedWorld> closed = new ArrayList<>();
        int slow = 0;
        for (HostedWorld world : byName.values()) {
            if (world.isDone()) {
                closed.add(world);
            } else {
                world.checkProgress();
                world.doorway.takeBack(this::hasWaitedInVain).forEach(this::endWait);
                slow += world.isInSlowTick() ? 1 : 0;
            }
        }
        closed.forEach(this::free);
        List.copyOf(unstarted).forEach(this::startOrForget);
        services.workers().makeUpFor(slow);
    }

    /** Whether there is no world left that is worth waiting for. */
    boolean haveEnded() {
        return byName.values().stream().allMatch(HostedWorld::isStuck);
    }

    /** Leaves the stuck worlds behind. */
    void abandon() {
        for (HostedWorld world : byName.values()) {
            services.log()
                    .warn("Stopping without the " + world + ", which is stuck, so its onDestroy() may not run"
                            + " or be saved. If it was only slow, raise stuckSeconds.");
            takeBackAll(world, connection -> refusals.refuse(connection, Causes.shuttingDown()));
        }
    }

    ServerStats stats(int handshakes) {
        Tally tally = totals.carryOver();
        byName.values().stream()
                .filter(world -> !unstarted.contains(world))
                .forEach(world -> tally.addOpen(world.sample(), world.hasFailed()));
        return tally.toStats(
                services.drain().hasBegun(),
                connections.total(),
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
        } else if (!resumes && holdsItsShare(connection.source, world)) {
            int share = settings.addressShareOf(settings.maxWorlds());
            refuseAsFull(connection, "the server has " + share + " worlds with clients from this address");
        } else if (world != null) {
            world.doorway.add(connection);
        } else if (resumes) {
            refusals.refuse(connection, Disconnect.Reason.BAD_TOKEN, "the world to resume in is not open");
        } else {
            openFor(connection);
        }
    }

    /** Worlds that others opened count too, or one address could keep every world open by joining it. */
    private boolean holdsItsShare(String source, @Nullable HostedWorld wanted) {
        int share = settings.addressShareOf(settings.maxWorlds());
        return share < settings.maxWorlds()
                && byName.size() >= share
                && (wanted == null || !wanted.doorway.isHeldBy(source))
                && count(world -> world.doorway.isHeldBy(source)) >= share;
    }

    private void openFor(RoutedConnection connection) {
        String obstacle = openings.obstacleFor(connection.source);
        if (obstacle != null) {
            refuseAsFull(connection, obstacle);
        } else if (!makeRoom()) {
            refuseAsFull(connection, "the server has its " + settings.maxWorlds() + " worlds");
        } else {
            openings.count(connection.source);
            HostedWorld world = new HostedWorld(connection.greeting.world(), address.get(), services);
            world.doorway.add(connection);
            byName.put(world.name, world);
            unstarted.add(world);
        }
    }

    /** Returns whether a slot is free or soon will be. If it must, it closes the world that has been empty longest. */
    private boolean makeRoom() {
        if (byName.size() < settings.maxWorlds() || count(world -> !world.isGivingWay()) < settings.maxWorlds()) {
            return true;
        }
        HostedWorld emptiest = null;
        double longest = 0;
        for (HostedWorld world : byName.values()) {
            double seconds = world.secondsDispensable();
            if (seconds >= longest) {
                emptiest = world;
                longest = seconds;
            }
        }
        if (emptiest != null) {
            emptiest.giveWay();
        }
        return emptiest != null;
    }

    private void startOrForget(HostedWorld world) {
        if (services.drain().hasBegun() || world.doorway.isVacant()) {
            unstarted.remove(world);
            free(world);
        } else if (byName.size() - unstarted.size() < settings.maxWorlds()) {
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
        Disconnect obstacle = world.obstacle();
        takeBackAll(world, obstacle == null ? this::place : connection -> refusals.refuse(connection, obstacle));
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
        Disconnect timeout = services.drain().hasBegun()
                ? Causes.shuttingDown()
                : new Disconnect(Disconnect.Reason.TIMED_OUT, detail);
        refusals.refuse(connection, ended == null ? timeout : ended);
    }

    private static void takeBackAll(HostedWorld world, Consumer<RoutedConnection> next) {
        world.doorway.takeBack(connection -> true).forEach(next);
    }
}
