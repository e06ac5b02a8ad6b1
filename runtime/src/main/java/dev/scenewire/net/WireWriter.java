package dev.scenewire.net;

/** Where a {@link Codec} writes. Small whole numbers take few bytes. */
public interface WireWriter {
    void writeBoolean(boolean value);

    void writeByte(byte value);

    void writeInt(int value);

    void writeLong(long value);

    void writeFloat(float value);

    void writeDouble(double value);

    void writeString(String value);

    void writeBytes(byte[] value);

    /** Writes how many items follow. Each must take at least one byte. */
    void writeCount(int count);
}
