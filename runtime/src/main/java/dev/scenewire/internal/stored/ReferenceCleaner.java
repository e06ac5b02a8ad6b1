package dev.scenewire.internal.stored;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sets a behaviour's references to what has gone to null, in the saved fields that replication does not know. */
public final class ReferenceCleaner implements FieldSource {
    private final Member[] fields;
    private final Predicate<Object> gone;
    private int next;

    /** For one behaviour of this class. */
    public ReferenceCleaner(SavedClass type, Predicate<Object> gone) {
        fields = type.fieldArray;
        this.gone = gone;
    }

    @Override
    public long nextBits(long present) {
        next++;
        return present;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object nextValue(@Nullable Object present) {
        Member field = fields[next++];
        Object left = field.isSynced() ? present : field.type().without(present, gone);
        if (left == present || !(field.type() instanceof ContainerType type)) {
            return left;
        }
        Object target = field.isFinal() ? present : type.emptySorted(present);
        if (target == null) {
            return left;
        }
        type.fill(target, left);
        return target;
    }
}
