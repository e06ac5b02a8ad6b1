package dev.scenewire.generator.internal.module.translation;

import dev.scenewire.diagnostic.Place;
import java.util.Map;

/**
 * What one language file holds.
 *
 * @param keyPlace where the language's key is
 * @param entriesPlace where the entries start
 * @param entries by key, in file order
 * @param complete false where an error may have dropped an entry
 */
record LanguageFile(
        String key, Place keyPlace, String label, Place entriesPlace, Map<String, Entry> entries, boolean complete) {
    record Entry(Place keyPlace, String text, Place textPlace) {}
}
