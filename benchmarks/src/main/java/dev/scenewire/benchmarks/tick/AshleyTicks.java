package dev.scenewire.benchmarks.tick;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;

/** A system for each kind, over the family of its active entities. */
public final class AshleyTicks extends Ticks {
    private static final ComponentMapper<Bare.Walker> WALKERS = ComponentMapper.getFor(Bare.Walker.class);
    private static final ComponentMapper<Bare.Spinner> SPINNERS = ComponentMapper.getFor(Bare.Spinner.class);
    private static final ComponentMapper<Bare.Timer> TIMERS = ComponentMapper.getFor(Bare.Timer.class);

    private final Engine engine = new Engine();

    public AshleyTicks(int size) {
        engine.addSystem(new IteratingSystem(active(Bare.Walker.class)) {
            @Override
            protected void processEntity(Entity entity, float dt) {
                WALKERS.get(entity).update(dt);
            }
        });
        engine.addSystem(new IteratingSystem(active(Bare.Spinner.class)) {
            @Override
            protected void processEntity(Entity entity, float dt) {
                SPINNERS.get(entity).update(dt);
            }
        });
        engine.addSystem(new IteratingSystem(active(Bare.Timer.class)) {
            @Override
            protected void processEntity(Entity entity, float dt) {
                TIMERS.get(entity).update(dt);
            }
        });
        for (int i = 0; i < size; i++) {
            Bare actor = Bare.ofKind(kindOf(i));
            actors.add(actor);
            Entity entity = new Entity().add(actor);
            engine.addEntity(isActive(i) ? entity.add(new Bare.Active()) : entity);
        }
    }

    @Override
    public void run() {
        engine.update(DT);
    }

    private static Family active(Class<? extends Bare> kind) {
        return Family.all(kind, Bare.Active.class).get();
    }
}
