package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import java.nio.charset.StandardCharsets;

/** Strings as a save holds them: as UTF-8 or, where that would change half a surrogate pair, as UTF-16. */
final class Texts {
    private Texts() {}

    static void write(Output out, String text) {
        if (isWellFormed(text)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeVarint((long) bytes.length << 1);
            out.append(bytes, 0, bytes.length);
            return;
        }
        out.writeVarint((long) text.length() << 1 | 1);
        for (int i = 0; i < text.length(); i++) {
            out.writeVarint(text.charAt(i));
        }
    }

    static String read(Input in) {
        long header = in.readUpTo(2L * in.remaining() + 1, "the length of a string");
        if ((header & 1) == 0) {
            return in.readText(header >> 1);
        }
        char[] units = new char[(int) (header >> 1)];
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
