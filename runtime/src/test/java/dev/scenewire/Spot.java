package dev.scenewire;

import dev.scenewire.net.Codec;
import dev.scenewire.net.WireReader;
import dev.scenewire.net.WireWriter;

/** A game's own type, for memory to hold. */
record Spot(int x, int y) {
    static final Codec<Spot> CODEC = new Codec<>() {
        @Override
        public void write(WireWriter out, Spot spot) {
            out.writeInt(spot.x);
            out.writeInt(spot.y);
        }

        @Override
        public Spot read(WireReader in) {
            return new Spot(in.readInt(), in.readInt());
        }
    };
}
