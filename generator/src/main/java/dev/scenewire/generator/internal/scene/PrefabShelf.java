package dev.scenewire.generator.internal.scene;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The prefab files of a project or of one library. Names are matched against a listing, so none can leave its folder. */
final class PrefabShelf {
    static final String SUFFIX = ".prefab.yaml";

    /** One file. */
    record Item(String name, Path file, Place place) {}

    private final Map<String, Item> byName = new LinkedHashMap<>();
    private final Map<String, List<Item>> byShortName = new HashMap<>();

    PrefabShelf(ProjectFiles files, Path folder, Function<Path, Place> places) throws IOException {
        for (Path file : files.list(folder, SUFFIX)) {
            String relative = composed(Folders.relativeName(folder, file));
            Item item = new Item(relative.substring(0, relative.length() - SUFFIX.length()), file, places.apply(file));
            String shortName = item.name.substring(item.name.lastIndexOf('/') + 1);
            // Editors and macOS leave hidden files beside the real ones.
            if (!shortName.isEmpty() && !shortName.startsWith(".")) {
                byName.put(item.name, item);
                byShortName
                        .computeIfAbsent(shortName, unused -> new ArrayList<>())
                        .add(item);
            }
        }
    }

    Collection<Item> items() {
        return byName.values();
    }

    Optional<Item> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The prefab of exactly this name or, failing that, those of this name in some folder. */
    List<Item> matching(String typed) {
        String name = composed(typed);
        return named(name).map(List::of).orElseGet(() -> byShortName.getOrDefault(name, List.of()));
    }

    /** Some file systems store an accent apart from its letter. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
