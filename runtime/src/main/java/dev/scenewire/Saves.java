package dev.scenewire;

import dev.scenewire.internal.peer.SavingPeer;
import dev.scenewire.internal.platform.Completion;
import dev.scenewire.internal.snapshot.Capture;
import dev.scenewire.internal.snapshot.Header;
import dev.scenewire.internal.snapshot.Restore;
import dev.scenewire.internal.snapshot.SaveContext;
import dev.scenewire.internal.snapshot.SaveQueue;
import dev.scenewire.internal.snapshot.SaveReader;
import dev.scenewire.internal.snapshot.Snapshot;
import dev.scenewire.internal.snapshot.Source;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.net.Player;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A world's saves and restores. A world makes one when it first needs it. */
final class Saves {
    private record Request(Path file, Completion completion) {}

    private final World world;
    private final SavingPeer peer;
    private final SaveContext context;
    private final SaveQueue queue;

    /** The saves that wait for the end of the tick. */
    private final List<Request> requests = new ArrayList<>();

    private final Map<Path, Request> onClose = new LinkedHashMap<>();

    private boolean abandoned;

    Saves(World world) {
        this.world = world;
        peer = new SavingPeer(world.peer());
        context = new SaveContext(new SaveInternals(world), world.peer(), peer);
        queue = new SaveQueue(this::log);
    }

    CompletionStage<Void> save(Path file) {
        requireUsable("save()", false);
        Request request = new Request(Objects.requireNonNull(file, "file"), new Completion());
        requests.add(request);
        if (!world.isBusy() && !world.scenes().isOpening()) {
            takeRequested();
        }
        return request.completion.stage();
    }

    CompletionStage<Void> saveOnClose(Path file) {
        requireUsable("saveOnClose()", false);
        return onClose.computeIfAbsent(
                        Objects.requireNonNull(file, "file"), path -> new Request(path, new Completion()))
                .completion
                .stage();
    }

    /** Closes a world whose restore has failed as it started. It must not replace the save that it came from. */
    void abandon() {
        abandoned = true;
        world.close();
    }

    /** Call this as the world closes, before it changes. */
    void takeLast() {
        requests.addAll(onClose.values());
        onClose.clear();
        takeRequested();
    }

    /** Call this when the world is between ticks again. */
    void takeRequested() {
        if (requests.isEmpty()) {
            return;
        }
        List<Request> due = List.copyOf(requests);
        requests.clear();
        Snapshot snapshot;
        try {
            snapshot = capture();
        } catch (RuntimeException | OutOfMemoryError failure) {
            SaveException explained = failure instanceof SaveException own
                    ? own
                    : new SaveException("Cannot save the world: " + failure, failure);
            due.forEach(request -> queue.fail(request.completion, explained));
            return;
        }
        due.forEach(request -> queue.add(request.file, snapshot, request.completion));
    }

    void flush() {
        queue.flush();
    }

    byte[] snapshot() {
        requireUsable("snapshot()", false);
        if (world.scenes().wouldEnd(null)) {
            throw new IllegalStateException("snapshot() was called as the scene ends, when part of it has gone."
                    + " Call it before changeScene, or in the next scene.");
        }
        return capture().encode();
    }

    byte[] snapshot(SceneObject product) {
        // An onDestroy() may save its own product, also as the world closes.
        requireUsable("snapshot()", true);
        if (product.world() != world) {
            throw new IllegalArgumentException(product + " belongs to another world");
        } else if (!world.peer().isProduct(product)) {
            throw new IllegalArgumentException("Cannot take a snapshot of " + product + ": it "
                    + (product.isDestroyed()
                            ? "has gone. Take it in onDestroy() at the latest."
                            : "is part of a scene or a prefab. Pass the whole of a factory's product."));
        }
        return Capture.ofProduct(context, product).encode();
    }

    SceneObject restore(byte[] bytes, @Nullable SceneObject parent, @Nullable Player owner) {
        requireUsable("restore()", false);
        if (parent != null && (parent.world() != world || parent.isDestroyed())) {
            throw new IllegalArgumentException(
                    "Cannot restore under " + parent + ": it is destroyed, or belongs to another world");
        } else if (world.scenes().wouldEnd(parent)) {
            throw new IllegalStateException("restore() was called as the scene ends. Call it in the next one.");
        }
        Restore restore = new Restore(context, SaveReader.ofProduct(Source.of(bytes), rules()));
        boolean outer = world.scenes().setRestored(true);
        try {
            return restore.restoreProduct(parent, owner);
        } finally {
            world.scenes().setRestored(outer);
        }
    }

    /** Loads the saved scene in place of {@code asked}, opens the transport and starts all that was saved. */
    <R extends Root> R open(LinkedScene<R> asked, Source source) {
        SaveReader save = SaveReader.ofWorld(source, rules());
        Header.WorldState state = Objects.requireNonNull(save.header.world());
        LinkedScene<?> scene = save.findScene(state.scene(), asked::linked);
        LinkedScene<?> next = state.nextScene().isEmpty() ? null : save.findScene(state.nextScene(), asked::linked);
        Scenes.Built<R> same = scene.equals(asked) ? world.scenes().enter(asked) : null;
        Scenes.Built<?> built = same != null ? same : world.scenes().enter(scene);
        Restore restore = new Restore(context, save);
        restore.loadWorld();
        world.setTime(state.time());
        world.scenes().setRestored(true);
        world.scenes().setNext(next);
        peer.connect();
        built.start();
        world.beginTransaction();
        try {
            restore.startWorld();
        } finally {
            world.endTransaction();
        }
        return same != null ? same.root : asked.newRoot(world);
    }

    private Snapshot capture() {
        if (abandoned) {
            throw new SaveException("The world was not saved, as its restore has failed", null);
        }
        LinkedScene<?> next = world.scenes().next();
        Header.WorldState state = new Header.WorldState(
                world.scenes().current().name(),
                next == null ? "" : next.name(),
                world.time(),
                world.steps().number(),
                world.steps().unstepped(),
                new SavingPeer(world.peer()).copyMemory());
        return Capture.ofWorld(context, new Header(world.peer().time(), state));
    }

    private MigrationRules rules() {
        return world.settings().migration().rules;
    }

    private void requireUsable(String method, boolean whileClosing) {
        world.peer().requireThread(method);
        if (!world.peer().isHost()) {
            throw new IllegalStateException(method + " was called on a client, which has only part of the world's"
                    + " state. Ask isHost() first.");
        } else if (world.isClosed() || (world.isClosing() && !whileClosing)) {
            throw new IllegalStateException(method
                    + " was called on a world that is closing or closed. Call it before close(), or use saveOnClose.");
        }
    }

    private void log(SaveException failure) {
        String message = String.valueOf(failure.getMessage());
        Log.write(world.root(), Log.Side.FRAMEWORK, Log.Level.ERROR, World.class, message, null);
    }
}
