package dev.scenewire.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A folder in the file's place fails a rename on any system, as a held file does on Windows. */
@Timeout(60)
class FileRetriesTest {
    @TempDir
    Path temp;

    @Test
    void replaceSucceedsOnceTheObstacleHasGone() throws Exception {
        Path draft = Files.writeString(temp.resolve("draft"), "new");
        Path target = Files.createDirectory(temp.resolve("target"));
        FutureTask<Path> replace = new FutureTask<>(() -> {
            FileRetries.replace(draft, target);
            return target;
        });
        Thread replacing = new Thread(replace);
        replacing.start();
        while (replacing.isAlive() && replacing.getState() != Thread.State.TIMED_WAITING) {
            Thread.sleep(1);
        }
        Files.delete(target);
        assertThat(replace.get()).hasContent("new");
    }

    @Test
    void replaceGivesUpIfTheObstacleStays() throws IOException {
        Path draft = Files.writeString(temp.resolve("draft"), "new");
        Path target = Files.createDirectory(temp.resolve("target"));
        assertThatExceptionOfType(FileSystemException.class).isThrownBy(() -> FileRetries.replace(draft, target));
    }
}
