package dev.scenewire.benchmarks.replicate;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.Serializer;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import com.esotericsoftware.kryo.kryo5.util.IntMap;
import dev.scenewire.benchmarks.encoding.KryoLine;
import dev.scenewire.benchmarks.measure.Job;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a snapshot. The client makes an entity for each object in it, and a map from id to entity. */
public final class KryoJoins implements Job {
    private final KryoLine<Entity[]> line = new KryoLine<>(Entity[].class, new SnapshotSerializer());
    private final Entity[] onHost;
    private IntMap<Entity> onClient = new IntMap<>();
    private long sent;

    public KryoJoins(int objects) {
        onHost = Entity.world(objects, List.of());
    }

    @Override
    public void run() {
        Output written = line.write(onHost);
        sent += written.position();
        Entity[] entities = line.read(written.getBuffer(), 0, written.position());
        onClient = new IntMap<>(entities.length);
        for (Entity entity : entities) {
            onClient.put(entity.id, entity);
        }
    }

    @Override
    public long result() {
        return Script.digest(IntStream.range(0, onClient.size).mapToObj(onClient::get));
    }

    @Override
    public long bytes() {
        return sent;
    }

    /** Goes straight from entities to bytes and back, with no message objects. An entity's kind shares its id's varint. */
    private static final class SnapshotSerializer extends Serializer<Entity[]> {
        private static final int KIND_BITS = 2;
        private static final Stance[] STANCES = Stance.values();

        @Override
        @SuppressWarnings("EnumOrdinal")
        public void write(Kryo kryo, Output out, Entity[] entities) {
            out.writeVarInt(entities.length, true);
            for (Entity entity : entities) {
                if (entity instanceof Entity.Soldier soldier) {
                    writeStart(out, entity, Script.SOLDIER);
                    out.writeFloat(soldier.heading);
                    out.writeVarInt(soldier.health, true);
                    out.writeByte(soldier.stance.ordinal());
                    out.writeString(soldier.name);
                } else if (entity instanceof Entity.Shell shell) {
                    writeStart(out, entity, Script.SHELL);
                    out.writeVarLong(shell.firedAt, true);
                } else if (entity instanceof Entity.Cart cart) {
                    writeStart(out, entity, Script.CART);
                    out.writeBoolean(cart.open);
                    out.writeVarInt(cart.coins, true);
                }
            }
        }

        @Override
        public Entity[] read(Kryo kryo, Input in, Class<? extends Entity[]> type) {
            Entity[] entities = new Entity[in.readVarInt(true)];
            for (int i = 0; i < entities.length; i++) {
                entities[i] = readEntity(in);
            }
            return entities;
        }

        private static void writeStart(Output out, Entity entity, int kind) {
            out.writeVarInt(entity.id << KIND_BITS | kind, true);
            out.writeFloat(entity.x);
            out.writeFloat(entity.y);
        }

        private static Entity readEntity(Input in) {
            int head = in.readVarInt(true);
            Entity entity = Entity.ofKind(head & ((1 << KIND_BITS) - 1));
            entity.id = head >>> KIND_BITS;
            entity.x = in.readFloat();
            entity.y = in.readFloat();
            if (entity instanceof Entity.Soldier soldier) {
                soldier.heading = in.readFloat();
                soldier.health = in.readVarInt(true);
                soldier.stance = STANCES[in.readByte()];
                soldier.name = in.readString();
            } else if (entity instanceof Entity.Shell shell) {
                shell.firedAt = in.readVarLong(true);
            } else if (entity instanceof Entity.Cart cart) {
                cart.open = in.readBoolean();
                cart.coins = (short) in.readVarInt(true);
            }
            return entity;
        }
    }
}
