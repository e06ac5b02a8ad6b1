package dev.scenewire.benchmarks.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;

/** A stub that writes each order straight into a buffer, as a byte for its kind and then fields of fixed width. */
record BufferOrders(ByteBuf out) implements Orders {
    private static final Spell[] SPELLS = Spell.values();
    private static final int MOVE = 0;
    private static final int CAST = 1;
    private static final int SAY = 2;

    static void readAll(ByteBuf in, Orders game) {
        while (in.isReadable()) {
            switch (in.readByte()) {
                case MOVE -> game.move(in.readInt(), in.readFloat(), in.readFloat());
                case CAST -> game.cast(SPELLS[in.readByte()], in.readLong(), in.readBoolean());
                case SAY -> game.say(in.readInt(), in.readString(in.readUnsignedShort(), UTF_8));
                default -> throw new IllegalArgumentException("An order is of no known kind");
            }
        }
    }

    @Override
    public void move(int sequence, float x, float y) {
        out.writeByte(MOVE).writeInt(sequence).writeFloat(x).writeFloat(y);
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    public void cast(Spell spell, long target, boolean charged) {
        out.writeByte(CAST).writeByte(spell.ordinal()).writeLong(target).writeBoolean(charged);
    }

    @Override
    public void say(int channel, String text) {
        int lengthAt = out.writeByte(SAY).writeInt(channel).writerIndex();
        out.setShort(lengthAt, ByteBufUtil.writeUtf8(out.writeShort(0), text));
    }
}
