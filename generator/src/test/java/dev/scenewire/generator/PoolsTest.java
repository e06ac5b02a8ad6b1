package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Behaviour;
import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PoolsTest extends ProjectTest {
    /** A behaviour with a pooled field {@code f0}, {@code f1} and so on of each type, and a prefab of its name. */
    private void type(String name, String... held) {
        StringBuilder fields = new StringBuilder("public int number; public SceneObject target;");
        for (int i = 0; i < held.length; i++) {
            fields.append("\n@WirePool private ")
                    .append(held[i])
                    .append(" f")
                    .append(i)
                    .append(";");
        }
        project.behaviour(name, fields.toString()).prefab(name, "components: {" + name + ": {number: 1}}");
    }

    private void scene(String pools, String... held) {
        type("User", held);
        project.scene("objects: {U: {prefab: User}}\npools: [" + pools + "]");
    }

    @Test
    void typeNeverAskedForHasNoSlotAndNoCode() throws IOException {
        type("Spare");
        scene("Spare");
        assertThat(project.buildAndLoad().world().find("Pool")).isNull();
        assertThat(project.explained().get("pools")).isEqualTo(Map.of());
        for (String file : List.of("MainRoot.java", "MainWiring.java")) {
            assertThat(Files.readString(project.project().generatedSources().resolve("game/" + file)))
                    .doesNotContain("Spare");
        }
    }

    @Test
    void nestedFieldsMultiply() {
        type("A");
        type("B", "A", "A");
        type("C", "B");
        scene("C, B, A", "C", "C", "C", "C", "C");
        assertThat(project.explained().get("pools")).isEqualTo(Map.of("game.C", 5L, "game.B", 5L, "game.A", 10L));
        assertThat((Object[]) read(project.buildAndLoad(), "aPool"))
                .hasSize(10)
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    @Test
    void diamondAddsUpAndIsExplained() {
        type("Shared");
        type("Left", "Shared", "Shared");
        type("Right", "Shared", "Shared", "Shared");
        type("Top", "Left", "Right");
        scene("Top, Left, Right, Shared", "Top");
        assertThat(project.run(Generator::explain).explanationText())
                .contains("game.Shared: 5 = 3 in each of 1 Right + 2 in each of 1 Left");
        project.buildAndLoad();
        assertThat(Trace.lines())
                .containsExactly(
                        "Pool/Shared_0",
                        "Pool/Shared_1",
                        "Pool/Shared_2",
                        "Pool/Shared_3",
                        "Pool/Shared_4",
                        "Pool/Left_0",
                        "Pool/Right_0",
                        "Pool/Top_0",
                        "U");
    }

    @Test
    void inheritedInactiveHandPlacedAndInstanceFieldsAllCount() {
        type("Y");
        type("X", "Y");
        project.source("Heir", "public class Heir extends X { @WirePool private Y f0; }")
                .source("Game", "public class Game extends Instance { @WirePool Y y; }")
                .scene("objects: {A: {prefab: X}, B: {active: false, components: {Heir: }}}\npools: [X, Y]");
        assertThat(project.explained().get("pools")).isEqualTo(Map.of("game.Y", 4L));
        assertThat(read(project.buildAndLoad().instance(), "y")).isNotNull();
    }

    @Test
    void valuesReachOnlyTheFieldsOwnInstanceAtAnyDepth() {
        type("Y");
        type("X", "Y");
        type("User", "X", "X");
        project.prefab("tuned", "components: {User: {f0: {number: 2, f0: {number: 3, target: .}}}}")
                .scene(
                        "objects: {U: {prefab: tuned, components: {User: {f0: {target: Far, f0: {number: 4}}}}}, Far: }\npools: [X, Y]");
        Root root = project.buildAndLoad();
        Object user = main(root, "U");
        assertThat(List.of("f0.number", "f0.f0.number", "f1.number", "f1.f0.number"))
                .map(chain -> read(user, chain))
                .containsExactly(2, 4, 1, 1);
        assertThat(read(user, "f0.target")).isSameAs(root.world().find("Far"));
        assertThat(read(user, "f0.f0.target")).isSameAs(root.world().find("U"));
    }

    @Test
    void supertypeFieldTakesTheOneRegisteredSubtype() {
        type("A");
        type("B");
        scene("A", "Behaviour");
        assertThat(read(main(project.buildAndLoad(), "U"), "f0").getClass().getName())
                .isEqualTo("game.A");
        scene("A, B", "Behaviour");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("User.java:4:", "several pooled types", "game.A, game.B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A, B, C, Free, Above", "Above, C, Free, B, A"})
    void everyTypeOnACycleIsExcludedInAnyOrder(String order) {
        type("A", "B");
        type("B", "C", "Free");
        type("C", "A");
        type("Free");
        type("Above", "A");
        scene(order, "A", "Above", "Free");
        assertThat(project.problems()).singleElement().asString().containsPattern("A -> B -> C -> A|C -> A -> B -> C");
        assertThat(project.explained().get("pools")).isEqualTo(Map.of("game.Free", 1L, "game.Above", 1L));
    }

    @Test
    void typeThatHoldsItselfIsACycle() {
        type("A", "A");
        scene("A");
        assertThat(project.problems()).singleElement().asString().contains("error", "A -> A");
    }

    @Test
    void unregisteredTypeWarnsOncePerDeclaration() {
        type("Y");
        type("X", "Y");
        project.source("Heir", "public class Heir extends X {}")
                .scene("objects: {A: {prefab: X}, B: {prefab: X}, C: {components: {Heir: }}}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("X.java:4:", "warning", "X.f0", "under 'pools'");
        assertThat(read(main(project.load(), "A"), "f0")).isNull();
    }

    @Test
    void fieldsThatCannotBeFilledAreErrors() {
        project.behaviour(
                "Odd", "@WirePool static Odd a;\n@WirePool final Odd b = null;\n@WirePool Odd[] c;\n@WirePool int d;");
        assertThat(project.problems())
                .map(text -> text.replaceAll(".*Odd.java:(\\d+):.* cannot be (.*) \\|.*", "$1 $2"))
                .containsExactly("3 static", "4 final", "5 an array", "6 a primitive");
    }

    @Test
    void objectNamedPoolIsRefusedOnlyWhereSlotsNeedTheName() {
        type("A");
        type("User", "A");
        project.scene("objects: {Pool: }\npools: [A]").build();
        project.scene("objects: {Pool: {prefab: User}}\npools: [A]");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("main.scene.yaml:1:11", "rename this object");
    }

    @Test
    void compiledClassesThatDisagreeAreWarnedOfAndFilledAsFarAsTheyCan() throws IOException {
        type("A");
        scene("A", "A");
        byte[] withOneField =
                Files.readAllBytes(project.build().project().classes().resolve("game/User.class"));
        scene("A", "A", "A");
        project.build().file("target/classes/game/User.class", withOneField);
        assertThat(project.messages(Generator::afterCompile))
                .singleElement()
                .asString()
                .contains("warning", "User.f1 stays empty");
        assertThat(read(main(project.load(), "U"), "f0")).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void randomGraphsMatchACountByHand(int seed) {
        Random random = new Random(seed);
        List<List<Integer>> held = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            held.add(
                    i == 0
                            ? List.of()
                            : random.ints(random.nextInt(4), 0, i).boxed().toList());
            names.add("T" + i);
            type("T" + i, held.get(i).stream().map(names::get).toArray(String[]::new));
        }
        Collections.shuffle(names, random);
        scene(String.join(", ", names), "T7", "T6", "T7", "T3");
        Map<String, Long> expected = new TreeMap<>();
        List.of(7, 6, 7, 3).forEach(type -> countByHand(type, held, expected));
        assertThat(project.explained().get("pools")).isEqualTo(expected);

        Root root = project.buildAndLoad();
        Set<Object> owned = new HashSet<>();
        for (SceneObject slot : root.world().find("Pool").children()) {
            Object holder = slot.components().get(0);
            for (int i = 0; i < held.get(slot.name().charAt(1) - '0').size(); i++) {
                Behaviour instance = (Behaviour) read(holder, "f" + i);
                assertThat(owned.add(instance)).as("one owner").isTrue();
                assertThat(Trace.lines()).containsSubsequence(instance.object().path(), slot.path());
            }
        }
        assertThat(owned)
                .hasSize(expected.values().stream().mapToInt(Long::intValue).sum() - 4);
    }

    private static void countByHand(int type, List<List<Integer>> held, Map<String, Long> counts) {
        counts.merge("game.T" + type, 1L, Long::sum);
        held.get(type).forEach(inner -> countByHand(inner, held, counts));
    }

    @Test
    void chainOfFiveThousandTypesHitsNoLimit() {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < 5_000; i++) {
            names.add("T" + i);
            type("T" + i, i == 4_999 ? new String[0] : new String[] {"T" + (i + 1)});
        }
        scene(String.join(", ", names), "T0");
        project.buildAndLoad();
        assertThat(Trace.lines()).hasSize(5_001).startsWith("Pool/T4999_0").endsWith("Pool/T0_0", "U");
    }

    @Test
    void hundredThousandSlotsHitNoLimit() {
        type("T0");
        for (int i = 1; i <= 5; i++) {
            type("T" + i, Collections.nCopies(10, "T" + (i - 1)).toArray(String[]::new));
        }
        scene("T0, T1, T2, T3, T4, T5", "T5");
        assertThat(project.buildAndLoad().world().find("Pool/T0_99999")).isNotNull();
        assertThat(Trace.lines()).hasSize(111_112);
    }
}
