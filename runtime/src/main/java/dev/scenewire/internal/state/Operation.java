package dev.scenewire.internal.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to a collection.
 *
 * @param index where in a list
 * @param count how many items a list loses
 */
public record Operation(
        Kind kind,
        int index,
        int count,
        @Nullable Object key,
        @Nullable Object value) {
    /** {@code CLEAR} never travels: it opens the operations that whole contents are read as. */
    public enum Kind {
        ADD,
        SET,
        REMOVE,
        CLEAR
    }

    /** Whether these stand for whole contents. */
    public static boolean areWhole(List<Operation> operations) {
        return !operations.isEmpty() && operations.get(0).kind == Kind.CLEAR;
    }

    static Operation at(Kind kind, int index, @Nullable Object value) {
        return new Operation(kind, index, 1, null, value);
    }

    static Operation under(Kind kind, @Nullable Object key, @Nullable Object value) {
        return new Operation(kind, 0, 1, key, value);
    }
}
