package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import dev.scenewire.generator.report.Explanation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScenesTest extends ProjectTest {
    @BeforeEach
    void linkTwoScenes() {
        project.file("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main, menu]\ntreeShakeUnused: true")
                .source("Shared", "public class Shared extends Behaviour { @WirePool Item item; }")
                .source("Item", "public class Item { public int size; }")
                .source(
                        "Button",
                        "public class Button extends MenuBehaviour { Object use() { return root().title(); } }")
                .prefab("item", "components: {Item: {size: 3}}")
                .scene(
                        "objects: {A: {components: {Shared: }}, B: {components: {Shared: }}}\nglobals: [A]\npools: [item]")
                .file("src/main/scenewire/unlinked.scene.yaml", "{ never read")
                .file("src/main/scenewire/menu.scene.yaml", """
                        objects: {Title: {components: {Shared: , Button: }}}
                        globals: [{object: Title, name: title}]
                        pools: [item]
                        """);
    }

    @Test
    void eachHasItsOwnRootWorldAndSlots() throws ClassNotFoundException {
        ClassLoader loader = project.build().loader();
        Root main = TestProject.load(loader);
        Root menu = (Root) TestProject.call(loader.loadClass("game.MenuRoot"), "load");
        assertThat(main.world().find("Pool").children()).hasSize(2);
        assertThat(menu.world().find("Pool").children()).hasSize(1);
        assertThat(TestProject.read(TestProject.call(menu, "title"), "item.size"))
                .isEqualTo(3);
    }

    @Test
    void eachIsShakenByItself() {
        project.build().run(Generator::generate);
        Map<String, Explanation> scenes = project.run(Generator::explain).scenes();
        assertThat(scenes.get("main").data().get("accessors")).isEqualTo(List.of());
        assertThat(scenes.get("menu").data().get("accessors")).isEqualTo(List.of("title"));
    }

    @Test
    void behaviourOfOneSceneWarnsInTheOther() {
        assertThat(project.scene("objects: {A: {components: {Button: }}}").problems())
                .singleElement()
                .asString()
                .contains("warning: Button extends MenuBehaviour, so its root() fails in main.scene.yaml");
    }
}
