package dev.scenewire.benchmarks.tick;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.BenchRoot;

/** A prefab for each actor, and the idle ones disabled. */
public class SceneTicks extends Ticks {
    private final World world;

    public SceneTicks(int size) {
        this(size, WorldSettings.defaults());
    }

    private SceneTicks(int size, WorldSettings settings) {
        BenchRoot root = BenchRoot.load(settings);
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

    public static final class ByClass extends SceneTicks {
        public ByClass(int size) {
            super(size, WorldSettings.defaults().withUpdatesByClass(true));
        }
    }
}
