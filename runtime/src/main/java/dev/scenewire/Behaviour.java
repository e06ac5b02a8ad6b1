package dev.scenewire;

import dev.scenewire.internal.UpdateFailures;
import dev.scenewire.internal.WovenBehaviour;
import dev.scenewire.internal.peer.Peer;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A component with a life cycle. It is inert until it is constructed, which a scene does for it; a unit test can make
 * one with {@code new} and construct it by hand.
 */
public abstract class Behaviour extends WovenBehaviour {
    private static final int CONSTRUCTED = 1;
    private static final int DESTROYED = 2;
    private static final int DISABLED = 4;

    /** {@code onDestroy()} has run. */
    private static final int FINISHED = 8;

    /** {@code onSpawned()} has run. */
    private static final int SPAWNED = 16;

    /** Its root is that of its object's world, as it nearly always is. */
    private static final int HAS_WORLDS_ROOT = 32;

    private static final int CALLBACKS_SHIFT = 6;
    private static final int SLOT_SHIFT = CALLBACKS_SHIFT + Callbacks.COUNT;

    /** In place of a slot that is too large for its bits. */
    private static final int SLOT_IN_EXTRAS = -1 >>> SLOT_SHIFT;

    private @Nullable SceneObject object;
    private @Nullable BehaviourExtras extras;

    /**
     * The flags, its class's {@link Callbacks}, and its slot in the list of the first of those. They are packed so that a
     * game's own fields start 24 bytes in, and mostly share a cache line with the header.
     */
    private int state;

    /** Runs once, on construction. Every field that the scene sets is already there. */
    protected void onStart() {}

    /**
     * Runs once on every peer, after {@link #onStart()}, when the object is shared and has its owner and its synced values.
     * For an object of the scene, that is the host's first tick, or a client's joining.
     */
    protected void onSpawned() {}

    /** Runs once a tick, with the tick's length in seconds. */
    protected void onUpdate(float dt) {}

    /** Runs once a fixed step, with the step's length in seconds. */
    protected void onFixedUpdate(float dt) {}

    /**
     * Runs once a fixed step, after every {@link #onFixedUpdate}: on the host for each object, and on a client for those that
     * it predicts. A client runs a step again after a correction, so keep the step's state in predicted fields.
     */
    protected void onSimulate(float dt) {}

    /** Runs on a client when the predicted fields have been set back to an earlier step, before the later ones run again. */
    protected void onRollback() {}

    /** Runs on each {@link World#preRender()}. */
    protected void onPreRender() {}

    /** Runs once, when a constructed behaviour's object is removed or its world closes. */
    protected void onDestroy() {}

    /** Runs on the host before a client is admitted, to check its credentials. If this throws, the client is refused. */
    protected void onJoinRequest(JoinRequest request) {}

    /** Runs on every peer for each player, its own and those who were there before it included. */
    protected void onPlayerJoined(Player player) {}

    /** Runs on the host once for each player in each scene, when their world has it and no {@link SceneHold} is open. */
    protected void onPlayerLoaded(Player player) {}

    /** Runs on every peer when a player has gone. On the host, their objects are still theirs. */
    protected void onPlayerLeft(Player player, Disconnect cause) {}

    /** Runs on every peer when a player's connection breaks and their place is kept, and when they are back. */
    protected void onPresenceChanged(Player player) {}

    /** Runs on a client when the host hides or shows this behaviour's object, unless hiding destroys it. */
    protected void onVisibilityChanged(boolean visible) {}

    /** Runs once this world's own player is in the game: on a client, with the host's state in place. */
    protected void onConnected() {}

    /** Runs on a client when its connection ends or is refused. The world stays open, as it last was. */
    protected void onDisconnected(Disconnect cause) {}

    /** Runs on every peer when this behaviour's object changes hands. Null stands for the host. */
    protected void onOwnerChanged(@Nullable Player before, @Nullable Player now) {}

    /** Runs on the host when a player asks for this behaviour's object, and returns whether they get it. */
    protected boolean onOwnershipRequest(Player player) {
        return false;
    }

    /** Whether this class logs as framework code, not as game code. */
    protected boolean isFrameworkInternal() {
        return false;
    }

