package dev.scenewire.benchmarks.spawn;

import dev.scenewire.Serialized;
import dev.scenewire.benchmarks.BenchBehaviour;

/** The components of the three prefabs. {@link Plain} has their twins. */
@SuppressWarnings("NullAway.Init")
public final class Parts {
    private Parts() {}

    public static class Bullet extends BenchBehaviour {
        @Serialized
        private float speed;

        @Serialized
        private int damage;

        private float flown;

        @Override
        protected void onUpdate(float dt) {
            flown += speed * dt;
        }

        @Override
        protected void onDestroy() {
            root().ledger().total += damage + (long) flown;
        }
    }

    public static class Pickup extends BenchBehaviour {
        @Serialized
        private String item;

        @Serialized
        private boolean rare;

        @Override
        protected void onStart() {
            root().ledger().total += item.length() + (rare ? 100 : 0);
        }
    }

    public static class Enemy extends BenchBehaviour {
        @Serialized
        private Health health;

        @Serialized
        private Gun gun;

        @Override
        protected void onUpdate(float dt) {
            health.points -= (int) gun.range;
        }
    }

    public static class Health extends BenchBehaviour {
        @Serialized
        private int points;

        @Override
        protected void onDestroy() {
            root().ledger().total += points;
        }
    }

    public static class Gun extends BenchBehaviour {
        @Serialized
        private double range;
    }
}
