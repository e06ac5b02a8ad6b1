package dev.scenewire.generator.internal.module.translation;

import dev.scenewire.generator.internal.module.ByteSink;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes the languages' texts as docs/baked-format.md describes. */
final class TextBaker {
    private static final int MAGIC = 0x53434e54;
    private static final int VERSION = 1;

    private TextBaker() {}

    static byte[] bake(List<LanguageFile> languages) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        for (LanguageFile language : languages) {
            language.entries().keySet().forEach(key -> numbers.putIfAbsent(key, numbers.size()));
        }
        ByteSink body = new ByteSink();
        body.varint(numbers.size());
        numbers.keySet().forEach(body::text);
        body.varint(languages.size());
        for (LanguageFile language : languages) {
            body.text(language.key());
            body.varint(language.entries().size());
            language.entries().forEach((key, entry) -> {
                body.varint(Objects.requireNonNull(numbers.get(key)));
                body.text(entry.text());
            });
        }
        return body.withHeader(MAGIC, VERSION);
    }
}
