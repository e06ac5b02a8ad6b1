package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BootstrapTest extends ProjectTest {
    @BeforeEach
    void removeSettings() throws IOException {
        project.delete("src/main/scenewire");
    }

    @Test
    void automaticPassWithNoSignalCreatesNothing() throws IOException {
        Map<String, String> before = project.source("Plain", "class Plain {}")
                .source("Ignored", "@CodegenIgnore public abstract class Ignored {}")
                .snapshot(true);
        assertThat(project.messages(Generator::beforeCompile)).isEmpty();
        assertThat(project.messages(Generator::afterCompile)).isEmpty();
        assertThat(project.problems()).singleElement().asString().contains("error", "scenewire init");
        assertThat(project.snapshot(true)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "public class A extends Behaviour {}",
                "public class A extends LevelBehaviour {}",
                "public abstract class A extends Instance {}",
                "@CodegenIgnore public class A extends Instance {}"
            })
    void behavioursThatWereNeverSetUpFailTheBuildNamingInit(String source) {
        assertThat(project.source("A", source).messages(Generator::beforeCompile))
                .singleElement()
                .asString()
                .contains("error", "scenewire init", "'library'");
        assertThat(project.project().scenewireFolder()).doesNotExist();
    }

    @Test
    void instanceIsASignalButOnlyForVerbsThatWrite() {
        project.source("Game", "public class Game extends Instance {}");
        assertThat(project.run(Generator::check).failed()).isTrue();
        assertThat(project.project().scenewireFolder()).doesNotExist();
        assertThat(project.problems()).singleElement().asString().contains("warning", "has been created");
        assertThat(project.load().instance().getClass().getName()).isEqualTo("game.Game");
    }

    @Test
    void explicitPassLinksTheScenesThatAreThereAndOverwritesNone() throws IOException {
        project.file("src/main/scenewire/level 1.scene.yaml", "objects: {A: }")
                .file("src/main/scenewire/._level 1.scene.yaml", "\0\5")
                .file("src/main/java/game/sub/._Plain.java", "\0\5")
                .source("sub.Plain", "class Plain {}");
        assertThat(project.run(Generator::generate).failed()).isFalse();
        assertThat(project.build().project().classes().resolve("game/sub/Level1Root.class"))
                .exists();
        assertThat(project.text("src/main/scenewire/level 1.scene.yaml")).isEqualTo("objects: {A: }");
    }

    @Test
    void settingsThatVanishAreAnErrorAndTheOutputStays() throws IOException {
        project.settings("")
                .scene("")
                .source("Game", "public class Game extends Instance {}")
                .build();
        Map<String, String> before =
                project.delete("src/main/scenewire/scenewire.yaml").snapshot(true);
        assertThat(project.messages(Generator::beforeCompile))
                .singleElement()
                .asString()
                .contains("restore it");
        assertThat(project.snapshot(true)).isEqualTo(before);
    }

    @Test
    void missingLinkedSceneStopsThePassWithAllOutputUntouched() throws IOException {
        project.file("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main, extra]")
                .file("src/main/scenewire/extra.scene.yaml", "")
                .scene("")
                .build();
        Map<String, String> before = project.delete("src/main/scenewire/extra.scene.yaml")
                .scene("objects: {A: }\nglobals: [A]")
                .snapshot(true);
        assertThat(project.messages(Generator::generate))
                .singleElement()
                .asString()
                .startsWith("scenewire.yaml:2:16: error")
                .contains("extra");
        assertThat(project.snapshot(true)).isEqualTo(before);
    }
}
