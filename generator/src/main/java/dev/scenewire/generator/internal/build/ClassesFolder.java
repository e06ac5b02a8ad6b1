package dev.scenewire.generator.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.generator.Project;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;

/** Updates the folder of compiled classes, leaving alone each file that already matches. */
record ClassesFolder(Project project) {
    /** Makes the folder hold exactly these classes, the modules' resources and the other files of some folders. */
    void mirror(Map<String, byte[]> classes, Map<String, byte[]> wired, List<Path> folders) throws IOException {
        Map<String, Path> copied = new HashMap<>();
        for (Path folder : folders) {
            Folders.files(folder, "").forEach(file -> copied.put(Folders.relativeName(folder, file), file));
        }
        copied.keySet().removeIf(name -> classes.containsKey(name) || wired.containsKey(name));
        deleteIf(name -> (name.endsWith(".class") || !project.sharesClasses())
                && !classes.containsKey(name)
                && !wired.containsKey(name)
                && !copied.containsKey(name));
        write(classes);
        writeResources(wired);
        for (Map.Entry<String, Path> file : copied.entrySet()) {
            copyIfChanged(file.getValue(), project.classes().resolve(file.getKey()));
        }
    }

    /** Writes the modules' resources, and removes those that they wrote last time and no longer do. */
    void writeResources(Map<String, byte[]> resources) throws IOException {
        Path list = project.stateFolder().resolve("resources");
        Set<String> stale = new HashSet<>();
        if (Files.exists(list)) {
            stale.addAll(new String(Files.readAllBytes(list), UTF_8).lines().toList());
        }
        stale.removeAll(resources.keySet());
        if (!stale.isEmpty()) {
            deleteIf(stale::contains);
        }
        // The list goes first, so that a killed pass leaves no file that is on none.
        Folders.writeIfChanged(list, String.join("\n", resources.keySet()).getBytes(UTF_8));
        write(resources);
    }

    void write(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Folders.writeIfChanged(project.classes().resolve(file.getKey()), file.getValue());
        }
    }

    /** A game's assets can be far larger than the heap. */
    private static void copyIfChanged(Path from, Path to) throws IOException {
        if (!Files.isRegularFile(to) || Files.mismatch(from, to) >= 0) {
            PathUtils.createParentDirectories(to);
            try (InputStream content = Files.newInputStream(from)) {
                Folders.replace(to, content);
            }
        }
    }

    private void deleteIf(Predicate<String> unwanted) throws IOException {
        for (Path file : Folders.files(project.classes(), "")) {
            // What a link leads to outside the folder is not the build's to delete.
            if (unwanted.test(Folders.relativeName(project.classes(), file))
                    && file.resolveSibling(".")
                            .toRealPath()
                            .startsWith(project.classes().toRealPath())) {
                Files.delete(file);
                deleteEmptyParents(file);
            }
        }
    }

    /** A file may be about to take such a folder's name. */
    private void deleteEmptyParents(Path file) throws IOException {
        for (Path folder = file.getParent();
                folder != null && !folder.equals(project.classes()) && PathUtils.isEmptyDirectory(folder);
                folder = folder.getParent()) {
            Files.delete(folder);
        }
    }
}
