package dev.scenewire.configure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds that nothing is lost between an edit and the disk. */
class ApplyTest {
    private static final String SCENE = "objects:\n  Hud: {components: {Board: }}\n\n# é\nglobals:\n  - Hud\n";
    private static final String ROOT = "target/generated-sources/scenewire/game/MainRoot.java";

    private Game game;
    private Client client;
    private ConfigureWindow window;

    @BeforeEach
    void writeGame(@TempDir Path folder) {
        game = new Game(folder).withScene(SCENE);
    }

    private void open() throws IOException {
        window = new ConfigureWindow(game.project(), 0);
        client = new Client(window.address());
    }

    @AfterEach
    void close() {
        window.close();
    }

    private void nameTheGlobal(String name) throws IOException {
        Map<String, Object> edit = name.isEmpty()
                ? Map.of("op", "clear", "file", Game.SCENE, "path", List.of("globals", 0, "name"))
                : Map.of(
                        "op",
                        "put",
                        "file",
                        Game.SCENE,
                        "path",
                        List.of("globals", 0, "name"),
                        "value",
                        name,
                        "mainKey",
                        "object");
        assertThat(client.edit(List.of(), "name", edit).status()).isEqualTo(200);
    }

    private static String named(String scene) {
        return scene.replace("- Hud", "- {object: Hud, name: ui}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void encodingMarkAndLineEndingsSurvive(String encoding) throws IOException {
        String saved = "\uFEFF" + SCENE.replace("\n", "\r\n");
        Files.writeString(game.folder.resolve(Game.SCENE), saved, Charset.forName(encoding));
        open();
        nameTheGlobal("ui");
        assertThat(game.folder.resolve("target")).doesNotExist();
        assertThat(client.post("apply").status()).isEqualTo(200);
        assertThat(game.folder.resolve(Game.SCENE))
                .hasBinaryContent(named(saved).getBytes(encoding));
        assertThat(game.read(ROOT)).contains("public Board ui()");
    }

    @Test
    void prefabThatLosesItsLastKeyStillBuilds() throws IOException {
        String prefab = "src/main/scenewire/prefabs/marker.prefab.yaml";
        game.write(prefab, "# A place\nactive: false\n");
        open();
        Map<String, Object> clear = Map.of("op", "clear", "file", prefab, "path", List.of("active"));
        assertThat(client.edit(List.of(), "", clear).status()).isEqualTo(200);
        assertThat(client.post("apply").status()).isEqualTo(200);
        assertThat(game.read(prefab)).isEqualTo("# A place\ncomponents:\n");
        assertThat(game.build()).isEmpty();
    }

    @Test
    void fileIsReplacedInOneStepAndKeepsItsLinkAndPermissions() throws IOException {
        Path real = Files.move(game.folder.resolve(Game.SCENE), game.folder.resolve("shared.yaml"));
        Files.createSymbolicLink(game.folder.resolve(Game.SCENE), real);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        open();
        nameTheGlobal("ui");
        try (var reader = Files.newInputStream(real)) {
            client.post("apply");
            assertThat(new String(reader.readAllBytes(), "UTF-8"))
                    .as("what a reader under way gets")
                    .isEqualTo(SCENE);
        }
        assertThat(game.folder.resolve(Game.SCENE)).isSymbolicLink();
        assertThat(game.read("shared.yaml")).isEqualTo(named(SCENE));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
        assertThat(game.folder).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void fileThatCannotBeWrittenLeavesTheOthersUnwritten() throws IOException {
        open();
        nameTheGlobal("ui");
        String file = "src/main/scenewire/z/fr.json";
        client.edit(List.of(file), "", Map.of("op", "put", "file", file, "path", List.of("key"), "value", "fr"));
        game.write("src/main/scenewire/z", "a file where the folder should be");
        assertThat(client.post("apply").body()).contains("your edits are still pending");
        assertThat(game.read(Game.SCENE)).isEqualTo(SCENE);
        assertThat(game.folder.resolve("src/main/scenewire")).isDirectoryNotContaining("glob:**.tmp");
        assertThat(client.pendingCount()).isEqualTo(2);
    }

    @Test
    void typingThatIsTakenBackLeavesNoTrace() throws IOException {
        open();
        nameTheGlobal("u");
        nameTheGlobal("ui");
        assertThat(client.pendingCount()).isOne();
        nameTheGlobal("");
        assertThat(client.pendingCount()).isZero();
        assertThat(client.send("GET", client.api("changes"), "").body()).isEqualTo("{}");
    }

    @Test
    void changeOnDiskRefusesTheWholeApplyUntilItIsMerged() throws IOException {
        open();
        nameTheGlobal("ui");
        client.put(Game.SETTINGS, "Game", "log", "prefix");
        game.write(Game.SCENE, "# theirs\n" + SCENE);
        assertThat(client.post("apply").body()).contains("Nothing was written", Game.SCENE, "still pending");
        assertThat(game.read(Game.SETTINGS)).doesNotContain("log");
        assertThat(client.pendingCount()).isEqualTo(2);
        assertThat(client.post("merge").status()).isEqualTo(200);
        assertThat(client.post("apply").status()).isEqualTo(200);
        assertThat(game.read(Game.SCENE)).isEqualTo("# theirs\n" + named(SCENE));
    }

    @Test
    void changesToOneLineAreNotMerged() throws IOException {
        open();
        nameTheGlobal("ui");
        game.write(Game.SCENE, SCENE.replace("- Hud", "- Hud # theirs"));
        assertThat(client.post("merge").body()).contains("both versions change the same");
        assertThat(client.post("apply").status()).isEqualTo(409);
        assertThat(client.pendingCount()).isOne();
    }

    @Test
    void editMeantForAnOlderVersionIsKeptAndInConflict() throws IOException {
        open();
        String version = client.state()
                .getAsJsonObject("files")
                .getAsJsonObject(Game.SCENE)
                .get("version")
                .getAsString();
        game.write(Game.SCENE, SCENE.replace("- Hud", "- {object: Hud, name: first}\n  - Hud"));
        await().until(() -> client.state().toString().contains("first()"));
        String change = """
                {"edits": [{"op": "remove", "file": "%s", "path": ["globals", 0]}], "versions": {"%1$s": "%s"}}""".formatted(Game.SCENE, version);
        assertThat(client.send("POST", client.api("edit"), change).status()).isEqualTo(200);
        assertThat(client.send("POST", client.api("edit"), change).body()).contains("has just changed in another page");
        assertThat(client.post("apply").body()).contains("Nothing was written");
        client.post("merge");
        client.post("apply");
        assertThat(game.read(Game.SCENE)).endsWith("globals:\n  - {object: Hud, name: first}\n");
    }

    @Test
    void twoNamesForOneFileAreNotBothWritten() throws IOException {
        String coin = "src/main/scenewire/prefabs/coin.prefab.yaml";
        Files.createSymbolicLink(game.folder.resolve(coin.replace("coin", "gem")), game.folder.resolve(coin));
        open();
        client.put(coin, "false", "active");
        client.put(coin.replace("coin", "gem"), "true", "active");
        assertThat(client.post("apply").body()).contains("are one, through a link");
    }

    @Test
    void noEditMakesACycleOfGroups() throws IOException {
        game.write(Game.SCENE, "groups: {a: &same {inName: true}, b: *same, c: {parent: later}}\n");
        open();
        assertThat(client.put(Game.SCENE, "b", "groups", "a", "parent").body()).contains("inside itself");
        assertThat(client.put(Game.SCENE, "c", "groups", "later", "parent").body())
                .contains("inside itself");
        assertThat(client.pendingCount()).isZero();
    }

    @Test
    void applyDoesNotCountForTreeShakingAndForceRegenerateDoes() throws IOException {
        game.write(Game.SETTINGS, "package: game\nscenes: [main]\ntreeShakeUnused: true\n");
        assertThat(game.build()).isEmpty();
        open();
        for (String prefix : List.of("One", "Two")) {
            client.put(Game.SETTINGS, prefix, "log", "prefix");
            client.post("apply");
        }
        assertThat(game.read(ROOT)).contains("board()");
        client.post("regenerate");
        assertThat(game.read(ROOT)).doesNotContain("board()");
    }
}
