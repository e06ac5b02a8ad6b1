package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** Where the Java is at fault, the fix names the Java, even if a scene is what meets it. */
class MistakesInJavaTest extends ProjectTest {
    @Test
    void sourceInAnotherEncodingIsRefusedAtItsPlace() {
        String source = "package game;\npublic class Cafe { public String name = \"café\"; }";
        project.file("src/main/java/game/Cafe.java", source.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(project.scene("objects: {A: {components: {Cafe: {name: x}}}}")
                        .problems())
                .containsExactly(
                        "src/main/java/game/Cafe.java:2:46: error: this file is not valid UTF-8 | save it as UTF-8");
    }

    @Test
    void missingImportOrMisspeltAncestorIsNamed() {
        project.file(
                        "src/main/java/game/Lamp.java",
                        "package game; public class Lamp extends Instance { @Serialized int watts; }")
                .source("Wall", "public class Wall extends MainBehavior { public Behaviour next; }")
                .scene(
                        "objects:\n  A: {components: {Lamp: {watts: 1}}}\n  B: {components: {Wall: {next: B}}}\ninstance: Lamp");
        assertThat(project.problems())
                .map(problem -> problem.substring(problem.indexOf('|') + 2))
                .containsExactly(
                        "import dev.scenewire.Serialized in src/main/java/game/Lamp.java",
                        "Wall's ancestor MainBehavior cannot be found; check that name and its import",
                        "Lamp's ancestor Instance cannot be found; check that name and its import");
    }

    @Test
    void behaviourOfAnotherSceneGetsAWarning() {
        project.file("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main, menu]")
                .behaviour("Lamp", "")
                .scene("objects: {A: {components: {Lamp: }}}")
                .file("src/main/scenewire/menu.scene.yaml", "objects: {A: {components: {Lamp: }}}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("warning: Lamp extends MainBehaviour, so its root() fails in menu.scene.yaml");
    }

    @Test
    void referenceMustFitTheFieldsTypeArguments() {
        project.source("Box", "public interface Box<T> {}")
                .source("Crate", "public class Crate<U> implements Box<U> {}")
                .source("Ints", "public class Ints extends Crate<Integer> {}")
                .source("Shelf", """
                        public class Shelf {
                            public Box<Integer> same; public Box<? extends Number> below; public Box<? super Integer> above;
                            public Box<String> open; public Box<String> other; public Box<? extends CharSequence> text;
                        }""")
                .scene("""
                        objects:
                          I: {components: {Ints: }}
                          C: {components: {Crate: }}
                          S: {components: {Shelf: {same: I, below: I, above: I, open: C, other: I, text: I}}}
                        """);
        assertThat(project.problems())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains("'I' has a Box<Integer>, and this field needs a Box<String>"),
                        second -> assertThat(second).contains("needs a Box<? extends CharSequence>"));
    }

    @Test
    void pooledCollectionGetsAFixThatCanBeFollowed() {
        project.behaviour("Rack", "@WirePool List<Rack> racks;").scene("objects: {A: {components: {Rack: }}}");
        assertThat(project.problems()).singleElement().asString().endsWith("or use a factory");
    }

    @Test
    void unusualButValidJavaIsNoMistake() {
        project.file("src/main/java/input/Key.java", "package input; public enum Key { UP }")
                .source("Key", "public enum Key { BRASS }")
                .source(
                        "Door",
                        "public class Door { public Key lock; public input.Key opens; public Door() throws Throwable {} }")
                .scene("objects: {A: {components: {Door: {lock: BRASS, opens: UP}}}}");
        assertThat(TestProject.read(TestProject.main(project.buildAndLoad(), "A"), "opens"))
                .hasToString("UP");
    }
}
