package dev.scenewire.internal.net;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Player;
import org.jspecify.annotations.Nullable;

/** References as peers know them. One whose target is gone, hidden or this peer's alone travels as null. */
final class SharedReferences implements References {

    /** On the host, the client that is being written for. Null stands for one that sees everything. */
    @Nullable
    Guest viewer;

    /** On the host, the client that is being read. */
    @Nullable
    Guest sender;

    /** Whether an id that was never given reads as null. */
    boolean lenient;

    /** How often a target has been met that is, or may be, hidden from the client in question. */
    int guarded;

    private @Nullable Interests interests;
    private final Directory directory;
    private final Roster roster;
    private @Nullable Replica writer;
    private long writerMask;

    SharedReferences(Directory directory, Roster roster) {
        this.directory = directory;
        this.roster = roster;
    }

    void guardWith(Interests guard) {
        interests = guard;
    }

    /** On the host: whether a client has null for a reference, because it is hidden, not spawned or gone. */
    boolean isUnknownTo(Guest client, Object reference) {
        Object target = Referrers.targetOf(reference);
        return target instanceof Shareable object
                ? !directory.holds(object) || isHiddenFrom(client, object)
                : roster.codeOf(target) == 0;
    }

    /** Names the field that is being written, which is sent again if what it refers to is spawned, or joins, later. */
    void setWriter(@Nullable Replica replica, long mask) {
        writer = replica;
        writerMask = mask;
    }

    @Override
    public void write(Output out, @Nullable Object target) {
        SceneObject object = target instanceof Behaviour behaviour
                ? behaviour.object()
                : target instanceof SceneObject itself ? itself : null;
        long code = object == null ? codeOf(target) : idOf(object);
        out.writeVarint(code);
        if (code == 0 && target != null) {
            out.loseReference();
        } else if (object != null && target instanceof Behaviour) {
            out.writeVarint(indexOf(target, object));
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

    private @Nullable Seat findPlayer(long id) {
        return lenient ? roster.known(id) : roster.find(id);
    }

    private @Nullable Shareable findObject(long id) {
        Shareable object = lenient ? directory.findObject(id) : directory.object(id);
        if (object != null && isHiddenFrom(sender, object)) {
            guarded++;
            return null;
        }
        return object;
    }

    private boolean isHiddenFrom(@Nullable Guest client, Shareable object) {
        return object.hidden || (interests != null && client != null && !interests.knows(client, object));
    }

    private long codeOf(@Nullable Object player) {
        if (player instanceof Seat seat && seat.id == Seat.NO_ID && writer != null) {
            seat.waiting.add(writer, writerMask);
        }
        return roster.codeOf(player);
    }

    private long idOf(Shareable object) {
        if (writer != null && !object.tree().shared && !object.object().isDestroyed()) {
            object.tree().waiting.add(writer, writerMask);
        }
        boolean shared = directory.holds(object);

        if (object.hidden || (shared && interests != null && interests.isGuarded(object))) {
            guarded++;
        }
        return shared && !isHiddenFrom(viewer, object) ? object.id : 0;
    }

    @SuppressWarnings("ReferenceEquality")
    private static int indexOf(Object component, Shareable object) {
        Object[] components = object.scenewire$components();
        int index = 0;
        while (components[index] != component) {
            index++;
        }
        return index;
    }

    private static Object component(Shareable object, int index, Class<?> type) {
        Object[] components = object.scenewire$components();
        if (index >= components.length || !type.isInstance(components[index])) {
            throw Violation.malformed("component " + index + " of " + object + " is no " + type.getSimpleName());
        }
        return components[index];
    }
}
