package dev.scenewire.weaver.internal.emit;

import java.nio.charset.StandardCharsets;

/** The 64-bit FNV-1a hash, which the JDK lacks. */
final class Fnv1a {
    private static final long OFFSET = 0xcbf29ce484222325L;
    private static final long PRIME = 0x100000001b3L;

    private Fnv1a() {}

    static long of(String text) {
        long hash = OFFSET;
        for (byte next : text.getBytes(StandardCharsets.UTF_8)) {
            hash = (hash ^ Byte.toUnsignedLong(next)) * PRIME;
        }
        return hash;
    }
}
