package dev.scenewire.test;

import dev.scenewire.Root;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.internal.peer.Inspector;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A host and its clients in one thread, over simulated lines. The same seed and the same calls give the same session.
 * Its worlds rethrow what their callbacks throw, audit their synced fields, and keep persistent memory off the disk.
 *
 * <pre>{@code
 * try (TestNetwork<ArenaRoot> net = TestNetwork.of(ArenaRoot::host, ArenaRoot::join)) {
 *     ArenaRoot host = net.host();
 *     ArenaRoot ann = net.join();
 *     net.settle();
 *     net.assertAgreed();
 * }
 * }</pre>
 *
 * @param <R> the scene's root
 */
public final class TestNetwork<R extends Root> implements AutoCloseable {
    private static final int LONGEST_SETTLING_SECONDS = 60;

    /** A generated root's {@code host} or {@code join}. */
    @FunctionalInterface
    public interface Starter<R> {
        R start(Transport transport, NetworkSettings network, WorldSettings settings);
    }

    private record Client<R>(R root, SimulatedRoute route) {}

    private final Starter<R> hosting;
    private final Starter<R> joining;
    private final SimulatedTransport transport = new SimulatedTransport();
    private final List<Client<R>> clients = new ArrayList<>();
    /** The seconds that each paused world has missed. */
    private final IdentityHashMap<R, Float> paused = new IdentityHashMap<>();

    private NetworkSettings settings = NetworkSettings.defaults();
    private WorldSettings worldSettings =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();
    private boolean audit = true;
    private boolean rollbackAudit;
    private @Nullable R host;
    private float tickSeconds = 1f / settings.tickRate();

    private TestNetwork(Starter<R> hosting, Starter<R> joining) {
        this.hosting = hosting;
        this.joining = joining;
    }

    /** A network with perfect lines, the seed 0 and nobody on it. */
    public static <R extends Root> TestNetwork<R> of(Starter<R> host, Starter<R> join) {
        return new TestNetwork<>(host, join);
    }

    /** Seeds the chance in the lines' conditions. */
    public TestNetwork<R> withSeed(long seed) {
        transport.random.setSeed(seed);
        return this;
    }

    /** Sets the conditions of every line, for what is sent from now on. */
    public TestNetwork<R> withConditions(Conditions conditions) {
        transport.conditions = Objects.requireNonNull(conditions, "conditions");
        return this;
    }

    /** Sets whether the lines that are made from now on have datagrams, as QUIC's do and TCP's do not (they do). */
    public TestNetwork<R> withDatagrams(boolean datagrams) {
        transport.datagrams = datagrams;
        return this;
    }

    /** Sets the network settings of the peers that are started from now on without their own. */
    public TestNetwork<R> withSettings(NetworkSettings settings) {
        this.settings = Objects.requireNonNull(settings, "settings");
        return this;
    }

    /** Sets the world settings of the peers that are started from now on. They save only to a file that these name. */
    public TestNetwork<R> withWorldSettings(WorldSettings settings) {
        Objects.requireNonNull(settings, "settings");
        worldSettings = settings.memoryFile() == null ? settings.withoutMemoryFile() : settings;
        return this;
    }

    /** Sets whether the peers that are started from now on audit their synced fields. */
    public TestNetwork<R> withAudit(boolean audit) {
        this.audit = audit;
        return this;
    }

    /**
     * Sets whether the clients that are started from now on roll back and rerun every step that they predict (they do not).
     * A tick then fails, naming the first predicted field that comes out differently.
     */
    public TestNetwork<R> withRollbackAudit(boolean audit) {
        rollbackAudit = audit;
        return this;
    }

    /** The host, which the first call starts: a dedicated server, unless the settings say that it plays. */
    public R host() {
        return host == null ? host(settings) : host;
    }

    /** Starts the host with settings of its own. Its tick rate is the whole network's. */
    public R host(NetworkSettings own) {
        if (host != null) {
            throw new IllegalStateException(
                    "This network has its host already; give it settings before the first join()");
        }
        tickSeconds = 1f / own.tickRate();
        host = hosting.start(transport, own.withAudit(audit), worldSettings);
        transport.hosted = true;
        inspect(host).startCounting();
        return host;
    }

    /** Adds a client, which has joined after the next {@link #settle}. */
    public R join() {
        return join(settings);
    }

    /** Adds a client with settings of its own, such as a name or credentials. It leaves when its world is closed. */
    public R join(NetworkSettings own) {
        host();
        SimulatedRoute route = new SimulatedRoute(transport);
        R root = joining.start(
                route, own.withAudit(audit).withRollbackAudit(rollbackAudit || own.rollbackAudit()), worldSettings);
        inspect(root).startCounting();
        clients.add(new Client<>(root, route));
        return root;
    }

    /** The simulated transport, for a client that the test drives by itself, such as one of another scene. */
    public Transport transport() {
        return transport;
    }

    /** Runs one network tick: the host's, then each client's. */
    public void tick() {
        transport.advance(tickSeconds);
        for (R root : roots()) {
            if (paused.containsKey(root)) {
                paused.merge(root, tickSeconds, Float::sum);
            } else if (!root.world().isClosed()) {
                root.world().tick(tickSeconds);
            }
        }
    }

