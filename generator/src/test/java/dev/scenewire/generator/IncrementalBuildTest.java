package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One generator follows random edits. After each, its verdict and its output must be those of a clean build. */
class IncrementalBuildTest extends ProjectTest {
    private static final String WRAPPER =
            "@dev.scenewire.wrap.CodeGenerator(value = dev.scenewire.wrap.Wrap.PROPERTY_SET,"
                    + " callback = \"game.Rules.%s\") public @interface Capped {}";
    private static final String RULES = "public class Rules { public static void cap(%1$s p) { p.set(1); }"
            + " public static void floor(%1$s p) { p.set(%2$s); } }";
    private static final String SET = "dev.scenewire.wrap.WrappedPropertySet<Integer>";

    /** Each class's versions, the first of which work together. An empty one deletes the file. */
    private static final Map<String, List<String>> VERSIONS = new TreeMap<>(Map.ofEntries(
            versions(
                    "Limits",
                    "public class Limits { public static final int MOST = 1; }",
                    "public class Limits { public static final int MOST = 2; }",
                    "public class Limits { public static int MOST = 2; }",
                    "public class Limits { public static final long MOST = 3; }"),
            versions(
                    "Derived",
                    "public class Derived { static final long TWICE = 2 * Limits.MOST; }",
                    "public interface Derived { long TWICE = 7; }"),
            versions(
                    "Base",
                    "public class Base extends MainBehaviour { public int health; void hit(long n) {} }",
                    "public class Base extends MainBehaviour { @Capped public int health; void hit(long n) {} }",
                    "public class Base extends MainBehaviour { public int health; void hit(long n) {} void hit(int n) {} }",
                    "public class Base extends MainBehaviour implements Runnable { public int health; void hit(long n) {} public void run() {} }",
                    "public class Base extends MainBehaviour { @Sync public int health; void hit(long n) {} protected void onUpdate(float dt) {} }",
                    "public class Base extends MainBehaviour { public int health; void hit(long n) throws Exception {} }"),
            versions(
                    "Hero",
                    "public class Hero extends Base { static Hero one() { return null; } }",
                    "public class Hero extends Base { static Base one() { return null; } }",
                    "public class Hero extends Base { @WirePool Item item; static Hero one() { return new Hero() {}; } }",
                    "public class Hero extends Base { static Hero one() { Runnable r = () -> {}; return null; } enum Kind { A } }",
                    "public class Hero extends Base { static Hero one() { return null } }"),
            versions(
                    "Item",
                    "public class Item { static void take(Object o) {} static void take(Runnable r) {} }",
                    "public class Item extends Behaviour { static void take(Object o) {} }",
                    "public class Item { static void take(Object o) {} } class Extra {}"),
            versions(
                    "Caller",
                    "class Caller { long go() { Hero.one().hit(1); Hero.one().health++; Item.take(Hero.one()); return Derived.TWICE; } }",
                    "class Caller { Object go(MainRoot root) { root.hero().hit(2); return new Random(); } }"),
            versions("Bystander", "class Bystander { Object random = new Random(), kind = Caller.class; }"),
            versions("Random", "", "class Random {}"),
            versions("Extra", "", "", "class Extra {}"),
            versions("Capped", WRAPPER.formatted("cap"), WRAPPER.formatted("floor")),
            versions("Rules", RULES.formatted(SET, 2), RULES.formatted(SET, 3))));

    private static final List<String> SCENES = List.of(
            "objects: {H: {components: {Hero: }}}\nglobals: [H]\npools: [item]",
            "objects: {H: {components: {Hero: {health: 4}}}}\nglobals: [H]\npools: [item]\nfactories: [item]",
            "objects: {H: {components: {Base: }}}\nglobals: [{object: H, name: hero}]\npools: [item]");

