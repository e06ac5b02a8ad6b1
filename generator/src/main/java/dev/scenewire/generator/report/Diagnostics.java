package dev.scenewire.generator.report;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.InvisibleCharacters;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Collects a pass's problems. One that is found again, as in each use of a prefab, is kept once. */
public final class Diagnostics {
    private static final int LONGEST_QUOTE = 120;
    private static final int LONGEST_LIST = 12;

    private final Set<Diagnostic> found = new LinkedHashSet<>();
    private Consumer<Diagnostic> onward = diagnostic -> {};
    private boolean hasErrors;

    // Near matches cost mistakes times candidates, so a file with very many of both gets them for the first only.
    private long comparisonsLeft = 2_000_000;

    /** A user's text in quotes, cut short if it is long. */
    public static String quote(String text) {
        return "'" + StringUtils.abbreviate(text, LONGEST_QUOTE) + "'";
    }

    /** Names joined with commas, cut short if there are many. */
    public static String list(Collection<String> names) {
        List<String> shown = names.stream().limit(LONGEST_LIST).toList();
        int more = names.size() - shown.size();
        return String.join(", ", shown) + (more > 0 ? " and " + more + " more" : "");
    }

    /** A number with thousands separators, the same in every locale. */
    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Reports a problem. A no-break space or another invisible character in its text is shown and named. */
    public void add(Diagnostic problem) {
        Diagnostic diagnostic = InvisibleCharacters.reveal(problem);
        found.add(diagnostic);
        hasErrors |= diagnostic.isError();
        onward.accept(diagnostic);
    }

    /** Reports every problem so far to {@code other} too, and each later one. */
    public void forwardTo(Diagnostics other) {
        found.forEach(other::add);
        onward = other::add;
    }

    /** Reports a problem that fails the build. */
    public void error(Place place, String rule, String fix) {
        add(Diagnostic.error(place, rule, fix));
    }

    /** Reports a problem that lets the build go on. */
    public void warning(Place place, String rule, String fix) {
        add(Diagnostic.warning(place, rule, fix));
    }

    /** Reports a name that matches nothing. The fix is the nearest candidate or, where none is near, {@code fix}. */
    public void unknown(Place place, String rule, String typed, Collection<String> candidates, String fix) {
        error(
                place,
                rule,
                nearest(typed, candidates).map(Diagnostics::didYouMean).orElse(fix));
    }

    /** The fix that offers a near match. */
    public static String didYouMean(String match) {
        return "did you mean " + quote(match) + "?";
    }

    /** The candidate that {@code typed} is most likely a slip for, in any letter case. */
    public Optional<String> nearest(String typed, Collection<String> candidates) {
        if (typed.length() > LONGEST_QUOTE || !maySearch(candidates.size())) {
            return Optional.empty();
        }
        int allowed = Math.max(1, typed.length() / 3);
        DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(allowed);
        String wanted = typed.toLowerCase(Locale.ROOT);
        String best = null;
        int bestEdits = allowed + 1;
        for (String candidate : candidates) {
            int edits = distance.apply(wanted, candidate.toLowerCase(Locale.ROOT));
            if (edits >= 0 && edits < bestEdits) {
                best = candidate;
                bestEdits = edits;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Whether the pass can still afford to look through this many candidates for a better fix. */
    public boolean maySearch(long candidates) {
        comparisonsLeft -= candidates;
        return comparisonsLeft + candidates > 0;
    }

    /** Whether any problem fails the build. */
    public boolean hasErrors() {
        return hasErrors;
    }

    /** Every problem, by file and line. */
    public List<Diagnostic> sorted() {
        return found.stream().sorted(Comparator.comparing(Diagnostic::place)).toList();
    }
}
