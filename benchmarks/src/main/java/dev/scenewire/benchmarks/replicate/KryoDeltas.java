package dev.scenewire.benchmarks.replicate;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import java.util.ArrayList;
import java.util.List;

/** One message a tick, with an array for each kind of change. As those classes are final, no item carries a class. */
public final class KryoDeltas extends PeerDeltas {
    public static final class Move {
        public int id;
        public float x;
        public float y;
    }

    public static final class March {
        public int id;
        public float x;
        public float y;
        public float heading;
    }

    public static final class Wound {
        public int id;
        public int health;
        public Stance stance = Stance.IDLE;
    }

    public static final class Loot {
        public int id;
        public boolean open;
        public short coins;
    }

    @SuppressWarnings("NullAway.Init")
    public static final class Changes {
        public Move[] moves;
        public March[] marches;
        public Wound[] wounds;
        public Loot[] loots;
    }

    private final Kryo kryo = Kryos.knowing(
            Move.class,
            March.class,
            Wound.class,
            Loot.class,
            Move[].class,
            March[].class,
            Wound[].class,
            Loot[].class,
            Changes.class);
    private final Output output;
    private final Input input = new Input();
    private final List<Move> moves = new ArrayList<>();
    private final List<March> marches = new ArrayList<>();
    private final List<Wound> wounds = new ArrayList<>();
    private final List<Loot> loots = new ArrayList<>();

    public KryoDeltas(int objects, int percent) {
        super(objects, percent);
        output = new Output(objects * BYTES_AN_OBJECT);
    }

    @Override
    public void run() {
        for (int i = 0; i < changed.size(); i++) {
            describe(changed.get(i));
        }
        changed.clear();
        Changes message = new Changes();
        message.moves = drain(moves, new Move[0]);
        message.marches = drain(marches, new March[0]);
        message.wounds = drain(wounds, new Wound[0]);
        message.loots = drain(loots, new Loot[0]);
        output.reset();
        kryo.writeObject(output, message);
        sent += output.position();
        input.setBuffer(output.getBuffer(), 0, output.position());
        apply(kryo.readObject(input, Changes.class));
    }

    private void describe(Entity entity) {
        if (entity instanceof Entity.Soldier soldier) {
            March march = new March();
            march.id = soldier.id;
            march.x = soldier.x;
            march.y = soldier.y;
            march.heading = soldier.heading;
            marches.add(march);
        } else {
            Move move = new Move();
            move.id = entity.id;
            move.x = entity.x;
            move.y = entity.y;
            moves.add(move);
        }
        if ((entity.dirty & Entity.STATUS) != 0 && entity instanceof Entity.Soldier soldier) {
            Wound wound = new Wound();
            wound.id = soldier.id;
            wound.health = soldier.health;
            wound.stance = soldier.stance;
            wounds.add(wound);
        } else if ((entity.dirty & Entity.STATUS) != 0 && entity instanceof Entity.Cart cart) {
            Loot loot = new Loot();
            loot.id = cart.id;
            loot.open = cart.open;
            loot.coins = cart.coins;
            loots.add(loot);
        }
        entity.dirty = 0;
    }

    private void apply(Changes message) {
        for (Move move : message.moves) {
            Entity entity = onClient[move.id];
            entity.x = move.x;
            entity.y = move.y;
        }
        for (March march : message.marches) {
            Entity.Soldier soldier = (Entity.Soldier) onClient[march.id];
            soldier.x = march.x;
            soldier.y = march.y;
            soldier.heading = march.heading;
        }
        for (Wound wound : message.wounds) {
            Entity.Soldier soldier = (Entity.Soldier) onClient[wound.id];
            soldier.health = wound.health;
            soldier.stance = wound.stance;
        }
        for (Loot loot : message.loots) {
            Entity.Cart cart = (Entity.Cart) onClient[loot.id];
            cart.open = loot.open;
            cart.coins = loot.coins;
        }
    }

    private static <T> T[] drain(List<T> items, T[] none) {
        T[] array = items.toArray(none);
        items.clear();
        return array;
    }
}
