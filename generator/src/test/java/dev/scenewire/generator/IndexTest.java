package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.index.SourceParser;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.weaver.ClassPath;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class IndexTest extends ProjectTest {
    @Test
    void sourcesResolveAsJavacResolvesThem() throws IOException {
        project.source("a.Base", """
                        public class Base<T> { public enum Mode { X } private enum Hidden { Y } protected static class Kin {} T t; }""")
                .source("a.Hidden", "public class Hidden { public interface Api { class Inside {} } }")
                .source("a.Process", "public class Process {}")
                .source("Date", "public class Date {}")
                .source("Tricky", """
                        import game.a.*;
                        import game.a.Process;
                        import static game.a.Hidden.*;
                        import static java.util.Map.Entry;
                        public class Tricky<K> extends Base<String> implements Api {
                            Mode inherited; Hidden notThePrivateOne; Inside fromInterface; Date sibling; Process imported;
                            Entry<K, ? super int[]>[] entry; java.util.Map.Entry<?, ?> full; Tricky.Mode throughHeir;
                            int a[], b; @Serialized List<String> c; @dev.scenewire.WirePool Tricky<Date> d;
                            record Pair<A>(A left, Inner right, int... rest) { static int count; }
                            static class Inner extends Tricky<Inner> { Pair<Mode> pair; Inner() {} }
                            class Bound {}
                            enum Kind { A(1) { }, B(2); static final Kind DEFAULT = A; Kind(int n) {} }
                        }""")
                .build();
        List<Path> classPath = new ArrayList<>(project.classPath);
        classPath.add(project.project().classes());
        assertIndexesAgree(project.folder, classPath);
    }

    @Test
    void generatorsOwnSourcesResolveAsJavacResolvedThem() throws IOException {
        List<Path> classPath = Arrays.stream(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
        assertIndexesAgree(Path.of("").toAbsolutePath(), classPath);
    }

    private static void assertIndexesAgree(Path folder, List<Path> classPath) throws IOException {
        try (ClassPath classes = ClassPath.open(classPath)) {
            List<SourceText> texts = SourceText.readAll(
                    folder, List.of(folder.resolve("src/main/java")), StandardCharsets.UTF_8, problem -> {});
            ProjectIndex sources = new ProjectIndex(new SourceParser().parse(texts), classes);
            ProjectIndex compiled = new ProjectIndex(List.of(), classes);
            assertThat(sources.projectTypes()).hasSizeGreaterThan(10);
            for (TypeInfo type : sources.projectTypes()) {
                assertThat(facts(type))
                        .isEqualTo(facts(compiled.find(type.name()).orElseThrow()));
            }
        }
    }

    private static List<Object> facts(TypeInfo type) {
        boolean isClass = type.kind() == TypeInfo.Kind.CLASS;
        return List.of(
                type.className(),
                type.kind(),
                type.access(),
                isClass && type.access() == TypeInfo.Access.PUBLIC && type.hasDefaultConstructor(),
                isClass ? type.supertypes() : List.of(),
                type.constants(),
                type.fields().stream()
                        .map(field -> List.of(field.name(), field.type(), field.isPooled()))
                        .toList());
    }

    @Test
    void shortNamePrefersTheProjectsPackageAndOtherwiseMustBeUnique() {
        project.source("a.Door", "public class Door {}")
                .source("b.Door", "public class Door {}")
                .scene("objects: {A: {components: {Door: }}}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("matches several classes: game.a.Door, game.b.Door");
        project.source("Door", "public class Door {}");
        assertThat(main(project.buildAndLoad(), "A").getClass().getName()).isEqualTo("game.Door");
    }

    @Test
    void projectsClassesMayShareNamesWithThoseOfGeneratedCode() {
        for (String name : List.of("Object", "Override", "Exception", "Root", "Log", "Wiring", "ArrayList")) {
            project.source(name, "public class " + name + " { public List<Integer> items; }");
        }
        project.scene(
                "objects: {A: {components: {Object: , Root: , Log: , Wiring: , ArrayList: {items: [1]}}}}\nglobals: [{object: A, component: Root}]");
        assertThat(project.buildAndLoad().world().find("A").components()).hasSize(5);
    }

    @Test
    void classWithAGeneratedNameIsReportedAtItsDeclaration() {
        project.source("MainRoot", "public class MainRoot {}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("src/main/java/game/MainRoot.java:2:1")
                .contains("rename");
    }

    @Test
    void syntaxErrorIsReportedAloneAndNotAsTheFieldsThatItHides() {
        project.source("Broken", "public class Broken { void f() { public int size; }")
                .scene("objects: {A: {components: {Broken: {size: 1, gone: 2}}}}");
        assertThat(project.problems())
                .isNotEmpty()
                .allMatch(text -> text.startsWith("src/main/java/game/Broken.java:2:"));
    }

    @Test
    void inheritanceCycleInHalfWrittenCodeEnds() {
        project.source("A", "public class A extends B { Gone x; }")
                .source("B", "public class B extends A {}")
                .scene("objects: {A: {components: {A: }}}");
        assertThat(project.problems()).anyMatch(text -> text.contains("cyclic inheritance"));
    }

    @Test
    void reusedGeneratorSeesEachEdit() {
        Generator generator = new Generator(project.project(), stage -> {});
        project.behaviour("Sign", "public int a;").scene("objects: {A: {components: {Sign: {b: 1}}}}");
        assertThat(generator.build().failed()).isTrue();
        project.behaviour("Sign", "public int b;");
        assertThat(generator.build().diagnostics()).isEmpty();
        assertThat(read(main(project.load(), "A"), "b")).isEqualTo(1);
    }
}
