package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenSourcesTest extends ProjectTest {
    private static final String SNAPSHOT = "target/scenewire/snapshot";
    private static final String BOARD = "public String title; @WirePool Item first; @WirePool Item second;";
    private static final String SCENE = """
            objects:
              Hud: {components: {Board: {title: Top}}}
              Side: {components: {Board: {title: Side}, User: {board: Hud}}}
            globals: [Hud, Side]
            pools: [item]
            factories: [item]
            """;

    @BeforeEach
    void buildProject() {
        project.behaviour("Board", BOARD)
                .behaviour("Item", "")
                .behaviour("User", "public Board board; void use() { root().board2(); root().createItem(null); }")
                .prefab("item", "components: {Item: }")
                .scene(SCENE)
                .build();
    }

    private Map<String, String> output() throws IOException {
        Map<String, String> files = project.snapshot(true);
        files.keySet().removeIf(name -> !name.startsWith("target/"));
        return files;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public class Board | public clas Board
            public class Board | public class Bord
            title; | title
            MainBehaviour | MainBehavior
            package game; | package gam;
            @WirePool Item first | @WirePol Item first
            @WirePool Item first | @WirePool Itme first
            public String title; | /* public String title;
            import dev.scenewire.*; | import dev.scenewire.*
            """)
    void typoIsReportedInItsOwnFileAloneAndTheOutputStays(String right, String wrong) throws IOException {
        String file = "src/main/java/game/Board.java";
        String clean = project.text(file);
        Map<String, String> before = output();
        project.file(file, clean.replace(right, wrong));
        project.run(Generator::beforeCompile);
        assertThat(project.problems())
                .filteredOn(message -> message.contains(": error: "))
                .singleElement()
                .asString()
                .startsWith(file);
        assertThat(output()).isEqualTo(before);
        project.file(file, clean).build();
        assertThat(output()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"MainBehaviour, MainBehavior", "package game, package gam"})
    void typoInAPooledClassFailsEvenAPassThatDoesNotCompile(String right, String wrong) throws IOException {
        String file = "src/main/java/game/Item.java";
        Map<String, String> before = output();
        assertThat(project.file(file, project.text(file).replace(right, wrong)).messages(Generator::generate))
                .filteredOn(message -> message.contains(": error: "))
                .singleElement()
                .asString()
                .startsWith(file);
        assertThat(output()).isEqualTo(before);
    }

    @Test
    void moduleThatFallsShortSaysThatItKeepsToTheSnapshot() {
        assertThat(project.source("Board", "public clas Board {}").problems())
                .anyMatch(message -> message.contains("warning: the Global module cannot resolve board, board2"))
                .anyMatch(message -> message.contains("warning: the Pool module cannot resolve"));
    }

    @Test
    void globalAddedWhileAClassIsBrokenReachesTheRootButNotTheBakedScene() throws IOException {
        String baked = "target/classes/game/MainRoot.scenewire";
        String before = output().get(baked);
        project.source("Board", "public clas Board {}")
                .scene(SCENE.replace("[Hud, Side]", "[Hud, Side, {object: Side, component: User}]"));
        assertThat(project.run(Generator::build).errorCount()).isOne();
        assertThat(project.rootSource()).contains("board2()", "user()");
        assertThat(output()).containsEntry(baked, before);
        project.behaviour("Board", BOARD).build().assertEqualsACleanBuild();
    }

    @Test
    void lostEntryWarnsUntilItIsAccepted() {
        project.behaviour("User", "public Board board;").scene(SCENE.replace("[Hud, Side]", "[Hud]"));
        for (int build = 0; build < 2; build++) {
            assertThat(project.problems())
                    .singleElement()
                    .asString()
                    .contains("warning: the Global module has fewer entries", "gone: board2", "generate --accept");
        }
        assertThat(project.messages(Generator::generateAndAccept)).isEmpty();
        assertThat(project.problems()).isEmpty();
    }

    @Test
    void lostSlotsWarnToo() {
        assertThat(project.behaviour("Board", "public String title; @WirePool Item first;")
                        .problems())
                .singleElement()
                .asString()
                .contains("the Pool module has fewer entries", "2 of 4 game.Item");
    }

    @Test
    void acceptingWhileBrokenKeepsTheSnapshot() throws IOException {
        String before = project.text(SNAPSHOT);
        assertThat(project.source("Board", "clas")
                        .run(Generator::generateAndAccept)
                        .failed())
                .isTrue();
        assertThat(project.text(SNAPSHOT)).isEqualTo(before);
    }

    @Test
    void damagedSnapshotWarnsOnceAndIsReplaced() throws IOException {
        byte[] whole = Files.readAllBytes(project.folder.resolve(SNAPSHOT));
        Random random = new Random(5);
        for (int round = 0; round < 10; round++) {
            byte[] damaged = round % 2 == 0 ? whole.clone() : Arrays.copyOf(whole, round * random.nextInt(100));
            if (round % 2 == 0) {
                damaged[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(8));
            }
            assertThat(project.file(SNAPSHOT, damaged).problems())
                    .singleElement()
                    .asString()
                    .startsWith(SNAPSHOT + ": warning: this snapshot is damaged");
            assertThat(project.folder.resolve(SNAPSHOT)).hasBinaryContent(whole);
        }
    }
}
