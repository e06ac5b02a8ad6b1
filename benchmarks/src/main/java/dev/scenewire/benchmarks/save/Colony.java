package dev.scenewire.benchmarks.save;

import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.ColonyRoot;
import java.util.Objects;

/** The settlers as spawned objects of an offline world. */
final class Colony {
    private static final WorldSettings SETTINGS = WorldSettings.defaults().withoutMemoryFile();

    private Colony() {}

    @SuppressWarnings("NullAway") // Generated code has no nullness annotations.
    static World of(int size) {
        ColonyRoot root = ColonyRoot.load(SETTINGS);
        PlainSettler[] plain = PlainSettler.colony(size);
        Settler[] settlers = new Settler[size];
        for (int i = 0; i < size; i++) {
            PlainSettler from = plain[i];
            settlers[i] = root.spawnSettler(null, null, settler -> {
                settler.x = from.x;
                settler.y = from.y;
                settler.health = from.health;
                settler.name = from.name;
                settler.gold = from.gold;
                settler.trade = from.trade;
            });
        }
        for (int i = 0; i < size; i++) {
            settlers[i].rival = plain[i].rival == null ? null : settlers[plain[i].rivalNumber];
        }
        root.world().tick(1 / 30f);
        return root.world();
    }

    static World restore(byte[] snapshot) {
        return ColonyRoot.load(SETTINGS.withRestore(snapshot)).world();
    }

    /** Of what the bytes restore to, or 0 for none. */
    static long digest(byte[] snapshot) {
        if (snapshot.length == 0) {
            return 0;
        }
        try (World world = restore(snapshot)) {
            return digest(world);
        }
    }

    static long digest(World world) {
        long digest = 0;
        for (SceneObject object : world.objects()) {
            Settler it = Objects.requireNonNull(object.get(Settler.class));
            String rival = it.rival == null ? null : it.rival.name;
            digest = 31 * digest + Objects.hash(it.x, it.y, it.health, it.name, it.gold, it.trade.name(), rival);
        }
        return digest;
    }
}
