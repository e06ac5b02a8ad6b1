package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Player;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** References as one peer knows them. One whose target is gone, hidden from that peer or not shared travels as null. */
public final class ObjectReferences implements References {
    private final WorldAccess world;
    private final Hierarchy hierarchy;
    private final Directory directory;
    private final Roster roster;
    private final Predicate<SharedObject> hidden;
    private final boolean inDatagrams;
    private @Nullable Consumer<SharedObject> onRead;
    private int hiddenTargets;

    /** A datagram may overtake a spawn or a join, so {@code inDatagrams} an id that was never given reads as null. */
    public ObjectReferences(
            WorldAccess world,
            Hierarchy hierarchy,
            Directory directory,
            Roster roster,
            Predicate<SharedObject> hidden,
            boolean inDatagrams) {
        this.world = world;
        this.hierarchy = hierarchy;
        this.directory = directory;
        this.roster = roster;
        this.hidden = hidden;
        this.inDatagrams = inDatagrams;
    }

    /** The listener hears of each object to which a reference is read. */
    public void setListener(Consumer<SharedObject> listener) {
        onRead = listener;
    }

    /** How often a hidden target has been read or written as null. */
    public int hiddenTargets() {
        return hiddenTargets;
    }

    /** Whether the peer has null for a reference, because its target is hidden, not spawned or gone. */
    public boolean isUnknown(Object reference) {
        Object target = References.targetOf(reference);
        if (target instanceof SceneObject object) {
            SharedObject shared = hierarchy.find(object);
            return shared == null || !shared.isShared() || hidden.test(shared);
        }
        return roster.codeOf(target) == 0;
    }

    @Override
    public void write(Output out, @Nullable Object reference) {
        Object target = reference == null ? null : References.targetOf(reference);
        long code = target instanceof SceneObject object ? idOf(object) : roster.codeOf(target);
        out.writeVarint(code);
        if (code == 0 && reference != null) {
            out.loseReference();
        } else if (reference instanceof Behaviour && target instanceof SceneObject object) {
            out.writeVarint(indexOf(reference, object));
        }
    }

    @Override
    public @Nullable Object read(Input in, Class<?> type) {
        long code = in.readId();
        if (code == 0) {
            return null;
        }
        Object target = type == Player.class ? findPlayer(code - 1) : findObject(code);
        if (type != Player.class && type != SceneObject.class) {
            int index = in.readIndex(Integer.MAX_VALUE, "a component's number");
            target = target == null ? null : component((SceneObject) target, index, type);
        }
        if (target == null) {
            in.loseReference();
        }
        return target;
    }

    private @Nullable PlayerState findPlayer(long id) {
        return inDatagrams ? roster.known(id) : roster.find(id);
    }

    private @Nullable SceneObject findObject(long id) {
        SharedObject object = inDatagrams ? directory.find(id) : directory.object(id);
        if (object == null || countIfHidden(object)) {
            return null;
        } else if (onRead != null) {
            onRead.accept(object);
        }
        return object.sceneObject;
    }

    private long idOf(SceneObject target) {
        SharedObject object = hierarchy.find(target);
        return object == null || countIfHidden(object) || !object.isShared() ? 0 : object.id;
    }

    private boolean countIfHidden(SharedObject object) {
        boolean isHidden = hidden.test(object);
        hiddenTargets += isHidden ? 1 : 0;
        return isHidden;
    }

    @SuppressWarnings("ReferenceEquality")
    private int indexOf(Object component, SceneObject object) {
        int index = 0;
        while (world.component(object, index) != component) {
            index++;
        }
        return index;
    }

    private Object component(SceneObject object, int index, Class<?> type) {
        if (index >= world.componentCount(object) || !type.isInstance(world.component(object, index))) {
            throw Violation.malformed("component " + index + " of " + object + " is no " + type.getSimpleName());
        }
        return world.component(object, index);
    }
}
