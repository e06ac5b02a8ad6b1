package dev.scenewire.weaver.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.Folders;
import dev.scenewire.weaver.Sources;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.WeaveException;
import dev.scenewire.weaver.internal.emit.NewClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out all that a folder should hold, and only then changes the files that differ. */
public final class FolderWeaver {
    private final Path folder;
    private final Hierarchy hierarchy;
    private final Sources sources;
    private final List<Diagnostic> found = new ArrayList<>();
    private final Map<Path, byte[]> present = new HashMap<>();
    private final Map<Path, ClassFile> compiled = new LinkedHashMap<>();

    public FolderWeaver(Path folder, Hierarchy hierarchy, Sources sources) {
        this.folder = folder;
        this.hierarchy = hierarchy;
        this.sources = sources;
    }

    /** Returns what is wrong. With any error, nothing is written. */
    public List<Diagnostic> weave() throws IOException {
        for (Path file : Folders.files(folder, ".class")) {
            read(file);
        }
        ClassWeaver weaver = new ClassWeaver(hierarchy, sources, found::add);
        // A multi-release folder holds several versions of a package, each with added classes of its own.
        Map<Path, NewClasses> added = new LinkedHashMap<>();
        Map<Path, byte[]> wanted = new LinkedHashMap<>();
        compiled.forEach((file, type) -> {
            NewClasses output = added.computeIfAbsent(file.getParent(), unused -> new NewClasses());
            try {
                wanted.put(file, weaver.weave(type, output).orElse(type.bytes()));
            } catch (WeaveException failure) {
                report(file, failure);
            }
        });
        added.forEach((parent, output) -> output.byName().forEach((name, bytes) -> {
            Path file = parent.resolve(name.substring(name.lastIndexOf('/') + 1) + ".class");
            if (wanted.put(file, bytes) != null) {
                report(file, new WeaveException("it has a name that the weaver needs", "rename it"));
            }
        }));
        if (found.stream().noneMatch(Diagnostic::isError)) {
            write(wanted);
        }
        return found;
    }

    private void read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        present.put(file, bytes);
        try {
            ClassFile.read(bytes).asCompiled().ifPresent(type -> {
                compiled.put(file, type);
                if (Folders.relativeName(folder, file).equals(type.header().name + ".class")) {
                    hierarchy.addOwn(type.header());
                }
            });
        } catch (WeaveException failure) {
            report(file, failure);
        }
    }

    /** Each file is replaced in one step. If the build is killed between two, the next starts from the originals. */
    private void write(Map<Path, byte[]> wanted) throws IOException {
        for (Path file : present.keySet()) {
            if (!wanted.containsKey(file)) {
                Files.delete(file);
            }
        }
        for (Map.Entry<Path, byte[]> file : wanted.entrySet()) {
            if (!Arrays.equals(present.get(file.getKey()), file.getValue())) {
                Folders.replace(file.getKey(), file.getValue());
            }
        }
    }

    private void report(Path file, WeaveException failure) {
        Place place = Place.of(Folders.relativeName(folder, file));
        found.add(Diagnostic.error(place, "this class cannot be woven: " + failure.rule(), failure.fix()));
    }
}
