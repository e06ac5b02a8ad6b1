package dev.scenewire.generator.module;

import dev.scenewire.weaver.Folders;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The project's files as a pass is to see them: as on disk, but with the Configure window's pending edits. */
public final class ProjectFiles {
    /** With no pending edit. */
    public static final ProjectFiles ON_DISK = new ProjectFiles(Map.of());

    private final Map<Path, byte[]> pending;

    /** The disk, overlaid with these contents by absolute path. */
    public ProjectFiles(Map<Path, byte[]> pending) {
        this.pending = Map.copyOf(pending);
    }

    /** Whether this is a file. */
    public boolean exists(Path file) {
        return pending.containsKey(file) || Files.isRegularFile(file);
    }

    /** A file's length in bytes. */
    public long size(Path file) throws IOException {
        byte[] content = pending.get(file);
        return content == null ? Files.size(file) : content.length;
    }

    /** A file's content, for the caller to close. */
    public InputStream open(Path file) throws IOException {
        byte[] content = pending.get(file);
        return content == null ? Files.newInputStream(file) : new ByteArrayInputStream(content);
    }

    /** The files below a folder whose names end in {@code suffix}, in the same order on every system. */
    public List<Path> list(Path folder, String suffix) throws IOException {
        Stream<Path> unwritten = pending.keySet().stream()
                .filter(file -> file.startsWith(folder) && file.toString().endsWith(suffix))
                .sorted();
        return Stream.concat(Folders.files(folder, suffix).stream(), unwritten)
                .distinct()
                .toList();
    }
}
