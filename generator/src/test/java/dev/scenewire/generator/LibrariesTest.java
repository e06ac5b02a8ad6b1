package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LibrariesTest extends ProjectTest {
    private static final String FOLDER = "src/main/resources/META-INF/scenewire/";

    private TestProject kit;

    @BeforeEach
    void writeLibrary() {
        kit = new TestProject(temp.resolve("kit"))
                .file("src/main/scenewire/scenewire.yaml", "package: kit\nscenes: [main]")
                .source("kit.Timer", "public class Timer extends Behaviour { public int seconds; }")
                .source("kit.Bomb", "public class Bomb extends Behaviour { @WirePool Timer fuse; }")
                .file(FOLDER + "prefabs/timer.prefab.yaml", "components: {Timer: {seconds: 5}}")
                .file(FOLDER + "prefabs/bomb.prefab.yaml", "components: {Bomb: }")
                .file(FOLDER + "kit.yaml", "groups: {Kit: }\npools: [timer]\nfactories: [{prefab: bomb, group: Kit}]");
        project.behaviour("Referee", "@WirePool game.kit.Timer clock;")
                .scene("objects: {R: {components: {Referee: }}}");
    }

    private TestProject withJar() throws IOException {
        Path jar = temp.resolve("the kit.jar");
        String classes = kit.build().project().classes().toString();
        assertThat(java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", classes, "."))
                .isZero();
        project.classPath.add(jar);
        return project;
    }

    private static Object read(Root root, String fields) {
        return TestProject.read(TestProject.main(root, "R"), fields);
    }

    @Test
    void jarBringsItsPoolsFactoriesAndPrefabs() throws IOException {
        project.scene("objects: {R: {components: {Referee: }}, B: {prefab: bomb}}");
        Root root = withJar().buildAndLoad();
        assertThat(read(root, "clock.seconds")).isEqualTo(5);
        assertThat(TestProject.read(TestProject.call(root, "createKitBomb", (Object) null), "fuse.seconds"))
                .isEqualTo(5);
        assertThat(TestProject.read(
                        TestProject.call(root, "spawnKitBomb", null, null, (Consumer<?>) bomb -> {}), "fuse.seconds"))
                .isEqualTo(5);
        assertThat(project.explained().get("pools")).hasToString("{game.kit.Timer=2}");
    }

    @Test
    void projectsPrefabReplacesTheLibrarysOfThatName() throws IOException {
        project.prefab("timer", "components: {Timer: {seconds: 9}}");
        assertThat(read(withJar().buildAndLoad(), "clock.seconds")).isEqualTo(9);
    }

    @Test
    void projectsPoolAndFactoryWinAClash() throws IOException {
        project.prefab("slow", "components: {Timer: {seconds: 60}}")
                .scene(
                        "objects: {R: {components: {Referee: }}}\npools: [slow]\nfactories: [{prefab: slow, name: KitBomb}]");
        Root root = withJar().buildAndLoad();
        assertThat(read(root, "clock.seconds")).isEqualTo(60);
        assertThat(project.explained().get("accessors")).isEqualTo(List.of("createKitBomb", "spawnKitBomb"));
        assertThat(TestProject.read(TestProject.call(root, "createKitBomb", (Object) null), "seconds"))
                .isEqualTo(60);
    }

    @Test
    void projectsNamesakeClassDoesNotCaptureALibrarysPrefab() throws IOException {
        project.behaviour("Timer", "");
        assertThat(read(withJar().buildAndLoad(), "clock.seconds")).isEqualTo(5);
    }

    @Test
    void mistakeInALibraryNamesTheJarAndTheLine() throws IOException {
        kit.file(FOLDER + "kit.yaml", "pools: [timer]\nfactorys: []");
        assertThat(withJar().problems())
                .singleElement()
                .asString()
                .contains("the kit.jar!/META-INF/scenewire/kit.yaml:2:1: error", "did you mean 'factories'?");
    }

    @Test
    void damagedJarIsNamed() throws IOException {
        project.classPath.add(Files.writeString(temp.resolve("cut.jar"), "PK"));
        assertThat(project.problems()).singleElement().asString().contains("error", "cut.jar");
    }
}
