package dev.scenewire.internal.save;

import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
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
        if (!seed || table.get(name) == null) {
            table.put(name, value);
        }
    }
}
