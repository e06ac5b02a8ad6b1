package dev.scenewire.benchmarks.replicate;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.Serializer;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import dev.scenewire.benchmarks.encoding.Pooled;

/** A tick's message, with a pooled list for each kind of change, so that no item carries a class. */
final class KryoChanges {
    static final class Move {
        int id;
        float x;
        float y;
    }

    static final class March {
        int id;
        float x;
        float y;
        float heading;
    }

    static final class Wound {
        int id;
        int health;
        Stance stance = Stance.IDLE;
    }

    static final class Loot {
        int id;
        boolean open;
        short coins;
    }

    final Pooled<Move> moves = new Pooled<>(Move::new);
    final Pooled<March> marches = new Pooled<>(March::new);
    final Pooled<Wound> wounds = new Pooled<>(Wound::new);
    final Pooled<Loot> loots = new Pooled<>(Loot::new);

    void clear() {
        moves.clear();
        marches.clear();
        wounds.clear();
        loots.clear();
    }

    /** Writes the items itself, with no call of Kryo for each. It reads into the same message every time. */
    static final class ChangesSerializer extends Serializer<KryoChanges> {
        private static final Stance[] STANCES = Stance.values();

        private final KryoChanges received = new KryoChanges();

        @Override
        @SuppressWarnings("EnumOrdinal")
        public void write(Kryo kryo, Output out, KryoChanges changes) {
            out.writeVarInt(changes.moves.size(), true);
            for (int i = 0; i < changes.moves.size(); i++) {
                Move move = changes.moves.get(i);
                out.writeVarInt(move.id, true);
                out.writeFloat(move.x);
                out.writeFloat(move.y);
            }
            out.writeVarInt(changes.marches.size(), true);
            for (int i = 0; i < changes.marches.size(); i++) {
                March march = changes.marches.get(i);
                out.writeVarInt(march.id, true);
                out.writeFloat(march.x);
                out.writeFloat(march.y);
                out.writeFloat(march.heading);
            }
            out.writeVarInt(changes.wounds.size(), true);
            for (int i = 0; i < changes.wounds.size(); i++) {
                Wound wound = changes.wounds.get(i);
                out.writeVarInt(wound.id, true);
                out.writeVarInt(wound.health, true);
                out.writeByte(wound.stance.ordinal());
            }
            out.writeVarInt(changes.loots.size(), true);
            for (int i = 0; i < changes.loots.size(); i++) {
                Loot loot = changes.loots.get(i);
                out.writeVarInt(loot.id, true);
                out.writeBoolean(loot.open);
                out.writeShort(loot.coins);
            }
        }

        @Override
        public KryoChanges read(Kryo kryo, Input in, Class<? extends KryoChanges> type) {
            received.clear();
            for (int left = in.readVarInt(true); left > 0; left--) {
                Move move = received.moves.add();
                move.id = in.readVarInt(true);
                move.x = in.readFloat();
                move.y = in.readFloat();
            }
            for (int left = in.readVarInt(true); left > 0; left--) {
                March march = received.marches.add();
                march.id = in.readVarInt(true);
                march.x = in.readFloat();
                march.y = in.readFloat();
                march.heading = in.readFloat();
            }
            for (int left = in.readVarInt(true); left > 0; left--) {
                Wound wound = received.wounds.add();
                wound.id = in.readVarInt(true);
                wound.health = in.readVarInt(true);
                wound.stance = STANCES[in.readByte()];
            }
            for (int left = in.readVarInt(true); left > 0; left--) {
                Loot loot = received.loots.add();
                loot.id = in.readVarInt(true);
                loot.open = in.readBoolean();
                loot.coins = in.readShort();
            }
            return received;
        }
    }
}
