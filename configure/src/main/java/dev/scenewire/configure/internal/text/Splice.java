package dev.scenewire.configure.internal.text;

import java.util.Comparator;
import java.util.List;

/** Puts {@code text} in place of a range of characters. */
record Splice(int start, int end, String text) {
    static Splice insert(int at, String text) {
        return new Splice(at, at, text);
    }

    static Splice delete(int start, int end) {
        return new Splice(start, end, "");
    }

    /** The splices must not overlap. Those at one position keep their order. */
    static String applyAll(List<Splice> splices, String original) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Splice splice :
                splices.stream().sorted(Comparator.comparingInt(Splice::start)).toList()) {
            result.append(original, copied, Math.max(copied, splice.start)).append(splice.text);
            copied = Math.max(copied, splice.end);
        }
        return result.append(original, copied, original.length()).toString();
    }
}
