package lab;

import dev.scenewire.net.Transport;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Builds messages from docs/protocol.md, with none of the runtime's code. */
final class Bytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    static Bytes of(long... varints) {
        return new Bytes().varints(varints);
    }

    Bytes varints(long... values) {
        for (long value : values) {
            long rest = value;
            for (; rest >>> 7 != 0; rest >>>= 7) {
                out.write((int) rest | 0x80);
            }
            out.write((int) rest);
        }
        return this;
    }

    Bytes raw(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    Bytes fixed(long value) {
        return raw(ByteBuffer.allocate(8).putLong(value).array());
    }

    Bytes fraction(float value) {
        return raw(ByteBuffer.allocate(4).putFloat(value).array());
    }

    Bytes text(String text) {
        return varints(utf8(text).length).raw(utf8(text));
    }

    /** A string as the value of a field or an argument, which may be null. */
    Bytes string(String text) {
        return varints(utf8(text).length + 1).raw(utf8(text));
    }

    Bytes record(int kind, Bytes body) {
        return varints(kind, body.out.size()).raw(body.array());
    }

    byte[] array() {
        return out.toByteArray();
    }

    void sendTo(Transport.Connection connection) {
        connection.send(array(), 0, out.size());
    }

    void sendAsDatagram(Transport.Connection connection) {
        connection.sendDatagram(array(), 0, out.size());
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static long readVarint(ByteBuffer in) {
        byte first = in.get();
        return first >= 0 ? first : (first & 0x7f) | readVarint(in) << 7;
    }

    static String readText(ByteBuffer in) {
        byte[] bytes = new byte[(int) readVarint(in)];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
