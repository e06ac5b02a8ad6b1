package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds changes that no write announced, by comparing a field's bytes with those last seen. For a {@code query} field
 * that is how it syncs. In an audit, every other field is watched too, and a change to it is a mistake.
 */
final class Watch {
    /** A reference's id changes when its target is spawned or goes, which is no change to the field. */
    private static final class Identities implements References {
        @Override
        public void write(Output out, @Nullable Object target) {
            out.writeInt(System.identityHashCode(target));
        }

        @Override
        public @Nullable Object read(Input in, Class<?> type) {
            throw new IllegalStateException("the build lets no query field hold a reference");
        }
    }

    private final Hooks hooks;
    private final boolean audit;
    private final List<Replica> watched = new ArrayList<>();
    private final List<Replica> interpolated = new ArrayList<>();
    private final Output scratch = new Output(new Identities());
    private final Input decoder = new Input(new Identities(), Integer.MAX_VALUE);

    Watch(Hooks hooks, boolean audit) {
        this.hooks = hooks;
        this.audit = audit;
    }

    private long maskOf(Schema.Page page) {
        return audit ? page.all : page.queried;
    }

    void add(Replica replica) {
        if (maskOf(replica.page) != 0) {
            replica.seen = new byte[replica.page.fields.length][];
            refresh(replica, replica.page.all);
            watched.add(replica);
        }
        if ((replica.page.queried & replica.page.interpolated) != 0) {
            interpolated.add(replica);
        }
    }

    /** Takes these fields as they are now for granted. */
    void refresh(Replica replica, long mask) {
        byte[][] seen = replica.seen;
        if (seen == null) {
            return;
        }
        for (long left = mask & maskOf(replica.page); left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            if (!encode(replica, replica.page.fields[slot])) {
                continue;
            }
            if (seen[slot] != null && seen[slot].length == scratch.size()) {
                System.arraycopy(scratch.array(), 0, seen[slot], 0, scratch.size());
            } else {
                seen[slot] = scratch.toArray();
            }
        }
    }

    /** Looks at an object's query fields now, ahead of the network tick. */
    void query(Shareable object) {
        if (!watched.isEmpty()) {
            object.forEachReplica(replica -> check(replica, replica.page.queried));
        }
    }

    /** Looks at the interpolated query fields that this peer writes, to learn when they change. */
    void queryInterpolated() {
        for (int i = 0; i < interpolated.size(); i++) {
            Replica replica = interpolated.get(i);
            check(replica, replica.page.queried & replica.page.interpolated & ~replica.locked);
        }
    }

    void checkAll() {
        boolean anyGone = false;
        for (int i = 0; i < watched.size(); i++) {
            Replica replica = watched.get(i);
            anyGone |= replica.object.gone;
            check(replica, maskOf(replica.page));
        }
        if (anyGone) {
            watched.removeIf(replica -> replica.object.gone);
            interpolated.removeIf(replica -> replica.object.gone);
        }
    }

    private void check(Replica replica, long mask) {
        byte[][] seen = replica.seen;
        for (long left = mask; left != 0 && seen != null && !replica.object.gone; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            byte[] before = seen[field.slot];
            // A write to a query field is seen at once. For the rest, that waits until the field is sent.
            boolean announced = !field.query && (replica.dirty() & field.bit) != 0;
            if (!announced && before != null && encode(replica, field) && !scratch.holds(before)) {
                try {
                    changed(replica, field, before);
                } catch (Throwable failure) {
                    hooks.report(
                            replica.behaviour, (field.query ? "The query of " : "The audit of ") + field.name, failure);
                }
            }
        }
    }

    private void changed(Replica replica, SyncedField field, byte[] before) {
        if (!field.query) {
            refresh(replica, field.bit);
            throw new IllegalStateException(field.name + " on " + replica.object + " changed without a write, so no"
                    + " other peer will hear of it. Assign it from woven code or, if it changes in place, give its"
                    + " @Sync query = true.");
        } else if (!replica.behaviour.scenewire$mayWrite(field.index, field.fromOwner)) {
            field.set(replica.behaviour, decode(field, before));
            refresh(replica, field.bit);
            return;
        }
        replica.mark(field.bit);
        Object value = field.hooked ? decode(field, before) : null;
        refresh(replica, field.bit);
        if (field.hooked) {
            replica.behaviour.scenewire$hook(field.index, field.bitsOf(value), value);
        }
    }

    /** A value that changes in place must not be both in a field and among the samples that it is smoothed from. */
    @Nullable
    Object detach(Replica replica, SyncedField field, @Nullable Object value) {
        try {
            return field.query && hooks.encode(scratch.clear(), replica, field, value, true)
                    ? decode(field, scratch.toArray())
                    : value;
        } catch (Violation unreadable) {
            hooks.report(replica.behaviour, "Copying " + field.name, unreadable);
            return value;
        }
    }

    private @Nullable Object decode(SyncedField field, byte[] bytes) {
        return field.type.read(decoder.open(bytes, 0, bytes.length));
    }

    private boolean encode(Replica replica, SyncedField field) {
        if (field.primitive == null) {
            return hooks.encode(scratch.clear(), replica, field, field.get(replica.behaviour), true);
        }
        field.write(scratch.clear(), replica.behaviour, true);
        return true;
    }
}
