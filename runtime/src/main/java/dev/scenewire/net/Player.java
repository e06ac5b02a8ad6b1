package dev.scenewire.net;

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

    /** On the host, what a client sent to prove who it is. Empty everywhere else. */
    String credentials();

    /** On the host, where a client connects from. Empty everywhere else. */
    String address();
}
