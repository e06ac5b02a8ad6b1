package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvisibleCharactersTest extends ProjectTest {
    private static final String FOLDER = "src/main/scenewire/";
    private static final String NO_BREAK =
            "\\u00a0 is the no-break space: unless you meant it, type a plain space in its place";
    private static final Map<String, String> FILES = Map.of(
            FOLDER + "scenewire.yaml",
            "package: game\nscenes: [main]\nlanguages:\n  - en.json\n",
            FOLDER + "main.scene.yaml",
            """
            objects:
              A:
                prefab: sign # one
                children: {B: , C: {active: false}}
            globals: [A, A/B]
            """,
            FOLDER + "prefabs/sign.prefab.yaml",
            "components:\n  Sign:\n    size: 2\n    parts: {fin: 4}\n",
            FOLDER + "en.json",
            "{\"key\": \"en\", \"label\": \"E\",\n \"entries\": {}}",
            FOLDER + "scenewire.lock",
            "scenes:\n  main: {}\n",
            "lib/META-INF/scenewire/lib.yaml",
            "groups: {G: }\n");

    @BeforeEach
    void writeProject() {
        FILES.forEach(project::file);
        project.source(
                "Sign",
                "public class Sign { public String text; public int size; public Map<String, Integer> parts; }");
        project.classPath.add(project.folder.resolve("lib"));
    }

    private List<String> messages() {
        return project.messages(Generator::explain);
    }

    @Test
    void noBreakSpaceInPlaceOfAnySpaceIsNamed() {
        assertThat(messages()).isEmpty();
        FILES.forEach((file, text) -> {
            for (int at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1)) {
                String damaged = text.substring(0, at) + "\u00a0" + text.substring(at + 1);
                project.file(file, damaged);
                if (!damaged.contains("#\u00a0")) {
                    assertThat(messages())
                            .as(damaged)
                            .anySatisfy(error -> assertThat(error).contains(NO_BREAK));
                }
            }
            project.file(file, text);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            202f; narrow no-break space: unless you meant it, type a plain space
            2003; em space: unless you meant it, type a plain space
            3000; ideographic space: unless you meant it, type a plain space
            3164; hangul filler: unless you meant it, type a plain space
            200b; zero width space: unless you meant it, delete it
            00ad; soft hyphen: unless you meant it, delete it
            200e; left-to-right mark: unless you meant it, delete it
            """)
    void otherCharactersAreNamedInValuesIndentsAndJson(String code, String advice) {
        String character = Character.toString(Integer.parseInt(code, 16));
        project.prefab("sign", "components: {Sign: {size: 2" + character + "}}")
                .prefab("other", "active: true\n" + character + " components: {}")
                .file(FOLDER + "en.json", "{" + character + "}");
        assertThat(messages())
                .hasSize(3)
                .allSatisfy(error -> assertThat(error)
                        .contains("\\u" + code + " is the " + advice)
                        .doesNotContain(character));
    }

    @Test
    void syntaxErrorNamesTheEarlierLineThatCausedIt() {
        project.scene("objects:\n  A:\n    prefab:\u00a0sign\n    active: false\n");
        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("main.scene.yaml:4:")
                .contains("line 3 has '\\u00a0' in column 12", NO_BREAK);
    }

    @Test
    void nameThatOnlyLooksTheSameShowsTheDifference() {
        project.scene("objects: {Left\u00a0wing: }\nglobals: [Left wing]");
        assertThat(messages()).singleElement().asString().endsWith("did you mean 'Left\\u00a0wing'? " + NO_BREAK);
    }

    @Test
    void javaSourceAndAListOfCodecsHaveItNamedToo() {
        project.source("Typo", "class Typo { int\u00a0x; }");
        assertThat(project.problems()).anySatisfy(error -> assertThat(error).contains("Typo.java:2:17", NO_BREAK));
        project.source("Typo", "class Typo extends Behaviour { @dev.scenewire.net.Sync java.util.Date when; }")
                .file("lib/META-INF/scenewire/codecs", "lib.Dates\u00a0# comment\n");
        assertThat(project.problems()).anySatisfy(error -> assertThat(error).contains("lib.Dates\\u00a0", NO_BREAK));
    }

    @Test
    void textAndQuotedKeysKeepTheirSpaces() {
        Root root = project.prefab("sign", "components: {Sign: {text: Score:\u00a0100, parts: {\"\u00a0fin\": 1}}}")
                .buildAndLoad();
        assertThat(TestProject.read(TestProject.main(root, "A"), "text")).isEqualTo("Score:\u00a0100");
        assertThat(TestProject.read(TestProject.main(root, "A"), "parts")).isEqualTo(Map.of("\u00a0fin", 1));
    }
}
