package dev.scenewire.internal.net;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.WeaveMark;
import dev.scenewire.internal.state.SyncCollection;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The side of a behaviour that replication sees. The weaver overrides the methods that reach members by number, and its
 * code calls the static ones.
 */
@SuppressWarnings("checkstyle:MethodName")
public abstract class Networked extends WeaveMark {
    /** Null while the behaviour is this peer's alone. */
    @Nullable
    Replica replica;

    boolean listening;

    /** Whether {@code onSpawned()} has run. */
    boolean spawned;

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

    protected long scenewire$validateBits(int field, long proposed) {
        throw new IllegalArgumentException("no validator for field " + field);
    }

    /** For the audit: passes the name and value of each field that can be assigned and is not synced. */
    protected void scenewire$listUnsynced(BiConsumer<String, @Nullable Object> visitor) {}

    /** Returns where the values end. */
    protected int scenewire$writePlain(byte[] to, int at, long mask) {
        return at;
    }

    protected void scenewire$readPlain(Input in, long mask) {}

    /** For an enum, whose constants only the field's type has at hand. */
    protected static @Nullable Object scenewire$read(Networked self, Input in, int field) {
        return Objects.requireNonNull(self.replica).schema.fields[field].type.read(in);
    }

    /** Runs a call's body here. */
    protected void scenewire$run(int call, @Nullable Object[] arguments) {}

    protected static boolean scenewire$mayWrite(Networked self, int field, boolean fromOwner) {
        DirtyList changes = self.changes;
        boolean allowed = !(fromOwner ? self.notOwner : self.notHost) && (changes == null || changes.isWriterThread());
        return allowed || Objects.requireNonNull(self.replica).checkWrite(field);
    }

    protected static void scenewire$changed(Networked self, int field) {
        if (field < Long.SIZE) {
            long before = self.dirty;
            self.dirty = before | 1L << field;
            if (before == 0 && self.changes != null) {
                self.changes.add(self.ticket);
            }
        } else if (self.replica != null) {
            self.replica.pageOf(field).mark(1L << field);
        }
    }

    /** For a query field, whose next look must not take this write for a second change. */
    protected static void scenewire$replaced(Networked self, int field) {
        Replica shared = self.replica;
        if (shared != null) {
            scenewire$changed(self, field);
            shared.session.watch.refresh(shared.pageOf(field), 1L << field);
        }
    }

    /** For an owner's reference. Null over null is a change, if the first stood in for a hidden object. */
    protected static void scenewire$assigned(Networked self, int field) {
        Replica shared = self.replica;
        if (shared != null && shared.pageOf(field).takeMayHoldHidden(1L << field, self.scenewire$value(field))) {
            scenewire$changed(self, field);
        }
    }

    /** For a field with a precision, which has not changed for its readers until it passes a step. */
    protected static void scenewire$moved(Networked self, int field, double before, double now) {
        Replica shared = self.replica;
        if (shared != null
                && Objects.requireNonNull(shared.schema.fields[field].primitive).separates(before, now)) {
            scenewire$changed(self, field);
        }
    }

    protected static void scenewire$call(Networked self, int call, @Nullable Object[] arguments) {
        Replica shared = self.replica;
        SceneObject object = shared == null ? self.behaviour().object() : null;
        if (object != null) {
            ((Session) object.world().network()).callUnshared(self, call, arguments);
        } else if (shared == null || shared.schema.calls[call].continuesHere(shared.session.isHost())) {
            self.scenewire$run(call, arguments);
        } else {
            shared.session.call(shared, shared.schema.calls[call], arguments);
        }
    }

    /** Each constructor ends by telling a collection which field it is in. */
    protected static void scenewire$bind(Networked self, @Nullable SyncCollection collection, int field, String name) {
        Objects.requireNonNull(collection, () -> "The synced collection " + name + " is null")
                .scenewire$contents()
                .bind(new CollectionField(self, field, name));
    }

    protected abstract void onSpawned();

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
