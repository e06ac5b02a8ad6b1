package dev.scenewire.weaver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;

/**
 * The packages that each jar's classes refer to. Only a jar that depends on Scenewire or on the project, directly or
 * through others, can have anything to do with a wrapper. Finding that out takes reading every class once, so the answer
 * is kept in a file until the jar changes.
 */
final class JarDependencies {
    private static final String HEADER = "The packages that jars refer to, format 1";
    private static final String WRAPPERS = "dev.scenewire.wrap";
    private static final int UTF8_TAG = 1;
    private static final int CLASS_TAG = 7;

    private record Known(String stamp, Set<String> packages) {}

    private final Path file;
    private final Map<String, Known> byJar = new ConcurrentHashMap<>();

    JarDependencies(Path file) throws IOException {
        this.file = file;
        List<String> lines = Files.isRegularFile(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
        if (lines.contains(HEADER)) {
            lines.stream()
                    .map(line -> line.split("\t", 3))
                    .filter(parts -> parts.length == 3)
                    .forEach(parts ->
                            byJar.put(parts[0], new Known(parts[1], new TreeSet<>(List.of(parts[2].split(";", -1))))));
        }
    }

    /** All folders, and the jars that depend on a folder, on Scenewire or on the classes in front of the class path. */
    Set<Path> entriesThatMayUseWrappers(ClassPath classPath) throws IOException {
        Set<Path> unrelated =
                classPath.entries().stream().filter(Files::isRegularFile).collect(Collectors.toSet());
        Map<Path, Set<String>> uses =
                List.copyOf(unrelated).parallelStream().collect(Collectors.toMap(jar -> jar, this::packagesUsedBy));
        Set<String> reached = new HashSet<>(Set.of(WRAPPERS));
        for (String name : classPath.names()) {
            if (classPath.entryOf(name).filter(unrelated::contains).isEmpty()) {
                addPackageOf(name, reached);
            }
        }
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Map.Entry<Path, Set<String>> jar : uses.entrySet()) {
                if (!Collections.disjoint(reached, jar.getValue()) && unrelated.remove(jar.getKey())) {
                    JarListing.of(jar.getKey()).classes().forEach(name -> addPackageOf(name, reached));
                    grew = true;
                }
            }
        }
        Set<Path> related = new LinkedHashSet<>(classPath.entries());
        related.removeAll(unrelated);
        return related;
    }

    /** It also keeps the jars of the project's other class paths, such as the tests'. */
    void save() throws IOException {
        StringBuilder text = new StringBuilder(HEADER).append('\n');
        new TreeMap<>(byJar)
                .forEach((jar, known) -> text.append(
                                String.join("\t", jar, known.stamp, String.join(";", known.packages)))
                        .append('\n'));
        Folders.writeIfChanged(file, text.toString().getBytes(UTF_8));
    }

    private Set<String> packagesUsedBy(Path jar) {
        try {
            String key = jar.toUri().toString();
            String stamp = JarListing.of(jar).stamp().toString();
            Known known = byJar.get(key);
            if (known == null || !known.stamp.equals(stamp)) {
                known = new Known(stamp, scan(jar));
                byJar.put(key, known);
            }
            return known.packages;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Set<String> scan(Path jar) throws IOException {
        Set<String> names = new HashSet<>();
        try (ClassFiles files = new ClassFiles(jar)) {
            files.paths().map(files::read).forEach(bytes -> addClassesNamedIn(bytes, names));
        }
        Set<String> packages = new TreeSet<>();
        names.forEach(name -> addPackageOf(name.replace('/', '.'), packages));
        return packages;
    }

    /** The owners of fields and the supertypes are class constants. An annotation's type is a text such as {@code La/B;}. */
    private static void addClassesNamedIn(byte[] bytes, Set<String> names) {
        try {
            ClassReader reader = new ClassReader(bytes);
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                // The second half of a long or a double has no offset.
                int tag = offset == 0 ? 0 : bytes[offset - 1];
                if (tag == CLASS_TAG) {
                    int text = reader.getItem(reader.readUnsignedShort(offset));
                    names.add(new String(bytes, text + 2, reader.readUnsignedShort(text), UTF_8));
                } else if (tag == UTF8_TAG) {
                    int length = reader.readUnsignedShort(offset);
                    if (length > 2 && bytes[offset + 2] == 'L' && bytes[offset + 1 + length] == ';') {
                        names.add(new String(bytes, offset + 3, length - 2, UTF_8));
                    }
                }
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            // The JVM cannot load such a class either, so it depends on nothing.
        }
    }

    /** Leaves out arrays, generic signatures and module descriptors, whose names are no classes'. */
    private static void addPackageOf(String name, Set<String> packages) {
        if (!name.startsWith("[") && name.indexOf(';') < 0 && !name.endsWith("module-info")) {
            packages.add(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
        }
    }
}
