package dev.scenewire.net;

import dev.scenewire.SceneObject;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's session: its players, and the objects that they share. Offline, a world is a playing host that nobody can
 * join. Call these on the thread that ticks. Those for the host throw {@link IllegalStateException} on a client,
 * except inside {@code onSimulate}, where a spawn is predicted and the others do nothing.
 */
public interface Network {
    /** Whether this world has authority. */
    boolean isHost();

    /** Whether this world is the host, or a client that has the host's state and has not lost its connection. */
    boolean isConnected();

    /** Why this client's connection ended, or null while it has not. */
    @Nullable
    Disconnect disconnect();

    /** Where the host listens, with the port that it really got. Empty offline. */
    String address();

    /** This world's own player. A dedicated server has one too, as the caller of what it calls. */
    Player localPlayer();

    /** A copy of the list of those who play, in the order they joined. */
    List<Player> players();

    /** The host's clock, in seconds since its world began. On a client it is an estimate that never runs backwards. */
    double time();

    /** The fixed step that is being run or, between steps, the last one. They count from the session's start. */
    long step();

    /** Whether this client is running steps again that it has predicted before. */
    boolean isReplaying();

    /** How often the host's state has differed from what this client predicted. */
    long corrections();

    /** On a client, the secret for {@link NetworkSettings#withResumeToken}. Each use replaces it. Empty if there is none. */
    String resumeToken();

    /** For the host: who sees what. */
    Visibility visibility();

    /** The session's figures as they are now. The result is immutable, so it can be handed to any thread. */
    NetworkStats stats();

    /** For the host: makes a factory's product exist for everyone, with no owner. */
    default void spawn(SceneObject product) {
        spawn(product, null);
    }

    /** For the host: makes a factory's product exist for everyone. Destroying it there despawns it. */
    void spawn(SceneObject product, @Nullable Player owner);

    /** For the host: sets the owner of an object and of its descendants from the same scene or prefab. */
    void give(SceneObject object, @Nullable Player owner);

    /** Asks the host for an object. It is given if {@code onOwnershipRequest} agrees on one of its behaviours. */
    void request(SceneObject object);

    /** Hands an object back to the host. It does nothing unless this world's player is the owner. */
    void release(SceneObject object);

    /** For the host: whether a shared object is destroyed when its owner leaves, as a spawned one is, or comes back. */
    void setDestroyedWithOwner(SceneObject object, boolean destroyed);

    /** Has readers jump to what this peer writes, in this tick, to the object's interpolated fields. */
    void teleport(SceneObject object);

    /** For the host: whether every client that sees a shared object predicts it, with its descendants from the same file. */
    void setPredictedByAll(SceneObject object, boolean predicted);

    /**
     * For the host: runs {@code task} with the {@link Sync#rewind rewind} fields as a player was shown them, when they wrote
     * the input or made the call that is being run. What they predict stays as it is, and for null everything does. Writing
     * a rewound field in the task throws {@link IllegalStateException}.
     */
    void asSeenBy(@Nullable Player player, Runnable task);

    /** For the host: sets one client's {@link NetworkSettings#withSendBudget send budget}. */
    void setSendBudget(Player player, int bytesPerSecond);

    /** For the host: how much sooner the changes of an object and those below it go, where a budget is short (1). */
    void setImportance(SceneObject object, double importance);

    /** For the host: sends a client what it is still owed, then ends its connection with this reason. */
    void kick(Player player, String reason);

    /**
     * For the host: starts to write what a spectator who sees every object would get, for {@link Replay} to play. It replaces
     * any file of that name. Another thread does the writing, and a failure is logged and ends only the recording.
     *
     * @throws IllegalStateException offline, on a client, or if this world is recording to that file already
     */
    Recording record(Path file);

    /** The replay that this world has joined, or null in a live session. */
    default @Nullable Replay replay() {
        return null;
    }

    /** Whether this world has joined a {@link #replay}. Its own player is then not in the game, and its calls go nowhere. */
    default boolean isWatching() {
        return replay() != null;
    }

    /** Runs {@code calls}, whose broadcasts reach only these players. */
    void only(Collection<? extends Player> players, Runnable calls);

    /** Runs {@code calls}, whose broadcasts reach everyone but this player. */
    void except(Player player, Runnable calls);
}
