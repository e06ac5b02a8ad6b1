package dev.scenewire.weaver;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.internal.BatchWeaver;
import dev.scenewire.weaver.internal.ClassFile;
import dev.scenewire.weaver.internal.ClassWeaver;
import dev.scenewire.weaver.internal.UnwovenLibraries;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Weaves classes, in a folder or in memory. The result depends only on what the compiler wrote, never on earlier weaving,
 * so an incremental build equals a clean one.
 */
public final class Weaver {
    private Weaver() {}

    /** Weaves without the sources, so errors have only the lines that class files hold. */
    public static List<Diagnostic> weave(Path classes, ClassPath classPath) throws IOException {
        return weave(classes, classPath, element -> List.of());
    }

    /**
     * Weaves every class below {@code classes}. If one cannot be woven, none is written.
     *
     * @param classPath all that the classes were compiled against
     * @return an error for each misuse, and for each class that cannot be woven; and warnings
     */
    public static List<Diagnostic> weave(Path classes, ClassPath classPath, Sources sources) throws IOException {
        Map<String, byte[]> present = Folders.read(classes, ".class");
        List<Diagnostic> found = new ArrayList<>();
        Map<String, byte[]> wanted = weave(present, file -> true, classPath, sources, found::add);
        if (found.stream().anyMatch(Diagnostic::isError)) {
            return found;
        }
        for (String file : present.keySet()) {
            if (!wanted.containsKey(file)) {
                Files.delete(classes.resolve(file));
            }
        }
        // Each file is replaced in one step. If the build is killed between two, the next starts from the originals.
        for (Map.Entry<String, byte[]> file : wanted.entrySet()) {
            if (!Arrays.equals(present.get(file.getKey()), file.getValue())) {
                Folders.replace(classes.resolve(file.getKey()), file.getValue());
            }
        }
        return found;
    }

    /**
     * Weaves in memory.
     *
     * @param files all of a module's class files, by relative path
     * @param chosen which of them to weave
     * @return the chosen files and the classes that the weaver adds for them; of no use after an error
     */
    public static Map<String, byte[]> weave(
            Map<String, byte[]> files,
            Predicate<String> chosen,
            ClassPath classPath,
            Sources sources,
            Consumer<Diagnostic> report)
            throws IOException {
        try {
            return new BatchWeaver(new Hierarchy(classPath), sources, report).weave(files, chosen);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    /**
     * Finds each class that goes past a wrapper, and each library that another version wove, in the jars and folders of a
     * class path.
     *
     * @param classPath with the project's woven classes among its entries, or {@linkplain ClassPath#behind in front}
     * @param project the folder from which errors name their files
     * @param notes a file that spares later checks from reading the jars that have nothing to do with Scenewire
     * @param updateNotes whether that file may be written
     */
    public static List<Diagnostic> check(ClassPath classPath, Path project, Path notes, boolean updateNotes)
            throws IOException {
        List<Diagnostic> errors = new ArrayList<>();
        JarDependencies dependencies = new JarDependencies(notes);
        UnwovenLibraries libraries = new UnwovenLibraries(new Hierarchy(classPath));
        try {
            for (Path entry : dependencies.entriesThatMayUseWrappers(classPath)) {
                try (ClassFiles files = new ClassFiles(entry)) {
                    Stream<byte[]> classes = files.paths()
                            .filter(path -> !classPath.hides(ClassFiles.classOf(path), entry))
                            .map(files::read);
                    errors.addAll(libraries.check(Place.of(project, entry), classes.iterator()));
                }
            }
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        if (updateNotes) {
            dependencies.save();
        }
        return errors;
    }

    /** Whether weaving would change a class of the class path, as it would one from a library built without it. */
    public static boolean wouldChange(String binaryName, ClassPath classPath) throws IOException {
        byte[] bytes = classPath.read(binaryName);
        try {
            return bytes != null && ClassWeaver.missedTheWeaver(ClassFile.read(bytes), new Hierarchy(classPath));
        } catch (WeaveException failure) {
            throw new IOException(binaryName + " cannot be checked: " + failure.rule(), failure);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
