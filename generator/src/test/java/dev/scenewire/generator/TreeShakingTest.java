package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeShakingTest extends ProjectTest {
    private static final String LOCK = "src/main/scenewire/scenewire.lock";
    private static final String USE = "Object use() { return root().board(); }";

    private int edits;

    @BeforeEach
    void fillProject() {
        project.settings("treeShakeUnused: true")
                .behaviour("Board", "")
                .behaviour("User", "")
                .prefab("coin", "components: {Board: }")
                .scene("objects: {Hud: {components: {Board: }}}\nglobals: [Hud]\nfactories: [coin]");
    }

    private TestProject edit(String members) {
        return project.behaviour("User", members + "\n// " + ++edits);
    }

    /** Checks too that the root has the accessor in every state but the last. */
    private String stateOf(String accessor) throws IOException {
        Map<String, Object> explained = project.explained();
        boolean excluded = ((List<?>) explained.get("excluded")).contains(accessor);
        assertThat(project.rootSource().contains(" " + accessor + "(")).isEqualTo(!excluded);
        return excluded ? "excluded" : ((List<?>) explained.get("inGrace")).contains(accessor) ? "grace" : "kept";
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            unused unused; grace excluded
            unused used unused; grace kept grace
            unused again unused; grace grace excluded
            unused yaml unused; grace grace excluded
            unused broken unused; grace grace excluded
            unused mistyped unused; grace grace excluded
            unused clean again; grace grace grace
            unused unused again clean broken; grace excluded excluded excluded excluded
            unused unused used; grace excluded kept
            unused generate; grace excluded
            generate again generate; grace grace excluded
            """)
    void entryGoesAtTheSecondCountingPassInARow(String passes, String states) throws IOException {
        List<String> seen = new ArrayList<>();
        for (String pass : passes.split(" ")) {
            switch (pass) {
                case "unused" -> edit("").build();
                case "used" -> edit(USE).build();
                case "again" -> project.build();
                case "yaml" ->
                    project.prefab("coin", "components: {Board: }\nactive: false")
                            .build();
                case "clean" -> project.delete("target").build();
                case "broken" -> assertThat(edit("int x = ;").problems()).hasSize(1);
                case "mistyped" ->
                    assertThat(edit("Object x = root().bord();").problems()).hasSize(1);
                default -> assertThat(project.messages(Generator::generate)).isEmpty();
            }
            seen.add(stateOf("board"));
        }
        assertThat(String.join(" ", seen)).isEqualTo(states);
    }

    @Test
    void buildToolsTwoHalvesCountAsOnePass() throws IOException {
        edit("").build();
        edit("");
        assertThat(project.messages(Generator::beforeCompile)).isEmpty();
        assertThat(project.rootSource()).doesNotContain("board()");
        assertThat(project.text(LOCK)).contains("board: {unusedPasses: 1");
        project.build().assertEqualsACleanBuild();
        assertThat(project.text(LOCK)).contains("board: {unusedPasses: 2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kept | java.util.function.Supplier<Board> use() { return root()::board; }
            kept | Runnable use = () -> MainRoot.load().board();
            excluded | /* root().board() */ String text = "root().board()";
            excluded | int board; void set() { board = 1; }
            """)
    void onlyACallOrAMethodReferenceIsAUse(String state, String members) throws IOException {
        edit(members).build();
        edit(members).build();
        assertThat(stateOf("board")).isEqualTo(state);
    }

    @Test
    void useInATestOrForceIncludeKeepsAnEntryAndExplainSaysWhy() {
        project.settings("treeShakeUnused: true\nforceInclude: [createCoin]")
                .file("src/test/java/Check.java", "class Check { Object o = game.MainRoot.load().board(); }");
        edit("").build();
        edit("").build();
        assertThat(project.run(Generator::explain).explanationText())
                .contains(
                        "board stays: used at src/test/java/Check.java:1:",
                        "createCoin stays: listed under forceInclude",
                        "log is shaken out: unused in two counting passes in a row");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kept     | Object use() { return root().createCoin(null); }
            kept     | Object use() { return root().spawnCoin(null, null, coin -> {}); }
            kept     | interface Spawner { Board spawn(SceneObject parent, dev.scenewire.net.Player owner, java.util.function.Consumer<Board> setup); } Spawner use() { return root()::spawnCoin; }
            excluded | void spawnCoin() { spawnCoin(); }
            """)
    void factorysMethodsStayAndGoTogether(String state, String members) throws IOException {
        edit(members).build();
        edit(members).build();
        assertThat(stateOf("createCoin")).isEqualTo(state);
        assertThat(project.rootSource().contains(" spawnCoin(")).isEqualTo(state.equals("kept"));
        assertThat(project.text(LOCK)).doesNotContain("spawnCoin");
    }

    @Test
    void forceIncludeTakesAFactorysSpawnName() throws IOException {
        project.settings("treeShakeUnused: true\nforceInclude: [spawnCoin]").build();
        assertThat(stateOf("createCoin")).isEqualTo("kept");
    }

    @Test
    void slipInForceIncludeWarns() {
        assertThat(project.settings("treeShakeUnused: true\nforceInclude: [bord]")
                        .problems())
                .singleElement()
                .asString()
                .contains("scenewire.yaml:4:16: warning", "did you mean 'board'?");
    }

    @Test
    void servicesAreNullOnceShakenOutAndBackAtTheirFirstUse() {
        edit("").build();
        Root bare = edit("").buildAndLoad();
        assertThat(bare.log()).isNull();
        assertThat(bare.memory()).isNull();
        Root full = edit("void use() { logInfo(\"hi\"); root().memory(); }").buildAndLoad();
        assertThat(full.log()).isNotNull();
        assertThat(full.memory()).isNotNull();
    }

    @Test
    void namesakeKeepsItsNumberWhenTheFirstGoes() throws IOException {
        project.scene("objects: {A: {components: {Board: }}, B: {components: {Board: }}}\nglobals: [A, B]");
        edit("Object use() { return root().board2(); }").build();
        Root root = edit("Object use() { return root().board2(); }").buildAndLoad();
        assertThat(stateOf("board")).isEqualTo("excluded");
        assertThat(TestProject.call(root, "board2")).isSameAs(TestProject.main(root, "B"));
    }

    @Test
    void checkFailsOnAMissingOrStaleLockAndLeavesIt() throws IOException {
        assertThat(project.messages(Generator::check))
                .singleElement()
                .asString()
                .contains("scenewire.lock", "missing");
        assertThat(project.build().messages(Generator::check)).isEmpty();
        Map<String, String> before = edit(USE).snapshot(true);
        assertThat(project.messages(Generator::check))
                .singleElement()
                .asString()
                .contains("scenewire.lock", "stale");
        assertThat(project.snapshot(true)).isEqualTo(before);
    }

    @Test
    void checkoutOnWindowsChangesNoCount() throws IOException {
        project.build();
        String user = "src/main/java/game/User.java";
        String lock = "\uFEFF" + project.text(LOCK).replace("\n", "\r\n") + "\r\n# Seen\r\n";
        project.file(LOCK, lock)
                .file(user, project.text(user).replace("\n", "\r\n"))
                .delete("target");
        assertThat(project.messages(Generator::check)).isEmpty();
        assertThat(project.build().text(LOCK)).isEqualTo(lock);
    }

    @Test
    void lockExistsOnlyWhileTreeShakingIsOn() {
        assertThat(project.build().project().lockFile()).exists();
        assertThat(project.settings("").build().project().lockFile()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'scenes:\\n<<<<<<< HEAD\\n  main: {}\\n=======\\n>>>>>>> topic\\n' | scenewire.lock:2:1: error: | merge conflict
            'scenes: {main: {board: {unusedPasses: 7}}}' | scenewire.lock:1:39: error: | 0, 1 or 2
            'format: 2' | scenewire.lock:1:9: error: | format
            """)
    void unreadableLockIsNamedAndNothingIsLost(String lock, String place, String cause) throws IOException {
        Map<String, String> before =
                project.build().file(LOCK, lock.translateEscapes()).snapshot(true);
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith(place)
                .contains(cause, "delete the file");
        assertThat(project.snapshot(true)).isEqualTo(before);
    }

    @Test
    void generateEndsNoGraceWhileTheSourcesDoNotCompile() throws IOException {
        edit("").build();
        assertThat(edit("Object x = root().bord();").messages(Generator::generate))
                .singleElement()
                .asString()
                .contains("User.java:3:18: warning: this does not compile");
        assertThat(stateOf("board")).isEqualTo("grace");
    }

    @Test
    void brokenTestStopsTheCountAndIsNamed() throws IOException {
        edit("").build().file("src/test/java/Check.java", "class Check {");
        assertThat(edit("").problems()).singleElement().asString().contains("Check.java:1:", "no pass counts");
        assertThat(stateOf("board")).isEqualTo("grace");
    }
}
