package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each limit holds, in a 512 MB heap unless the test sets another. */
class LimitsIT {
    private static final String OBJECT_LIMIT = "2,000,000 objects";

    private Shell shell;

    @BeforeEach
    void createProject(@TempDir Path temp) throws IOException {
        shell = new Shell(temp)
                .withHeap("512m")
                .write("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main]");
        source(
                "Unit",
                "public Unit next; public java.util.List<Tree> trees; public record Tree(java.util.List<Tree> kids) {}");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private void source(String name, String members) throws IOException {
        shell.write(
                "src/main/java/game/" + name + ".java", "package game; public class " + name + " {" + members + "}");
    }

    private void prefab(String name, String yaml) throws IOException {
        shell.write("src/main/scenewire/prefabs/" + name + ".prefab.yaml", yaml);
    }

    private Shell.Result build(String scene) throws Exception {
        return shell.write("src/main/scenewire/main.scene.yaml", scene).scenewire("build");
    }

    private void assertRefused(String scene, String limit) throws Exception {
        Shell.Result result = build(scene);
        assertThat(result.err())
                .startsWith("src/main/scenewire/")
                .contains(limit)
                .endsWith("\n1 error\n")
                .hasLineCount(3);
        assertThat(result.status()).isEqualTo(1);
    }

    private static String aliasTower(int levels) {
        return "objects:\n  L0: &l0 {}\n"
                + lines(
                        levels,
                        i -> "  L%d: &l%d\n    children:\n%s"
                                .formatted(i + 1, i + 1, lines(10, c -> "      C" + c + ": *l" + i)));
    }

    @Test
    void aliasBombOfObjectsIsRefused() throws Exception {
        assertRefused(aliasTower(7), OBJECT_LIMIT);
        assertRefused(aliasTower(30), OBJECT_LIMIT);
    }

    @Test
    void aliasBombOfValuesIsRefused() throws Exception {
        String trees = lines(30, i -> "        - &t%d {kids: [%s]}".formatted(i + 1, ("*t" + i + ",").repeat(10)));
        assertRefused(
                "objects:\n  A:\n    components:\n     Unit:\n      trees:\n        - &t0 {kids: []}\n" + trees,
                "32,000,000 values");
    }

    @Test
    void bombOfMergeKeysIsRefused() throws Exception {
        assertRefused(
                "a: &a\n" + lines(5_000, i -> "  k" + i + ": 1") + lines(5_000, i -> "b" + i + ": {<<: *a}"),
                "merged keys");
    }

    @Test
    void prefabBombIsRefused() throws Exception {
        prefab("p0", "components: {Unit: }");
        for (int i = 1; i <= 30; i++) {
            String inner = "p" + (i - 1);
            prefab("p" + i, "children:\n" + lines(10, c -> "  C" + c + ": {prefab: " + inner + "}"));
        }
        assertRefused("objects: {A: {prefab: p30}}", OBJECT_LIMIT);
    }

    @Test
    void poolBombIsRefusedEvenPastTheLargestLong() throws Exception {
        for (int i = 0; i <= 30; i++) {
            String inner = "T" + (i - 1);
            source("T" + i, lines(i == 0 ? 0 : 10, f -> "@dev.scenewire.WirePool " + inner + " f" + f + ";"));
            prefab("t" + i, "components: {T" + i + ": }");
        }
        assertRefused("objects: {A: {prefab: t30}}\npools:\n" + lines(31, i -> "  - t" + i), OBJECT_LIMIT);
    }

    @Test
    void deepNestingIsRefusedInYamlAndThroughPrefabs() throws Exception {
        assertRefused("objects: " + "[".repeat(100_000), "256 levels");
        for (int i = 0; i < 2_000; i++) {
            prefab("p" + i, i == 0 ? "{}" : "children: {C: {prefab: p" + (i - 1) + "}}");
        }
        assertRefused("objects: {A: {prefab: p1999}}", "256 levels");
    }

    @Test
    void oversizedFileIsRefused() throws Exception {
        assertRefused("#".repeat(64 * 1024 * 1024 + 1), "64 MB");
    }

    private static String units(int count) {
        return "objects:\n" + lines(count, i -> "  U" + i + ": {components: {Unit: {next: U" + (i + 1) % count + "}}}");
    }

    @Test
    void hundredThousandObjectsBuild() throws Exception {
        assertThat(build(units(100_000))).isEqualTo(new Shell.Result(0, "", ""));
    }

    /** The file's broken end shows whether all of it was read. */
    @Test
    void objectsThatAreWrittenOutAreCountedAsTheyAreRead() throws Exception {
        shell.withHeap("2g");
        assertRefused("objects:\n" + lines(2_000_001, i -> "  U" + i + ":") + "  {{{", OBJECT_LIMIT);
    }

    /** A JVM whose heap is full cannot handle SIGTERM. With this option, it would end with status 3. */
    @ParameterizedTest
    @CsvSource({"G1, 900000", "Serial, 900000", "G1, 110000"})
    void sceneThatTheHeapCannotHoldIsRefusedBeforeTheHeapIsFull(String collector, int objects) throws Exception {
        shell.withHeap("128m -XX:+ExitOnOutOfMemoryError -XX:+Use" + collector + "GC");
        assertRefused(units(objects), " MB of memory\n  give it more, as with -Xmx4g in JAVA_OPTS");
    }
}
