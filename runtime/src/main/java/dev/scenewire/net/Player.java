package dev.scenewire.net;

import org.jspecify.annotations.Nullable;

/** Someone in a session. Each world has one instance for each, so compare them with {@code ==}. */
public interface Player {
    /** The same on every peer and never reused. The host's is 0, and a client's is -1 until it is admitted. */
    int id();

    /** The name from that player's {@link NetworkSettings}, on one line, or else {@code Player} and the id. */
    String name();

    /** Whether this is the host, which is one of {@link Network#players} only if it plays. */
    boolean isHost();

    /** Whether this is the player of this world. */
    boolean isLocal();

    /** Whether the player has joined and not left. */
    boolean isConnected();

    /** Whether the player's connection has broken, and their place is kept for them to resume. */
    default boolean isAway() {
        return false;
    }

    /**
     * The ping: the seconds that a message takes there and back, smoothed. The host knows each client's. A client knows
     * its own, which is also the host's. Any other is 0, as is one that has not been measured yet.
     */
    double roundTrip();

    /** Keeps a value with this player, in this world alone, in place of an earlier one of its class. Any thread may call this. */
    void attach(Object value);

    /** The last attached value of this type or a subtype, or null. Any thread may call this. */
    <T> @Nullable T attachment(Class<T> type);

    /** On the host, what a client sent to prove who it is. Empty everywhere else. */
    String credentials();

    /** On the host, where a client connects from. Empty everywhere else. */
    String address();
}
