package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the arena between real processes. */
class MultiplayerIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Map<String, Process> processes = new LinkedHashMap<>();

    @TempDir
    Path temp;

    private Shell shell;

    @BeforeEach
    void buildALongerMatch() throws Exception {
        shell = new Shell(temp);
        PathUtils.copyDirectory(Shell.CHECKOUT.resolve("examples/arena/src"), shell.folder.resolve("src"));
        Path scene = shell.folder.resolve("src/main/scenewire/arena.scene.yaml");
        Files.writeString(scene, Files.readString(scene).replace("rounds: 3", "rounds: 6"));
        assertThat(shell.scenewire("build").status()).isZero();
    }

    @AfterEach
    void killAll() {
        processes.values().forEach(process -> {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws"})
    void fourProcessesFinishWithTheSameScoresThoughOneJoinedLateAndAFifthWasKilled(String scheme) throws Exception {
        start("host", shell.command("run", "--", "host", scheme + "://:0", "3"));
        String address = await("host", "Waiting for 3 at (\\S+)\n").group(1);
        for (String name : List.of("Ann", "Bob", "Doomed")) {
            join(address, name);
        }
        await("Doomed", "Round 1 of");
        join(address, "Late");
        await("Doomed", "After round 1");
        processes.get("Doomed").destroyForcibly();

        List<String> survivors = List.of("host", "Ann", "Bob", "Late");
        for (String name : survivors) {
            assertThat(processes.get(name).waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isTrue();
            assertThat(processes.get(name).exitValue()).as(read(name, "err")).isZero();
            assertThat(read(name, "out")).isEqualTo(read("host", "out"));
            assertThat(read(name, "err")).doesNotContain("ERROR", "changed nothing", "did nothing");
        }
        assertThat(read("host", "out"))
                .matches("Final scores\n(  \\w+ +\\d+\n){7}")
                .containsPattern("(Ann|Bob|Late) +[1-9]");
        assertThat(read("host", "err"))
                .containsPattern("(?s)Round 1 of.*Late joined")
                .containsPattern("Dropped Doomed at \\S+ CONNECTION_LOST");
    }

    @Test
    void clientSaysWhyItCannotPlay() throws Exception {
        start("host", shell.command("run", "--", "host", "tcp://:0", "2"));
        String address = await("host", "Waiting for 2 at (\\S+)\n").group(1);
        join(address, "Magpie");
        join(address.replace("tcp", "ws"), "Lost");
        join(address, "Ann");
        await("host", "Ann joined");
        await("Magpie", "REFUSED: the name Magpie is taken");
        await("Lost", "Disconnected from ws://");
        processes.get("host").descendants().forEach(ProcessHandle::destroyForcibly);
        await("Ann", "CONNECTION_LOST");

        for (String name : List.of("Magpie", "Lost", "Ann")) {
            assertThat(processes.get(name).waitFor()).isOne();
        }
    }

    private void join(String address, String name) throws IOException {
        String jars = Stream.of("game", "sockets", "logging")
                .map(folder -> Shell.CHECKOUT + "/cli/target/" + folder + "/*")
                .collect(Collectors.joining(File.pathSeparator));
        ProcessBuilder java = shell.command()
                .command(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        "target/classes" + File.pathSeparator + jars,
                        "com.example.arena.Main",
                        "join",
                        address,
                        name);
        java.environment().put("LC_ALL", "C.UTF-8");
        start(name, java);
    }

    private void start(String name, ProcessBuilder command) throws IOException {
        command.redirectOutput(temp.resolve(name + ".out").toFile());
        processes.put(
                name,
                command.redirectError(temp.resolve(name + ".err").toFile()).start());
    }

    private Matcher await(String name, String logged) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            boolean mayGoOn = processes.get(name).isAlive() && System.nanoTime() < deadline;
            Matcher line = Pattern.compile(logged).matcher(read(name, "err"));
            if (line.find()) {
                return line;
            }
            assertThat(mayGoOn)
                    .as("%s logs '%s':\n%s", name, logged, read(name, "err"))
                    .isTrue();
            Thread.sleep(20);
        }
    }

    private String read(String name, String stream) throws IOException {
        return Files.readString(temp.resolve(name + "." + stream));
    }
}
