package dev.scenewire.internal.collection;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to a collection.
 *
 * @param index where in a list
 * @param count how many items a list loses
 * @param before the key of the entry that an inserted one goes in front of
 */
public record Operation(
        Kind kind,
        int index,
        int count,
        @Nullable Object key,
        @Nullable Object value,
        @Nullable Object before) {
    Operation(Kind kind, int index, int count, @Nullable Object key, @Nullable Object value) {
        this(kind, index, count, key, value, null);
    }

    /** A kind's position is its code on the wire. */
    public enum Kind {
        ADD,
        SET,
        REMOVE,
        /** From an owner: sets a null that is meant as one, and does not stand in for a hidden object. */
        ERASE,
        /** From an owner: empties a set or map, but for the entries whose keys are hidden from it. */
        CLEAR_VISIBLE,
        /** From the host: adds an entry of a set or map in front of another, because its key has come into view. */
        INSERT,
        /** Never travels: it opens the operations that whole contents are read as. */
        CLEAR;

        @SuppressWarnings("EnumOrdinal")
        int code() {
            return ordinal();
        }
    }

    /** Whether these stand for whole contents. */
    public static boolean areWhole(List<Operation> operations) {
        return !operations.isEmpty() && operations.get(0).clears();
    }

    /** Whether any of these is one that only the host may send. */
    public static boolean anyHostOnly(List<Operation> operations) {
        return operations.stream().anyMatch(operation -> operation.kind == Kind.INSERT);
    }

    boolean clears() {
        return kind == Kind.CLEAR || kind == Kind.CLEAR_VISIBLE;
    }

    static Operation at(Kind kind, int index, @Nullable Object value) {
        return new Operation(kind, index, 1, null, value);
    }

    static Operation under(Kind kind, @Nullable Object key, @Nullable Object value) {
        return new Operation(kind, 0, 1, key, value);
    }
}
