package dev.scenewire;

import dev.scenewire.internal.peer.Peer;
import dev.scenewire.internal.peer.Role;
import dev.scenewire.internal.save.PersistentStore;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * A running game, with one scene at a time. The caller owns the loop and the thread: every callback runs inside {@link #tick},
 * {@link #preRender} or {@link #close}, and {@link #post} is the one way in from another thread. Worlds share
 * nothing but the persistent keys of a common memory file.
 */
public final class World implements AutoCloseable {
    /** Float tick lengths do not add up exactly, so a moment this many seconds away counts as reached. */
    private static final double TOLERANCE = 1e-6;

    private enum State {
        OPEN,
        CLOSE_AFTER_TICK,
        CLOSING,
        CLOSED
    }

    private final WorldSettings settings;
    private final FixedSteps steps;
    private final Scenes scenes = new Scenes(this);
    private final Translations translations = new Translations();
    final Subscribers updates;
    final Subscribers fixedUpdates;
    final Subscribers preRenders;
    private final Tasks tasks = new Tasks();
    final Removals removals = new Removals();
    private final PauseClock pauseClock = new PauseClock();

    private final Peer peer;
    private @Nullable PersistentStore save;
    private @Nullable Root root;
    private @Nullable SceneObject top;
    private @Nullable Log log;
    private @Nullable Memory memory;
    private volatile State state = State.OPEN;
    private @Nullable Saves saves;
    private boolean busy;
    private double time;

    World(WorldSettings settings, Role role) {
        this.settings = Objects.requireNonNull(settings, "settings");
        steps = new FixedSteps(settings.fixedRate(), settings.maxFixedSteps());
        updates = new Subscribers(this, Callbacks.UPDATE, settings.updatesByClass());
        fixedUpdates = new Subscribers(this, Callbacks.FIXED_UPDATE, settings.updatesByClass());
        preRenders = new Subscribers(this, Callbacks.PRE_RENDER, settings.updatesByClass());
        peer = role.newPeer(new WorldInternals(this));
    }

    /** Moves on by {@code dt} seconds: receiving, posted tasks, fixed steps, updates, delayed tasks, removals, a change of
     * scene, sending. */
    public void tick(float dt) {
        requireDuration(dt, "dt");
        enter("tick");
        try {
            time += dt;
            fixedUpdates.admit();
            updates.admit();
            peer.beginTick(peer.isOnline() ? pauseClock.secondsIn(dt) : dt);
            tasks.runPosted(this);
            runFixedSteps(dt);
            updates.run(dt);
            tasks.runDelayed(this, time + TOLERANCE);
            removals.run();
            if (scenes.isChangeDue() && state == State.OPEN) {
                scenes.change();
                removals.run();
            }
            peer.endTick();
        } finally {
            leave();
        }
    }

    /** Runs {@code onPreRender()} on its subscribers. A headless server never calls this. */
    public void preRender() {
        if (isClosed()) {
            // A frame is tick, then preRender, and that tick may have closed the world.
            return;
        }
        enter("preRender");
        try {
            preRenders.admit();
            peer.beginRender();
            preRenders.run(0);
        } finally {
            peer.endRender();
            leave();
        }
    }

    /** Runs {@code task} at the start of the next tick. Any thread may call this. A closed world drops the task. */
    public void post(Runnable task) {
        Objects.requireNonNull(task, "task");
        if (!isClosed()) {
            tasks.post(task);
        }
    }

    /** Runs {@code task} in the first tick that ends at least {@code seconds} of game time from now. */
    public void schedule(float seconds, Runnable task) {
        delay(null, seconds, task);
    }

    /** Like {@link #schedule(float, Runnable)}, but skips the task if {@code owner} is destroyed by then. */
    public void schedule(Behaviour owner, float seconds, Runnable task) {
        delay(Objects.requireNonNull(owner, "owner"), seconds, task);
    }

    /** The object at a path such as {@code Hud/Score}, or null. Of siblings with one name, the oldest is found. */
    public @Nullable SceneObject find(String path) {
        return top().find(path);
    }

    /** A copy of the list of objects that have no parent. */
    public List<SceneObject> objects() {
        return top().children();
    }

    /** The root of the present scene. */
    public Root root() {
        return Objects.requireNonNull(root);
    }

    /** The root of the present scene, or null while that is of another class. */
    public <R extends Root> @Nullable R root(Class<R> type) {
        return type.isInstance(root) ? type.cast(root) : null;
    }

    /**
     * For the host, or offline: replaces the scene at the end of this tick or, between ticks, the next. Every client follows.
     * Changing to the present scene restarts it, and of several calls the last counts.
     */
    public void changeScene(LinkedScene<?> scene) {
        Objects.requireNonNull(scene, "scene");
        if (peer.mayChangeScene()) {
            scenes.changeLater(scene);
        }
    }

    /**
     * Has a factory's product, with all below it, outlive every change of scene. The host decides that for a shared one.
     *
     * @throws IllegalArgumentException if it is no product, or has a behaviour that is typed to one scene's root
     */
    public void keepAcrossScenes(SceneObject product) {
        peer.requireThread("keepAcrossScenes()");
        scenes.keep(product);
    }

    /** Emitted with the new root, once a scene that has replaced another has started and has its players. */
    public Event<Root> sceneChanged() {
        return scenes.changed;
    }

    /**
     * Says that this world is loading, until the result is closed. Meanwhile it stays in the scene that it is in, and the
     * host does not get {@code onPlayerLoaded} for its player.
     */
    public SceneHold holdSceneChange() {
        return scenes.holds.add();
    }

    /**
     * For the host, or offline: saves the world as it is now or, inside a tick, at that tick's end. Another thread writes the
     * file, and replaces it in one step. A failure is logged, and ends the stage with a {@link SaveException}.
     *
     * @return a stage whose callbacks may run on that other thread, so {@link #post} what they do to the world
     */
    public CompletionStage<Void> save(Path file) {
        return saves().save(file);
    }

    /** Like {@link #save}, at the start of {@link #close}, whoever calls that. It suits a world that a server closes. */
    public CompletionStage<Void> saveOnClose(Path file) {
        return saves().saveOnClose(file);
    }

    /** Like {@link #save}, as bytes for {@link WorldSettings#withRestore(byte[])}. It is the state at this very call. */
    public byte[] snapshot() {
        return saves().snapshot();
    }

    /** The saved state of a factory's product with all below it, for {@link #restore}. Its {@code onDestroy()} may call this. */
    public byte[] snapshot(SceneObject product) {
        return saves().snapshot(product);
    }

    /**
     * Makes and starts the product in a {@linkplain #snapshot(SceneObject) snapshot} under {@code parent}, or at the top for
     * null. It is spawned if it was.
     *
     * @throws SaveException if the bytes are damaged or hold data that has no place. The world is then unchanged
     */
    public SceneObject restore(byte[] snapshot, @Nullable SceneObject parent) {
        return restore(snapshot, parent, null);
    }

    /** Like {@link #restore(byte[], SceneObject)}, and gives what it spawns to {@code owner} before that starts. */
    public SceneObject restore(byte[] snapshot, @Nullable SceneObject parent, @Nullable Player owner) {
        return saves().restore(Objects.requireNonNull(snapshot, "snapshot"), parent, owner);
    }

    /**
     * Whether the present scene came from a save. While a product starts, it says that of the product: it is true within
     * {@link #restore}, and false within a factory's method.
     */
    public boolean wasRestored() {
        return scenes.isRestored();
    }

    /** Seconds of game time so far: the sum of every tick's {@code dt}. */
    public double time() {
        return time;
    }

    /** The session that this world hosts or has joined. Offline, it is its own host. */
    public Network network() {
        return peer;
    }

    /** The settings that this world was loaded with. */
    public WorldSettings settings() {
        return settings;
    }

    /** Whether {@link #close} has finished. Any thread may call this. */
    public boolean isClosed() {
        return state == State.CLOSED;
    }

    /**
     * Leaves or ends the session, destroys every object, then waits for saves and persistent memory to be written. Called from
     * inside a tick, it waits for the tick's end. Closing twice is harmless.
     *
     * @throws SaveException if persistent memory's last save fails. The world is closed all the same
     */
    @Override
    public void close() {
        if (isClosing()) {
            return;
        }
        if (busy) {
            state = State.CLOSE_AFTER_TICK;
            return;
        }
        if (saves != null) {
            saves.takeLast();
        }
        state = State.CLOSING;
        beginTransaction();
        PersistentStore lastSave = save;
        try (lastSave) {
            peer.close();
            for (SceneObject object = top().firstChild(); object != null; object = object.next) {
                removals.add(object);
            }
            removals.finish();
        } finally {
            tasks.dropDelayed();
            if (saves != null) {
                saves.flush();
            }
            state = State.CLOSED;
        }
    }

    private void runFixedSteps(float dt) {
        boolean stepping = steps.beginTick(dt)
                && !(fixedUpdates.isEmpty() && peer.simulation().isEmpty());
        if (stepping) {
            peer.dateWrites(0);
        }
        peer.beginSteps();
        while (steps.next()) {
            fixedUpdates.run(steps.length());
            peer.simulate();
        }
        if (stepping) {
            peer.dateWrites(steps.unstepped());
        }
    }

    private void delay(@Nullable Behaviour owner, float seconds, Runnable task) {
        requireDuration(seconds, "seconds");
        Objects.requireNonNull(task, "task");
        if (!peer.isReplaying()) {
            tasks.delay(time + seconds, owner, task);
        }
    }

    private void enter(String method) {
        if (isClosing()) {
            throw new IllegalStateException(method + "() was called on a closed world; ask isClosed() first");
        }
        if (busy) {
            throw new IllegalStateException(method + "() was called from one of this world's own callbacks");
        }
        busy = true;
        beginTransaction();
    }

    private void leave() {
        busy = false;
        endTransaction();
        takeRequestedSaves();
        if (state == State.CLOSE_AFTER_TICK) {
            close();
        }
    }

    private static void requireDuration(float seconds, String name) {
        if (!Float.isFinite(seconds) || seconds < 0) {
            throw new IllegalArgumentException(name + " is " + seconds + "; it must be finite and at least 0");
        }
    }

    void adopt(PersistentStore store) {
        if (save != null) {
            throw new IllegalStateException("This world has its memory already; use root.memory()");
        } else if (isClosed()) {
            throw new IllegalStateException("This world is closed, so a memory for it would never be saved");
        }
        save = store;
    }

    /** Until {@link #endTransaction}, no other world uses the persistent keys, and changes are saved together. */
    void beginTransaction() {
        if (save != null) {
            save.beginTick();
        }
    }

    void endTransaction() {
        if (save != null) {
            save.endTick();
        }
    }

    Saves saves() {
        saves = saves == null ? new Saves(this) : saves;
        return saves;
    }

    void takeRequestedSaves() {
        if (saves != null) {
            saves.takeRequested();
        }
    }

    /** Whether the world is in the middle of a tick, or of rendering. */
    boolean isBusy() {
        return busy;
    }

    void setTime(double seconds) {
        time = seconds;
    }

    Peer peer() {
        return peer;
    }

    void setScene(Root next, SceneObject nextTop) {
        root = next;
        top = nextTop;
    }

    Scenes scenes() {
        return scenes;
    }

    Translations translations() {
        return translations;
    }

    @Nullable
    Log shareLog(@Nullable Log fresh) {
        log = log == null ? fresh : log;
        return log;
    }

    Memory shareMemory(String file) {
        memory = memory == null ? new Memory(root(), file) : memory;
        return memory;
    }

    /** A task that waits for long would otherwise keep its whole scene. */
    void dropTasksOfDestroyed() {
        tasks.dropOfDestroyed();
    }

    FixedSteps steps() {
        return steps;
    }

    boolean isClosing() {
        return state == State.CLOSING || state == State.CLOSED;
    }

    SceneObject top() {
        return Objects.requireNonNull(top);
    }

    /** Puts a behaviour on the lists of the callbacks that its class has, or takes it off them. */
    void subscribe(Behaviour behaviour, int callbacks, boolean running) {
        if ((callbacks & Callbacks.UPDATE) != 0) {
            updates.setMember(behaviour, running);
        }
        if ((callbacks & Callbacks.FIXED_UPDATE) != 0) {
            fixedUpdates.setMember(behaviour, running);
        }
        if ((callbacks & Callbacks.PRE_RENDER) != 0) {
            preRenders.setMember(behaviour, running);
        }
        if ((callbacks & Callbacks.SIMULATE) != 0) {
            peer.simulation().setRunning(behaviour, running);
        }
    }

    /** Logs a callback's failure and returns true, or returns false where the caller is to rethrow it. */
    boolean survives(@Nullable Behaviour source, String callback, Throwable failure) {
        if (settings.rethrow() || failure instanceof OutOfMemoryError || scenes.failsRestore(failure)) {
            return false;
        }
        Class<?> type = source == null ? World.class : source.getClass();
        StackTraceElement[] trace = failure.getStackTrace();
        String count = peer.log().admit(List.of(type, failure.getClass(), trace.length == 0 ? "" : trace[0]));
        if (count != null) {
            SceneObject object = source == null ? null : source.object();
            String message = callback + " failed" + (object == null ? "" : " on " + object.path()) + ": " + failure;
            Log.write(root, Log.Side.FRAMEWORK, Log.Level.ERROR, type, message + count, failure);
        }
        return true;
    }
}
