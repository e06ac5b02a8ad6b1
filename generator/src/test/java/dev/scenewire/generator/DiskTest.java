package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiskTest extends ProjectTest {
    @BeforeEach
    void buildProject() {
        project.settings("treeShakeUnused: true")
                .behaviour("Board", "")
                .scene("objects: {A: {components: {Board: }}}")
                .build()
                .behaviour("Board", "int added;")
                .scene("objects: {A: {components: {Board: }}}\nglobals: [A]");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(
            strings = {
                "src/main/scenewire/scenewire.lock",
                "target/scenewire/snapshot",
                "target/generated-sources/scenewire/game/MainRoot.java",
                "target/classes/game/Board.class",
                "target/classes/game/MainRoot.scenewire"
            })
    void fullDiskNamesTheFileAndLeavesItWhole(String path) throws IOException {
        Path file = project.folder.resolve(path);
        byte[] before = Files.readAllBytes(file);
        Files.createSymbolicLink(
                Path.of(file + "." + ProcessHandle.current().pid() + ".scenewire-draft"), Path.of("/dev/full"));
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith(path.replace("src/main/scenewire/", "") + ": error: ")
                .contains("the disk has room");
        assertThat(file).hasBinaryContent(before);
        project.build().assertEqualsACleanBuild();
    }

    @Test
    void passesOnOneProjectNeverInterleave() throws Exception {
        List<String> stages = Collections.synchronizedList(new ArrayList<>());
        List<Callable<Outcome>> passes = new ArrayList<>();
        for (String name : List.of("a", "b", "c", "d")) {
            passes.add(new Generator(project.project(), stage -> stages.add(name))::build);
        }
        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<Outcome> outcome : threads.invokeAll(passes)) {
            assertThat(outcome.get().diagnostics()).isEmpty();
        }
        threads.shutdown();
        assertThat(String.join("", stages).replaceAll("(.)\\1+", "$1")).hasSize(4);
        project.assertEqualsACleanBuild();
    }
}
