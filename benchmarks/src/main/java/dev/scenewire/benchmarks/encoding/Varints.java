package dev.scenewire.benchmarks.encoding;

import java.nio.ByteBuffer;

/** Numbers that are not negative, at seven bits a byte. The reader checks nothing. */
public final class Varints {
    private Varints() {}

    public static void write(ByteBuffer out, int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    public static int read(ByteBuffer in) {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            value |= (next & 0x7f) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
