package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that race or die. {@code -Dkill.runs} sets how many are killed. */
class KilledPassIT {
    private static final String SCENE = "src/main/scenewire/main.scene.yaml";
    private static final int CLASSES = 30;

    private Shell shell;

    @BeforeEach
    void writeProject(@TempDir Path temp) throws IOException {
        shell = new Shell(temp)
                .write("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main]\ntreeShakeUnused: true");
        writeVersion(0);
    }

    /** Each version changes the root, every class, the baked scene, the lock and the snapshot. */
    private void writeVersion(int version) throws IOException {
        for (int i = 0; i < CLASSES; i++) {
            shell.write("src/main/java/game/Part" + i + ".java", """
                    package game;
                    public class Part%s extends MainBehaviour { @dev.scenewire.net.Sync public int field%s; }
                    """.formatted(i, version));
        }
        shell.write(SCENE, """
                objects: {A: {components: {Part0: {field%s: 1}}}}
                globals: [{object: A, name: part%s}]
                """.formatted(version, version));
    }

    private Outcome buildHere(Path folder) throws IOException {
        List<Path> classPath = Folders.files(Shell.CHECKOUT.resolve("cli/target/game"), ".jar");
        return new Generator(Project.at(folder, classPath), stage -> {}).build();
    }

    @Test
    void nextPassMendsWhatAKilledOneLeft(@TempDir Path temp) throws Exception {
        Shell twin = new Shell(temp);
        Random random = new Random(9);
        assertThat(buildHere(shell.folder).diagnostics()).isEmpty();
        int runs = Integer.getInteger("kill.runs", 5);
        int killed = 0;
        for (int run = 1; killed < runs; run++) {
            assertThat(run)
                    .as("most passes are still running when they are killed")
                    .isLessThan(3 * runs + 10);
            writeVersion(run);
            PathUtils.cleanDirectory(twin.folder);
            PathUtils.copyDirectory(shell.folder.resolve("src"), twin.folder.resolve("src"));
            assertThat(buildHere(twin.folder).diagnostics()).isEmpty();

            killed += killBuild(random) ? 1 : 0;

            assertThat(buildHere(shell.folder).diagnostics()).as("run " + run).isEmpty();
            assertThat(shell.files()).as("run " + run).isEqualTo(twin.files());
        }
    }

    /** A pass spends little of its time writing, so the moment is picked by its writes and not by the clock. */
    private boolean killBuild(Random random) throws IOException, InterruptedException {
        try (WatchService writes = shell.folder.getFileSystem().newWatchService()) {
            for (String folder : List.of(
                    "src/main/scenewire",
                    "target/scenewire",
                    "target/classes/game",
                    "target/generated-sources/scenewire/game")) {
                shell.folder.resolve(folder).register(writes, StandardWatchEventKinds.ENTRY_CREATE);
            }
            Process build = shell.command("build").start();
            // Each file is created twice: as a draft, and by that draft's renaming.
            for (int left = 1 + random.nextInt(2 * (CLASSES + 6)); left > 0 && build.isAlive(); ) {
                WatchKey key = writes.poll(20, TimeUnit.MILLISECONDS);
                if (key != null) {
                    left -= key.pollEvents().size();
                    key.reset();
                }
            }
            return build.destroyForcibly().waitFor() != 0;
        }
    }

    @Test
    @Timeout(120)
    void passWaitsForAnotherProcessAndSaysSo() throws Exception {
        Path lock = shell.write("target/scenewire/running", "").folder.resolve("target/scenewire/running");
        Process build;
        try (FileChannel held = FileChannel.open(lock, StandardOpenOption.WRITE)) {
            held.lock();
            build = shell.command("build").start();
            assertThat(build.errorReader().lines().anyMatch(line -> line.contains("Waiting for another pass")))
                    .isTrue();
            assertThat(shell.folder.resolve("target/classes")).doesNotExist();
        }
        assertThat(build.waitFor()).isZero();
    }
}
