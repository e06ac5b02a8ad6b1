package dev.scenewire.weaver;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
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
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** How build steps list their input and replace their output. */
public final class Folders {
    private static final String DRAFT = ".scenewire-draft";
    private static final int MOVE_RETRIES = 100;
    private static final long MOVE_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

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
        replace(file, new ByteArrayInputStream(bytes));
    }

    /** Like {@link #replace(Path, byte[])}, for content that may not fit in the heap. */
    public static void replace(Path file, InputStream content) throws IOException {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + DRAFT);
        try {
            try (OutputStream out = Files.newOutputStream(draft)) {
                content.transferTo(out);
            }
            moveOver(draft, file);
        } catch (IOException failure) {
            Files.deleteIfExists(draft);
            // A full disk is reported with no file's name.
            throw failure instanceof FileSystemException
                    ? failure
                    : new FileSystemException(file.toString(), null, failure.getMessage());
        }
    }

    /** Renames in one step. Windows refuses while any program has the file open, so this tries for two seconds. */
    public static void moveOver(Path draft, Path file) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException failure) {
                // A sharing violation has no subclass of its own, and the other subclasses name lasting causes.
                boolean mayBeHeld =
                        failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
                if (!mayBeHeld || retries == MOVE_RETRIES) {
                    throw failure;
                }
                LockSupport.parkNanos(MOVE_PAUSE_NANOS);
            }
        }
    }

    /** Deletes what a process that was killed in {@link #replace} left below a folder. */
    public static void deleteDrafts(Path folder) throws IOException {
        for (Path draft : files(folder, DRAFT)) {
            Files.delete(draft);
        }
    }
}
