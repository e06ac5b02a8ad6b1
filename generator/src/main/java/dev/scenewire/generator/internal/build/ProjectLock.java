package dev.scenewire.generator.internal.build;

import dev.scenewire.generator.Project;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/** Keeps other processes' passes off a project. The system lets go of it when a process dies. */
final class ProjectLock {
    private ProjectLock() {}

    /** Waits for every other pass. */
    static Closeable toWrite(Project project, Consumer<String> progress) throws IOException {
        Files.createDirectories(project.stateFolder());
        return lock(
                FileChannel.open(fileOf(project), StandardOpenOption.CREATE, StandardOpenOption.WRITE),
                false,
                progress);
    }

    /** Waits for a pass that writes, and creates nothing. */
    static Closeable toRead(Project project, Consumer<String> progress) throws IOException {
        return Files.exists(fileOf(project)) ? lock(FileChannel.open(fileOf(project)), true, progress) : () -> {};
    }

    /**
     * The monitor for the same job within this JVM, where file locks do not wait. An interned string is shared even by
     * a build tool's several copies of this class.
     */
    static Object monitorOf(Project project) throws IOException {
        return ("scenewire:" + project.stateFolder().toFile().getCanonicalPath()).intern();
    }

    private static Closeable lock(FileChannel channel, boolean shared, Consumer<String> progress) throws IOException {
        try {
            if (channel.tryLock(0, Long.MAX_VALUE, shared) == null) {
                progress.accept("Waiting for another pass on this project");
                channel.lock(0, Long.MAX_VALUE, shared);
            }
            return channel;
        } catch (IOException failure) {
            channel.close();
            throw failure;
        }
    }

    private static Path fileOf(Project project) {
        return project.stateFolder().resolve("running");
    }
}
