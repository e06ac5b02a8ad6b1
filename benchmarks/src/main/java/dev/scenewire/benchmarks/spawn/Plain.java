package dev.scenewire.benchmarks.spawn;

import com.badlogic.ashley.core.Component;

/** The same components with nothing but their own fields. Ashley's component type adds none. */
final class Plain {
    private Plain() {}

    /** A component whose kind a game keeps no list of its own for. */
    abstract static class Part implements Component {
        void start(Ledger ledger) {}

        void update(float dt) {}

        void destroyed(Ledger ledger) {}
    }

    static final class Bullet extends Part {
        private final float speed;
        private final int damage;
        private float flown;

        Bullet(float speed, int damage) {
            this.speed = speed;
            this.damage = damage;
        }

        @Override
        void update(float dt) {
            flown += speed * dt;
        }

        @Override
        void destroyed(Ledger ledger) {
            ledger.total += damage + (long) flown;
        }
    }

    static final class Pickup extends Part {
        private final String item;
        private final boolean rare;

        Pickup(String item, boolean rare) {
            this.item = item;
            this.rare = rare;
        }

        @Override
        void start(Ledger ledger) {
            ledger.total += item.length() + (rare ? 100 : 0);
        }
    }

    static final class Enemy extends Part {
        final Health health;
        final Gun gun;

        Enemy(Health health, Gun gun) {
            this.health = health;
            this.gun = gun;
        }

        @Override
        void update(float dt) {
            health.points -= (int) gun.range;
        }

        @Override
        void destroyed(Ledger ledger) {
            ledger.total += health.points;
        }
    }

    static final class Health implements Component {
        private int points;

        Health(int points) {
            this.points = points;
        }
    }

    static final class Gun implements Component {
        private final double range;

        Gun(double range) {
            this.range = range;
        }
    }

    static Part ofKind(int kind) {
        return switch (kind) {
            case Spawns.ENEMY -> new Enemy(new Health(80), new Gun(12.5));
            case Spawns.PICKUP -> new Pickup("medkit", true);
            default -> new Bullet(300, 7);
        };
    }
}
