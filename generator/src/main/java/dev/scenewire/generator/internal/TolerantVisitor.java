package dev.scenewire.generator.internal;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks folders that are changing, and so goes past whatever has vanished or cannot be read. */
public abstract class TolerantVisitor extends SimpleFileVisitor<Path> {
    /** Follows links, as a build does. */
    public final void walk(Path start) throws IOException {
        Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
    }

    @Override
    public final FileVisitResult visitFileFailed(Path file, IOException failure) {
        return FileVisitResult.CONTINUE;
    }

    @Override
    public final FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure) {
        return FileVisitResult.CONTINUE;
    }
}
