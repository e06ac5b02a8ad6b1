package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.weaver.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Makes each kind of project, and types what {@code init} says to. {@link TutorialIT} has Gradle with libGDX. */
@ResourceLock(Installed.GRADLE_DAEMON)
@Order(1)
class InitIT {
    private Shell shell;

    @BeforeEach
    void openAShell(@TempDir Path temp) throws Exception {
        shell = Installed.shell(temp);
    }

    @ParameterizedTest
    @CsvSource({
        "none, headless, Passed",
        "none, libgdx, Passed",
        "maven, headless, 'Tests run: 1, Failures: 0'",
        "maven, libgdx, 'Tests run: 1, Failures: 0'",
        "gradle, headless, '> Task :test'"
    })
    void newProjectPassesItsTestAndRuns(String build, String template, String passed) throws Exception {
        if (build.equals("gradle")) {
            Installed.require("gradle");
        }
        String said = shell.ok("scenewire init --package com.example.fun --build " + build + " --template " + template);
        List<String> commands = said.lines()
                .filter(line -> line.startsWith("  "))
                .map(line -> line.replace("mvn ", "mvn -B "))
                .toList();

        assertThat(shell.ok(commands.get(0))).contains(passed).doesNotContain("warning:");
        if (template.equals("headless")) {
            assertThat(shell.ok(commands.get(1))).contains("Walked to 300.0");
        }
        Path scenes = shell.folder.resolve("src/main/scenewire");
        assertThat(Folders.files(scenes, ".yaml")).hasSize(3).allSatisfy(file -> {
            String schema = Files.readAllLines(file).get(0).replace("# yaml-language-server: $schema=", "");
            assertThat(file.resolveSibling(schema)).isRegularFile();
        });
        assertThat(shell.ok("git init -q && git add -A && git ls-files"))
                .contains(".gitignore")
                .doesNotContain("target/", "build/", ".gradle/");
    }

    @Test
    void guestsHeroMovesAtOnceAndNoFasterThanTheHostAllows() throws Exception {
        shell.ok("scenewire init --build none");
        shell.write("src/main/java/game/Hurry.java", """
                package game;
                public class Hurry { public static void main(String[] a) {
                    var net = dev.scenewire.test.TestNetwork.of(MainRoot::host, MainRoot::join)
                            .withConditions(dev.scenewire.test.Conditions.perfect().withLatency(0.1));
                    MainRoot host = net.host(dev.scenewire.net.NetworkSettings.defaults().withPlayingHost(true));
                    MainRoot guest = net.join();
                    net.advance(3);
                    Hero mine = guest.lobby().heroes.stream().filter(Hero::isOwner).findFirst().get();
                    Hero seen = host.lobby().heroes.get(1);
                    mine.moveX = 1000;
                    net.tick();
                    System.out.println("At once: " + (mine.x > 0 && seen.x == 0));
                    net.advance(1);
                    System.out.println("In bounds: " + (100 < seen.x && seen.x <= 200));
                    host.world().preRender();
                    System.out.println("Drawn: " + (seen.x - 30 < seen.shownX && seen.shownX <= seen.x));
                } }""");
        assertThat(shell.ok("scenewire run --main game.Hurry"))
                .contains("At once: true", "In bounds: true", "Drawn: true");
    }

    @Test
    void nothingIsOverwrittenTheFirstTimeOrTheSecond() throws Exception {
        shell.write("src/.gitkeep", "").write(".gitignore", "mine").write("gradle.properties", "mine");
        assertThat(shell.ok("scenewire init --build Gradle")).contains("Kept your .gitignore.");
        assertThat(shell.read(".gitignore") + shell.read("gradle.properties")).isEqualTo("minemine");

        shell.write("src/main/scenewire/schemas/scene.schema.json", "mine");
        shell.write("src/main/java/game/Hero.java", "mine");
        Map<String, Integer> before = shell.files();
        assertThat(shell.ok("scenewire init --build maven --template libgdx"))
                .isEqualTo("This folder has a project already, so it gets Scenewire's files and no template.\n");
        assertThat(shell.files()).isEqualTo(before);
    }

