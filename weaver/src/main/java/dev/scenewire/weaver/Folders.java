package dev.scenewire.weaver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How build steps list their input and replace their output. */
public final class Folders {
    private static final String DRAFT = ".scenewire-draft";

    private Folders() {}

    /** The files below a folder whose names end in {@code suffix}, in the same order on every system. */
    public static List<Path> files(Path folder, String suffix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> file.toString().endsWith(suffix) && Files.isRegularFile(file))
                    .sorted(Comparator.comparing(file -> file.toString().replace('\\', '/')))
                    .toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    /** The contents of those {@link #files}, by {@link #relativeName}. */
    public static Map<String, byte[]> read(Path folder, String suffix) throws IOException {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        for (Path file : files(folder, suffix)) {
            contents.put(relativeName(folder, file), Files.readAllBytes(file));
        }
        return contents;
    }

    /** A file's path from a folder above it, with forward slashes. */
    public static String relativeName(Path folder, Path file) {
        return folder.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
    }

    /** Replaces a file in one step, unless it already holds these bytes. Returns whether it wrote. */
    public static boolean writeIfChanged(Path file, byte[] bytes) throws IOException {
        if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return false;
        }
        Files.createDirectories(file.toAbsolutePath().getParent());
        replace(file, bytes);
        return true;
    }

    /** Writes or replaces a file in one step. Its folder must exist. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + DRAFT);
        try {
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            Files.deleteIfExists(draft);
            // A full disk is reported with no file's name.
            throw failure instanceof FileSystemException
                    ? failure
                    : new FileSystemException(file.toString(), null, failure.getMessage());
        }
    }

    /** Deletes what a process that was killed in {@link #replace} left below a folder. */
    public static void deleteDrafts(Path folder) throws IOException {
        for (Path draft : files(folder, DRAFT)) {
            Files.delete(draft);
        }
    }
}
