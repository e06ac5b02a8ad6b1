package dev.scenewire.generator.internal;

import dev.scenewire.diagnostic.Diagnostic;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Characters that look like a plain space or like nothing, and that text copied from a web page or a chat brings along. */
public final class InvisibleCharacters {
    /** A regular expression for one of the spaces, such as the no-break one. */
    public static final String SPACE = "[\\p{Zs}&&[^ ]]";

    /** A regular expression for any of them. The last five are blank, though Unicode calls them letters or symbols. */
    public static final String ANY =
            "[" + SPACE + "\\p{Cf}\\p{Zl}\\p{Zp}\\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FFA0}]";

    private static final Pattern PATTERN = Pattern.compile(ANY);

    private InvisibleCharacters() {}

    /** The same problem, with each such character in its text written as an escape, and the first one named in its fix. */
    public static Diagnostic reveal(Diagnostic problem) {
        Matcher first = PATTERN.matcher(problem.rule() + problem.fix());
        if (!first.find()) {
            return problem;
        }
        int character = first.group().codePointAt(0);
        String name = Character.getName(character).toLowerCase(Locale.ROOT);
        String remedy =
                Character.getType(character) == Character.FORMAT ? "delete it" : "type a plain space in its place";
        String separator = problem.fix().isEmpty() ? "" : problem.fix().endsWith("?") ? " " : "; ";
        String fix = problem.fix() + separator + first.group() + " is the " + name + ": unless you meant it, " + remedy;
        return new Diagnostic(problem.severity(), problem.place(), escaped(problem.rule()), escaped(fix));
    }

    private static String escaped(String text) {
        return PATTERN.matcher(text).replaceAll(match -> {
            int character = match.group().codePointAt(0);
            String form = Character.isBmpCodePoint(character) ? "\\u%04x" : "\\U%08x";
            return Matcher.quoteReplacement(String.format(Locale.ROOT, form, character));
        });
    }
}