    private static Map.Entry<String, List<String>> versions(String name, String... texts) {
        return Map.entry(name, List.of(texts));
    }

    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("edit.seeds", 3));
    }

    private void write(String name, String text) throws IOException {
        project.source(name, text);
        if (text.isEmpty()) {
            project.delete("src/main/java/game/" + name + ".java");
        }
    }

    private void writeFirstVersions() throws IOException {
        project.settings("treeShakeUnused: true")
                .prefab("item", "components: {Item: }")
                .scene(SCENES.get(0));
        for (String name : VERSIONS.keySet()) {
            write(name, VERSIONS.get(name).get(0));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void equalsACleanBuildAfterEveryEdit(long seed) throws IOException {
        Random random = new Random(seed * 7919);
        Generator warm = new Generator(project.project(), stage -> {});
        List<String> names = List.copyOf(VERSIONS.keySet());
        List<String> sinceLastGood = new ArrayList<>();
        int good = 0;
        writeFirstVersions();
        for (int step = 0; step < 30; step++) {
            if (warm.build().failed()) {
                assertThat(project.run(Generator::build).failed())
                        .as("step " + step)
                        .isTrue();
                for (String name : sinceLastGood) {
                    write(name, VERSIONS.get(name).get(0));
                }
                continue;
            }
            project.assertEqualsACleanBuild();
            good++;
            sinceLastGood.clear();
            do {
                String name = names.get(random.nextInt(names.size()));
                write(
                        name,
                        VERSIONS.get(name).get(random.nextInt(VERSIONS.get(name).size())));
                sinceLastGood.add(name);
            } while (random.nextInt(3) == 0);
            if (random.nextInt(4) == 0) {
                project.scene(SCENES.get(random.nextInt(SCENES.size())));
            }
        }
        assertThat(good).isGreaterThan(10);
    }

    @Test
    void compilesOnlyWhatAnEditCanReach() throws IOException {
        List<String> stages = new ArrayList<>();
        Generator warm = new Generator(project.project(), stages::add);
        writeFirstVersions();
        project.settings("");
        assertThat(warm.build().diagnostics()).isEmpty();
        stages.clear();
        write("Rules", VERSIONS.get("Rules").get(1));
        assertThat(warm.build().diagnostics()).isEmpty();
        write("Limits", VERSIONS.get("Limits").get(1));
        assertThat(warm.build().diagnostics()).isEmpty();
        assertThat(stages)
                .filteredOn(stage -> stage.startsWith("Compiling"))
                .containsExactly("Compiling 1 file", "Compiling 1 file", "Compiling 2 files", "Compiling 3 files");
    }

    @Test
    void editOfOnlyASuperclassesCodeBringsAndEndsARollbackWarning() throws IOException {
        Generator warm = new Generator(project.project(), stage -> {});
        String base = "class Base extends Behaviour { int heat; void burn() { %s } }";
        project.scene("objects: {}")
                .source("Base", base.formatted(""))
                .source("Car", "class Car extends Base { protected void onSimulate(float dt) { burn(); } }");
        assertThat(warm.build().diagnostics()).isEmpty();

        project.source("Base", base.formatted("heat++;"));
        for (int build = 0; build < 2; build++) {
            assertThat(warm.build().diagnostics())
                    .singleElement()
                    .asString()
                    .contains("warning: onSimulate changes Base.heat");
        }
        project.source("Base", base.formatted("if (isHost()) heat++;"));
        assertThat(warm.build().diagnostics()).isEmpty();
    }

    @Test
    void errorThatComesFromAStaleConstantIsNotReported() throws IOException {
        Generator warm = new Generator(project.project(), stage -> {});
        String user = "class User { void go(int i) { switch (i) { case C.Z: case %s: } } }";
        project.source("A", "class A { static final int X = 5; }")
                .source("B", "class B { static final int Y = A.X + 1; }")
                .source("C", "class C { static final int Z = B.Y + 1; }")
                .source("User", user.formatted(9));
        assertThat(warm.build().diagnostics()).isEmpty();
        project.source("A", "class A { static final int X = 7; }").source("User", user.formatted(7));
        assertThat(warm.build().diagnostics()).isEmpty();
        project.assertEqualsACleanBuild();
    }
}
