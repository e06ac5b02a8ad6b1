package dev.scenewire.net;

import static dev.scenewire.internal.settings.Ranges.timeout;
import static dev.scenewire.internal.settings.Ranges.within;

import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.wire.Protocol;
import java.util.Objects;
import java.util.function.Consumer;

/** How a world hosts or joins, and its limits. Immutable: each {@code with} method returns a changed copy. */
public final class NetworkSettings {

    private static final int LARGEST_SIZE = 1 << 30;

    private boolean playingHost;
    private String playerName = "";
    private String credentials = "";
    private boolean plaintextCredentials;
    private String world = "";
    private String resumeToken = "";
    private float resumeSeconds;
    private int sendBudget;
    private int smoothingTicks = 3;
    private boolean audit;
    private boolean rollbackAudit;
    private float maxPredictionSeconds = 0.5f;
    private float maxRewindSeconds = 0.5f;
    private int tickRate = 30;
    private int maxConnections = 256;

    /** 0 until the game sets it. */
    private int maxConnectionsPerAddress;

    private int maxMessageBytes = 64 << 10;
    private int maxCollectionSize = 65_536;
    private int maxCallsPerSecond = 200;
    private int maxBytesPerSecond = 256 << 10;
    private int maxQueuedBytes = 4 << 20;
    private int maxWorldBytes = 64 << 20;
    private int maxSpawnedObjects = 250_000;
    private float handshakeSeconds = 5;
    private float idleSeconds = 10;
    private float maxPauseSeconds = 300;
    private float loginSeconds = 20;
    private float replySeconds = 30;
    private int maxWaitingReplies = 1024;

    private NetworkSettings() {}

    /** A dedicated server or a nameless client, at 30 network ticks a second, with the limits that each method states. */
    public static NetworkSettings defaults() {
        return new NetworkSettings();
    }

    /** Sets whether the host is one of the players, or a dedicated server. */
    public NetworkSettings withPlayingHost(boolean playing) {
        return with(copy -> copy.playingHost = playing);
    }

    /** Sets the name that every peer sees, of at most 64 characters. */
    public NetworkSettings withPlayerName(String name) {
        within(name.length(), 0, Protocol.LONGEST_NAME, "length of the player's name");
        return with(copy -> copy.playerName = name);
    }

    /** Sets what a client shows to the host's {@code onJoinRequest}. Only the host receives it. */
    public NetworkSettings withCredentials(String credentials) {
        return with(copy -> copy.credentials = Objects.requireNonNull(credentials, "credentials"));
    }

    /** Lets a client send its credentials or a stored resume token where others can read them, as on a trusted LAN. */
    public NetworkSettings withPlaintextCredentials(boolean allowed) {
        return with(copy -> copy.plaintextCredentials = allowed);
    }

    /** Sets which of a server's worlds a client asks for: up to 64 ASCII letters, digits, {@code _} and {@code -}. */
    public NetworkSettings withWorld(String name) {
        if (!Protocol.isWorldName(name)) {
            throw new IllegalArgumentException("'" + name + "' is no world's name; " + Protocol.WORLD_NAME_RULE);
        }
        return with(copy -> copy.world = name);
    }

    /** Has a new world take the place of the one whose {@link Network#resumeToken} this was, as after a crash. */
    public NetworkSettings withResumeToken(String token) {
        return with(copy ->
                copy.resumeToken = Objects.requireNonNull(token, "token").strip());
    }

    /** Sets how long a host keeps the place and the objects of a player whose connection broke (0: not at all). */
    public NetworkSettings withResumeSeconds(float seconds) {
        return with(copy -> copy.resumeSeconds = seconds == 0 ? 0 : timeout(seconds, "time to resume"));
    }

    /** Sets the bytes a second for each client, past which changes wait their turn by importance (0: no budget). */
    public NetworkSettings withSendBudget(int bytesPerSecond) {
        return with(copy -> copy.sendBudget = within(bytesPerSecond, 0, LARGEST_SIZE, "send budget"));
    }

    /** Sets by how many of the host's network ticks interpolated fields trail, on top of the connection's jitter (3). */
    public NetworkSettings withSmoothingTicks(int ticks) {
        return with(copy -> copy.smoothingTicks = within(ticks, 1, 30, "number of smoothing ticks"));
    }

    /** Sets whether each network tick looks for synced fields that changed without a write. It costs a full scan. */
    public NetworkSettings withAudit(boolean audit) {
        return with(copy -> copy.audit = audit);
    }

