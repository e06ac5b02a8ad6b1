package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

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
}
