package dev.scenewire.generator.internal;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells whether any of some files has changed, without reading them. */
public record Stamps(Map<Path, Stamp> files) {
    public static final Stamps NONE = new Stamps(Map.of());

    /** A file that is saved by renaming another keeps that one's time, but has a new key. */
    public record Stamp(
            long size, FileTime modified, @Nullable Object key) {}

    /** The {@code wanted} files among these paths and below them. One that vanishes meanwhile is left out. */
    public static Stamps of(Collection<Path> paths, Predicate<Path> wanted) throws IOException {
        Map<Path, Stamp> files = new HashMap<>();
        for (Path path : paths) {
            new TolerantVisitor() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && wanted.test(file)) {
                        files.put(
                                file,
                                new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey()));
                    }
                    return FileVisitResult.CONTINUE;
                }
            }.walk(path);
        }
        return new Stamps(files);
    }
}
