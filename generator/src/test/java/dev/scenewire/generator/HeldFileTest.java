package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.weaver.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A folder in the file's place fails a rename on any system, as a held file does on Windows. */
@Timeout(60)
class HeldFileTest {
    @Test
    void replaceSucceedsOnceTheObstacleHasGone(@TempDir Path temp) throws Exception {
        Path file = Files.createDirectory(temp.resolve("file"));
        FutureTask<Boolean> write = new FutureTask<>(() -> Folders.writeIfChanged(file, new byte[] {7}));
        Thread writer = new Thread(write);
        writer.start();
        while (writer.isAlive() && writer.getState() != Thread.State.TIMED_WAITING) {
            Thread.sleep(1);
        }
        Files.delete(file);
        assertThat(write.get()).isTrue();
        assertThat(file).hasBinaryContent(new byte[] {7});
    }
}
