package dev.scenewire.benchmarks;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultArraySerializers.ObjectArraySerializer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The same replication written by hand: setters with dirty bits, and one registered Kryo message a tick. */
public final class KryoPeer {
    /** A plain game object. */
    static final class Entity {
        private final int id;
        private final List<Entity> changed;
        float x;
        float y;
        private long dirty;

        Entity(int id, List<Entity> changed) {
            this.id = id;
            this.changed = changed;
        }

        void setX(float value) {
            if (x != value) {
                x = value;
                mark(1);
            }
        }

        void setY(float value) {
            if (y != value) {
                y = value;
                mark(2);
            }
        }

        private void mark(long bit) {
            if (dirty == 0) {
                changed.add(this);
            }
            dirty |= bit;
        }
    }

    /** One object's new place. */
    public static final class Move {
        public int id;
        public float x;
        public float y;
    }

    /** The message that Kryo serialises by itself. As the item class is final, no item carries a class's id. */
    public static final class Moves {
        public Move[] moves = {};
    }

    /** Stands for the message that a serialiser of its own writes straight from the entities, and reads into them. */
    private static final class Streamed {}

    final Entity[] onHost;
    final Entity[] onClient;
    private final List<Entity> changed = new ArrayList<>();
    private final Kryo kryo = new Kryo();
    private final Output output = new Output(16_384);
    private final Input input = new Input();
    private final Streamed streamed = new Streamed();

    KryoPeer(int objects) {
        onHost = IntStream.range(0, objects)
                .mapToObj(id -> new Entity(id, changed))
                .toArray(Entity[]::new);
        onClient = IntStream.range(0, objects)
                .mapToObj(id -> new Entity(id, changed))
                .toArray(Entity[]::new);
        kryo.setReferences(false);
        kryo.register(Moves.class);
        kryo.register(Move[].class);
        kryo.register(Move.class);
        ((ObjectArraySerializer) kryo.getSerializer(Move[].class)).setElementsCanBeNull(false);
        kryo.register(Streamed.class, new StreamedSerializer());
    }

    /** Sends and applies the changes as message objects, and returns the bytes. */
    int sendMessages() {
        Moves message = new Moves();
        message.moves = new Move[changed.size()];
        for (int i = 0; i < message.moves.length; i++) {
            Entity entity = changed.get(i);
            Move move = new Move();
            move.id = entity.id;
            move.x = entity.x;
            move.y = entity.y;
            message.moves[i] = move;
        }
        for (Move move : ((Moves) travel(message)).moves) {
            onClient[move.id].x = move.x;
            onClient[move.id].y = move.y;
        }
        return output.position();
    }

    /** Sends and applies the changes with no message objects, and returns the bytes. */
    int sendStreamed() {
        travel(streamed);
        return output.position();
    }

    void forgetChanges() {
        for (int i = 0; i < changed.size(); i++) {
            changed.get(i).dirty = 0;
        }
        changed.clear();
    }

    private Object travel(Object message) {
        output.reset();
        kryo.writeClassAndObject(output, message);
        forgetChanges();
        input.setBuffer(output.getBuffer(), 0, output.position());
        return kryo.readClassAndObject(input);
    }

    private final class StreamedSerializer extends Serializer<Streamed> {
        @Override
        public void write(Kryo unused, Output out, Streamed message) {
            out.writeVarInt(changed.size(), true);
            for (int i = 0; i < changed.size(); i++) {
                Entity entity = changed.get(i);
                out.writeVarInt(entity.id, true);
                out.writeFloat(entity.x);
                out.writeFloat(entity.y);
            }
        }

        @Override
        public Streamed read(Kryo unused, Input in, Class<? extends Streamed> type) {
            for (int left = in.readVarInt(true); left > 0; left--) {
                Entity entity = onClient[in.readVarInt(true)];
                entity.x = in.readFloat();
                entity.y = in.readFloat();
            }
            return streamed;
        }
    }
}
