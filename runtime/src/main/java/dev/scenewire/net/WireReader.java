package dev.scenewire.net;

/** Where a {@link Codec} reads. Each method checks what the other side sent before it allocates anything. */
public interface WireReader {
    boolean readBoolean();

    byte readByte();

    int readInt();

    long readLong();

    float readFloat();

    double readDouble();

    String readString();

    byte[] readBytes();

    /** Reads how many items follow. It is never more than the bytes that are left, so it is safe as an array's size. */
    int readCount();
}
