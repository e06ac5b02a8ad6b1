package dev.scenewire.generator.internal.module.translation;

import static dev.scenewire.generator.report.Diagnostics.number;
import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.generator.report.Diagnostics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Warns where a language differs from the first in its keys or placeholders. */
record Gaps(LanguageFile first, LanguageFile other, Diagnostics diagnostics) {
    // As the runtime reads a text: a doubled brace starts no placeholder.
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{|\\{[^{}]++}");

    // A translation that has only begun lacks nearly every key, and must not bury the other messages.
    private static final int MOST_MISSING_NAMED = 50;

    void warn() {
        // An entry that an error has dropped is no gap.
        if (!first.complete() || !other.complete()) {
            return;
        }
        List<String> missing = without(first.entries().keySet(), other.entries().keySet());
        List<String> named = missing.subList(0, Math.min(missing.size(), MOST_MISSING_NAMED));
        named.forEach(this::warnOfMissing);
        if (named.size() < missing.size()) {
            diagnostics.warning(
                    other.entriesPlace(),
                    quote(other.key()) + " lacks " + number(missing.size()) + " keys in all",
                    "add the " + named.size() + " above to see the next");
        }
        other.entries().forEach((key, entry) -> {
            LanguageFile.Entry original = first.entries().get(key);
            if (original == null) {
                warnOfExtra(key, entry, named);
            } else {
                comparePlaceholders(key, original, entry);
            }
        });
    }

    private void warnOfMissing(String key) {
        diagnostics.warning(
                other.entriesPlace(),
                quote(other.key()) + " lacks the key " + quote(key),
                "add it; until then the game shows the text at "
                        + Objects.requireNonNull(first.entries().get(key)).textPlace());
    }

    private void warnOfExtra(String key, LanguageFile.Entry entry, List<String> missing) {
        diagnostics.warning(
                entry.keyPlace(),
                quote(other.key()) + " has the key " + quote(key) + ", which " + quote(first.key()) + " lacks",
                diagnostics
                        .nearest(key, missing)
                        .map(Diagnostics::didYouMean)
                        .orElse("add it to " + first.keyPlace().file() + ", or remove it"));
    }

    private void comparePlaceholders(String key, LanguageFile.Entry original, LanguageFile.Entry entry) {
        Set<String> expected = placeholdersIn(original.text());
        Set<String> found = placeholdersIn(entry.text());
        String subject = quote(key) + " in " + quote(other.key());
        for (String placeholder : without(expected, found)) {
            diagnostics.warning(
                    entry.textPlace(),
                    subject + " lacks the placeholder " + quote(placeholder),
                    "add it, as in " + original.textPlace());
        }
        for (String placeholder : without(found, expected)) {
            diagnostics.warning(
                    entry.textPlace(),
                    subject + " has the placeholder " + quote(placeholder) + ", which " + quote(first.key()) + " lacks",
                    "use the names in " + original.textPlace() + ", or write {{ and }} for plain braces");
        }
    }

    private static Set<String> placeholdersIn(String text) {
        Set<String> placeholders = new LinkedHashSet<>();
        for (Matcher match = PLACEHOLDER.matcher(text); match.find(); ) {
            placeholders.add(match.group());
        }
        placeholders.remove("{{");
        return placeholders;
    }

    private static List<String> without(Set<String> all, Set<String> removed) {
        return all.stream().filter(item -> !removed.contains(item)).toList();
    }
}
