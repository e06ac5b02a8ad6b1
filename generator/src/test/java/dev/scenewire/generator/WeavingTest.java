package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.TRACE;
import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.FixedUpdateSubscriber;
import dev.scenewire.PreRenderSubscriber;
import dev.scenewire.Root;
import dev.scenewire.SceneLoadException;
import dev.scenewire.UpdateSubscriber;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeavingTest extends ProjectTest {
    /** What an IDE's own compiler does. */
    private static void compileUnwoven(TestProject project, String name) {
        Path classes = project.project().classes();
        String classPath = classes
                + File.pathSeparator
                + project.classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        String source =
                project.folder.resolve("src/main/java/game/" + name + ".java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", classPath, "-d", classes.toString(), source))
                .isZero();
    }

    @Test
    void exactlyTheClassesThatOverrideACallbackSubscribe() {
        Root root = project.source(
                        "Mover",
                        "public class Mover<T> extends Behaviour { protected void onUpdate(float dt) { " + TRACE
                                + "(object().name()); } }")
                .source("Heir", "public class Heir extends Mover<String> { public void onPreRender() {} }")
                .source(
                        "Overload",
                        "public class Overload extends Behaviour { void onUpdate(double dt) {} void onFixedUpdate() {} }")
                .source(
                        "Stepper",
                        "public class Stepper extends Behaviour { protected void onFixedUpdate(float dt) {} }")
                .source("Plain", "public class Plain { public void onUpdate(float dt) {} }")
                .scene(
                        "objects: {A: {components: {Mover: }}, B: {components: {Heir: }}, C: {components: {Overload: }}, D: {components: {Stepper: }}, E: {components: {Plain: }}}")
                .buildAndLoad();
        assertThat(main(root, "A").getClass().getGenericInterfaces()).containsExactly(UpdateSubscriber.class);
        assertThat(main(root, "B").getClass().getInterfaces()).containsExactly(PreRenderSubscriber.class);
        assertThat(main(root, "C").getClass().getInterfaces()).isEmpty();
        assertThat(main(root, "D").getClass().getInterfaces()).containsExactly(FixedUpdateSubscriber.class);
        assertThat(main(root, "E").getClass().getInterfaces()).isEmpty();
        root.world().tick(0.1f);
        assertThat(Trace.lines()).containsExactly("A", "B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Base", "Leaf", "Spawned", "Data"})
    void classThatMissedTheWeaverStopsTheLoadByName(String name) {
        project.behaviour("Base", "")
                .source("Leaf", "public class Leaf extends Base {}")
                .behaviour("Spawned", "")
                .source("Data", "public class Data { @Serialized private int x; }")
                .prefab("spawned", "components: {Spawned: }")
                .scene("objects: {A: {components: {Leaf: , Data: {x: 1}}}}\nfactories: [spawned]")
                .build();
        compileUnwoven(project, name);
        assertThatThrownBy(project::load)
                .isInstanceOf(SceneLoadException.class)
                .hasMessageStartingWith("game." + name + " was compiled but not woven")
                .hasMessageContaining("scenewire build");
        assertThat(Trace.lines()).isEmpty();
    }

    @Test
    void libraryWorksOnceItIsWovenAndIsRefusedBefore() {
        TestProject library = new TestProject(temp.resolve("library"))
                .source(
                        "Lamp",
                        "public class Lamp extends Behaviour { public enum Hue { RED } @Serialized private List<Hue> hues; }");
        compileUnwoven(library, "Lamp");
        project.classPath.add(library.project().classes());
        project.scene("objects: {A: {components: {Lamp: {hues: [red]}}}}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("game.Lamp, whose library was built without the weaver");
        assertThat(library.messages(Generator::weaveLibrary)).isEmpty();
        assertThat(read(main(project.buildAndLoad(), "A"), "hues")).hasToString("[RED]");
    }

    @Test
    void syncedMembersFollowALibrarysAndItsChangeAsksForABuild() {
        String sync = " @dev.scenewire.net.Sync public int ";
        TestProject library = new TestProject(temp.resolve("library"));
        compileUnwoven(library.source("Lamp", "public class Lamp extends Behaviour {" + sync + "watts; }"), "Lamp");
        assertThat(library.messages(Generator::weaveLibrary)).isEmpty();
        project.classPath.add(library.project().classes());
        project.source(
                        "Torch",
                        "public class Torch extends Lamp {" + sync
                                + "fuel; protected void onStart() { fuel = ++watts; } }")
                .scene("objects: {A: {components: {Torch: {watts: 4}}}}");
        assertThat(read(main(project.buildAndLoad(), "A"), "fuel")).isEqualTo(5);

        compileUnwoven(
                library.source("Lamp", "public class Lamp extends Behaviour {" + sync + "watts, hue; }"), "Lamp");
        assertThat(library.messages(Generator::weaveLibrary)).isEmpty();
        assertThatThrownBy(project::load)
                .hasMessageStartingWith("Torch was built against an ancestor with other @Sync fields");
    }

    @Test
    void loadingASceneOrAPrefabWritesPastTheWrappers() {
        String hook = "@dev.scenewire.wrap.Change(\"changed\") ";
        Root root = project.source(
                        "Tank",
                        "public class Tank extends Behaviour { " + hook + "public int open; " + hook
                                + "@Serialized private int closed; void changed(int before, int now) { " + TRACE
                                + "(before + \">\" + now); } protected void onStart() { open++; closed++; } }")
                .prefab("tank", "components: {Tank: {open: 5, closed: 7}}")
                .scene("objects: {A: {components: {Tank: {open: 1, closed: 3}}}}\nfactories: [tank]")
                .buildAndLoad();
        TestProject.call(root, "createTank", (Object) null);
        assertThat(Trace.lines()).containsExactly("1>2", "3>4", "5>6", "7>8");
    }

    @Test
    void wrapperOnALocalVariableIsAnError() {
        project.source(
                "Tank",
                "import dev.scenewire.wrap.*; public class Tank { void fill() {\n"
                        + "@SuppressWarnings(\"x\") @Full int level = 1; }\n"
                        + "@CodeGenerator(value = Wrap.PROPERTY_SET, callback = \"x\") @interface Full {} }");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("src/main/java/game/Tank.java:3:24: error: @Full is on a local variable");
    }

    @Test
    void classThatCannotBeWovenFailsByNameAndNothingIsWritten() throws IOException {
        project.source("Alpha", "public class Alpha extends Behaviour {}")
                .source("Orphan", "public class Orphan extends Gone {} class Gone {}");
        compileUnwoven(project, "Alpha");
        compileUnwoven(project, "Orphan");
        Files.delete(project.project().classes().resolve("game/Gone.class"));
        Map<String, String> before =
                project.file("target/classes/game/Junk.class", "junk").snapshot(true);
        assertThat(project.messages(Generator::weaveLibrary))
                .satisfiesExactly(
                        text -> assertThat(text)
                                .startsWith("game/Junk.class: error")
                                .contains("damaged"),
                        text -> assertThat(text)
                                .startsWith("game/Orphan.class: error")
                                .contains("game.Gone is not on the class path"));
        assertThat(project.snapshot(true)).isEqualTo(before);
    }
}