    /** Stores the root, then runs {@link #onStart()}. Only the first construction counts. */
    public final void construct(@Nullable Root root) {
        if (is(CONSTRUCTED | DESTROYED)) {
            return;
        }
        state |= CONSTRUCTED;
        setRoot(root);
        refreshSubscribers();
        guardSubscriptions();
        if (object != null && isListening()) {
            object.world().peer().hooks().addListener(this);
        }
        try {
            onStart();
        } catch (Throwable failure) {
            if (object == null || !object.world().survives(this, "onStart", failure)) {
                throw failure;
            }
        }
    }

    /** Constructs this behaviour with its parent's root, which is null if the parent was never constructed. */
    public final void construct(Behaviour parent) {
        if (!is(CONSTRUCTED)) {
            construct(Objects.requireNonNull(parent, "parent").storedRoot());
        }
    }

    /**
     * The root given on construction; null before that, except that a factory's product has its root from the start. A
     * behaviour that is kept across scenes has the present scene's.
     */
    public @Nullable Root root() {
        return storedRoot();
    }

    /** The object that this is a component of; null for a behaviour made with {@code new}. */
    public final @Nullable SceneObject object() {
        return object;
    }

    /** The session of this behaviour's world. */
    public final Network network() {
        return peer();
    }

    /** Whether this process has authority over the world. Offline, it does. */
    public final boolean isHost() {
        return (object == null && storedRoot() == null) || peer().isHost();
    }

    /** Whether this peer writes the object's {@code from = OWNER} fields: its owner, or the host while it has none. */
    public final boolean isOwner() {
        return object == null || peer().isOwner(object);
    }

    /** The player who owns this behaviour's object, or null where the host has it. */
    public final @Nullable Player owner() {
        return object == null ? null : object.owner();
    }

    /** Who made the call, or the owner's write, that is being run or validated. Otherwise this world's own player. */
    public final Player caller() {
        return peer().caller();
    }

    /** Whether the update callbacks may run. */
    public final boolean isEnabled() {
        return !is(DISABLED);
    }

    /** Stops the update callbacks at once, or resumes them from the next tick. Events arrive either way. */
    public final void setEnabled(boolean enabled) {
        state = enabled ? state & ~DISABLED : state | DISABLED;
        refreshSubscribers();
    }

    /** Calls {@code callback} on each later {@link #emit} of {@code event}, until {@code listener} is destroyed. */
    public final void subscribe(Behaviour listener, String event, Runnable callback) {
        extras().subscribe(listener, event, callback);
    }

    /** Runs the callbacks of {@code event} in subscription order. An exception from one reaches the caller. */
    public final void emit(String event) {
        if (extras != null) {
            extras.emit(event);
        }
    }

    /** Removes this behaviour's whole object, children included, at the end of this tick or, between ticks, the next. */
    public void destroy() {
        if (object == null) {
            logError("destroy() has nothing to remove: this behaviour is in no world");
        } else {
            object.destroy();
        }
    }

    /** Whether the object has been removed. Still false between {@link #destroy()} and the end of the tick. */
    public final boolean isDestroyed() {
        return is(DESTROYED);
    }

    /** Logs {@code [Scenewire] [prefix] [ClassName] message} as information. */
    public final void logInfo(String message) {
        write(Log.Level.INFO, message);
    }

    /** Logs {@code [Scenewire] [prefix] [ClassName] message} as a warning. */
    public final void logWarning(String message) {
        write(Log.Level.WARNING, message);
    }

    /** Logs {@code [Scenewire] [prefix] [ClassName] message} as an error. */
    public final void logError(String message) {
        write(Log.Level.ERROR, message);
    }

    private void write(Log.Level level, String message) {
        Log.Side side = isFrameworkInternal() ? Log.Side.FRAMEWORK : Log.Side.GAME;
        Log.write(storedRoot(), side, level, getClass(), message, null);
    }

    private Peer peer() {
        if (object != null) {
            return object.world().peer();
        }
        Root root = storedRoot();
        if (root == null) {
            throw new IllegalStateException("This behaviour is in no world; construct it with a root first");
        }
        return root.world().peer();
    }

    private boolean is(int anyOfTheseFlags) {
        return (state & anyOfTheseFlags) != 0;
    }

    private int callbacks() {
        return state >>> CALLBACKS_SHIFT & Callbacks.ALL;
    }

