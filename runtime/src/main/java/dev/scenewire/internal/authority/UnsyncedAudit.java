package dev.scenewire.internal.authority;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names the unsynced fields that game code sets between a product's making and its spawn. Clients never get those. */
final class UnsyncedAudit {
    private record Field(String name, @Nullable Object value) {}

    private final WorldAccess world;
    private final WorldLog log;
    private final Map<SharedObject, List<Field>> asMade = new HashMap<>();

    UnsyncedAudit(WorldAccess world, WorldLog log) {
        this.world = world;
        this.log = log;
    }

    void begin(SharedObject root) {
        asMade.put(root, read(root));
    }

    void report(SharedObject root) {
        List<Field> before = asMade.remove(root);
        if (before == null) {
            return;
        }
        List<Field> now = read(root);
        for (int i = 0; i < now.size(); i++) {
            String name = now.get(i).name;
            if (!now.get(i).equals(before.get(i)) && log.isFirstWarningOf(List.of("unsynced", name))) {
                log.warn(
                        name + " was set before " + root + " was spawned, but is not synced, so clients keep"
                                + " the prefab's value. Mark it @Sync, or transient if only the host needs it. This is logged once.");
            }
        }
    }

    void forget(SharedObject root) {
        asMade.remove(root);
    }

    private List<Field> read(SharedObject root) {
        List<Field> fields = new ArrayList<>();
        root.forEachMember(object -> {
            for (Object component : object.sceneObject.components()) {
                if (component instanceof Behaviour behaviour) {
                    world.listUnsynced(behaviour, (name, value) -> fields.add(new Field(name, value)));
                }
            }
        });
        return fields;
    }
}
