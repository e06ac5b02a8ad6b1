package dev.scenewire.internal.text;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills a text in one scan, so that nothing which an argument brings is looked at. */
public final class Placeholders {
    private Placeholders() {}

    /** A doubled brace gives one. A lone brace, and a placeholder that has no argument, stay as written. */
    public static String fill(String text, Map<String, ? extends @Nullable Object> arguments) {
        int brace = nextBrace(text, 0);
        if (brace < 0) {
            return text;
        }
        StringBuilder filled = new StringBuilder(text.length());
        int copied = 0;
        for (; brace >= 0; brace = nextBrace(text, copied)) {
            filled.append(text, copied, brace);
            char first = text.charAt(brace);
            int next = nextBrace(text, brace + 1);
            if (first == '{' && next > brace + 1 && text.charAt(next) == '}') {
                String name = text.substring(brace + 1, next);
                filled.append(arguments.containsKey(name) ? arguments.get(name) : text.substring(brace, next + 1));
                copied = next + 1;
            } else {
                filled.append(first);
                copied = next == brace + 1 && text.charAt(next) == first ? next + 1 : brace + 1;
            }
        }
        return filled.append(text, copied, text.length()).toString();
    }

    private static int nextBrace(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            if (text.charAt(i) == '{' || text.charAt(i) == '}') {
                return i;
            }
        }
        return -1;
    }
}
