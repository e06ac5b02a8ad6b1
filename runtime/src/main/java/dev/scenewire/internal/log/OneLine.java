package dev.scenewire.internal.log;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Set;

/** Keeps text from another machine from starting a log line of its own, or steering a terminal. */
public final class OneLine {
    private OneLine() {}

    /** The text with each line break and control character written as an escape. */
    public static String of(String text) {
        StringBuilder line = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\n') {
                line.append("\\n");
            } else if (isUnsafe(next)) {
                line.append(String.format(Locale.ROOT, "\\u%04x", (int) next));
            } else {
                line.append(next);
            }
        }
        return line.toString();
    }

    /** The failure itself or, where a message in it needs escapes, a copy that prints the same trace with them. */
    public static Throwable of(Throwable failure) {
        return escape(failure, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    @SuppressWarnings("ReferenceEquality")
    private static Throwable escape(Throwable failure, Set<Throwable> seen) {
        String text = failure.toString();
        if (!seen.add(failure)) {
            return new Escaped(of(text));
        }
        Throwable copy = new Escaped(of(text));
        copy.setStackTrace(failure.getStackTrace());
        boolean safe = of(text).equals(text);
        if (failure.getCause() != null) {
            copy.initCause(escape(failure.getCause(), seen));
            safe &= copy.getCause() == failure.getCause();
        }
        for (Throwable suppressed : failure.getSuppressed()) {
            Throwable escaped = escape(suppressed, seen);
            copy.addSuppressed(escaped);
            safe &= escaped == suppressed;
        }
        return safe ? failure : copy;
    }

    private static boolean isUnsafe(char next) {
        int type = Character.getType(next);
        return type == Character.CONTROL || type == Character.LINE_SEPARATOR || type == Character.PARAGRAPH_SEPARATOR;
    }

    private static final class Escaped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Escaped(String text) {
            super(text);
        }
    }
}
