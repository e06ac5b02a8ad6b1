package dev.scenewire.generator.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GameLaunchTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void closeRunsTheGamesShutdownHooksAndWaitsForThem(boolean hasSigterm) throws Exception {
        assumeTrue(!hasSigterm || ProcessHandle.current().supportsNormalTermination());
        Process game;
        try (GameLaunch launch = new GameLaunch(hasSigterm)) {
            game = start(launch, "classes", "wait");
            while (game.isAlive() && !Files.exists(temp.resolve("started"))) {
                Thread.sleep(10);
            }
        }
        assertThat(temp.resolve("saved")).exists();
        assertThat(game.exitValue()).isEqualTo(143);
    }

    @Test
    void gameRunsFromAFolderWithTheSeparatorInItsNameAndLeavesNoFiles() throws Exception {
        try (GameLaunch launch = new GameLaunch(false)) {
            assertThat(start(launch, "12" + File.pathSeparator + "30 #1 100%", "return")
                            .waitFor())
                    .isZero();
        }
        assertThat(Path.of(Files.readString(temp.resolve("started"))).getParent())
                .doesNotExist();
    }

    private Process start(GameLaunch launch, String folder, String mode) throws IOException {
        String classFile = Game.class.getName().replace('.', '/') + ".class";
        Path copy = temp.resolve(folder).resolve(classFile);
        Files.createDirectories(copy.getParent());
        Files.write(copy, IOUtils.resourceToByteArray("/" + classFile));
        return launch.start(
                List.of(temp.resolve(folder)), List.of(), Game.class.getName(), List.of(temp.toString(), mode));
    }

    static final class Game {
        public static void main(String[] arguments) throws IOException {
            Path folder = Path.of(arguments[0]);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try {
                    Files.createFile(folder.resolve("saved"));
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            }));
            Files.writeString(folder.resolve("started"), System.getProperty("java.class.path"));
            if (arguments[1].equals("wait")) {
                new CompletableFuture<>().join();
            }
        }
    }
}
