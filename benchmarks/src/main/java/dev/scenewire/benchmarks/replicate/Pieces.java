package dev.scenewire.benchmarks.replicate;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;

/** The game's objects as behaviours. {@link Entity} has their twins. */
public final class Pieces {
    private Pieces() {}

    public abstract static class Placed extends Behaviour implements Script.Piece {
        @Sync
        float x;

        @Sync
        float y;

        @Override
        public void begin(int id) {
            x = Script.startOf(id, 1);
            y = Script.startOf(id, 2);
        }

        @Override
        public void move(int tick, boolean eventful) {
            x = Script.step(x, 0.375f);
            y = Script.step(y, 1.125f);
        }
    }

    public static class Soldier extends Placed {
        @Sync
        float heading;

        @Sync
        int health = 100;

        @Sync
        Stance stance = Stance.IDLE;

        @Sync
        String name = "";

        @Override
        public void begin(int id) {
            super.begin(id);
            name = "Unit " + id;
        }

        @Override
        public void move(int tick, boolean eventful) {
            super.move(tick, eventful);
            heading = Script.step(heading, 2.5f);
            if (eventful) {
                health = tick % 100;
                stance = Stance.of(tick);
            }
        }

        @Override
        public int state() {
            return Script.state(x, y, (int) heading + 7 * health + 3 * stance.number() + name.length());
        }
    }

    public static class Shell extends Placed {
        @Sync
        long firedAt;

        @Override
        public void begin(int id) {
            super.begin(id);
            firedAt = 1_000_000L + id;
        }

        @Override
        public int state() {
            return Script.state(x, y, (int) firedAt);
        }
    }

    public static class Cart extends Placed {
        @Sync
        boolean open;

        @Sync
        short coins = 20;

        @Override
        public void move(int tick, boolean eventful) {
            super.move(tick, eventful);
            if (eventful) {
                open = !open;
                coins = (short) (tick % 500);
            }
        }

        @Override
        public int state() {
            return Script.state(x, y, 2 * coins + (open ? 1 : 0));
        }
    }
}
