package dev.scenewire.benchmarks.encoding;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.Serializer;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import com.esotericsoftware.kryo.kryo5.unsafe.UnsafeInput;
import com.esotericsoftware.kryo.kryo5.unsafe.UnsafeOutput;

/**
 * Writes and reads one class of message in the fastest way that Kryo's manual gives: a serialiser written by hand, no
 * references, and unsafe buffers that are used again. The serialiser is passed to Kryo, which saves looking it up.
 */
public final class KryoLine<T> {
    private final Kryo kryo = new Kryo();
    private final Output output = new UnsafeOutput(4096, -1);
    private final Input input = new UnsafeInput();
    private final Class<T> type;
    private final Serializer<T> serializer;

    public KryoLine(Class<T> type, Serializer<T> serializer) {
        this.type = type;
        this.serializer = serializer;
        kryo.setReferences(false);
        // With no references and no class names, Kryo has nothing to forget after a message.
        kryo.setAutoReset(false);
        kryo.register(type, serializer);
    }

    /** The returned buffer holds the message until the next call. */
    public Output write(T message) {
        output.reset();
        kryo.writeObject(output, message, serializer);
        return output;
    }

    public T read(byte[] bytes, int offset, int length) {
        input.setBuffer(bytes, offset, length);
        return kryo.readObject(input, type, serializer);
    }
}
