package dev.scenewire.internal.replication;

import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.SceneContent;
import dev.scenewire.internal.world.WorldAccess;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fingerprint of each linked scene, worked out when it is first needed. */
public final class SceneFingerprints {
    private final WorldAccess world;
    private final Catalog catalog;
    private final Map<String, Fingerprint> known = new HashMap<>();

    public SceneFingerprints(WorldAccess world, Catalog catalog) {
        this.world = world;
        this.catalog = catalog;
    }

    /** That of the scene which the world is in. */
    public Fingerprint current() {
        return Objects.requireNonNull(find(world.sceneName()));
    }

    /** Null where the project links no scene of that name. */
    public @Nullable Fingerprint find(String name) {
        SceneContent scene = known.containsKey(name) ? null : world.findScene(name);
        if (scene != null) {
            known.put(name, Fingerprint.of(name, scene.content(), catalog.signatures(scene)));
        }
        return known.get(name);
    }
}
