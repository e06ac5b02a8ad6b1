package dev.scenewire.internal.save;

import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a world did to one key. A save applies edits to the file as it is by then, which keeps other writers' keys.
 *
 * @param value null for a removal
 * @param seed whether it only fills a gap, which another writer may have filled since
 */
record Edit(@Nullable Value value, boolean seed) {
    /** A seed can follow only a removal, so its gap is certain. */
    Edit then(Edit later) {
        return new Edit(later.value, false);
    }

    void applyTo(Table table, String name) {
        table.put(name, after(this, table.get(name)));
    }

    /** A key's value after an edit, if there is one. */
    static @Nullable Value after(@Nullable Edit edit, @Nullable Value before) {
        return edit == null || (edit.seed && before != null) ? before : edit.value;
    }

    static boolean changeAny(Map<String, Edit> edits, Table table) {
        return edits.entrySet().stream().anyMatch(entry -> {
            Value before = table.get(entry.getKey());
            return !Objects.equals(before, after(entry.getValue(), before));
        });
    }
}
