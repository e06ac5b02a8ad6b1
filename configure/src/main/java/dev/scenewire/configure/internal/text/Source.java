package dev.scenewire.configure.internal.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's text, and the layout around a position in it. */
record Source(String text, boolean isJson) {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");
    private static final Pattern YAML_BLANK = Pattern.compile("(?:\\s++|#[^\r\n]*+)*+");
    private static final Pattern JSON_BLANK = Pattern.compile("(?s)(?:\\s++|(?:#|//)[^\r\n]*+|/\\*.*?\\*/)*+");
    private static final Pattern PROPERTIES = Pattern.compile("(?:[&!][^\\s,\\[\\]{}]*+|\\s++|#[^\r\n]*+)*+");

    boolean has(int at, char wanted) {
        return at >= 0 && at < text.length() && text.charAt(at) == wanted;
    }

    /** Past white space and comments. */
    int skipBlank(int at) {
        return skip(isJson ? JSON_BLANK : YAML_BLANK, at);
    }

    /** Past an anchor and a tag too. */
    int skipProperties(int at) {
        return has(at, '&') || has(at, '!') ? skip(PROPERTIES, at) : at;
    }

    int skipSpaces(int at) {
        int end = at;
        while (has(end, ' ') || has(end, '\t')) {
            end++;
        }
        return end;
    }

    int backOverSpaces(int at) {
        int start = at;
        while (has(start - 1, ' ') || has(start - 1, '\t')) {
            start--;
        }
        return start;
    }

    int lineStart(int at) {
        int start = at;
        while (start > 0 && !isBreak(start - 1)) {
            start--;
        }
        return start;
    }

    /** Where the line's break is, or the end of the text. */
    int lineEnd(int at) {
        int end = at;
        while (end < text.length() && !isBreak(end)) {
            end++;
        }
        return end;
    }

    boolean startsLine(int at) {
        int start = backOverSpaces(at);
        return start == 0 || isBreak(start - 1);
    }

    /** Whether only spaces and a comment follow on the line. */
    boolean endsLine(int at) {
        return skipBlank(at) >= lineEnd(at);
    }

    /** The white space that puts text on another line in the same column. */
    String indentAt(int at) {
        return text.substring(lineStart(at), at).replaceAll("[^\t]", " ");
    }

    /** The break that ends this line or, on the last, the one that ends the first. */
    String lineBreakAt(int at) {
        Matcher lineBreak = LINE_BREAK.matcher(text);
        return lineBreak.find(at) || lineBreak.find(0) ? lineBreak.group() : "\n";
    }

    /** Adds lines after the one that holds {@code at}. Each of them starts with {@code \n}. */
    Splice linesAfter(int at, String lines) {
        return Splice.insert(lineEnd(at), lines.replace("\n", lineBreakAt(at)));
    }

    /** Deletes the lines from one position's to another's. A file with no final break stays without one. */
    Splice deleteLines(int first, int last) {
        int start = lineStart(first);
        int end = lineEnd(last);
        if (end < text.length()) {
            return Splice.delete(start, end + lineBreakAt(end).length());
        }
        return Splice.delete(Math.max(0, start - (text.startsWith("\r\n", start - 2) ? 2 : 1)), end);
    }

    List<Splice> exchange(int start, int end, int otherStart, int otherEnd) {
        return List.of(
                new Splice(start, end, text.substring(otherStart, otherEnd)),
                new Splice(otherStart, otherEnd, text.substring(start, end)));
    }

    private boolean isBreak(int at) {
        return has(at, '\n') || has(at, '\r');
    }

    private int skip(Pattern pattern, int at) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? matcher.end() : at;
    }
}
