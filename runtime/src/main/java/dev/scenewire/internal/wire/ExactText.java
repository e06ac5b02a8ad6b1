package dev.scenewire.internal.wire;

import java.nio.charset.StandardCharsets;

/** Strings as a save holds them: as UTF-8 or, where that would change half a surrogate pair, as UTF-16. */
public final class ExactText {
    private ExactText() {}

    public static void write(Output out, String text) {
        write(out, text, 0);
    }

    /** The header is shifted left by {@code spareBits}, which leaves the caller room for a code of its own. */
    public static void write(Output out, String text, int spareBits) {
        int start = out.size();
        int length = text.length();
        out.writeVarint((long) length << (1 + spareBits));
        byte[] to = out.reserve(length);
        int at = out.size();
        int seen = 0;
        for (int i = 0; i < length; i++) {
            char unit = text.charAt(i);
            seen |= unit;
            to[at + i] = (byte) unit;
        }
        // Most text in a game is ASCII, which is now in place with no allocation.
        out.setSize(seen <= Byte.MAX_VALUE ? at + length : start);
        if (seen <= Byte.MAX_VALUE) {
            return;
        } else if (isWellFormed(text)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeVarint((long) bytes.length << (1 + spareBits));
            out.append(bytes, 0, bytes.length);
            return;
        }
        out.writeVarint(((long) length << 1 | 1) << spareBits);
        for (int i = 0; i < length; i++) {
            out.writeVarint(text.charAt(i));
        }
    }

    public static String read(Input in) {
        return read(in, in.readVarint());
    }

    public static String read(Input in, long header) {
        long length = header >>> 1;
        if ((header & 1) == 0) {
            return in.readText(length);
        } else if (length > in.remaining()) {
            throw Violation.malformed("a string is longer than what is left");
        }
        char[] units = new char[(int) length];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) in.readUpTo(Character.MAX_VALUE, "a character");
        }
        return new String(units);
    }

    private static boolean isWellFormed(String text) {
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (Character.isSurrogate(unit)
                    && (++i == text.length() || !Character.isSurrogatePair(unit, text.charAt(i)))) {
                return false;
            }
        }
        return true;
    }
}
