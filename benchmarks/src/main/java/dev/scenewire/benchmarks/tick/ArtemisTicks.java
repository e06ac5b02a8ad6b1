package dev.scenewire.benchmarks.tick;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.EntityEdit;
import com.artemis.World;
import com.artemis.WorldConfiguration;

/** A system for each kind. Each has its own loop over the ids, as Artemis's optimising weaver would give it. */
public final class ArtemisTicks extends Ticks {
    private final World world;

    public ArtemisTicks(int size) {
        world = new World(new WorldConfiguration()
                .expectedEntityCount(size)
                .setSystem(new Walking())
                .setSystem(new Spinning())
                .setSystem(new Timing()));
        world.setDelta(DT);
        for (int i = 0; i < size; i++) {
            Bare actor = Bare.ofKind(kindOf(i));
            actors.add(actor);
            EntityEdit entity = world.edit(world.create()).add(actor);
            if (isActive(i)) {
                entity.create(Bare.Active.class);
            }
        }
    }

    @Override
    public void run() {
        world.process();
    }

    private abstract static class OfKind extends BaseEntitySystem {
        @SuppressWarnings("unchecked")
        OfKind(Class<? extends Bare> kind) {
            super(Aspect.all(kind, Bare.Active.class));
        }
    }

    private static final class Walking extends OfKind {
        Walking() {
            super(Bare.Walker.class);
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Bare.Walker> walkers = world.getMapper(Bare.Walker.class);
            int[] ids = getEntityIds().getData();
            for (int i = 0, count = getEntityIds().size(); i < count; i++) {
                walkers.get(ids[i]).update(world.delta);
            }
        }
    }

    private static final class Spinning extends OfKind {
        Spinning() {
            super(Bare.Spinner.class);
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Bare.Spinner> spinners = world.getMapper(Bare.Spinner.class);
            int[] ids = getEntityIds().getData();
            for (int i = 0, count = getEntityIds().size(); i < count; i++) {
                spinners.get(ids[i]).update(world.delta);
            }
        }
    }

    private static final class Timing extends OfKind {
        Timing() {
            super(Bare.Timer.class);
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Bare.Timer> timers = world.getMapper(Bare.Timer.class);
            int[] ids = getEntityIds().getData();
            for (int i = 0, count = getEntityIds().size(); i < count; i++) {
                timers.get(ids[i]).update(world.delta);
            }
        }
    }
}
