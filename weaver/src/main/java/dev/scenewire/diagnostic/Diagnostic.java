package dev.scenewire.diagnostic;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One problem with a project.
 *
 * @param severity whether it fails the build
 * @param place where it is
 * @param rule what is wrong
 * @param fix what to do about it; empty only where another tool gave none
 */
public record Diagnostic(Severity severity, Place place, String rule, String fix) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    /** Only an error fails the build. */
    public enum Severity {
        WARNING,
        ERROR
    }

    /** A problem that fails the build. */
    public static Diagnostic error(Place place, String rule, String fix) {
        return new Diagnostic(Severity.ERROR, place, rule, fix);
    }

    /** A problem that lets the build go on. */
    public static Diagnostic warning(Place place, String rule, String fix) {
        return new Diagnostic(Severity.WARNING, place, rule, fix);
    }

    /** Spells out control characters, so that users' text cannot start a line of its own or steer a terminal. */
    public static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(String.format(
                        Locale.ROOT, "\\u%04x", (int) match.group().charAt(0))));
    }

    /** Whether this fails the build. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The form that editors link: {@code file:line:column: error: rule}, and the fix on a line below. */
    @Override
    public String toString() {
        String head = printable(place + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + rule);
        return fix.isEmpty() ? head : head + System.lineSeparator() + "  " + printable(fix);
    }
}
