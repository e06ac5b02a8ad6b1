package dev.scenewire.internal.net;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.WeaveMark;
import dev.scenewire.internal.state.SyncCollection;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The side of a behaviour that replication sees. The weaver overrides the methods that reach members by number, and its
 * code calls the final ones. Woven libraries link to this class: keep it compatible.
 */
@SuppressWarnings("checkstyle:MethodName")
public abstract class Networked extends WeaveMark {
    /** Null while the behaviour is this peer's alone. */
    @Nullable
    Replica replica;

    boolean listening;

    // Here and not in the replica, so that a write touches no other object. While unshared, all count as dirty.
    long dirty = -1;

    @Nullable
    DirtyList changes;

    int ticket;
    boolean notHost;
    boolean notOwner;

    /** Lists a class's synced fields and calls. A woven class hides this with its own, as for the weave mark. */
    public static void scenewire$describe(Members members) {}

    protected long scenewire$bits(int field) {
        throw new IllegalArgumentException("no field " + field);
    }

    protected @Nullable Object scenewire$value(int field) {
        throw new IllegalArgumentException("no field " + field);
    }

    /** Stores a primitive's bits or else the value, past every wrapper. */
    protected void scenewire$store(int field, long bits, @Nullable Object value) {}

    /** Runs the field's {@code @Change} hook, if it has one, with what it held before. */
    protected void scenewire$hook(int field, long bits, @Nullable Object value) {}

    protected @Nullable Object scenewire$validate(int field, @Nullable Object proposed) {
        throw new IllegalArgumentException("no validator for field " + field);
    }

    /** Validates a primitive with no boxes. A library that an earlier version wove has only the method above. */
    protected long scenewire$validateBits(int field, long proposed) {
        PrimitiveType type = Objects.requireNonNull(Objects.requireNonNull(replica).schema.fields[field].primitive);
        return type.unbox(scenewire$validate(field, type.box(proposed)));
    }

    /** Returns where the values end. */
    protected int scenewire$writePlain(byte[] to, int at, long mask) {
        return at;
    }

    protected void scenewire$readPlain(Input in, long mask) {}

    /** For an enum, whose constants only the field's type has at hand. */
    protected final @Nullable Object scenewire$read(Input in, int field) {
        return Objects.requireNonNull(replica).schema.fields[field].type.read(in);
    }

    /** Runs a call's body here. */
    protected void scenewire$run(int call, @Nullable Object[] arguments) {}

    protected final boolean scenewire$mayWrite(int field, boolean fromOwner) {
        if (fromOwner ? notOwner : notHost) {
            Objects.requireNonNull(replica).warnOnce(field);
            return false;
        }
        return true;
    }

    protected final void scenewire$changed(int field) {
        if (field < Long.SIZE) {
            long before = dirty;
            dirty = before | 1L << field;
            if (before == 0 && changes != null) {
                changes.add(ticket);
            }
        } else if (replica != null) {
            replica.pageOf(field).mark(1L << field);
        }
    }

    /** For a query field, whose next look must not take this write for a second change. */
    protected final void scenewire$replaced(int field) {
        Replica shared = replica;
        if (shared != null) {
            scenewire$changed(field);
            shared.session.watch.refresh(shared.pageOf(field), 1L << field);
        }
    }

    /** For a field with a precision, which has not changed for its readers until it passes a step. */
    protected final void scenewire$moved(int field, double before, double now) {
        Replica shared = replica;
        if (shared != null
                && Objects.requireNonNull(shared.schema.fields[field].primitive).separates(before, now)) {
            scenewire$changed(field);
        }
    }

    protected final void scenewire$call(int call, @Nullable Object[] arguments) {
        Replica shared = replica;
        if (shared == null || shared.schema.calls[call].continuesHere(shared.session.isHost())) {
            scenewire$run(call, arguments);
        } else {
            shared.session.call(shared, shared.schema.calls[call], arguments);
        }
    }

    /** Each constructor ends by telling a collection which field it is in. */
    protected final void scenewire$bind(@Nullable SyncCollection collection, int field, String name) {
        Objects.requireNonNull(collection, () -> "The synced collection " + name + " is null")
                .scenewire$contents()
                .bind(new CollectionField(this, field, name));
    }

    protected abstract void onJoinRequest(JoinRequest request);

    protected abstract void onPlayerJoined(Player player);

    protected abstract void onPlayerLeft(Player player, Disconnect cause);

    protected abstract void onPresenceChanged(Player player);

    protected abstract void onVisibilityChanged(boolean visible);

    protected abstract void onConnected();

    protected abstract void onDisconnected(Disconnect cause);

    protected abstract void onOwnerChanged(@Nullable Player before, @Nullable Player now);

    protected abstract boolean onOwnershipRequest(Player player);

    final Behaviour behaviour() {
        return (Behaviour) this;
    }
}
