package dev.scenewire.server;

import static dev.scenewire.internal.settings.Ranges.timeout;
import static dev.scenewire.internal.settings.Ranges.within;

import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.server.internal.config.ServerConfig;
import java.util.function.Consumer;

/** How a server runs its worlds, and its limits. Immutable: each {@code with} method returns a changed copy. */
public final class ServerSettings {
    private static final int MOST = 1 << 24;
    private static final int SMALLEST_MESSAGE = 1024;
    private static final int LARGEST_MESSAGE = 1 << 30;

    private int threads = Runtime.getRuntime().availableProcessors();
    private float lingerSeconds = 10;
    private float drainSeconds = 20;
    private int maxWorlds = 256;
    private int maxNewWorldsPerSecond = 50;
    private int maxConnections = 4096;

    /** 0 until the game sets it. */
    private int maxConnectionsPerAddress;

    private int maxHandshakes = 512;
    private int maxMessageBytes = NetworkSettings.defaults().maxMessageBytes();
    private float handshakeSeconds = NetworkSettings.defaults().handshakeSeconds();
    private float stuckSeconds = 300;

    private ServerSettings() {}

    /** The values that each method states. */
    public static ServerSettings defaults() {
        return new ServerSettings();
    }

    /** Sets how many threads tick worlds (one for each processor). */
    public ServerSettings withThreads(int threads) {
        return with(copy -> copy.threads = within(threads, 1, MOST, "number of threads"));
    }

    /** Sets how long an empty world stays open (10 seconds). One that only ever refused clients does not linger. */
    public ServerSettings withLingerSeconds(float seconds) {
        return with(copy -> copy.lingerSeconds = duration(seconds, "time to linger"));
    }

    /** Sets how long a drain lets worlds with players go on (20 seconds). */
    public ServerSettings withDrainSeconds(float seconds) {
        return with(copy -> copy.drainSeconds = duration(seconds, "time to drain"));
    }

    /** Limits the worlds, with those that are opening or closing (256). An empty one gives way to a new one. */
    public ServerSettings withMaxWorlds(int worlds) {
        return with(copy -> copy.maxWorlds = within(worlds, 1, MOST, "limit on worlds"));
    }

    /** Limits the calls of the factory (50). A second's worth may come at once. */
    public ServerSettings withMaxNewWorldsPerSecond(int worlds) {
        return with(copy -> copy.maxNewWorldsPerSecond = within(worlds, 1, MOST, "limit on new worlds a second"));
    }

    /** Limits the clients of all worlds together, with those who wait for one to open (4,096). */
    public ServerSettings withMaxConnections(int clients) {
        return with(copy -> copy.maxConnections = within(clients, 1, MOST, "limit on connections"));
    }

    /**
     * Limits the clients from one address (three quarters of all, and at least 32). Behind a proxy, set it to the limit
     * on all clients: the address's share of the worlds and of new worlds rises with it.
     */
    public ServerSettings withMaxConnectionsPerAddress(int clients) {
        return with(copy ->
                copy.maxConnectionsPerAddress = within(clients, 1, MOST, "limit on connections from one address"));
    }

    /** Limits the connections that have yet to say hello (512). Past it, the oldest of the busiest address goes. */
    public ServerSettings withMaxHandshakes(int connections) {
        return with(copy -> copy.maxHandshakes = within(connections, 1, MOST, "limit on handshakes"));
    }

    /** Limits a message from a client (64 KB). No world's own limit may be higher. */
    public ServerSettings withMaxMessageBytes(int bytes) {
        return with(
                copy -> copy.maxMessageBytes = within(bytes, SMALLEST_MESSAGE, LARGEST_MESSAGE, "limit on a message"));
    }

    /** Limits the wait for a hello (5 seconds). */
    public ServerSettings withHandshakeSeconds(float seconds) {
        return with(copy -> copy.handshakeSeconds = timeout(seconds, "time for a handshake"));
    }

    /**
     * Limits a call of the factory, one tick, and a close (300 seconds). Past it, the world has failed. A client waits
     * for its world for as long, and so does a server that is stopping.
     */
    public ServerSettings withStuckSeconds(float seconds) {
        return with(copy -> copy.stuckSeconds = timeout(seconds, "time until a world is stuck"));
    }

    public int threads() {
        return threads;
    }

    public float lingerSeconds() {
        return lingerSeconds;
    }

    public float drainSeconds() {
        return drainSeconds;
    }

    public int maxWorlds() {
        return maxWorlds;
    }

    public int maxNewWorldsPerSecond() {
        return maxNewWorldsPerSecond;
    }

    public int maxConnections() {
        return maxConnections;
    }

    public int maxConnectionsPerAddress() {
        return maxConnectionsPerAddress == 0 ? AddressShares.of(maxConnections) : maxConnectionsPerAddress;
    }

    public int maxHandshakes() {
        return maxHandshakes;
    }

    public int maxMessageBytes() {
        return maxMessageBytes;
    }

    public float handshakeSeconds() {
        return handshakeSeconds;
    }

    public float stuckSeconds() {
        return stuckSeconds;
    }

    ServerConfig toConfig() {
        return new ServerConfig(
                threads,
                lingerSeconds,
                drainSeconds,
                maxWorlds,
                maxNewWorldsPerSecond,
                maxConnections,
                maxConnectionsPerAddress(),
                maxConnectionsPerAddress,
                maxHandshakes,
                maxMessageBytes,
                handshakeSeconds,
                stuckSeconds);
    }

    private ServerSettings with(Consumer<ServerSettings> change) {
        ServerSettings copy = new ServerSettings();
        copy.threads = threads;
        copy.lingerSeconds = lingerSeconds;
        copy.drainSeconds = drainSeconds;
        copy.maxWorlds = maxWorlds;
        copy.maxNewWorldsPerSecond = maxNewWorldsPerSecond;
        copy.maxConnections = maxConnections;
        copy.maxConnectionsPerAddress = maxConnectionsPerAddress;
        copy.maxHandshakes = maxHandshakes;
        copy.maxMessageBytes = maxMessageBytes;
        copy.handshakeSeconds = handshakeSeconds;
        copy.stuckSeconds = stuckSeconds;
        change.accept(copy);
        return copy;
    }

    private static float duration(float seconds, String what) {
        if (!Float.isFinite(seconds) || seconds < 0) {
            throw new IllegalArgumentException("The " + what + " is " + seconds + "; it must be finite and at least 0");
        }
        return seconds;
    }
}
