package dev.scenewire.benchmarks.spawn;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;

/** An entity for each, and a system for each kind that updates. Ashley searches its arrays for what it removes. */
public final class AshleySpawns extends Spawns {
    private final Ledger ledger = new Ledger();
    private final Engine engine = new Engine();
    private final Entity[] wave = new Entity[kinds.length];
    private final Plain.Part[] parts = new Plain.Part[kinds.length];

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
        for (int i = 0; i < wave.length; i++) {
            engine.removeEntity(wave[i]);
            parts[i].destroyed(ledger);
        }
    }

    @Override
    public long result() {
        return ledger.total;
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