    /** Runs the network ticks that make up this much time. */
    public void advance(double seconds) {
        for (long left = Math.round(seconds / tickSeconds); left > 0; left--) {
            tick();
        }
    }

    /** Runs one network tick, and more until nothing is in flight. What waits for a cut or a pause does not count. */
    public void settle() {
        double deadline = transport.now() + LONGEST_SETTLING_SECONDS;
        do {
            if (transport.now() > deadline) {
                throw new AssertionError("The network is still busy after " + LONGEST_SETTLING_SECONDS
                        + " simulated seconds. For a game that never rests, use advance(). So far: " + traffic());
            }
            tick();
        } while (isBusy());
    }

    /** Lets nothing pass on a client's line. Left so for the idle time, both sides give up on each other. */
    public void cut(R client) {
        routeOf(client).cut = true;
    }

    /** The same by a world, which outlives a change of scene. */
    public void cut(World client) {
        cut(rootOf(client));
    }

    /** Ends a cut. The messages that it held up arrive, and the datagrams sent into it do not. */
    public void restore(R client) {
        routeOf(client).cut = false;
    }

    /** The same by a world, which outlives a change of scene. */
    public void restore(World client) {
        restore(rootOf(client));
    }

    /** Stops ticking the host or a client, as while it loads a level. Its connections stay alive. */
    public void pause(R peer) {
        if (!roots().contains(peer)) {
            throw new IllegalArgumentException("That root is not on this network");
        }
        paused.putIfAbsent(peer, 0f);
    }

    /** The same by a world, which outlives a change of scene. */
    public void pause(World peer) {
        pause(rootOf(peer));
    }

    /** Ends a pause, with one long tick for all the time that the world has missed. */
    public void unpause(R peer) {
        Float missed = paused.remove(peer);
        if (missed != null && !peer.world().isClosed()) {
            peer.world().tick(missed);
        }
    }

    /** The same by a world, which outlives a change of scene. */
    public void unpause(World peer) {
        unpause(rootOf(peer));
    }

    /** Breaks a client's connection, so that both sides know at once. If the host allows it, the client resumes. */
    public void drop(R client) {
        routeOf(client).line().sever();
    }

    /** The same by a world, which outlives a change of scene. */
    public void drop(World client) {
        drop(rootOf(client));
    }

    /**
     * Fails, naming the first difference, unless each client has the host's players and, of what it sees, the objects,
     * owners and synced values. Clients whose connection has ended are left out, unless it ended on bytes that one side
     * could not read.
     */
    public void assertAgreed() {
        Inspector truth = inspect(host());
        for (int i = 0; i < clients.size(); i++) {
            R client = clients.get(i).root;
            Disconnect end = client.world().network().disconnect();
            if (end != null && end.reason() == Disconnect.Reason.MALFORMED) {
                throw new AssertionError("Client " + (i + 1) + " lost its connection as " + end);
            }
            Optional<String> difference = end == null ? truth.firstDifference(inspect(client)) : Optional.empty();
            if (difference.isPresent()) {
                throw new AssertionError("Client " + (i + 1) + " disagrees about " + difference.get());
            }
        }
    }

    /** The bytes that have been sent so far, in all and by field and call. */
    public Traffic traffic() {
        SortedMap<String, Long> byMember = new TreeMap<>();
        roots().forEach(root -> inspect(root).addTrafficTo(byMember));
        return new Traffic(
                transport.lines.stream()
                        .mapToLong(line -> line.hostEnd.bytesSent())
                        .sum(),
                transport.lines.stream()
                        .mapToLong(line -> line.clientEnd.bytesSent())
                        .sum(),
                Collections.unmodifiableSortedMap(byMember));
    }

    /** Closes every world, and then throws the first failure if any had one. */
    @Override
    public void close() {
        RuntimeException first = null;
        for (R root : roots()) {
            try {
                root.world().close();
            } catch (RuntimeException failure) {
                first = first == null ? failure : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private R rootOf(World world) {
        return roots().stream()
                .filter(root -> root.world().equals(world))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("That world is not on this network"));
    }

    private boolean isBusy() {
        if (paused.containsKey(host)) {
            return false;
        }
        return transport.lines.stream().anyMatch(line -> line.hostEnd.expectsNews())
                || (host != null && isBusy(host))
                || clients.stream()
                        .filter(client -> !paused.containsKey(client.root))
                        .anyMatch(client -> client.route.line().clientEnd.expectsNews()
                                || (!client.route.cut && isBusy(client.root)));
    }

    private static boolean isBusy(Root root) {
        return !root.world().isClosed() && !inspect(root).isQuiet();
    }

    private List<R> roots() {
        return Stream.concat(Stream.ofNullable(host), clients.stream().map(Client::root))
                .toList();
    }

    private SimulatedRoute routeOf(R root) {
        return clients.stream()
                .filter(client -> client.root.equals(root))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("That root is not a client of this network"))
                .route;
    }

    private static Inspector inspect(Root root) {
        return new Inspector(root.world().network());
    }
}
