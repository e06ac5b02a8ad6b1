package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.generator.module.GeneratorModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WatchTest extends ProjectTest {
    private RunningWatch watch;

    @BeforeEach
    void startWatch() throws InterruptedException {
        project.settings("treeShakeUnused: true")
                .behaviour("Board", "")
                .source("deep.er.Helper", "public class Helper {}")
                .scene("objects: {A: {components: {Board: }}}\nglobals: [A]");
        watch = new RunningWatch(project);
        assertThat(watch.next().diagnostics()).isEmpty();
    }

    @AfterEach
    void stopWatch() {
        watch.close();
    }

    private void assertFollows(IORunnable edits) throws IOException, InterruptedException {
        assertThat(watch.after(edits).errorCount()).isZero();
        project.assertEqualsACleanBuild();
    }

    private void move(String from, String to) throws IOException {
        Files.move(project.folder.resolve(from), project.folder.resolve(to), StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    void ownOutputAndEditorsSwapFilesTriggerNothing() throws Exception {
        assertFollows(() -> project.behaviour("Board", "int added;"));
        project.file("src/main/java/game/.Board.java.swp", "swap")
                .file("notes.txt", "")
                .file(".git/index", "");
        watch.assertIdle();
    }

    @Test
    void saveByRenameIsSeenEvenWithTheSameSizeAndTime() throws Exception {
        String file = "src/main/java/game/Board.java";
        for (String field : List.of("a", "b", "c")) {
            assertFollows(() -> {
                project.file(file + "~", "package game; public class Board { int " + field + "; }");
                Files.setLastModifiedTime(project.folder.resolve(file + "~"), FileTime.fromMillis(0));
                move(file + "~", file);
            });
        }
    }

    @Test
    void foldersMayBeMovedDeletedAndMadeAgain() throws Exception {
        assertFollows(() -> move("src/main/java/game/deep", "../aside"));
        assertThat(project.project().classes().resolve("game/deep")).doesNotExist();
        assertFollows(() -> move("../aside", "src/main/java/game/deep"));
        assertFollows(() -> project.source("deep.er.Helper", "public class Helper { int moved; }"));
        assertThat(watch.after(() -> move("src", "gone")).failed()).isTrue();
        assertFollows(() -> move("gone", "src"));
        assertFollows(() -> project.delete("src/main/java/game/deep").delete("target"));
        assertFollows(() -> project.source("deep.er.Again", "public class Again {}"));
        assertFollows(() -> project.file("src/main/resources/new/level.txt", "1"));
    }

    @Test
    void branchSwitchOfThousandsOfFilesGivesOnePass() throws Exception {
        TestProject branch = new TestProject(temp.resolve("branch"));
        for (int i = 0; i < 2000; i++) {
            branch.file("p" + i % 40 + "/n" + i + ".prefab.yaml", "components: {Board: }");
        }
        assertFollows(() -> FileUtils.copyDirectory(
                branch.folder.toFile(),
                project.project().scenewireFolder().resolve("prefabs").toFile()));
        assertFollows(() -> project.delete("src/main/scenewire/prefabs"));
        watch.assertIdle();
    }

    @Test
    void onlyAChangeOfJavaCountsForTreeShaking() throws Exception {
        assertFollows(() -> project.prefab("extra", "components: {Board: }"));
        assertThat(project.rootSource()).contains("board()");
        assertFollows(() -> project.behaviour("Board", "int added;"));
        assertThat(project.rootSource()).doesNotContain("board()");
    }

    @Test
    void fileThatAModuleWatchesTriggersAPassWhereverItIs() throws Exception {
        assertFollows(() -> project.scene("script: {watch: ../art/list.txt}"));
        assertFollows(() -> project.file("../art/list.txt", "created"));
        assertFollows(() -> project.file("../art/list.txt", "and edited"));
        assertFollows(() -> project.delete("../art"));
        watch.assertIdle();
    }

    @Test
    void libraryOfAWatchedComponentTriggersAPass() throws Exception {
        watch.close();
        TestProject library = new TestProject(temp.resolve("library"))
                .file("src/main/scenewire/scenewire.yaml", "package: lib\nscenes: [main]")
                .source("lib.Lamp", "public class Lamp { public int watts; }")
                .build();
        project.classPath.add(library.project().classes());
        watch = new RunningWatch(project.scene("objects: {A: {components: {Lamp: {watts: 1}}}}\nglobals: [A]"));
        assertThat(watch.next().failed()).isFalse();
        assertThat(watch.after(() -> library.source("lib.Lamp", "public class Lamp {}")
                                .build())
                        .diagnostics())
                .anyMatch(problem -> problem.rule().contains("has no field 'watts'"));
    }

    @Test
    void changesThatRaiseNoEventAreSeenToo() throws Exception {
        Path target = Files.writeString(temp.resolve("shared.yaml"), "components: {Board: }");
        assertFollows(() -> Files.createSymbolicLink(
                project.file("src/main/scenewire/prefabs/.keep", "")
                        .project()
                        .scenewireFolder()
                        .resolve("prefabs/a.prefab.yaml"),
                target));
        assertFollows(() -> project.delete("target"));
        assertThat(watch.after(() -> Files.writeString(target, "components: {Gone: }"))
                        .failed())
                .isTrue();
    }

    @Test
    void changedModuleTriggersAPass() throws Exception {
        String services = "../module/META-INF/services/" + GeneratorModule.class.getName();
        watch.close();
        project.file(services, "").classPath.add(temp.resolve("module"));
        watch = new RunningWatch(project);
        assertThat(watch.next().failed()).isFalse();
        assertThat(watch.after(() -> project.file(services, "game.Gone")).failed())
                .isTrue();
    }

    @Test
    void scopesNestAndExplicitCallsStillRun() throws Exception {
        Generator.Scope outer = watch.generator.suppressAutomaticTriggers();
        Generator.Scope inner = watch.generator.suppressAutomaticTriggers();
        project.scene("objects: {B: }\nglobals: [B]");
        inner.close();
        inner.close();
        watch.assertIdle();
        assertThat(watch.generator.generate().failed()).isFalse();
        assertThat(project.rootSource()).contains(" b()");
        outer.close();
        assertThat(watch.next().failed()).isFalse();
    }

    @Test
    void systemPropertySuppressesToo() throws Exception {
        System.setProperty("scenewire.suppressTriggers", "true");
        try {
            project.behaviour("Board", "int added;");
            watch.assertIdle();
        } finally {
            System.clearProperty("scenewire.suppressTriggers");
        }
        assertThat(watch.next().failed()).isFalse();
    }

    @Test
    void waitsForTheBootstrapSignal() throws Exception {
        watch.close();
        watch = new RunningWatch(project.delete("src").delete("target"));
        assertThat(watch.next().diagnostics()).singleElement().asString().contains("the watch waits");
        assertThat(project.folder).isEmptyDirectory();
        assertFollows(() -> project.source("Game", "public class Game extends Instance {}"));
    }
}
