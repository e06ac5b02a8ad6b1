package dev.scenewire;

import dev.scenewire.internal.WeaveMark;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component with a life cycle. It is inert until it is constructed, which a scene does for it; a unit test can make
 * one with {@code new} and construct it by hand.
 */
public abstract class Behaviour extends WeaveMark {
    private @Nullable Root root;
    private @Nullable SceneObject object;
    private @Nullable NamedEvent lastEvent;
    private @Nullable Subscriptions subscriptions;
    private boolean constructed;
    private boolean destroyed;
    private boolean enabled = true;

    // Positions in the world's subscriber lists, which make leaving one O(1).
    int updateSlot = SubscriberList.ABSENT;
    int fixedUpdateSlot = SubscriberList.ABSENT;
    int preRenderSlot = SubscriberList.ABSENT;

    /** Runs once, on construction. Every field that the scene sets is already there. */
    protected void onStart() {}

    /** Runs once a tick, with the tick's length in seconds. */
    protected void onUpdate(float dt) {}

    /** Runs once a fixed step, with the step's length in seconds. */
    protected void onFixedUpdate(float dt) {}

    /** Runs on each {@link World#preRender()}. */
    protected void onPreRender() {}

    /** Runs once, when a constructed behaviour's object is removed or its world closes. */
    protected void onDestroy() {}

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

    /** The root given on construction; null before that. */
    public @Nullable Root root() {
        return root;
    }

    /** The object that this is a component of; null for a behaviour made with {@code new}. */
    public final @Nullable SceneObject object() {
        return object;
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

    final void attachTo(SceneObject object) {
        this.object = object;
    }

    final Subscriptions subscriptions() {
        if (subscriptions == null) {
            subscriptions = new Subscriptions();
        }
        return subscriptions;
    }

    final void refreshSubscribers() {
        if (object != null) {
            object.world().setRunning(this, constructed && enabled && !destroyed && object.isActiveInHierarchy());
        }
    }

    /** Returns whether {@link #onDestroy()} is owed. */
    final boolean markDestroyed() {
        destroyed = true;
        refreshSubscribers();
        if (subscriptions != null) {
            subscriptions.cancelAll();
            subscriptions = null;
        }
        return constructed;
    }
}
