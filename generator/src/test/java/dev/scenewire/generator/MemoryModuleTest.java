package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.TRACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These use no persistent key, so no save is opened. */
class MemoryModuleTest extends ProjectTest {
    @Test
    void memoryIsReadyForTheFirstStartAndSavesUnderThePackagesName() {
        project.source("Early", """
                        public class Early extends MainBehaviour {
                            protected void onStart() { %s(root().memory().file().toString()); }
                        }""".formatted(TRACE))
                .scene("objects: {A: {components: {Early: }}}")
                .buildAndLoad();
        assertThat(Trace.lines())
                .containsExactly(Path.of(System.getProperty("user.home"), ".scenewire", "game.memory")
                        .toString());
    }

    @Test
    void settingMovesTheSave() {
        project.settings("memory: {file: 'saves/$lot 1'}");
        assertThat(project.buildAndLoad().memory().file())
                .isEqualTo(Path.of("saves", "$lot 1").toAbsolutePath());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {file: saves/}; end it with the file's name
            {file: ~ann/game}; start it with ~/
            {file: "saves\\new"}; take out the control character
            {file: [a]}; 'file'
            {path: a}; path
            """)
    void settingThatNamesNoFileIsAnError(String setting, String words) {
        assertThat(project.settings("memory: " + setting).problems())
                .singleElement()
                .asString()
                .contains("scenewire.yaml:3", words);
    }
}
