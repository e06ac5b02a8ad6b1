package dev.scenewire.generator.internal.library;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.Strings;

/**
 * A jar or folder of the class path that has Scenewire files.
 *
 * @param entry the jar or folder
 * @param top the folder, or the top of the open jar
 * @param label what the places of its files start with
 */
public record Library(Path entry, Path top, String label) {
    static final String FOLDER = "META-INF/scenewire";

    public Path prefabFolder() {
        return top.resolve(FOLDER).resolve("prefabs");
    }

    /** The files that list its pools and factories. */
    public List<Path> listings() throws IOException {
        return Folders.files(top.resolve(FOLDER), ".yaml").stream()
                .filter(file -> !file.startsWith(prefabFolder()))
                .toList();
    }

    /** The binary names of its classes. */
    public List<String> classNames() throws IOException {
        return Folders.files(top, ".class").stream()
                .map(file -> Strings.CS
                        .removeEnd(Folders.relativeName(top, file), ".class")
                        .replace('/', '.'))
                .toList();
    }

    public Place placeOf(Path file) {
        return Place.of(label + Folders.relativeName(top, file));
    }

    public boolean holds(Place place) {
        return place.file().startsWith(label + FOLDER);
    }
}
