package dev.scenewire.generator.internal.index;

import dev.scenewire.generator.internal.javac.SourceText;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Remembers what {@link SourceReader} found in each file, for as long as its text stays the same. */
public final class SourceParser {

    private record Parsed(String text, SourceFile file) {}

    private final Map<URI, Parsed> cache = new HashMap<>();
    private final Map<URI, Parsed> replaced = new HashMap<>();

    public List<SourceFile> parse(List<SourceText> sources) throws IOException {
        cache.keySet().retainAll(sources.stream().map(SourceText::toUri).collect(Collectors.toSet()));
        replaced.keySet().retainAll(cache.keySet());
        List<SourceText> changed = sources.stream().filter(this::hasChanged).toList();
        SourceReader.read(changed).forEach(this::remember);
        return sources.stream()
                .map(source -> Objects.requireNonNull(cache.get(source.toUri())).file)
                .toList();
    }

    /** Parses earlier texts of files, which after one edit are those that {@link #parse} has just replaced. */
    public List<SourceFile> parseEarlier(List<SourceText> sources) throws IOException {
        SourceParser earlier = new SourceParser();
        earlier.cache.putAll(replaced);
        return earlier.parse(sources);
    }

    private boolean hasChanged(SourceText source) {
        Parsed parsed = cache.get(source.toUri());
        return parsed == null || !parsed.text.equals(source.text());
    }

    private void remember(SourceText source, SourceFile file) {
        Parsed last = cache.put(source.toUri(), new Parsed(source.text(), file));
        if (last != null) {
            replaced.put(source.toUri(), last);
        }
    }
}
