package dev.scenewire.benchmarks.replicate;

import java.util.List;

/** The game's objects by hand. Each keeps dirty bits, and lists itself when it first changes. */
@SuppressWarnings("NullAway.Init")
public abstract class Entity implements Script.Piece {
    static final int PLACE = 1;
    static final int HEADING = 2;
    static final int STATUS = 4;

    public int id;
    public float x;
    public float y;
    int dirty;
    private List<Entity> changed;

    static Entity ofKind(int kind) {
        return kind == Script.SOLDIER ? new Soldier() : kind == Script.SHELL ? new Shell() : new Cart();
    }

    static Entity[] world(int objects, List<Entity> changed) {
        Entity[] world = new Entity[objects];
        for (int id = 0; id < objects; id++) {
            world[id] = ofKind(Script.kindOf(id));
            world[id].changed = changed;
            world[id].begin(id);
        }
        return world;
    }

    @Override
    public void begin(int number) {
        id = number;
        x = Script.startOf(id, 1);
        y = Script.startOf(id, 2);
    }

    @Override
    public void move(int tick, boolean eventful) {
        x = Script.step(x, 0.375f);
        y = Script.step(y, 1.125f);
        mark(PLACE);
    }

    final void mark(int bits) {
        if (dirty == 0) {
            changed.add(this);
        }
        dirty |= bits;
    }

    public static final class Soldier extends Entity {
        public float heading;
        public int health = 100;
        public Stance stance = Stance.IDLE;
        public String name = "";

        @Override
        public void begin(int number) {
            super.begin(number);
            name = "Unit " + number;
        }

        @Override
        public void move(int tick, boolean eventful) {
            super.move(tick, eventful);
            heading = Script.step(heading, 2.5f);
            mark(HEADING);
            if (eventful) {
                health = tick % 100;
                stance = Stance.of(tick);
                mark(STATUS);
            }
        }

        @Override
        public int state() {
            return Script.state(x, y, (int) heading + 7 * health + 3 * stance.number() + name.length());
        }
    }

    public static final class Shell extends Entity {
        public long firedAt;

        @Override
        public void begin(int number) {
            super.begin(number);
            firedAt = 1_000_000L + number;
        }

        @Override
        public int state() {
            return Script.state(x, y, (int) firedAt);
        }
    }

    public static final class Cart extends Entity {
        public boolean open;
        public short coins = 20;

        @Override
        public void move(int tick, boolean eventful) {
            super.move(tick, eventful);
            if (eventful) {
                open = !open;
                coins = (short) (tick % 500);
                mark(STATUS);
            }
        }

        @Override
        public int state() {
            return Script.state(x, y, 2 * coins + (open ? 1 : 0));
        }
    }
}
