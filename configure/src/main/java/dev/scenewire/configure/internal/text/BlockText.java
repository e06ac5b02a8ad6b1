package dev.scenewire.configure.internal.text;

import java.util.regex.Pattern;

/** Replaces a text that is written under a {@code |} or {@code >}. It keeps that form if it can, and the comment. */
final class BlockText {
    private static final Pattern FITS =
            Pattern.compile("\\S[\\n[^\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FEFF}\\x{FFFE}\\x{FFFF}]]*+(?<!\\s\\n)");

    private BlockText() {}

    static Splice replace(Source source, Syntax old, String text) {
        int start = old.span.content();
        int headEnd = source.lineEnd(start);
        int end = source.lineEnd(old.span.end());
        String head = source.text().substring(start, headEnd);
        String comment = head.replaceFirst("\\S+", "");
        String oldBody = source.text().substring(headEnd, end);
        if (oldBody.isBlank() || !FITS.matcher(text).matches() || Character.isWhitespace(old.text.charAt(0))) {
            return new Splice(start, end, new Literals(false).inline(text) + comment);
        }
        String body = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        String indicator = (body.contains("\n") ? "|" : head.substring(0, 1)) + (text.endsWith("\n") ? "" : "-");
        String indent = source.indentAt(end - oldBody.stripLeading().length());
        StringBuilder written = new StringBuilder(indicator + comment);
        body.lines()
                .forEach(line -> written.append(source.lineBreakAt(start)).append(line.isEmpty() ? "" : indent + line));
        return new Splice(start, end, written.toString());
    }
}
