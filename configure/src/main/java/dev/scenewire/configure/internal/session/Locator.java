package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.text.Document;
import dev.scenewire.diagnostic.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the values at the places that the generator speaks of. Through aliases, one place can be several. */
final class Locator {
    private final Map<Place, List<List<Object>>> paths = new HashMap<>();
    private final Map<String, List<List<Object>>> anchors = new HashMap<>();

    Locator(Stream<Place> wanted) {
        wanted.forEach(place -> paths.put(place, new ArrayList<>()));
    }

    void search(String file, Document document) {
        document.visit((line, column, path, anchored) -> {
            List<List<Object>> found = paths.get(new Place(file, line, column));
            if (found != null && line > 0) {
                // A block starts where its first key does, and the innermost says most.
                if (!found.isEmpty() && startsWith(path, found.get(found.size() - 1))) {
                    found.remove(found.size() - 1);
                }
                found.add(List.copyOf(path));
            }
            if (anchored) {
                anchors.computeIfAbsent(file, unused -> new ArrayList<>()).add(List.copyOf(path));
            }
        });
    }

    List<List<Object>> pathsAt(Place place) {
        return paths.getOrDefault(place, List.of());
    }

    List<List<Object>> anchorsIn(String file) {
        return anchors.getOrDefault(file, List.of());
    }

    private static boolean startsWith(List<Object> path, List<Object> prefix) {
        return path.size() >= prefix.size() && path.subList(0, prefix.size()).equals(prefix);
    }
}