    /** Sets whether a client runs each step that it predicts twice, and fails if the results differ. For tests. */
    public NetworkSettings withRollbackAudit(boolean audit) {
        return with(copy -> copy.rollbackAudit = audit);
    }

    /** Limits how far a client predicts past the host's last state (0.5 seconds), unless the host's limit is lower. */
    public NetworkSettings withMaxPredictionSeconds(float seconds) {
        return with(copy -> copy.maxPredictionSeconds = history(seconds, "longest prediction"));
    }

    /** Limits how far back the host goes in {@link Network#asSeenBy} (0.5 seconds). */
    public NetworkSettings withMaxRewindSeconds(float seconds) {
        return with(copy -> copy.maxRewindSeconds = history(seconds, "longest rewind"));
    }

    /** Sets how many times a second changes are sent. */
    public NetworkSettings withTickRate(int ticksPerSecond) {
        return with(copy -> copy.tickRate = within(ticksPerSecond, 1, 1000, "tick rate"));
    }

    /** Limits a host's clients (256). As many again may be in their handshake. */
    public NetworkSettings withMaxConnections(int clients) {
        return with(copy -> copy.maxConnections = within(clients, 1, Protocol.MOST_CLIENTS, "limit on connections"));
    }

    /** Limits the clients from one address (three quarters of all, and at least 32). Raise it behind a proxy. */
    public NetworkSettings withMaxConnectionsPerAddress(int clients) {
        return with(copy -> copy.maxConnectionsPerAddress = positive(clients, "limit on connections from one address"));
    }

    /** Limits a call, and a message from a client (64 KB). Clients follow the host's value. */
    public NetworkSettings withMaxMessageBytes(int bytes) {
        return with(copy -> copy.maxMessageBytes =
                within(bytes, Protocol.SMALLEST_MESSAGE_LIMIT, LARGEST_SIZE, "limit on a message"));
    }

    /** Limits the items of a synced collection, or of a list in a call (65,536). Clients follow the host's value. */
    public NetworkSettings withMaxCollectionSize(int items) {
        return with(copy -> copy.maxCollectionSize = positive(items, "limit on a collection"));
    }

    /** Sets the pace of each client's calls and ownership requests (200). A second's worth may come at once. */
    public NetworkSettings withMaxCallsPerSecond(int calls) {
        return with(copy -> copy.maxCallsPerSecond = positive(calls, "limit on calls a second"));
    }

    /** Sets the pace of all that each client sends (256 KB). */
    public NetworkSettings withMaxBytesPerSecond(int bytes) {
        return with(copy -> copy.maxBytesPerSecond = positive(bytes, "limit on bytes a second"));
    }

    /** Limits what waits to be sent on each connection (4 MB). The largest single tick's worth, such as a joiner's first state, does not count. */
    public NetworkSettings withMaxQueuedBytes(int bytes) {
        return with(copy -> copy.maxQueuedBytes = positive(bytes, "limit on a send queue"));
    }

    /** Limits what a client accepts as the world's state, or as one network tick's changes (64 MB). */
    public NetworkSettings withMaxWorldBytes(int bytes) {
        return with(copy -> copy.maxWorldBytes = positive(bytes, "limit on the world's size"));
    }

    /** Limits the spawned objects that exist at once, children included (250,000). */
    public NetworkSettings withMaxSpawnedObjects(int objects) {
        return with(copy -> copy.maxSpawnedObjects = positive(objects, "limit on spawned objects"));
    }

    /** Limits the wait for a new connection's first message (5 seconds). */
    public NetworkSettings withHandshakeSeconds(float seconds) {
        return with(copy -> copy.handshakeSeconds = timeout(seconds, "time for a handshake"));
    }

    /** Limits how long the other side's world may stop ticking while its connection is alive (300 seconds). */
    public NetworkSettings withMaxPauseSeconds(float seconds) {
        return with(copy -> copy.maxPauseSeconds = timeout(seconds, "longest pause"));
    }

    /** Sets how long a host waits for the answer to a {@linkplain JoinRequest#defer deferred} login, and then refuses (20). */
    public NetworkSettings withLoginSeconds(float seconds) {
        return with(copy -> copy.loginSeconds = timeout(seconds, "time for a login"));
    }

    /** Sets how long this peer waits for a body's later answer, and a host for a client's, before the reply fails (30). */
    public NetworkSettings withReplySeconds(float seconds) {
        return with(copy -> copy.replySeconds = timeout(seconds, "time for a reply"));
    }

    /** Sets how many replies may wait for each player at once, in each direction. Another call is refused (1,024). */
    public NetworkSettings withMaxWaitingReplies(int replies) {
        return with(copy -> copy.maxWaitingReplies = within(replies, 1, LARGEST_SIZE, "limit on waiting replies"));
    }

