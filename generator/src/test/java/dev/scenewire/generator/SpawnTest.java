package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.TRACE;
import static dev.scenewire.generator.TestProject.call;
import static dev.scenewire.generator.TestProject.main;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import org.junit.jupiter.api.Test;

class SpawnTest extends ProjectTest {
    private Root run(String statements) {
        Root root = project.source(
                        "Game", "public class Game extends MainBehaviour { public void run() {" + statements + "} }")
                .buildAndLoad();
        root.world().tick(0);
        call(main(root, "Game"), "run");
        return root;
    }

    @Test
    void productIsSetUpAndOwnedBeforeItStarts() {
        project.source("Hero", """
                        public class Hero extends MainBehaviour {
                            public int level;
                            protected void onStart() { %s(object().path() + " " + level + " " + (owner() != null)); }
                        }""".formatted(TRACE))
                .prefab("hero", "components: {Hero: {level: 2}}")
                .scene("objects: {Game: {components: {Game: }}}\nfactories: [hero]");
        run("""
                Hero first = root().spawnHero(object(), network().players().get(0), hero -> hero.level *= 10);
                root().spawnHero(null, null, hero -> hero.level += first.level);""");
        assertThat(Trace.lines()).containsExactly("Game/hero 20 true", "hero 22 false");
    }

    @Test
    void globalMayHaveTheNameOfASpawnMethod() {
        project.prefab("point", "components: {}")
                .scene(
                        "objects: {Game: {components: {Game: }}, Spawn point: }\nglobals: [Spawn point]\nfactories: [point]");
        Root root = run("""
                SceneObject home = Optional.of(root()).map(MainRoot::spawnPoint).orElseThrow();
                SceneObject made = root().spawnPoint(home, null, point -> point.setActive(false));""");
        assertThat(root.world().find("Spawn point/point").isActive()).isFalse();
    }

    @Test
    void productMayBeNamedLikeWhatTheMethodsUse() {
        for (String name : new String[] {"Player", "Consumer", "T", "Prefab"}) {
            project.behaviour(name, "").prefab(name, "components: {game." + name + ": }");
        }
        project.scene("objects: {Game: {components: {Game: }}}\nfactories: [Player, Consumer, T, Prefab]");
        run("""
                Player player = root().spawnPlayer(null, null, made -> {});
                Consumer consumer = root().spawnConsumer(null, null, made -> {});
                T letter = root().spawnT(null, null, made -> {});
                Prefab prefab = root().spawnPrefab(null, null, made -> {});""");
        assertThat(Trace.lines()).containsExactly("Player", "Consumer", "T", "Prefab");
    }
}
