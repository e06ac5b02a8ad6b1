package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.TRACE;
import static dev.scenewire.generator.TestProject.call;
import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Log;
import dev.scenewire.Root;
import java.util.List;
import org.junit.jupiter.api.Test;

class StartupTest extends ProjectTest {
    private void instance(String name, String annotation) {
        project.source(
                name,
                annotation + " public class " + name + " extends Instance { public int lives;"
                        + "protected void onStart() { " + TRACE + "(\"" + name + "\"); }"
                        + "protected void onInstanceStart() { " + TRACE + "(\"last\"); } }");
    }

    @Test
    void startOrderIsPoolsGlobalsConstructsInstance() {
        instance("Game", "");
        Root root = project.behaviour("Plain", "")
                .behaviour("Holder", "@WirePool Plain slot;")
                .prefab("plain", "components: {Plain: }")
                .scene("""
                        objects:
                          Manager: {components: {Game: {lives: 3}}}
                          A: {components: {Holder: }, children: {Inner: {prefab: plain, active: false}}}
                          B: {prefab: plain}
                          C: {prefab: plain}
                          D: {prefab: plain}
                        globals: [D, B]
                        pools: [plain]
                        """)
                .buildAndLoad();
        assertThat(Trace.lines()).containsExactly("Pool/Plain_0", "D", "B", "A", "A/Inner", "C", "Game", "last");
        assertThat(root.instance()).isSameAs(main(root, "Manager"));
        assertThat(read(root.instance(), "lives")).isEqualTo(3);
    }

    @Test
    void everyReferenceAndAccessorIsSetBeforeTheFirstStart() {
        project.source(
                        "Link",
                        "public class Link extends MainBehaviour { public Link next; protected void onStart() {" + TRACE
                                + "(next.next.object().name() + root().link2().object().name() + root().log().prefix()); } }")
                .settings("log: {prefix: P}")
                .scene(
                        "objects: {A: {components: {Link: {next: B}}}, B: {components: {Link: {next: A}}}}\nglobals: [A, B]")
                .buildAndLoad();
        assertThat(Trace.lines()).containsExactly("ABP", "BBP");
    }

    @Test
    void constructsListStartsInItsOwnOrderAndWarnsOfTheRest() {
        project.behaviour("Plain", "").prefab("plain", "components: {Plain: }").scene("""
                        objects:
                          A: {prefab: plain, children: {Inner: {prefab: plain}}}
                          B: {prefab: plain}
                          C: {prefab: plain}
                          D: {prefab: plain}
                        constructs: [C, A]
                        """);
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("warning: nothing constructs Plain on B, Plain on D");
        project.load();
        assertThat(Trace.lines()).containsExactly("C", "A", "A/Inner");
    }

    @Test
    void severalInstancesNeedAChoice() {
        assertThat(project.buildAndLoad().instance()).isNull();
        instance("One", "");
        instance("Ignored", "@CodegenIgnore");
        project.source("Base", "public abstract class Base extends Instance {}");
        assertThat(project.buildAndLoad().instance().getClass().getName()).isEqualTo("game.One");
        instance("Two", "");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("several classes extend Instance: game.One, game.Two");
        project.scene("instance: Two").buildAndLoad();
        assertThat(Trace.lines()).containsExactly("Two", "last");
    }

    @Test
    void logTakesItsSwitchesFromTheSettings() {
        Log log = project.settings("log: {prefix: 007, game: {error: false}, framework: {info: false}}")
                .buildAndLoad()
                .log();
        assertThat(log.prefix()).isEqualTo("007");
        assertThat(log.isEnabled(Log.Side.GAME, Log.Level.ERROR)).isFalse();
        assertThat(log.isEnabled(Log.Side.FRAMEWORK, Log.Level.INFO)).isFalse();
        assertThat(log.isEnabled(Log.Side.GAME, Log.Level.INFO)).isTrue();
    }

    @Test
    void accessorsAreNamedByNameTypeOrObjectWithTheirGroups() {
        project.behaviour("HUDPanel", "")
                .source("Plain", "public class Plain {}")
                .prefab("big-coin", "components: {Plain: }")
                .prefab("!!!", "components: {Plain: }")
                .scene("""
                        objects:
                          A: {components: {HUDPanel: , Plain: }}
                          spawn point:
                        groups:
                          Pickups: {inName: true}
                          Rare: {parent: Pickups}
                        globals:
                          - A
                          - A
                          - {object: A, component: Plain}
                          - {object: A, name: class}
                          - {object: A, name: "!!!", group: Rare}
                          - spawn point
                        factories:
                          - {prefab: big-coin, group: Rare}
                          - {prefab: big-coin, name: 2nd}
                          - "!!!"
                        """);
        assertThat(project.explained().get("accessors"))
                .isEqualTo(List.of(
                        "hudPanel",
                        "hudPanel2",
                        "plain",
                        "class_",
                        "pickupsHUDPanel",
                        "spawnPoint",
                        "createPickupsRareBigCoin",
                        "spawnPickupsRareBigCoin",
                        "create_2nd",
                        "spawn_2nd",
                        "createPlain",
                        "spawnPlain"));
        Root root = project.buildAndLoad();
        assertThat(call(root, "plain"))
                .isSameAs(root.world().find("A").components().get(1));
        assertThat(call(root, "spawnPoint")).isSameAs(root.world().find("spawn point"));
    }

    @Test
    void reservedAndTiedNamesAreDroppedWithAnErrorEach() {
        project.prefab("coin", "{}").scene("""
                objects: {A: }
                globals:
                  - {object: A, name: log}
                  - {object: A, name: toString}
                  - {object: A, name: createCoin}
                  - {object: A, name: fine}
                factories: [coin]
                """);
        assertThat(project.problems())
                .satisfiesExactly(
                        text -> assertThat(text).contains(":3:", "'log'", "reserved"),
                        text -> assertThat(text).contains(":4:", "'toString'", "reserved"),
                        text -> assertThat(text).contains(":5:", "claimed by Global and Factory; Global drops it"),
                        text -> assertThat(text).contains(":7:", "claimed by Global and Factory; Factory drops it"));
        assertThat(project.explained().get("accessors")).isEqualTo(List.of("fine"));
    }

    @Test
    void groupsOnACycleBecomeTopLevel() {
        project.prefab("coin", "{}")
                .scene(
                        "groups: {A: {parent: B}, B: {parent: A}, C: {parent: A}}\nfactories: [{prefab: coin, group: C}]");
        assertThat(project.problems()).singleElement().asString().contains("A -> B -> A");
        assertThat(project.explained().get("accessors")).isEqualTo(List.of("createACCoin", "spawnACCoin"));
    }

    @Test
    void worldsOfOneSceneShareNothing() {
        Root first = project.behaviour("Plain", "")
                .scene("objects: {A: {components: {Plain: }}}")
                .buildAndLoad();
        Root second = TestProject.load(first.getClass().getClassLoader());
        first.world().close();
        assertThat(second.world().find("A").isDestroyed()).isFalse();
        assertThat(second.log()).isNotSameAs(first.log());
    }
}
