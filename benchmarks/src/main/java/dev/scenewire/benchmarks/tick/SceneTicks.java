package dev.scenewire.benchmarks.tick;

import dev.scenewire.World;
import dev.scenewire.benchmarks.BenchRoot;

/** A prefab for each actor, and the idle ones disabled. */
public final class SceneTicks extends Ticks {
    private final World world;

    public SceneTicks(int size) {
        BenchRoot root = BenchRoot.load();
        world = root.world();
        for (int i = 0; i < size; i++) {
            var actor = switch (kindOf(i)) {
                case WALKER -> root.createWalker(null);
                case SPINNER -> root.createSpinner(null);
                default -> root.createTimer(null);
            };
            actor.setEnabled(isActive(i));
            actors.add(actor);
        }
    }

    @Override
    public void run() {
        world.tick(DT);
    }
}
