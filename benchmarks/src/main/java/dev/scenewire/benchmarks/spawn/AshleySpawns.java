package dev.scenewire.benchmarks.spawn;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** An entity for each, and a system for each kind that updates. */
public final class AshleySpawns extends Spawns {
    private final Ledger ledger = new Ledger();
    private final Engine engine = new Engine();
    private final Entity[] wave = new Entity[kinds.length];
    private final Plain.Part[] parts = new Plain.Part[kinds.length];
    private final int[] removalOrder = fastestRemovalOrder(kinds);

    public AshleySpawns(int size) {
        super(size);
        engine.addSystem(new Updating(Plain.Bullet.class) {});
        engine.addSystem(new Updating(Plain.Enemy.class) {});
    }

    @Override
    public void run() {
        for (int i = 0; i < wave.length; i++) {
            parts[i] = Plain.ofKind(kinds[i]);
            wave[i] = new Entity().add(parts[i]);
            if (parts[i] instanceof Plain.Enemy enemy) {
                wave[i].add(enemy.health).add(enemy.gun);
            }
            engine.addEntity(wave[i]);
            parts[i].start(ledger);
        }
        engine.update(DT);
        for (int i : removalOrder) {
            engine.removeEntity(wave[i]);
            parts[i].destroyed(ledger);
        }
    }

    @Override
    public long result() {
        return ledger.total;
    }

    /**
     * Ashley searches the engine's array and each family's from the front, and fills a gap with the last entity. So once
     * the oldest of each kind has gone, going from the newest to the oldest finds every entity near the front.
     * {@code removeAllEntities} keeps that order only for the engine's array, and searches the families.
     */
    private static int[] fastestRemovalOrder(int[] kinds) {
        Set<Integer> seenKinds = new HashSet<>();
        IntStream oldest = IntStream.range(0, kinds.length).filter(i -> seenKinds.add(kinds[i]));
        IntStream newestFirst = IntStream.iterate(kinds.length - 1, i -> i >= 0, i -> i - 1);
        return IntStream.concat(oldest, newestFirst).distinct().toArray();
    }

    /** An engine takes one system of each class. */
    private abstract static class Updating extends IteratingSystem {
        private final ComponentMapper<? extends Plain.Part> mapper;

        Updating(Class<? extends Plain.Part> kind) {
            super(Family.all(kind).get());
            mapper = ComponentMapper.getFor(kind);
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            mapper.get(entity).update(dt);
        }
    }
}
