package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Syntax.Style;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes values on one line, in a form that stays text both inside and outside brackets. */
record Literals(boolean isJson) {
    private static final Pattern SAFE_UNQUOTED =
            Pattern.compile("\\.|(?:[\\p{L}\\p{N}_/]|[-+.~][\\p{L}\\p{N}/])[\\p{L}\\p{M}\\p{N} _./+()'!-]*+(?<! )");
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{FEFF}\\x{FFFE}\\x{FFFF}]");

    String inline(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> member(entry.getKey(), entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof List<?> list) {
            return list.stream().map(this::inline).collect(Collectors.joining(", ", "[", "]"));
        }
        return value == null ? "null" : inStyle(value, Style.PLAIN);
    }

    /** A key with its value or, for an index, the value alone. */
    String member(Object step, @Nullable Object value) {
        return (step instanceof String key ? inline(key) + ": " : "") + inline(value);
    }

    /** Keeps the quotes of the text that is replaced, where they can hold the new one. */
    String inStyle(Object value, Style style) {
        if (!(value instanceof String text)) {
            return inline(value);
        } else if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw new Refusal("that text holds half of a character; type it again");
        } else if (style == Style.SINGLE_QUOTED && !NEEDS_ESCAPE.matcher(text).find()) {
            return "'" + text.replace("'", "''") + "'";
        } else if (!isJson
                && style != Style.DOUBLE_QUOTED
                && SAFE_UNQUOTED.matcher(text).matches()
                && !Syntax.readsAsNull(text)) {
            return text;
        }
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return '"' + NEEDS_ESCAPE.matcher(escaped).replaceAll(match -> escape(match.group())) + '"';
    }

    private static String escape(String character) {
        return Matcher.quoteReplacement(String.format(Locale.ROOT, "\\u%04x", (int) character.charAt(0)));
    }
}
