package dev.scenewire;

import dev.scenewire.internal.net.Networked;
import dev.scenewire.internal.net.Session;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component with a life cycle. It is inert until it is constructed, which a scene does for it; a unit test can make
 * one with {@code new} and construct it by hand.
 */
public abstract class Behaviour extends Networked {
    private @Nullable Root root;
    private @Nullable SceneObject object;
    private @Nullable NamedEvent lastEvent;
    private @Nullable Subscriptions subscriptions;
    private boolean constructed;
    private boolean destroyed;
    private boolean enabled = true;
    private boolean finished;

    /** Set as a scene or a factory makes the behaviour. */
    byte callbacks = Callbacks.UNKNOWN;

    // Positions in the world's subscriber lists, which make leaving one O(1).
    int updateSlot = SubscriberList.ABSENT;
    int fixedUpdateSlot = SubscriberList.ABSENT;
    int preRenderSlot = SubscriberList.ABSENT;

    /** Runs once, on construction. Every field that the scene sets is already there. */
    protected void onStart() {}

    /**
     * Runs once on every peer, after {@link #onStart()}, when the object is shared and has its owner and its synced values.
     * For an object of the scene, that is the host's first tick, or a client's joining.
     */
    @Override
    protected void onSpawned() {}

    /** Runs once a tick, with the tick's length in seconds. */
    protected void onUpdate(float dt) {}

    /** Runs once a fixed step, with the step's length in seconds. */
    protected void onFixedUpdate(float dt) {}

    /** Runs on each {@link World#preRender()}. */
    protected void onPreRender() {}

    /** Runs once, when a constructed behaviour's object is removed or its world closes. */
    protected void onDestroy() {}

    /** Runs on the host before a client is admitted, to check its credentials. If this throws, the client is refused. */
    @Override
    protected void onJoinRequest(JoinRequest request) {}

    /** Runs on every peer for each player, its own and those who were there before it included. */
    @Override
    protected void onPlayerJoined(Player player) {}

    /** Runs on every peer when a player has gone. On the host, their objects are still theirs. */
    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {}

    /** Runs on every peer when a player's connection breaks and their place is kept, and when they are back. */
    @Override
    protected void onPresenceChanged(Player player) {}

    /** Runs on a client when the host hides or shows this behaviour's object, unless hiding destroys it. */
    @Override
    protected void onVisibilityChanged(boolean visible) {}

    /** Runs once this world's own player is in the game: on a client, with the host's state in place. */
    @Override
    protected void onConnected() {}

    /** Runs on a client when its connection ends or is refused. The world stays open, as it last was. */
    @Override
    protected void onDisconnected(Disconnect cause) {}

    /** Runs on every peer when this behaviour's object changes hands. Null stands for the host. */
    @Override
    protected void onOwnerChanged(@Nullable Player before, @Nullable Player now) {}

    /** Runs on the host when a player asks for this behaviour's object, and returns whether they get it. */
    @Override
    protected boolean onOwnershipRequest(Player player) {
        return false;
    }

    /** Whether this class logs as framework code, not as game code. */
    protected boolean isFrameworkInternal() {
        return false;
    }

    /** Stores the root, then runs {@link #onStart()}. Only the first construction counts. */
    public final void construct(@Nullable Root root) {
        if (constructed || destroyed) {
            return;
        }
        constructed = true;
        this.root = root;
        refreshSubscribers();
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
        if (!constructed) {
            construct(Objects.requireNonNull(parent, "parent").root);
        }
    }

    /** The root given on construction; null before that, except that a factory's product has its root from the start. */
    public @Nullable Root root() {
        return root;
    }

    /** The object that this is a component of; null for a behaviour made with {@code new}. */
    public final @Nullable SceneObject object() {
        return object;
    }

    /** The session of this behaviour's world. */
    public final Network network() {
        return session();
    }

    /** Whether this process has authority over the world. Offline, it does. */
    public final boolean isHost() {
        return (object == null && root == null) || session().isHost();
    }

    /** Whether this peer writes the object's {@code from = OWNER} fields: its owner, or the host while it has none. */
    public final boolean isOwner() {
        return object == null || session().isOwner(object);
    }

    /** The player who owns this behaviour's object, or null where the host has it. */
    public final @Nullable Player owner() {
        return object == null ? null : object.owner();
    }

    /** Who made the call, or the owner's write, that is being run or validated. Otherwise this world's own player. */
    public final Player caller() {
        return session().caller();
    }

    /** Whether the update callbacks may run. */
    public final boolean isEnabled() {
        return enabled;
    }

    /** Stops the update callbacks at once, or resumes them from the next tick. Events arrive either way. */
    public final void setEnabled(boolean enabled) {
        this.enabled = enabled;
        refreshSubscribers();
    }

    /** Calls {@code callback} on each later {@link #emit} of {@code event}, until {@code listener} is destroyed. */
    public final void subscribe(Behaviour listener, String event, Runnable callback) {
        lastEvent = NamedEvent.beside(lastEvent, event);
        lastEvent.add(listener, callback);
    }

    /** Runs the callbacks of {@code event} in subscription order. An exception from one reaches the caller. */
    public final void emit(String event) {
        NamedEvent named = lastEvent;
        if (named != null && !named.isKnownAs(event)) {
            named = named.sibling(event);
            lastEvent = named == null ? lastEvent : named;
        }
        if (named != null) {
            named.emit();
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
        return destroyed;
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
        Log.write(root, side, level, getClass(), message, null);
    }

    private Session session() {
        if (object != null) {
            return object.world().session();
        } else if (root != null) {
            return root.world().session();
        }
        throw new IllegalStateException("This behaviour is in no world; construct it with a root first");
    }

    final void attachTo(SceneObject object) {
        this.object = object;
    }

    final void setRoot(Root root) {
        this.root = root;
    }

    final Subscriptions subscriptions() {
        if (subscriptions == null) {
            subscriptions = new Subscriptions();
        }
        return subscriptions;
    }

    final void refreshSubscribers() {
        if (object != null) {
            boolean alive = constructed && !destroyed;
            object.world().subscribe(this, callbacks, alive && enabled && object.isActiveInHierarchy(), alive);
        }
    }

    final void markDestroyed() {
        destroyed = true;
        refreshSubscribers();
        if (subscriptions != null) {
            subscriptions.cancelAll();
            subscriptions = null;
        }
    }

    final void finishRemoval(World world) {
        if (constructed && !finished) {
            finished = true;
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
