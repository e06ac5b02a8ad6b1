package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.net.Player;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The side of a scene object that replication sees. */
@SuppressWarnings("checkstyle:MethodName")
public abstract class Shareable {
    /** 0 while other peers do not know the object, and once they know that it is gone. */
    long id;

    /** A product of one object has none until it is asked, as most never are and their size slows a tick. */
    @Nullable
    Tree tree;

    @Nullable
    Seat owner;

    /** On the host: its own interest, or else that of the nearest object above it. Walking up would cost its depth. */
    @Nullable
    Interest interest;

    boolean destroyedWithOwner;

    /** It is removed, and has had its last word in {@code onDestroy()}. */
    boolean gone;

    /** On a client: the host keeps it, or an object above it, from this peer. */
    boolean hidden;

    static Shareable of(SceneObject object) {
        return object;
    }

    protected abstract Object[] scenewire$components();

    protected abstract void scenewire$addChildrenTo(List<? super SceneObject> list);

    protected final @Nullable Player scenewire$owner() {
        return owner;
    }

    protected final boolean scenewire$isHidden() {
        return hidden;
    }

    final SceneObject object() {
        return (SceneObject) this;
    }

    final Tree tree() {
        return tree == null ? Tree.plant(object().name(), new SceneObject[] {object()}) : tree;
    }

    /** The scene's root is the top of the world, which has no id. */
    final boolean isSpawnedRoot() {
        return id != 0 && tree().startsAt(object());
    }

    final void forEachReplica(Consumer<Replica> action) {
        for (Object component : scenewire$components()) {
            if (component instanceof Networked behaviour && behaviour.replica != null) {
                for (Replica page : behaviour.replica.pages) {
                    action.accept(page);
                }
            }
        }
    }

    final void setOwner(@Nullable Seat now) {
        if (owner != null) {
            owner.owned.remove(this);
        }
        owner = now;
        if (now != null) {
            now.owned.add(this);
        }
        forEachReplica(Replica::changeHands);
    }
}
