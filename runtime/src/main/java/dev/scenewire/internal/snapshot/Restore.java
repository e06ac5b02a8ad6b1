package dev.scenewire.internal.snapshot;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a save into a world. Each way has a first step that may fail and runs no callback, and a second that starts. */
public final class Restore {
    /** A few bytes can ask for a large prefab, so a save's size alone does not bound the memory that it takes. */
    static final int MOST_OBJECTS = 4_000_000;

    private final SaveContext context;
    private final SaveReader save;
    private final GroupReader groups;
    private List<GroupReader.Made> startOrder = List.of();
    private boolean begun;

    public Restore(SaveContext context, SaveReader save) {
        this.context = context;
        this.save = save;
        groups = save.source.guard(() -> new GroupReader(context, save));
    }

    /** For a world whose scene is built, and neither shared nor started. If this fails, the world is to be dropped. */
    public void loadWorld() {
        save.source.guard(() -> {
            Header.WorldState state = Objects.requireNonNull(save.header.world());
            context.saving.setTime(save.header.networkTime());
            context.world.steps().restore(state.step(), state.unstepped());
            context.saving.restoreMemory(state.memory());
            groups.readWorld();
            sortByAge();
            context.saving.shareScene(context.access.top());
            groups.destroyed.forEach(context.world::removeNow);
            context.saving.finishRemovals();
            for (GroupReader.Made made : startOrder) {
                if (made.spawned) {
                    context.peer.spawn(made.product.object(), null);
                }
            }
            applyMarks();
            return this;
        });
    }

    /** Call this once the scene has started. The first tick runs {@code onSpawned()}, as it does for a scene. */
    public void startWorld() {
        startOrder.forEach(made -> made.product.start());
        groups.order.apply(context);
        groups.doomed.forEach(SceneObject::destroy);
    }

    /** Makes, spawns and starts a product and those below it. A failure before the first start leaves nothing behind. */
    public SceneObject restoreProduct(@Nullable SceneObject parent, @Nullable Player owner) {
        try {
            save.source.guard(() -> loadProduct(parent));
            for (GroupReader.Made made : startOrder) {
                startProduct(made, owner);
            }
        } finally {
            if (!begun && !groups.products.isEmpty()) {
                context.world.removeNow(groups.products.get(0).product.object());
            }
        }
        groups.doomed.forEach(SceneObject::destroy);
        return groups.products.get(0).product.object();
    }

    private Restore loadProduct(@Nullable SceneObject parent) {
        groups.readProduct(parent);
        sortByAge();
        groups.products.forEach(made -> context.access.requireFitsScene(made.product.object()));
        context.saving.requireRoomFor(startOrder.stream()
                .filter(made -> made.spawned)
                .map(made -> made.product.object())
                .toList());
        applyMarks();
        return this;
    }

    private void startProduct(GroupReader.Made made, @Nullable Player owner) {
        SceneObject object = made.product.object();
        WorldAccess.Product noticed = new WorldAccess.Product() {
            @Override
            public SceneObject object() {
                return object;
            }

            @Override
            public void start() {
                begun = true;
                if (groups.unusualWithOwner.contains(object)) {
                    context.peer.setDestroyedWithOwner(object, false);
                }
                made.product.start();
            }
        };
        if (made.spawned && !object.isDestroyed()) {
            context.peer.spawnNew(() -> noticed, owner, unused -> {});
        } else if (!object.isDestroyed()) {
            context.peer.start(noticed);
        }
    }

    /** A spawn sets its product's flag, so this has to come after it. */
    private void applyMarks() {
        groups.kept.forEach(context.access::keep);
        for (SceneObject object : groups.unusualWithOwner) {
            SharedObject shared = context.sharedOf(object);
            if (shared != null && !object.isDestroyed()) {
                shared.setDestroyedWithOwner(!context.peer.isProduct(object));
            }
        }
    }

    /** Products start in the order that they were made, which decides the order of their subscriptions. */
    private void sortByAge() {
        List<GroupReader.Made> all = groups.products;
        if (IntStream.range(1, all.size()).allMatch(i -> all.get(i - 1).age >= all.get(i).age)) {
            startOrder = all;
            return;
        }
        startOrder = new ArrayList<>(all.size());
        List<GroupReader.Made> oldestFirst = new ArrayList<>(all);
        oldestFirst.sort((one, other) -> Integer.compare(other.age, one.age));
        // Ages wrap around in a very old world, and a parent has to come first even then.
        Deque<GroupReader.Made> waiting = new ArrayDeque<>();
        for (GroupReader.Made made : oldestFirst) {
            for (GroupReader.Made at = made; at != null && !at.listed; at = at.parent) {
                at.listed = true;
                waiting.push(at);
            }
            while (!waiting.isEmpty()) {
                startOrder.add(waiting.pop());
            }
        }
    }
}
