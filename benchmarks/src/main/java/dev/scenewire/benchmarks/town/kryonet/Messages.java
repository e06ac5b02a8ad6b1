package dev.scenewire.benchmarks.town.kryonet;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.scenewire.benchmarks.town.Streets;
import java.util.ArrayList;
import java.util.List;

/** What travels. Each message writes itself, with its numbers rounded to the town's precision, as varints. */
final class Messages {
    private Messages() {}

    static void register(Kryo kryo) {
        kryo.register(Move.class).setInstantiator(Move::new);
        kryo.register(Update.class).setInstantiator(Update::new);
        kryo.register(Welcome.class).setInstantiator(Welcome::new);
    }

    /** The host's first message. */
    static final class Welcome implements KryoSerializable {
        int avatar;
        float side;

        @Override
        public void write(Kryo kryo, Output out) {
            out.writeInt(avatar, true);
            out.writeFloat(side);
        }

        @Override
        public void read(Kryo kryo, Input in) {
            avatar = in.readInt(true);
            side = in.readFloat();
        }
    }

    /** Where a client has walked its avatar. */
    static final class Move implements KryoSerializable {
        Thing avatar = new Thing(0, Thing.AVATAR);

        @Override
        public void write(Kryo kryo, Output out) {
            writePose(out, avatar);
        }

        @Override
        public void read(Kryo kryo, Input in) {
            readPose(in, avatar);
        }
    }

    /** All that a tick has for one client. The host fills the same one again for each. */
    static final class Update implements KryoSerializable {
        /** The things that have come into view or have moved. */
        final List<Thing> present = new ArrayList<>();

        final List<Thing> gone = new ArrayList<>();
        int tick;
        boolean paused;

        @Override
        public void write(Kryo kryo, Output out) {
            out.writeInt(tick, true);
            out.writeBoolean(paused);
            out.writeInt(present.size(), true);
            for (Thing thing : present) {
                writeName(out, thing);
                writePose(out, thing);
            }
            out.writeInt(gone.size(), true);
            for (Thing thing : gone) {
                writeName(out, thing);
            }
        }

        @Override
        public void read(Kryo kryo, Input in) {
            tick = in.readInt(true);
            paused = in.readBoolean();
            for (int left = in.readInt(true); left > 0; left--) {
                present.add(readPose(in, readName(in)));
            }
            for (int left = in.readInt(true); left > 0; left--) {
                gone.add(readName(in));
            }
        }
    }

    private static void writeName(Output out, Thing thing) {
        out.writeInt(thing.number << 2 | thing.kind, true);
    }

    private static Thing readName(Input in) {
        int name = in.readInt(true);
        return new Thing(name >> 2, name & 3);
    }

    private static void writePose(Output out, Thing thing) {
        out.writeInt(stepsOf(thing.x), false);
        out.writeInt(stepsOf(thing.y), false);
        out.writeInt(stepsOf(thing.heading), false);
    }

    private static Thing readPose(Input in, Thing thing) {
        thing.x = (float) (in.readInt(false) * Streets.PRECISION);
        thing.y = (float) (in.readInt(false) * Streets.PRECISION);
        thing.heading = (float) (in.readInt(false) * Streets.PRECISION);
        return thing;
    }

    private static int stepsOf(float value) {
        return (int) Math.round(value * (1 / Streets.PRECISION));
    }
}