    private @Nullable Root storedRoot() {
        if (object != null && is(HAS_WORLDS_ROOT)) {
            return is(DESTROYED) ? object.sceneRoot() : object.world().root();
        }
        return extras == null ? null : extras.root;
    }

    private BehaviourExtras extras() {
        if (extras == null) {
            extras = new BehaviourExtras();
        }
        return extras;
    }

    final void setCallbacks(int callbacks) {
        state |= callbacks << CALLBACKS_SHIFT;
    }

    final boolean simulates() {
        return (callbacks() & Callbacks.SIMULATE) != 0;
    }

    /** Whether it has started in a world that may replay steps. Its events then have to ask {@link #isInReplay}. */
    final boolean mayReplay() {
        return is(CONSTRUCTED) && (object != null || storedRoot() != null) && peer().mayReplay();
    }

    final boolean isInReplay() {
        return mayReplay() && peer().isReplaying();
    }

    final void guardSubscriptions() {
        if (extras != null && mayReplay()) {
            extras.subscriptions().guardAll();
        }
    }

    final void clearReferences(Predicate<@Nullable Object> isGone) {
        scenewire$clearReferences(isGone);
    }

    final void attachTo(SceneObject object) {
        this.object = object;
    }

    final void setRoot(@Nullable Root root) {
        boolean usual = object != null && root == object.world().root();
        state = usual ? state | HAS_WORLDS_ROOT : state & ~HAS_WORLDS_ROOT;
        if (!usual && (root != null || extras != null)) {
            extras().root = root;
        }
    }

    final Subscriptions subscriptions() {
        return extras().subscriptions();
    }

    /** Its position in the world's list for an update callback, which makes leaving that list O(1). */
    final int slotIn(int callback) {
        int packed = state >>> SLOT_SHIFT;
        if (callback == Integer.lowestOneBit(callbacks()) && packed != SLOT_IN_EXTRAS) {
            return packed - 1;
        }
        return extras == null ? SubscriberList.ABSENT : extras.slotIn(callback);
    }

    final void setSlotIn(int callback, int slot) {
        boolean first = callback == Integer.lowestOneBit(callbacks());
        int packed = Math.min(slot + 1, SLOT_IN_EXTRAS);
        if (first) {
            state = (state & ~(-1 << SLOT_SHIFT)) | packed << SLOT_SHIFT;
        }
        if (!first || packed == SLOT_IN_EXTRAS) {
            extras().setSlotIn(callback, slot);
        }
    }

    /** Runs an update callback on this behaviour and those of its class that follow it. Returns where it stopped. */
    final int runInOwnLoop(
            int callback, @Nullable Behaviour[] list, int from, int end, float dt, UpdateFailures failures) {
        if (callback == Callbacks.UPDATE) {
            return scenewire$update(list, from, end, dt, failures);
        }
        return callback == Callbacks.FIXED_UPDATE
                ? scenewire$fixedUpdate(list, from, end, dt, failures)
                : scenewire$preRender(list, from, end, dt, failures);
    }

    final void listUnsynced(BiConsumer<String, @Nullable Object> visitor) {
        scenewire$listUnsynced(visitor);
    }

    /** Whether it is to hear of players, owners and spawns. */
    final boolean isListening() {
        return (callbacks() & Callbacks.SESSION) != 0 && isAlive();
    }

    final void announceSpawn() {
        if (!is(SPAWNED)) {
            state |= SPAWNED;
            onSpawned();
        }
    }

    final void refreshSubscribers() {
        if (object != null && (callbacks() & ~Callbacks.SESSION) != 0) {
            object.world().subscribe(this, callbacks(), isAlive() && !is(DISABLED) && object.isActiveInHierarchy());
        }
    }

    private boolean isAlive() {
        return (state & (CONSTRUCTED | DESTROYED)) == CONSTRUCTED;
    }

    final void markDestroyed(World world) {
        boolean listened = isListening();
        state |= DESTROYED;
        refreshSubscribers();
        if (listened) {
            world.peer().hooks().countDestroyedListener();
        }
        if (extras != null) {
            extras.cancelSubscriptions();
        }
    }

    final void finishRemoval(World world) {
        if (is(CONSTRUCTED) && !is(FINISHED)) {
            state |= FINISHED;
            try {
                onDestroy();
            } catch (Throwable failure) {
                if (!world.survives(this, "onDestroy", failure)) {
                    throw failure;
                }
            }
        }
    }
}
