package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchIT {
    private static final String SCENE = "src/main/scenewire/arena.scene.yaml";
    private static final String REFEREE = "src/main/java/com/example/arena/Referee.java";

    private Shell shell;
    private Process watch;

    @BeforeEach
    void watchArena(@TempDir Path temp) throws IOException {
        shell = new Shell(temp).withArena();
        watch = shell.command("watch").start();
    }

    @AfterEach
    void stopWatch() throws InterruptedException {
        watch.destroyForcibly().waitFor();
    }

    private String nextBuild() throws IOException {
        return Shell.nextBuild(watch.errorReader());
    }

    private void assertEndsAsACleanBuild() throws IOException, InterruptedException {
        assertThat(nextBuild()).matches("Built in \\d+ ms. Watching for changes.\n");
        assertThat(shell.files()).isEqualTo(shell.cleanBuild().files());
    }

    @Test
    @Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void followsAnAfternoonOfEdits() throws Exception {
        assertThat(nextBuild()).startsWith("Built in");

        shell.replace(REFEREE, "round++;", "round++");
        assertThat(nextBuild())
                .matches(REFEREE + ":\\d+:\\d+: error: ';' expected\n1 error\nBuild failed. Watching for changes.\n");
        shell.replace(REFEREE, "round++", "round++;").replace(REFEREE, "public class", "public clas");
        assertThat(nextBuild())
                .containsOnlyOnce(": error: ")
                .startsWith(REFEREE)
                .contains("keeps to the last snapshot");
        shell.replace(REFEREE, "public clas", "public class");
        assertEndsAsACleanBuild();

        Path prefab = shell.folder.resolve("src/main/scenewire/prefabs/timer.prefab.yaml");
        Files.move(prefab, prefab.resolveSibling("clock.prefab.yaml"));
        assertThat(nextBuild()).contains(SCENE, "'timer'", "1 error");
        shell.replace(SCENE, "pools: [timer", "pools: [clock");
        assertEndsAsACleanBuild();

        shell.replace(SCENE, "globals:\n", "globals:\n  - {object: Bots/Rabbit, name: favourite}\n");
        assertThat(nextBuild()).startsWith("Built in");
        shell.replace(REFEREE, "round++;", "round++;\nlogInfo(root().favourite().name() + \" is tipped\");");
        assertEndsAsACleanBuild();
        assertThat(shell.scenewire("run", "--", "--fast").err()).contains("Rabbit is tipped");
    }
}
