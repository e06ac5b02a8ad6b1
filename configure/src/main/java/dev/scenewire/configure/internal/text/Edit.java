package dev.scenewire.configure.internal.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One change to a document. A path is made of keys and indexes, and a value of strings, lists and maps. */
public sealed interface Edit {
    List<Object> path();

    /** The path of the collection that changes. */
    default List<Object> container() {
        return path().subList(0, path().size() - 1);
    }

    /** The key that a bare value in place of the container stands for. */
    default @Nullable String mainKey() {
        return null;
    }

    default Object lastStep() {
        return path().get(path().size() - 1);
    }

    /**
     * Gives a key or an item a value, and makes whatever leads to it.
     *
     * @param isDefault whether an absent key already means this value
     */
    record Put(List<Object> path, Object value, @Nullable String mainKey, boolean isDefault) implements Edit {
        public Put(List<Object> path, Object value) {
            this(path, value, null, false);
        }
    }

    /** Leaves a key with no value, even where a merge would give it one. */
    record Clear(List<Object> path) implements Edit {}

    /** Adds an item to the end of the list at {@code path}. */
    record Append(List<Object> path, Object value) implements Edit {
        @Override
        public List<Object> container() {
            return path;
        }
    }

    /** Writes a bare entry as a mapping, so that there can be more below it. */
    record Expand(List<Object> path, String mainKey) implements Edit {
        @Override
        public List<Object> container() {
            return path;
        }
    }

    record Remove(List<Object> path) implements Edit {}

    record Rename(List<Object> path, String name) implements Edit {}

    /** Exchanges an item with the one after it. */
    record Swap(List<Object> path) implements Edit {}
}
