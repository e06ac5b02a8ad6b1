package dev.scenewire.generator.form;

import java.nio.file.Path;
import java.util.List;

/**
 * The same mapping of texts in several files, side by side. There is a row for each key that any of them has, and a
 * marked gap where one lacks it.
 *
 * @param key the top-level key of that mapping
 * @param textKey where the text is, in a value that is itself a mapping
 */
public record Table(String title, String key, String textKey, List<Column> columns) {
    /** One YAML or JSON file of the project. */
    public record Column(String label, Path file) {}
}
