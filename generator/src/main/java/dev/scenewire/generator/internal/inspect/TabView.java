package dev.scenewire.generator.internal.inspect;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Diagram;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One tab, as its module has described it. */
public record TabView(String id, String label, String description, List<Part> parts, List<Preview> previews) {
    /** One block of a tab. The page tells them apart by their components. */
    public sealed interface Part {
        /** The files that it shows and edits. */
        Stream<String> files();
    }

    public record Fields(String file, String title, List<Map<String, Object>> fields) implements Part {
        @Override
        public Stream<String> files() {
            return Stream.of(file);
        }
    }

    public record Texts(String title, String key, String textKey, List<Column> columns) implements Part {
        @Override
        public Stream<String> files() {
            return columns.stream().map(Column::file);
        }
    }

    public record Column(String label, String file) {}

    public record Picture(Diagram diagram) implements Part {
        @Override
        public Stream<String> files() {
            return Stream.of();
        }
    }

    public record Preview(
            Place place, String text, @Nullable String accessor) {}
}
