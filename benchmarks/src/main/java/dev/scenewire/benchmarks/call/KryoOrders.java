package dev.scenewire.benchmarks.call;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.function.Consumer;
import java.util.function.Function;

/** A stub that makes a message object of each order. Each has a serialiser of its own, which is Kryo's fastest way. */
record KryoOrders(Consumer<Message> sink) implements Orders {
    private static final Spell[] SPELLS = Spell.values();

    interface Message {
        void write(Output out);

        void giveTo(Orders game);
    }

    static void register(Kryo kryo) {
        register(kryo, Move.class, in -> new Move(in.readInt(true), in.readFloat(), in.readFloat()));
        register(kryo, Cast.class, in -> new Cast(SPELLS[in.readByte()], in.readLong(true), in.readBoolean()));
        register(kryo, Say.class, in -> new Say(in.readInt(true), in.readString()));
    }

    @Override
    public void move(int sequence, float x, float y) {
        sink.accept(new Move(sequence, x, y));
    }

    @Override
    public void cast(Spell spell, long target, boolean charged) {
        sink.accept(new Cast(spell, target, charged));
    }

    @Override
    public void say(int channel, String text) {
        sink.accept(new Say(channel, text));
    }

    private static <T extends Message> void register(Kryo registry, Class<T> type, Function<Input, T> reader) {
        registry.register(type, new Serializer<T>() {
            @Override
            public void write(Kryo kryo, Output out, T message) {
                message.write(out);
            }

            @Override
            public T read(Kryo kryo, Input in, Class<T> unused) {
                return reader.apply(in);
            }
        });
    }

    private record Move(int sequence, float x, float y) implements Message {
        @Override
        public void write(Output out) {
            out.writeInt(sequence, true);
            out.writeFloat(x);
            out.writeFloat(y);
        }

        @Override
        public void giveTo(Orders game) {
            game.move(sequence, x, y);
        }
    }

    private record Cast(Spell spell, long target, boolean charged) implements Message {
        @Override
        @SuppressWarnings("EnumOrdinal")
        public void write(Output out) {
            out.writeByte(spell.ordinal());
            out.writeLong(target, true);
            out.writeBoolean(charged);
        }

        @Override
        public void giveTo(Orders game) {
            game.cast(spell, target, charged);
        }
    }

    private record Say(int channel, String text) implements Message {
        @Override
        public void write(Output out) {
            out.writeInt(channel, true);
            out.writeString(text);
        }

        @Override
        public void giveTo(Orders game) {
            game.say(channel, text);
        }
    }
}
