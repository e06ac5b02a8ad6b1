package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.scenewire.weaver.Folders;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandIT {
    private static final String SCENE = "src/main/scenewire/arena.scene.yaml";
    private static final Path BUILT_BY_MAVEN = Shell.CHECKOUT.resolve("examples/arena/target/classes");

    private Shell shell;

    @BeforeEach
    void copyArena(@TempDir Path temp) throws IOException {
        shell = new Shell(temp).withArena();
    }

    @Test
    void arenaPlaysAsTheReadmeSays() throws Exception {
        Shell.Result played = shell.scenewire("run", shell.folder.toString());
        assertThat(played.status()).isZero();
        assertThat(played.err())
                .contains("[Scenewire] [Arena] [Referee] Round 3 of 3", "A new best score: 23")
                .doesNotContain("ERROR", "warning");
        assertThat(played.out()).matches("Final scores\n(  \\w+ +[1-9]\\d*\n){3}");
        assertThat(Files.readString(Shell.CHECKOUT.resolve("README.md"))).contains(played.out());

        assertThat(shell.run(shell.arena(BUILT_BY_MAVEN, "--fast")).out()).isEqualTo(played.out());

        Shell.Result spanish =
                shell.run(shell.arena(shell.folder.resolve("target/classes"), "--language", "es", "--fast"));
        assertThat(spanish.err()).contains("Ronda 1 de 3", "El récord sigue siendo 23");
        assertThat(spanish.out()).startsWith("Puntuación final\n");
    }

    @Test
    void savedArenaContinuesToTheSameScores() throws Exception {
        Shell.Result saved = shell.run(shell.arena(BUILT_BY_MAVEN, "save", "match.save", "4.5"));
        Shell.Result continued = shell.run(shell.arena(BUILT_BY_MAVEN, "continue", "match.save"));

        assertThat(saved.status()).isZero();
        assertThat(continued.err()).contains("After round 3").doesNotContain("round 2", "ERROR");
        assertThat(continued.out())
                .isEqualTo(shell.run(shell.arena(BUILT_BY_MAVEN, "--fast")).out());
    }

    @Test
    void traceThroughTheArenasWrapperPointsAtItsOwnLines() throws Exception {
        shell.replace(SCENE, "speed: 9", "speed: -9");
        List<String> lines = new ArrayList<>();
        Matcher frame = Pattern.compile("at com.example.arena.*\\((\\w+.java):(\\d+)\\)")
                .matcher(shell.scenewire("run", "--", "--fast").err());
        while (lines.size() < 2 && frame.find()) {
            lines.add(Files.readAllLines(shell.folder.resolve("src/main/java/com/example/arena/" + frame.group(1)))
                    .get(Integer.parseInt(frame.group(2)) - 1));
        }
        assertThat(lines)
                .satisfiesExactly(
                        callback -> assertThat(callback).contains("is off the field"),
                        writer -> assertThat(writer).contains("position = position.towards("));
    }

    @Test
    void stateThatWouldNotRollBackIsAWarning() throws Exception {
        shell.write("src/main/java/Stove.java", """
                class Stove extends dev.scenewire.Behaviour { float heat;
                    protected void onSimulate(float dt) { heat += dt; } }""");
        Shell.Result built = shell.scenewire("build");
        assertThat(built.status()).isZero();
        assertThat(built.err())
                .containsOnlyOnce("src/main/java/Stove.java:2: warning: onSimulate changes Stove.heat")
                .contains("mark it @Sync(predict = true)");
    }

    @Test
    void folderThatIsNotAsciiOpensUnderALocaleThatIsNotInstalled() throws Exception {
        assertThat(shell.type("env -u LC_ALL LANG=xx_XX.UTF-8 scenewire check")).isEqualTo(new Shell.Result(0, "", ""));
    }

    @Test
    void launcherBuildsOnceAfterAChangeEvenIfMavenLeavesTheJarAlone() throws Exception {
        for (String module :
                new String[] {"runtime", "netty", "testkit", "kit", "gdx", "weaver", "generator", "configure", "cli"}) {
            shell.write("copy/" + module + "/pom.xml", "").write("copy/" + module + "/src/main/Changed.java", "");
        }
        shell.write("copy/pom.xml", "").write("copy/schemas/changed.json", "").write("bin/mvn", "#!/bin/sh");
        shell.type("""
                chmod +x bin/mvn
                cp "$SCENEWIRE/scenewire" copy
                cp -R "$SCENEWIRE/cli/src/main/bin" copy/cli/src/main
                cp -R "$SCENEWIRE/cli/target" copy/cli
                touch -t 200001010000 copy/cli/target/scenewire-cli.jar""");
        String check = "PATH=\"$PWD/bin:$PATH\" copy/scenewire check";
        assertThat(shell.type(check).err()).startsWith("Building the scenewire command");
        assertThat(shell.type(check)).isEqualTo(new Shell.Result(0, "", ""));
    }

    @Test
    void runPassesArgumentsInAndTheStatusOutAndKeepsTheBuildOffTheClassPath() throws Exception {
        shell.write("src/main/java/Echo.java", """
                public class Echo { public static void main(String[] a) {
                    System.out.println(java.util.List.of(a) + " " + Echo.class.getResource("/dev/scenewire/generator/Generator.class"));
                    System.exit(42);
                } }""");
        assertThat(shell.scenewire("run", "--main", "Echo", "--", "two words", "--help", "@file", "--"))
                .isEqualTo(new Shell.Result(42, "[two words, --help, @file, --] null\n", ""));
    }

    @Test
    @Timeout(120)
    void sigtermToTheCommandClosesTheGamesWorld() throws Exception {
        shell.replace(SCENE, "rounds: 3", "rounds: 40")
                .replace(SCENE, "objects:", "objects:\n  Watch: {components: {Watch: }}")
                .write("src/main/java/com/example/arena/Watch.java", """
                        package com.example.arena;
                        public class Watch extends ArenaBehaviour {
                            protected void onUpdate(float dt) { System.out.println("ticking"); setEnabled(false); }
                            protected void onDestroy() { System.out.println("closed"); }
                        }""");
        Process command = shell.command("run").start();
        try (BufferedReader out = command.inputReader()) {
            assertThat(out.readLine()).isEqualTo("ticking");
            command.toHandle().destroy();
            assertThat(out.readLine()).isEqualTo("closed");
        } finally {
            command.destroy();
        }
    }

    @Test
    void classPathOptionAddsLibraries(@TempDir Path other) throws Exception {
        Shell user = new Shell(other)
                .write("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main]")
                .write(
                        "src/main/scenewire/main.scene.yaml",
                        "objects: {A: {components: {Timer: {seconds: 1}, Scoreboard: }}}");
        assertThat(user.scenewire("check").status()).isEqualTo(1);
        String classPath = other + ":" + BUILT_BY_MAVEN;
        assertThat(user.scenewire("check", "--classpath", classPath)).isEqualTo(new Shell.Result(0, "", ""));
        assertThat(user.folder.resolve("target")).doesNotExist();
        assertThat(user.scenewire("generate", "--classpath", classPath).status())
                .isZero();
        assertThat(user.folder.resolve("target/generated-sources/scenewire/game/MainRoot.java"))
                .exists();
        assertThat(user.scenewire("run", "--classpath", classPath).err()).contains("there is no class to run");
    }

    @Test
    void explainPrintsJsonEvenWhereTheProjectHasErrors() throws Exception {
        shell.write("src/main/scenewire/prefabs/bot.prefab.yaml", "components:\n  Bot: {spéed: 1}");
        Shell.Result result = shell.scenewire("explain", "--json");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).isEqualTo("""
                src/main/scenewire/prefabs/bot.prefab.yaml:2:9: error: Bot has no field 'spéed'
                  did you mean 'speed'?
                1 error
                """);
        JsonObject arena = JsonParser.parseString(result.out())
                .getAsJsonObject()
                .getAsJsonObject("scenes")
                .getAsJsonObject("arena");
        assertThat(arena.keySet()).contains("inGrace", "excluded");
        assertThat(arena.get("pools")).hasToString("{\"com.example.arena.Timer\":8,\"com.example.arena.Dash\":3}");
        assertThat(arena.get("accessors"))
                .hasToString("[\"field\",\"referee\",\"scoreboard\",\"createBot\",\"spawnBot\",\"createPickupsCoin\","
                        + "\"spawnPickupsCoin\",\"createPickupsRareGem\",\"spawnPickupsRareGem\"]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "bulid",
                "build --nope",
                "build missing",
                "build . extra",
                "check --classpath missing.jar",
                "configure --port 70000"
            })
    void wrongCallExitsWithTwo(String call) throws Exception {
        Shell.Result result = shell.scenewire(call.isEmpty() ? new String[0] : call.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).isNotEmpty().doesNotContain("Exception");
    }

    @Test
    void folderThatIsNoProjectSaysWhatIsMissing() throws Exception {
        Shell.Result result = shell.scenewire("build", "src");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).startsWith("src/main/scenewire/scenewire.yaml: error: this file is missing");
        assertThat(shell.folder.resolve("src/target")).doesNotExist();
    }

    @Test
    void exampleModuleWorksFromItsJar() throws Exception {
        Path jar = Folders.files(Shell.CHECKOUT.resolve("examples/assets-module/target"), ".jar")
                .get(0);
        shell.replace("src/main/scenewire/scenewire.yaml", "scenes:", "assets: {Sound: sounds}\nscenes:")
                .write("sounds/coin.wav", "")
                .write("src/main/java/Play.java", """
                        public class Play { public static void main(String[] a) {
                            System.out.print(com.example.arena.Sound.COIN_WAV.path());
                        } }""");
        assertThat(shell.scenewire("run", "--main", "Play", "--classpath", jar.toString()))
                .isEqualTo(new Shell.Result(0, "coin.wav", ""));
    }

    @Test
    void takenPortAndAbsentHostEachGiveOneLineWithTheFix() throws Exception {
        String address;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            address = "tcp://:" + taken.getLocalPort();
            Shell.Result host = shell.run(shell.arena(BUILT_BY_MAVEN, "host", address));
            assertThat(host.status()).isOne();
            assertThat(host.err() + host.out()).matches("Cannot listen on .* is already in use. Stop the program .*\n");
        }
        Shell.Result client = shell.run(shell.arena(BUILT_BY_MAVEN, "join", address, "Ann"));
        assertThat(client.status()).isOne();
        assertThat(client.err() + client.out()).matches(".*refused. Check that the host is running.*\n");
    }
}
