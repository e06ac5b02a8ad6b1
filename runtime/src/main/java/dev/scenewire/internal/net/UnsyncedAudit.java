package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the unsynced fields that game code sets between a product's making and its spawn. Clients never get those. */
final class UnsyncedAudit {
    private record Field(String name, @Nullable Object value) {}

    private final Tree tree;
    private final List<Field> before;

    UnsyncedAudit(Tree tree) {
        this.tree = tree;
        before = read();
    }

    void report(Session session) {
        List<Field> now = read();
        for (int i = 0; i < now.size(); i++) {
            String name = now.get(i).name;
            if (!now.get(i).equals(before.get(i)) && session.isFirstWarningOf(List.of("unsynced", name))) {
                session.stage.warn(
                        name + " was set before " + tree.root() + " was spawned, but is not synced, so clients keep"
                                + " the prefab's value. Mark it @Sync, or transient if only the host needs it. This is logged once.");
            }
        }
    }

    private List<Field> read() {
        List<Field> fields = new ArrayList<>();
        tree.forEachObject(object -> {
            for (Object component : object.scenewire$components()) {
                if (component instanceof Networked behaviour) {
                    behaviour.scenewire$listUnsynced((name, value) -> fields.add(new Field(name, value)));
                }
            }
        });
        return fields;
    }
}
