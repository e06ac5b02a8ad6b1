package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Opens a project as format 1 stored it. Its Java is written here, where no formatter can change its digest. */
class StoredFormatsTest extends ProjectTest {
    private static final Path STORED = Path.of("src/test/fixtures/format-1");

    @BeforeEach
    void copyProject() throws IOException {
        FileUtils.copyDirectory(STORED.resolve("project").toFile(), project.folder.toFile());
        project.file("src/main/java/game/Item.java", "package game; public class Item { public int size; }")
                .file("src/main/java/game/Board.java", """
                        package game;
                        public class Board extends MainBehaviour {
                            public String title;
                            @dev.scenewire.WirePool Item item;
                            Object self() { return root().board(); }
                        }
                        """)
                .file("target/scenewire/snapshot", Files.readAllBytes(STORED.resolve("snapshot")));
    }

    @Test
    void filesAndLockGiveTheSameRoot() {
        assertThat(project.messages(Generator::check)).isEmpty();
        Object board = TestProject.call(project.buildAndLoad(), "board");
        assertThat(TestProject.read(board, "title")).isEqualTo("Top");
        assertThat(TestProject.read(board, "item.size")).isEqualTo(2);
        assertThat(project.explained())
                .containsEntry("inGrace", List.of("createLootItem"))
                .containsEntry("excluded", List.of("lootSpare"));
    }

    @Test
    void snapshotStandsInForABrokenFileAndKeepsTheHighestCounts() throws IOException {
        String board = project.text("src/main/java/game/Board.java");
        assertThat(project.source("Board", "clas").run(Generator::build).errorCount())
                .isOne();
        assertThat(project.rootSource()).contains("Board board()");
        assertThat(project.file("src/main/java/game/Board.java", board)
                        .scene("objects: {A: {components: {Board: }}}\nglobals: [A]\npools: [item]")
                        .problems())
                .anyMatch(warning -> warning.contains("gone: createLootItem"));
    }
}
