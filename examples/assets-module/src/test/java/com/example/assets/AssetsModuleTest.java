package com.example.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.generator.test.ModuleHarness;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsModuleTest {
    private ModuleHarness project;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        project = new ModuleHarness(folder)
                .settings("assets: {Sound: assets/sounds}")
                .file("assets/sounds/coin.wav", "")
                .file("assets/sounds/ui/Big click.ogg", "")
                .file("assets/sounds/.DS_Store", "");
    }

    @Test
    void eachFileIsAConstantThatKnowsItsPath() throws IOException {
        assertThat(project.evaluate("java.util.List.of(Sound.values())")).hasToString("[COIN_WAV, UI_BIG_CLICK_OGG]");
        assertThat(project.evaluate("Sound.UI_BIG_CLICK_OGG.path()")).isEqualTo("ui/Big click.ogg");
        assertThat(project.generated("Sound")).contains("public enum Sound");
        assertThat(project.generator().explain().explanationText()).contains("Sound: COIN_WAV");
    }

    @Test
    void awkwardNameStaysText() throws IOException {
        project.file("assets/sounds/1 $L \"up\"", "");
        assertThat(project.evaluate("Sound._1_L_UP_.path()")).isEqualTo("1 $L \"up\"");
    }

    @Test
    void missingAssetIsACompileError() {
        assertThatThrownBy(() -> project.evaluate("Sound.GEM_WAV")).hasMessageContaining("cannot find symbol");
    }

    @Test
    void mistakesAreReportedAtTheirEntry() throws IOException {
        project.settings("assets: {Sound: assets/sounds, Art: art}").file("assets/sounds/coin_wav", "");
        assertThat(project.build())
                .satisfiesExactly(
                        clash -> assertThat(clash)
                                .contains("scenewire.yaml:1:17: error: coin.wav and coin_wav are both"),
                        missing -> assertThat(missing).contains("scenewire.yaml:1:37: error: there is no such folder"));
    }
}
