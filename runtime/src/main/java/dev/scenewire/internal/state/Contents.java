package dev.scenewire.internal.state;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What a synced collection holds, and what has happened to it since it was last sent. */
public abstract class Contents {
    /** With this many more operations than items, the items are cheaper to send. */
    static final int SPARE_OPERATIONS = 16;

    /** The field that a collection is in. */
    public interface Holder {
        boolean mayWrite();

        /** Whether other peers need to hear of changes. */
        boolean isShared();

        void requireRoomFor(int size);

        void changed();
    }

    private final List<Operation> log = new ArrayList<>();
    private @Nullable Holder holder;
    private boolean whole;
    private boolean behind;

    public abstract int size();

    /** Visits each key with its value. A list's keys are null. */
    abstract void forEach(BiConsumer<@Nullable Object, @Nullable Object> visitor);

    abstract void apply(Operation operation);

    /** About how many steps it takes to copy these contents and apply these operations. */
    public abstract long workOf(List<Operation> operations);

    public final boolean goesWhole() {
        return whole;
    }

    public final void bind(Holder field) {
        if (holder != null && !holder.equals(field)) {
            throw new IllegalStateException(
                    "One synced collection is in two fields, " + holder + " and " + field + ". Give each its own.");
        }
        holder = field;
    }

    public final boolean mayWrite() {
        return holder == null || holder.mayWrite();
    }

    /** Applies what another peer did. It is logged if it has to be passed on. */
    public final void receive(List<Operation> operations, Input source, boolean passOn) {
        if (!passOn) {
            log.clear();
            whole = false;
        }
        for (Operation operation : operations) {
            Violation.unlessRefused("key", () -> {
                apply(operation);
                return operation;
            });
            source.checkSize(size());
            if (passOn) {
                log(operation);
            }
        }
    }

    public final void sendWhole() {
        whole = true;
        log.clear();
    }

    /** Forgets what has been sent. After a failure to encode, the readers can only be mended with the whole. */
    public final void sent() {
        log.clear();
        whole = behind;
    }

    /** Null where the whole has to be sent. */
    final @Nullable List<Operation> changes() {
        return whole ? null : log;
    }

    final void setBehind(boolean behind) {
        this.behind = behind;
    }

    final void requireRoomFor(int more) {
        if (holder != null) {
            holder.requireRoomFor(size() + more);
        }
    }

    /** Makes a change that this peer has the authority for. */
    final void perform(Operation operation) {
        apply(operation);
        log(operation);
    }

    final void log(Operation operation) {
        if (whole || holder == null || !holder.isShared()) {
            return;
        }
        if (operation.kind() == Operation.Kind.CLEAR || log.size() >= size() + SPARE_OPERATIONS) {
            sendWhole();
        } else {
            log.add(operation);
        }
    }

    final void changed() {
        if (holder != null) {
            holder.changed();
        }
    }
}
