package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.generator.module.GeneratorModule;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModulesTest extends ProjectTest {
    @Test
    void outsideModuleAddsAMemberToTheRoot() {
        assertThat(TestProject.call(project.scene("script: {claim: answer}").buildAndLoad(), "answer"))
                .isEqualTo(42);
    }

    @Test
    void higherPrecedenceKeepsAName() {
        project.scene("objects: {A: , B: }\nglobals: [A, B]\nscript: {claim: a}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("Global drops it, because Scripted takes precedence");
        assertThat(project.explained().get("accessors")).isEqualTo(List.of("b"));
    }

    @Test
    void moduleThatThrowsIsNamedAndTheOthersFinish() {
        project.scene("objects: {A: }\nglobals: [A]\nscript: {throw: boom}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("the Scripted module failed in loadConfig", "boom");
        assertThat(project.explained().get("accessors")).isEqualTo(List.of("a"));
    }

    @Test
    void anotherPassCompilesWhatItAdds() {
        Trace.clear();
        project.scene("script: {late: Extra}").build();
        assertThat(Trace.lines()).hasSize(2);
        assertThat(project.project().classes().resolve("game/Extra.class")).exists();
    }

    @Test
    void moduleThatKeepsAskingIsCutOffAfterThreePasses() {
        Trace.clear();
        assertThat(project.scene("script: {restless: true}").problems())
                .singleElement()
                .asString()
                .contains("the Scripted module still asks");
        assertThat(Trace.lines()).hasSize(3);
    }

    @Test
    void lowerPrecedenceLosesToABuiltInModule() {
        project.scene("objects: {A: }\nglobals: [A]\nscript: {claim: a, precedence: -1}");
        assertThat(project.problems()).singleElement().asString().contains("Scripted drops it, because Global takes");
        assertThat(project.explained().get("accessors")).isEqualTo(List.of("a"));
    }

    @Test
    void tieAtTheTopCostsEveryClaimantTheName() throws IOException {
        project.scene("objects: {A: }\nglobals: [A]\nscript: {claim: a, precedence: 0}");
        assertThat(project.problems())
                .hasSize(2)
                .allMatch(problem -> problem.contains("Global and Scripted") && problem.contains("is a tie"));
        assertThat(project.rootSource()).doesNotContain(" a()");
    }

    @ParameterizedTest
    @ValueSource(strings = {"instance", "log", "memory", "translations", "world", "hashCode", "load"})
    void rootsOwnNamesAreReserved(String name) {
        assertThat(project.scene("script: {claim: " + name + ", precedence: 2147483646}")
                        .problems())
                .singleElement()
                .asString()
                .contains("Scripted drops it, because it is reserved");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.Bad | public Bad() { throw new IllegalStateException("no licence"); } | game.Bad module failed in its constructor
            game.Bad | public Map<String, Long> entries() { return null; } | Bad module failed in entries
            game.Bad | public int order() { return order(); } | Bad module failed in order: java.lang.StackOverflowError
            game.Gone | '' | game.Gone not found
            """)
    void faultyModuleOnTheClassPathIsNamed(String listed, String members, String message) {
        TestProject module = new TestProject(temp.resolve("module"))
                .source(
                        "Bad",
                        "import dev.scenewire.generator.module.*; public class Bad implements GeneratorModule {"
                                + " public void loadConfig(ModuleContext context) {} " + members + " }")
                .file("src/main/scenewire/scenewire.yaml", "package: unused\nscenes: [main]")
                .file("src/main/resources/META-INF/services/" + GeneratorModule.class.getName(), listed);
        module.classPath.add(TestProject.jarOf(GeneratorModule.class));
        project.classPath.add(module.build().project().classes());
        assertThat(project.problems()).singleElement().asString().contains(message);
    }
}
