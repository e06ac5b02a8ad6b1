package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.Root;
import dev.scenewire.SceneLoadException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest extends ProjectTest {
    private static final String TYPES = """
            public enum Mode { EASY, HARD { }, Odd, ODD }
            public record Spot(int x, float y) {}
            public record Box<T>(T item) {}
            public record Tree(String name, List<Tree> kids) {}
            public record Endless<T>(Endless<List<T>> next) {}
            private enum Secret { A }
            """;

    // A field's type, its value in YAML, and what the loaded value prints as.
    private static final List<String[]> CASES =
            """
            boolean | TRUE | true
            Boolean | no | false
            byte | -128 | -128
            Short | 0x7fff | 32767
            char | é | é
            Character | ' ' | \s
            int | 007 | 7
            int | "42" | 42
            Integer | 1_000_000 | 1000000
            Integer | ~ | null
            long | -9223372036854775808 | -9223372036854775808
            Long | 0o17 | 15
            float | 0.1 | 0.1
            Float | -.inf | -Infinity
            double | 1E3 | 1000.0
            Double | -0.0 | -0.0
            double | .NaN | NaN
            String | no | no
            String | 007 | 007
            String | 1.10 | 1.10
            String | 'null' | null
            String | 硬币 😀 | 硬币 😀
            Mode | hard | HARD
            Mode | Odd | Odd
            java.time.DayOfWeek | monday | MONDAY
            Spot | {y: 2, x: 1} | Spot[x=1, y=2.0]
            Spot | [3, 4] | Spot[x=3, y=4.0]
            Box<Spot> | {item: [1, 2]} | Box[item=Spot[x=1, y=2.0]]
            Box<? extends Mode> | [easy] | Box[item=EASY]
            Tree | {name: a, kids: [{name: b, kids: []}]} | Tree[name=a, kids=[Tree[name=b, kids=[]]]]
            int[][] | [[1, 2], [], null] | [[1, 2], [], null]
            List<String>[] | [[a], [b]] | [[a], [b]]
            List<Integer> | [1, null] | [1, null]
            List<Byte> |  | []
            List<Long> | null | null
            ArrayList<List<? extends Mode>> | [[easy]] | [[EASY]]
            Set<Character> | [b, a, b] | [b, a]
            Map<Mode, List<Float>> | {hard: [1], easy: []} | {HARD=[1.0], EASY=[]}
            HashMap<String, Boolean> | {null: on} | {null=true}
            """.lines().map(line -> line.split(" \\| ")).toList();

    @ParameterizedTest
    @ValueSource(strings = {"public", "@Serialized private"})
    void everyTypeLoadsAsWritten(String access) {
        project.behaviour("Holder", TYPES + eachCase(i -> access + " " + CASES.get(i)[0] + " f" + i + ";"))
                .scene("objects:\n A:\n  components:\n   Holder:\n"
                        + eachCase(i -> "    f" + i + ": " + CASES.get(i)[1]));
        Object holder = main(project.buildAndLoad(), "A");
        for (int i = 0; i < CASES.size(); i++) {
            assertThat(Arrays.deepToString(new Object[] {read(holder, "f" + i)}))
                    .as(String.join(" ", CASES.get(i)))
                    .isEqualTo("[" + CASES.get(i)[2] + "]");
        }
    }

    private static String eachCase(IntFunction<String> line) {
        return IntStream.range(0, CASES.size()).mapToObj(line).collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            byte; 128; '128' is out of range for Holder.f | write a number from -128 to 127
            long; 9223372036854775808; out of range
            float; 1e39; out of range
            float; 1e-50; out of range
            int; 1.5; Holder.f must be a whole number, but is '1.5'
            int; ~; Holder.f must be of type int
            double; "1,5"; must be a number
            float; 1f; must be a number
            boolean; maybe; must be true or false
            char; ab; must be one character
            String; [a]; must be text, but is a list
            Mode; eazy; Mode has no constant 'eazy' | did you mean 'EASY'?
            Mode; odd; matches several constants of Mode: Odd, ODD
            Spot; {x: 1}; this Spot lacks y
            Spot; {x: 1, yy: 2}; unknown key 'yy' in Spot | did you mean 'y'?
            Spot; [1]; must be a Spot
            List<String>; a; must be a list
            Map<Integer, String>; {1: a, 01: b}; duplicate key '01'
            List; []; no way to write a List
            java.time.Duration; 1s; no way to write a Duration
            Missing; 1; the type Missing cannot be found
            Box; [1]; nothing says what T stands for
            Endless<String>; ~; is made of over 200 types
            Secret; A; Secret is not visible to the generated code in game | make it public
            Holder; {x: 1}; must be the path of an object
            Holder; .; there is no object '.'
            Runnable; A; 'A' has no component that is a Runnable
            """)
    void wrongValueIsOneErrorThatNamesItsCause(String type, String value, String message) {
        project.behaviour("Holder", TYPES + "public " + type + " f;")
                .scene("objects:\n A:\n  components:\n   Holder:\n    f: " + value);
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("main.scene.yaml:5:")
                .contains(message);
    }

    @Test
    void referencesPointAtObjectsAndComponentsInAnyOrder() {
        project.source("Job", "public class Job implements Runnable { public void run() {} }")
                .source("Chore", "public class Chore implements Runnable { public void run() {} }")
                .behaviour("Holder", """
                        public record Link(Holder to) {}
                        public Holder self; public SceneObject folder; public Runnable chosen;
                        @Serialized Map<String, Link> links; public Job[] jobs;""")
                .scene("""
                        objects:
                          A:
                            components:
                              Holder:
                                self: A
                                folder: B
                                chosen: {object: B/C, component: Chore}
                                links: {me: {to: A}}
                                jobs: [B/C]
                          B: {children: {C: {components: {Job: , Chore: }}}}
                        """);
        Root root = project.buildAndLoad();
        Object holder = main(root, "A");
        assertThat(read(holder, "self")).isSameAs(holder);
        assertThat(read(holder, "folder")).isSameAs(root.world().find("B"));
        assertThat(read(holder, "chosen"))
                .isSameAs(root.world().find("B/C").components().get(1));
        assertThat(read(holder, "links")).hasToString("{me=Link[to=" + holder + "]}");
        assertThat((Object[]) read(holder, "jobs")).containsExactly(main(root, "B/C"));
    }

    @Test
    void inheritedFieldsAreSetThroughHiddenAndGenericAncestors() throws ReflectiveOperationException {
        project.source("lib.Base", "class Base<T> extends Behaviour { @Serialized private T value; public int level; }")
                .source("lib.Open", "public class Open<U> extends Base<List<U>> { public long size = 1; }")
                .source("Leaf", "public class Leaf extends game.lib.Open<Integer> { private String size = \"own\"; }")
                .scene("objects: {A: {components: {Leaf: {value: [1, 2], level: 3, size: 4}}}}");
        Object leaf = main(project.buildAndLoad(), "A");
        assertThat(read(leaf, "value")).isEqualTo(List.of(1, 2));
        assertThat(read(leaf, "level")).isEqualTo(3);
        assertThat(read(leaf, "size")).isEqualTo("own");
        assertThat(leaf.getClass().getField("size").get(leaf)).isEqualTo(4L);
    }

    @Test
    void recordThatRefusesItsValueNamesTheFieldAndObject() {
        project.behaviour("Holder", """
                        public record Age(int years) { public Age { if (years < 0) throw new IllegalArgumentException("negative"); } }
                        public Age age;""")
                .scene("objects: {A: {components: {Holder: {age: [-1]}}}}")
                .build();
        assertThatThrownBy(project::load)
                .isInstanceOf(SceneLoadException.class)
                .hasMessageContainingAll("Holder.age on A", "negative");
    }
}