    /** Limits how long the other side's connection may be silent, or its world tick and read nothing (10 seconds). */
    public NetworkSettings withIdleSeconds(float seconds) {
        return with(copy -> copy.idleSeconds = timeout(seconds, "idle time"));
    }

    public boolean playingHost() {
        return playingHost;
    }

    public String playerName() {
        return playerName;
    }

    public String credentials() {
        return credentials;
    }

    public boolean plaintextCredentials() {
        return plaintextCredentials;
    }

    public String world() {
        return world;
    }

    public String resumeToken() {
        return resumeToken;
    }

    public float resumeSeconds() {
        return resumeSeconds;
    }

    public int sendBudget() {
        return sendBudget;
    }

    public int smoothingTicks() {
        return smoothingTicks;
    }

    public boolean audit() {
        return audit;
    }

    public boolean rollbackAudit() {
        return rollbackAudit;
    }

    public float maxPredictionSeconds() {
        return maxPredictionSeconds;
    }

    public float maxRewindSeconds() {
        return maxRewindSeconds;
    }

    public int tickRate() {
        return tickRate;
    }

    public int maxConnections() {
        return maxConnections;
    }

    public int maxConnectionsPerAddress() {
        return maxConnectionsPerAddress == 0 ? AddressShares.of(maxConnections) : maxConnectionsPerAddress;
    }

    public int maxMessageBytes() {
        return maxMessageBytes;
    }

    public int maxCollectionSize() {
        return maxCollectionSize;
    }

    public int maxCallsPerSecond() {
        return maxCallsPerSecond;
    }

    public int maxBytesPerSecond() {
        return maxBytesPerSecond;
    }

    public int maxQueuedBytes() {
        return maxQueuedBytes;
    }

    public int maxWorldBytes() {
        return maxWorldBytes;
    }

    public int maxSpawnedObjects() {
        return maxSpawnedObjects;
    }

    public float handshakeSeconds() {
        return handshakeSeconds;
    }

    public float idleSeconds() {
        return idleSeconds;
    }

    public float maxPauseSeconds() {
        return maxPauseSeconds;
    }

    public float loginSeconds() {
        return loginSeconds;
    }

    public float replySeconds() {
        return replySeconds;
    }

    public int maxWaitingReplies() {
        return maxWaitingReplies;
    }

    private NetworkSettings with(Consumer<NetworkSettings> change) {
        NetworkSettings copy = new NetworkSettings();
        copy.playingHost = playingHost;
        copy.playerName = playerName;
        copy.credentials = credentials;
        copy.world = world;
        copy.resumeToken = resumeToken;
        copy.resumeSeconds = resumeSeconds;
        copy.sendBudget = sendBudget;
        copy.smoothingTicks = smoothingTicks;
        copy.audit = audit;
        copy.rollbackAudit = rollbackAudit;
        copy.maxPredictionSeconds = maxPredictionSeconds;
        copy.maxRewindSeconds = maxRewindSeconds;
        copy.tickRate = tickRate;
        copy.maxConnections = maxConnections;
        copy.maxMessageBytes = maxMessageBytes;
        copy.maxCollectionSize = maxCollectionSize;
        copy.maxCallsPerSecond = maxCallsPerSecond;
        copy.maxBytesPerSecond = maxBytesPerSecond;
        copy.maxQueuedBytes = maxQueuedBytes;
        copy.maxWorldBytes = maxWorldBytes;
        copy.maxSpawnedObjects = maxSpawnedObjects;
        copy.handshakeSeconds = handshakeSeconds;
        copy.idleSeconds = idleSeconds;
        copy.maxPauseSeconds = maxPauseSeconds;
        copy.loginSeconds = loginSeconds;
        copy.replySeconds = replySeconds;
        copy.maxWaitingReplies = maxWaitingReplies;
        copy.maxConnectionsPerAddress = maxConnectionsPerAddress;
        copy.plaintextCredentials = plaintextCredentials;
        change.accept(copy);
        return copy;
    }

    private static int positive(int value, String what) {
        return within(value, 1, LARGEST_SIZE, what);
    }

    private static float history(float seconds, String what) {
        if (!(seconds > 0 && seconds <= Protocol.LONGEST_HISTORY_SECONDS)) {
            throw new IllegalArgumentException("The " + what + " is " + seconds + " s; it must be above 0 and at most "
                    + Protocol.LONGEST_HISTORY_SECONDS);
        }
        return seconds;
    }
}
