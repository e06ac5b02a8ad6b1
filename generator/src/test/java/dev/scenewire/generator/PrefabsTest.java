package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.call;
import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.scenewire.Behaviour;
import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrefabsTest extends ProjectTest {
    @BeforeEach
    void writeCar() {
        project.behaviour("Car", "public Wheel wheel; public List<Integer> gears; @WirePool private Engine engine;")
                .behaviour("Wheel", "public int size; public String maker; public SceneObject mount;")
                .behaviour("Engine", "")
                .prefab("engine", "components: {Engine: }")
                .prefab("parts/wheel", "components: {Wheel: {size: 15, maker: stock, mount: .}}")
                .prefab("car", """
                        components: {Car: {wheel: Front, gears: [1, 2]}}
                        children:
                          Front: {prefab: parts/wheel, components: {Wheel: {size: 16}}}
                          Spare: {prefab: wheel, active: false}
                        """);
    }

    @Test
    void overridesLayerAndEachPathStartsAtItsOwnFile() {
        Root root = project.scene("""
                        objects:
                          Plain: {prefab: car}
                          Tuned:
                            prefab: car
                            children:
                              Front: {components: {Wheel: {maker: custom, mount: Plain}}}
                              Extra:
                        pools: [engine]
                        """).buildAndLoad();
        Object plain = main(root, "Plain");
        Object tuned = main(root, "Tuned");
        assertThat(read(plain, "wheel")).isSameAs(main(root, "Plain/Front"));
        assertThat(read(plain, "wheel.mount")).isSameAs(root.world().find("Plain/Front"));
        assertThat(read(plain, "wheel.maker")).isEqualTo("stock");
        assertThat(read(tuned, "wheel.maker")).isEqualTo("custom");
        assertThat(read(tuned, "wheel.size")).isEqualTo(16);
        assertThat(read(tuned, "wheel.mount")).isSameAs(root.world().find("Plain"));
        assertThat(read(tuned, "gears")).isEqualTo(List.of(1, 2)).isNotSameAs(read(plain, "gears"));
        assertThat(root.world().find("Tuned").children())
                .map(SceneObject::name)
                .containsExactly("Front", "Spare", "Extra");
        assertThat(root.world().find("Tuned/Spare").isActive()).isFalse();
    }

    @Test
    void factoryBuildsFillsAndStartsAFreshProductEachTime() {
        Root root = project.scene("objects: {Garage: }\npools: [engine]\nfactories: [car]")
                .buildAndLoad();
        assertThat(root.world().find("Pool")).isNull();
        Behaviour first = (Behaviour) call(root, "createCar", root.world().find("Garage"));
        assertThat(Trace.lines())
                .containsExactly("Garage/car/Pool/Engine_0", "Garage/car", "Garage/car/Front", "Garage/car/Spare");
        Behaviour second = (Behaviour) call(root, "createCar", (Object) null);
        assertThat(second.object().parent()).isNull();
        assertThat(second.root()).isSameAs(root);
        assertThat(read(second, "engine")).isNotNull().isNotSameAs(read(first, "engine"));
        first.destroy();
        root.world().tick(0);
        assertThat(((Behaviour) read(first, "engine")).isDestroyed()).isTrue();
        assertThatIllegalArgumentException().isThrownBy(() -> call(root, "createCar", first.object()));
    }

    @Test
    void respawnOnDestroyDoesNotKeepAClosingWorldAlive() {
        Root root = project.behaviour("Weed", "protected void onDestroy() { root().createWeed(null); }")
                .prefab("weed", "components: {Weed: }")
                .scene("objects: {First: {prefab: weed}}\nfactories: [weed]")
                .buildAndLoad();
        root.world().close();
        assertThat(Trace.lines()).containsExactly("First");
        assertThat(root.world().objects()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n\n", "\uFEFF", "# components: {Wheel: }\n", "---\n"})
    void emptyPrefabIsOneErrorWhetherOrNotItIsUsed(String text) {
        project.prefab("used", text).prefab("unused", text).scene("objects: {A: {prefab: used}}\nfactories: [used]");
        assertThat(project.problems())
                .hasSize(2)
                .allSatisfy(error -> assertThat(error)
                        .contains("used.prefab.yaml:1:1: error: this prefab is empty", "write 'components: {}'"));
    }

    @Test
    void prefabThatContainsItselfIsReportedWithItsCycle() {
        project.prefab("a", "children: {B: {prefab: b}}").prefab("b", "prefab: a");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("prefabs/b.prefab.yaml:1:9: error: the prefab 'a' contains itself: a -> b -> a");
    }

    @Test
    void mistakeInAPrefabIsReportedOnceHoweverOftenItIsUsed() {
        project.prefab("flat", "components: {Wheel: {mount: Nowhere}}")
                .scene("objects: {A: {prefab: flat}, B: {prefab: flat}}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("flat.prefab.yaml:1:29", "no object 'Nowhere'");
    }
}
