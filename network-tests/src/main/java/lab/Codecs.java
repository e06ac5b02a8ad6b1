package lab;

import dev.scenewire.net.Codec;
import dev.scenewire.net.SmoothCodec;
import dev.scenewire.net.WireReader;
import dev.scenewire.net.WireWriter;
import java.util.UUID;

/** Nothing registers these. */
final class Codecs {
    private Codecs() {}

    static final class OfVector implements SmoothCodec<Vector> {
        @Override
        public Vector blend(Vector from, Vector to, float share) {
            Vector vector = new Vector();
            vector.x = from.x + (to.x - from.x) * share;
            vector.y = from.y + (to.y - from.y) * share;
            return vector;
        }

        @Override
        public void write(WireWriter out, Vector value) {
            if (value.y == 666) {
                throw new IllegalStateException("a cursed vector");
            }
            out.writeFloat(value.x);
            out.writeFloat(value.y);
        }

        @Override
        public Vector read(WireReader in) {
            Vector vector = new Vector();
            vector.x = in.readFloat();
            vector.y = in.readFloat();
            return vector;
        }
    }

    static final class OfUuid implements Codec<UUID> {
        @Override
        public void write(WireWriter out, UUID value) {
            if (value.version() == 6) {
                throw new IllegalStateException("a cursed token");
            }
            out.writeString(value.toString());
        }

        @Override
        public UUID read(WireReader in) {
            return UUID.fromString(in.readString());
        }
    }

    static final class OfBag implements Codec<Bag> {
        @Override
        public void write(WireWriter out, Bag value) {
            out.writeCount(value.items.size());
            value.items.forEach(out::writeString);
        }

        @Override
        public Bag read(WireReader in) {
            Bag bag = new Bag();
            for (int left = in.readCount(); left > 0; left--) {
                bag.items.add(in.readString());
            }
            return bag;
        }
    }
}
