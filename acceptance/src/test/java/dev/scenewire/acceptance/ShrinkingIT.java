package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.R8;
import dev.scenewire.weaver.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Passes the arena and all that it ships with through R8, with the rules on the manual's page and no others. */
class ShrinkingIT {
    private static final String MAIN = "com.example.arena.Main";

    private static Shell shell;
    private static String whole;
    private static String shrunk;

    @BeforeAll
    static void shrink(@TempDir Path temp) throws Exception {
        shell = new Shell(temp);
        List<String> jars = new ArrayList<>();
        for (String folder :
                List.of("examples/arena/target", "cli/target/game", "cli/target/sockets", "cli/target/logging")) {
            Folders.files(Shell.CHECKOUT.resolve(folder), ".jar").forEach(jar -> jars.add(jar.toString()));
        }
        whole = String.join(File.pathSeparator, jars);
        shrunk = temp.resolve("shrunk.jar").toString();

        String page = Files.readString(Shell.CHECKOUT.resolve("docs/shrinking.md"));
        String rules = page.split("```proguard\n")[1].split("```")[0].replace("game.Main", MAIN);
        String r8 = Path.of(R8.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        ProcessBuilder command = shell.java(r8, R8.class.getName(), "--release", "--classfile", "--output", shrunk);
        command.command().addAll(List.of("--lib", System.getProperty("java.home")));
        command.command()
                .addAll(List.of(
                        "--pg-conf",
                        Files.writeString(temp.resolve("game.pro"), rules).toString()));
        command.command().addAll(jars);
        Shell.Result result = shell.run(command);
        assertThat(result.status()).as(result.err()).isZero();
    }

    @Test
    void onlyTheEntryPointKeepsItsName() throws IOException {
        try (ZipFile jar = new ZipFile(shrunk)) {
            assertThat(jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.matches("(com/example|dev/scenewire)/.*\\.class")))
                    .containsExactly("com/example/arena/Main.class");
        }
    }

    @Test
    void playsTheSameMatchSavesItsBestScoreAndSpeaksSpanish() throws Exception {
        Shell.Result first = shell.run(shell.java(shrunk, MAIN, "--fast"));
        assertThat(first.err()).contains("A new best score: 23").doesNotContain("ERROR", "WARN", "SLF4J");

        Shell.Result original = shell.run(shell.java(whole, MAIN, "--fast"));
        assertThat(first.out()).startsWith("Final scores\n").isEqualTo(original.out());
        assertThat(original.err()).doesNotContain("A new best score");

        Shell.Result spanish = shell.run(shell.java(shrunk, MAIN, "--language", "es", "--fast"));
        assertThat(spanish.err()).contains("Ronda 1 de 3", "El récord sigue siendo 23");
        assertThat(spanish.out()).startsWith("Puntuación final\n");
    }

    @Test
    void shrunkClientJoinsAWholeHost(@TempDir Path folder) throws Exception {
        assertThat(play(folder, whole, "tcp://:0", shrunk)).doesNotContain("ERROR", "WARN");
    }

    /** That takes the native library, and the making of a certificate. */
    @Test
    void wholeClientJoinsAShrunkHostOverQuic(@TempDir Path folder) throws Exception {
        assertThat(play(folder, shrunk, "quic://:0", whole)).doesNotContain("ERROR", "Exception");
    }

    /** Returns what both have logged by the time that the client is in the first round. */
    private static String play(Path folder, String host, String address, String client) throws Exception {
        Shell elsewhere = new Shell(folder);
        try (Processes peers = new Processes(folder)) {
            peers.start("host", elsewhere.java(host, MAIN, "host", address));
            String joinAt = peers.await("host", "Waiting for 1 at (\\S+)\n").group(1);
            peers.start("client", elsewhere.java(client, MAIN, "join", joinAt, "Ann"));
            peers.await("client", "Round 1 of 3");
            return peers.err("host") + peers.err("client");
        }
    }
}
