package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputTest extends ProjectTest {
    private static final String SCENE = """
            objects:
              Hud: {children: {Score: {components: {Board: {title: Top, kinds: [idle]}}}}}
            globals: [Hud/Score]
            pools: [item]
            factories: [item]
            """;

    private static TestProject fill(TestProject project) {
        return project.behaviour(
                        "Board",
                        "enum Kind { IDLE } public String title; @Serialized List<Kind> kinds; @WirePool Item item;")
                .behaviour("Item", "")
                .prefab("item", "components: {Item: }")
                .settings("log: {prefix: Game, game: {info: false}}")
                .scene(SCENE);
    }

    @BeforeEach
    void fillProject() {
        fill(project);
    }

    private Map<String, String> output() throws IOException {
        Map<String, String> files = project.snapshot(true);
        files.keySet().removeIf(name -> !name.startsWith("target/"));
        return files;
    }

    @Test
    void generatedCodeMatchesTheGoldenFiles() {
        project.build();
        for (String name : List.of("MainRoot", "MainBehaviour", "MainWiring")) {
            assertThat(project.project().generatedSources().resolve("game/" + name + ".java"))
                    .hasSameTextualContentAs(Path.of("src/test/golden/" + name + ".txt"));
        }
    }

    @Test
    void outputIsTheSameInAnyFolderAndLocale() throws IOException {
        Map<String, String> expected = project.build().snapshot(false);
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(fill(new TestProject(temp.resolve("other"))).build().snapshot(false))
                    .isEqualTo(expected);
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void matchingOutputIsLeftAlone() throws IOException {
        Map<String, String> before = project.build().snapshot(true);
        project.build();
        assertThat(project.messages(Generator::generate)).isEmpty();
        assertThat(project.messages(Generator::afterCompile)).isEmpty();
        assertThat(project.snapshot(true)).isEqualTo(before);
    }

    @Test
    void changedValueRewritesOnlyTheBakedSceneAndNeedsNoCompile() throws IOException {
        project.build();
        Map<String, String> before = output();
        assertThat(project.scene(SCENE.replace("Top", "Best")).messages(Generator::generate))
                .isEmpty();
        Map<String, String> changed = output();
        changed.entrySet().removeAll(before.entrySet());
        assertThat(changed).containsOnlyKeys("target/classes/game/MainRoot.scenewire");
        assertThat(read(main(project.load(), "Hud/Score"), "title")).isEqualTo("Best");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int x, int y | int x, float y
            long size    | double size
            """)
    void sceneBakedForOtherTypesIsRefused(String before, String after) throws IOException {
        String members = "record Spot(int x, int y) {} @Serialized List<Spot> spots; @Serialized long size;";
        String baked = "target/classes/game/MainRoot.scenewire";
        project.scene("objects: {Board: {components: {Board: {spots: [[1, 2]], size: 3}}}}");
        project.behaviour("Board", members).build();
        byte[] stale = Files.readAllBytes(project.project().folder().resolve(baked));
        project.behaviour("Board", members.replace(before, after)).build().file(baked, stale);
        assertThatThrownBy(project::load).hasStackTraceContaining("come from different builds");
    }

    @Test
    void generateNeverBakesForClassesThatAreStale() {
        project.build().scene(SCENE.replace("title: Top, ", ""));
        assertThat(project.messages(Generator::generate)).isEmpty();
        assertThat(project.messages(Generator::generate)).isEmpty();
        assertThat(read(main(project.load(), "Hud/Score"), "title")).isEqualTo("Top");
    }

    @Test
    void lastGoodOutputSurvivesEveryKindOfError() throws IOException {
        project.build();
        Map<String, String> good = output();
        List<Runnable> mistakes = List.of(
                () -> project.scene("objects: {"),
                () -> project.scene(SCENE.replace("title", "titel")),
                () -> project.scene(SCENE.replace("[Hud/Score]", "[Gone]")),
                () -> project.file("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [gone]"),
                () -> project.behaviour("Item", "int x = \"text\";"));
        for (Runnable mistake : mistakes) {
            mistake.run();
            assertThat(project.run(Generator::build).failed()).isTrue();
            assertThat(output()).isEqualTo(good);
            fill(project);
        }
    }

    @Test
    void firstBuildWithAnErrorStillWritesARootForTheRest() {
        project.scene(SCENE.replace("[Hud/Score]", "[Gone, Hud/Score]"));
        assertThat(project.problems()).hasSize(1);
        assertThat(project.project().generatedSources().resolve("game/MainRoot.java"))
                .content()
                .contains("public Board board()");
    }

    @Test
    void checkAndExplainChangeNothing() throws IOException {
        project.behaviour("Item", "int x = \"text\";");
        Map<String, String> before = project.snapshot(true);
        assertThat(project.messages(Generator::check))
                .singleElement()
                .asString()
                .startsWith("src/main/java/game/Item.java:3:9: error: incompatible types");
        assertThat(project.messages(Generator::explain)).isEmpty();
        assertThat(project.snapshot(true)).isEqualTo(before);
    }

    @Test
    void onlyOurOwnStaleFilesAreDeleted() throws IOException {
        project.file("src/main/scenewire/extra.scene.yaml", "")
                .file("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main, extra]")
                .file("src/main/resources/data/level.scenewire", "1")
                .file("target/generated-sources/scenewire/game/Mine.java", "package game; class Mine {}")
                .build();
        assertThat(output())
                .containsKeys("target/classes/game/ExtraRoot.scenewire", "target/classes/data/level.scenewire");
        assertThat(project.settings("").build().messages(Generator::generate)).isEmpty();
        assertThat(output().keySet())
                .noneMatch(name -> name.contains("Extra"))
                .contains("target/generated-sources/scenewire/game/Mine.java", "target/classes/data/level.scenewire");
    }

    @Test
    void outputThatCannotBeWrittenIsAnErrorAndNoException() throws IOException {
        Files.writeString(project.folder.resolve("target"), "a file where a folder must be");
        assertThat(project.problems()).singleElement().asString().contains("cannot be read or written", "target");
    }
}
