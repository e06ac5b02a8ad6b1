package dev.scenewire.generator.internal.build;

import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Updates the folder of compiled classes, leaving alone each file that already matches. */
final class ClassesFolder {
    private static final String BAKED_SCENE = "Root.scenewire";

    private ClassesFolder() {}

    /** Makes {@code classes} hold exactly the files of {@code sources}, of which a later folder wins. */
    static void mirror(List<Path> sources, Path classes) throws IOException {
        Map<String, Path> wanted = new LinkedHashMap<>();
        for (Path source : sources) {
            Folders.files(source, "").forEach(file -> wanted.put(Folders.relativeName(source, file), file));
        }
        deleteOthers(classes, "", wanted.keySet());
        for (Map.Entry<String, Path> file : wanted.entrySet()) {
            Folders.writeIfChanged(classes.resolve(file.getKey()), Files.readAllBytes(file.getValue()));
        }
    }

    /** Writes the modules' resources, and removes the baked scenes of scenes that are no longer linked. */
    static void writeResources(Map<String, byte[]> resources, Path classes) throws IOException {
        deleteOthers(classes, BAKED_SCENE, resources.keySet());
        for (Map.Entry<String, byte[]> resource : resources.entrySet()) {
            Path file = classes.resolve(resource.getKey()).normalize();
            if (!file.startsWith(classes.normalize())) {
                throw new IOException("a module's resource " + resource.getKey() + " lies outside " + classes);
            }
            Folders.writeIfChanged(file, resource.getValue());
        }
    }

    private static void deleteOthers(Path classes, String suffix, Set<String> kept) throws IOException {
        if (!Files.isDirectory(classes)) {
            return;
        }
        Path real = classes.toRealPath();
        for (Path file : Folders.files(classes, suffix)) {
            // What a link leads to outside the folder is not the build's to delete.
            if (!kept.contains(Folders.relativeName(classes, file))
                    && file.resolveSibling(".").toRealPath().startsWith(real)) {
                Files.delete(file);
            }
        }
    }
}