    @Test
    void wrongCallsMakeNothing() throws Exception {
        for (String options : List.of("--build ant", "--template 3d", "--package \"a'b\"", "--package java.game")) {
            assertThat(shell.type("scenewire init new " + options).status())
                    .as(options)
                    .isEqualTo(2);
        }
        assertThat(shell.folder).isEmptyDirectory();
    }

    @Test
    void existingLibgdxProjectBuildsOnceThePrintedLinesAreAdded() throws Exception {
        Installed.require("gradle");
        shell.write("settings.gradle", "include 'core', 'lwjgl3'\n");
        shell.write("build.gradle", "plugins {\n}\nsubprojects { apply plugin: 'java-library' }\n");
        shell.write("core/build.gradle", "plugins {\n}\n");
        shell.write("core/src/main/java/com/studio/Game.java", "package com.studio; public class Game {}");
        shell.write("lwjgl3/build.gradle", "plugins {\n}\n");
        Map<String, Integer> before = shell.files();

        String lines = shell.type("scenewire init").out();

        assertThat(shell.files()).containsAllEntriesOf(before);
        assertThat(shell.files().keySet())
                .allMatch(file -> before.containsKey(file) || file.startsWith("core/src/main/scenewire/"));
        addAsTold(lines);
        shell.write(
                "lwjgl3/src/main/java/Launcher.java", "class Launcher { Object root = com.studio.MainRoot.load(); }");
        assertThat(shell.ok("gradle classes")).contains(":lwjgl3:weaveClasses");
        assertThat(shell.folder.resolve("core/build/classes/java/main/com/studio/MainRoot.scenewire"))
                .exists();
        assertThat(shell.ok("scenewire init")).isEmpty();
    }

    @Test
    void existingMavenProjectBuildsOnceThePrintedLinesAreAdded() throws Exception {
        shell.write("pom.xml", """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>studio</groupId><artifactId>game</artifactId><version>1</version>
                  <properties><maven.compiler.release>17</maven.compiler.release></properties>
                  <dependencies></dependencies>
                  <build><plugins>
                    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                  </plugins></build>
                </project>""");
        addAsTold(shell.type("scenewire init").out());
        shell.ok("mvn -B process-classes");
        assertThat(shell.folder.resolve("target/classes/game/MainRoot.scenewire"))
                .exists();
    }

    @Test
    void theOnlySubprojectGetsTheFilesAndAmongSeveralOneIsAskedFor() throws Exception {
        shell.write("settings.gradle.kts", "").write("app/build.gradle.kts", "").write("tools/build.gradle.kts", "");
        assertThat(shell.fails("scenewire init")).contains("This build has several projects");

        assertThat(shell.ok("rm -r tools && scenewire init --package com.studio"))
                .contains("Add at the end of app/build.gradle.kts:");
        assertThat(shell.read("app/src/main/scenewire/scenewire.yaml")).contains("package: com.studio");
        assertThat(shell.folder.resolve("src")).doesNotExist();
    }

    private void addAsTold(String told) throws Exception {
        Pattern step = Pattern.compile("Add (.*) of (\\S+):\n\n((?: {4}.*\n)+)");
        for (MatchResult each : step.matcher(told).results().toList()) {
            String file = each.group(2);
            String lines = each.group(3);
            switch (each.group(1)) {
                case "at the top" -> shell.write(file, lines + shell.read(file));
                case "at the end" -> shell.write(file, shell.read(file) + lines);
                case "to the plugins block" -> shell.replace(file, "plugins {\n", "plugins {\n" + lines);
                default -> {
                    String tag = each.group(1).replace("to the ", "");
                    shell.replace(file, tag, tag + lines);
                }
            }
        }
    }
}
