package dev.scenewire.weaver;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The class files of some folders and jars, and of the running JDK, by binary name. The first entry to have one wins. */
public final class ClassPath implements Closeable {
    private static final String SUFFIX = ".class";
    private static final String CODEC_LIST = "META-INF/scenewire/codecs";
    private static final Set<String> JDK_PACKAGES = ModuleLayer.boot().modules().stream()
            .flatMap(module -> module.getPackages().stream())
            .collect(Collectors.toUnmodifiableSet());

    private interface Opener {
        InputStream open(String binaryName) throws IOException;
    }

    private record Source(@Nullable Path entry, Opener opener) {}

    private final List<Path> entries = new ArrayList<>();
    private final Map<String, Source> classes = new HashMap<>();
    private final Map<String, Path> codecs = new TreeMap<>();
    private final Map<Path, List<String>> jarMetadata = new HashMap<>();
    private final Map<Path, ZipFile> openJars = new HashMap<>();

    private ClassPath() {}

    /** Lists the entries. As for javac, one that does not exist is empty. */
    public static ClassPath open(List<Path> entries) throws IOException {
        ClassPath classPath = new ClassPath();
        classPath.entries.addAll(entries);
        try {
            for (Path entry : entries) {
                if (Files.isRegularFile(entry)) {
                    classPath.addJar(entry);
                } else if (Files.isRegularFile(entry.resolve(CODEC_LIST))) {
                    classPath.addCodecs(entry, Files.newInputStream(entry.resolve(CODEC_LIST)));
                }
                for (Path file : Folders.files(entry, SUFFIX)) {
                    classPath.add(
                            Folders.relativeName(entry, file), new Source(entry, name -> Files.newInputStream(file)));
                }
            }
        } catch (IOException failure) {
            classPath.close();
            throw failure;
        }
        return classPath;
    }

    /** These files' classes, by relative path, in front of this class path's. It works while this one is open. */
    public ClassPath behind(Map<String, byte[]> files) {
        ClassPath joined = new ClassPath();
        files.forEach((file, bytes) -> joined.add(file, new Source(null, name -> new ByteArrayInputStream(bytes))));
        classes.forEach(joined.classes::putIfAbsent);
        joined.codecs.putAll(codecs);
        joined.entries.addAll(entries);
        return joined;
    }

    /** The jar or folder of {@link #open} that a class comes from. */
    public Optional<Path> entryOf(String binaryName) {
        return Optional.ofNullable(classes.get(binaryName)).map(Source::entry);
    }

    /** Every class of the entries; the JDK's are not listed. */
    public Set<String> names() {
        return Collections.unmodifiableSet(classes.keySet());
    }

    /** The names in each entry's {@code META-INF/scenewire/codecs}, sorted, with the first entry to list each. */
    public Map<String, Path> listedCodecs() {
        return Collections.unmodifiableMap(codecs);
    }

    /** Whether a jar or folder of {@link #open} has this file or folder, whose path starts with {@code META-INF/}. */
    public boolean hasMetadata(Path entry, String path) {
        List<String> inJar = jarMetadata.get(entry);
        String folder = path + "/";
        return inJar == null
                ? Files.exists(entry.resolve(path))
                : inJar.stream().anyMatch(name -> name.equals(path) || name.startsWith(folder));
    }

    /** The bytes of a class, or null where there is none. */
    public byte @Nullable [] read(String binaryName) throws IOException {
        Source source = classes.get(binaryName);
        try (InputStream stream = source == null ? openJdkClass(binaryName) : source.opener.open(binaryName)) {
            return stream == null ? null : stream.readAllBytes();
        }
    }

    @Override
    public void close() throws IOException {
        for (ZipFile jar : openJars.values()) {
            jar.close();
        }
    }

    List<Path> entries() {
        return entries;
    }

    /** Whether a class of this name comes before the one in {@code entry}, which is then never loaded. */
    boolean hides(String binaryName, Path entry) {
        Source first = classes.get(binaryName);
        return first != null && !entry.equals(first.entry);
    }

    private static @Nullable InputStream openJdkClass(String binaryName) {
        String packageName = binaryName.substring(0, Math.max(0, binaryName.lastIndexOf('.')));
        return JDK_PACKAGES.contains(packageName)
                ? ClassLoader.getSystemResourceAsStream(binaryName.replace('.', '/') + SUFFIX)
                : null;
    }

    private void addJar(Path jar) throws IOException {
        JarListing listing = JarListing.of(jar);
        Source source = new Source(jar, name -> openInJar(jar, name.replace('.', '/') + SUFFIX));
        listing.classes().forEach(name -> classes.putIfAbsent(name, source));
        jarMetadata.put(jar, listing.metadata());
        if (listing.metadata().contains(CODEC_LIST)) {
            addCodecs(jar, openInJar(jar, CODEC_LIST));
        }
    }

    private InputStream openInJar(Path path, String name) throws IOException {
        ZipFile jar = openJars.get(path);
        if (jar == null) {
            jar = new ZipFile(path.toFile());
            openJars.put(path, jar);
        }
        ZipEntry entry = jar.getEntry(name);
        if (entry == null) {
            throw new IOException(path + " has no " + name + "; it may have changed during the build");
        }
        return jar.getInputStream(entry);
    }

    private void addCodecs(Path entry, InputStream stream) throws IOException {
        try (stream) {
            new String(stream.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.replaceAll("^\uFEFF|#.*", "").strip())
                    .filter(name -> !name.isEmpty())
                    .forEach(name -> codecs.putIfAbsent(name, entry));
        }
    }

    private void add(String fileName, Source source) {
        classes.putIfAbsent(binaryName(fileName), source);
    }

    static String binaryName(String fileName) {
        return fileName.substring(0, fileName.length() - SUFFIX.length()).replace('/', '.');
    }
}
