package dev.scenewire.benchmarks.spawn;

import dev.scenewire.Behaviour;
import dev.scenewire.benchmarks.BenchRoot;

/** Through the root's factories. */
public final class SceneSpawns extends Spawns {
    private final BenchRoot root = BenchRoot.load();
    private final Behaviour[] wave = new Behaviour[kinds.length];

    public SceneSpawns(int size) {
        super(size);
    }

    @Override
    public void run() {
        for (int i = 0; i < wave.length; i++) {
            wave[i] = switch (kinds[i]) {
                case ENEMY -> root.createEnemy(null);
                case PICKUP -> root.createPickup(null);
                default -> root.createBullet(null);
            };
        }
        for (Behaviour each : wave) {
            each.destroy();
        }
        root.world().tick(DT);
    }

    @Override
    public long result() {
        return root.ledger().total;
    }
}
