package dev.scenewire.generator;

import static dev.scenewire.generator.TestProject.call;
import static dev.scenewire.generator.TestProject.main;
import static dev.scenewire.generator.TestProject.read;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.scenewire.Root;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest extends ProjectTest {
    private static final String SCENE = "src/main/scenewire/main.scene.yaml";
    private static final String CLEAN = """
            objects:
              Café:
                components:
                  Sign:
                    text: hello
                    size: 2
              B:
                components:
                  Sign:
                    text: hello
                    size: 3
            """;

    @BeforeEach
    void writeSign() {
        project.behaviour("Sign", "public String text; public int size; public Sign next; int hidden;");
    }

    private byte[] baked() throws IOException {
        return Files.readAllBytes(project.build().project().classes().resolve("game/MainRoot.scenewire"));
    }

    @Test
    void everyWayOfSavingASceneBakesTheSameBytes() throws IOException {
        project.scene(CLEAN);
        byte[] expected = baked();
        List<String> variants = List.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "  # note\n\n"),
                "%YAML 1.2\n---\nformat: 1\n" + CLEAN + "globals:\npools: []\ngroups: {}\nconstructs:\n...\n",
                CLEAN + "---\n",
                "{'objects': {\"Caf\\u00e9\": {components: {Sign: {text: 'hello', size: 2}}}, B: {components: {game.Sign: {text: \"hello\", size: 3}}}}}",
                "objects:\n  Café: {components: {Sign: &s {text: &t hello, size: 2}}}\n  B: {components: {Sign: {<<: *s, size: 3}}}");
        for (String variant : variants) {
            project.scene(variant);
            assertThat(baked()).as(variant).isEqualTo(expected);
        }
        project.file(SCENE, ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE));
        assertThat(baked()).isEqualTo(expected);
    }

    @Test
    void aliasedObjectResolvesItsPathsAtEachDepth() {
        Root root = project.scene("""
                        objects:
                          A: &sign {components: {Sign: {next: A}}}
                          B: {children: {C: *sign}}
                        """).buildAndLoad();
        assertThat(read(main(root, "B/C"), "next")).isSameAs(main(root, "A"));
    }

    @Test
    void javaSourceWithAByteOrderMarkAndNonLatinNamesBuilds() {
        Root root = project.file(
                        "src/main/java/game/硬币.java", "\uFEFFpackage game;\r\npublic class 硬币 { public int 价值; }")
                .prefab("золото", "components: {硬币: {价值: 5}}")
                .scene("objects: {सिक्का: {prefab: золото}}\nglobals: [सिक्का]\nfactories: [золото]")
                .buildAndLoad();
        assertThat(read(call(root, "硬币"), "价值")).isEqualTo(5);
        assertThat(read(call(root, "createЗолото", (Object) null), "价值")).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hud/score", "Hud.Score", "Hud\\Score", "/Hud/Score/", "Sign"})
    void nearMatchForAPathIsAPathThatExists(String typed) {
        project.scene(
                "objects: {Hud: {children: {Score: {components: {Sign: }}}}}\nglobals: [Hud/Scor/Foo, " + typed + "]");
        assertThat(project.problems())
                .satisfiesExactly(
                        hopeless -> assertThat(hopeless).doesNotContain("did you mean"),
                        near -> assertThat(near).endsWith("did you mean 'Hud/Score'?"));
    }

    @Test
    void packageThatTheJvmForbidsIsRefused() {
        project.file("src/main/scenewire/scenewire.yaml", "package: java.game\nscenes: [main]");
        assertThat(project.problems()).singleElement().asString().contains("outside 'java'");
    }

    @Test
    void otherEncodingIsNamedAsTheCause() {
        project.file(SCENE, CLEAN.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(project.problems())
                .containsExactly("main.scene.yaml:2:6: error: this file is not valid UTF-8 | save it as UTF-8");
    }

    @Test
    void onePassReportsEveryMistakeWithItsPlaceAndFix() {
        project.settings("lgo: {}").prefab("coin", "components: {Sing: }").scene("""
                        objects:
                          Hud:
                            children:
                              Score: {components: {Sign: {txt: a, size: big, hidden: 1}}}
                          A: {prefab: con, activ: true}
                          B: {components: {Sign: {next: Hud/Scor}}}
                          C: {components: {Sign: {next: Score}}}
                          B: {}
                        globals: [Hdu, {object: B, group: Nope}]
                        Pools: []
                        """);
        assertThat(project.problems())
                .containsExactly(
                        "main.scene.yaml:4:35: error: Sign has no field 'txt' | did you mean 'text'?",
                        "main.scene.yaml:4:49: error: Sign.size must be a whole number, but is 'big' | write digits only, such as 42, -7 or 0xFF",
                        "main.scene.yaml:4:54: error: a scene cannot set Sign.hidden: it is neither public nor @Serialized | mark it @Serialized",
                        "main.scene.yaml:5:15: error: there is no prefab 'con' | did you mean 'coin'?",
                        "main.scene.yaml:5:20: error: unknown key 'activ' in the object 'A' | did you mean 'active'?",
                        "main.scene.yaml:6:33: error: there is no object 'Hud/Scor' | did you mean 'Hud/Score'?",
                        "main.scene.yaml:7:33: error: there is no object 'Score' | did you mean 'Hud/Score'?",
                        "main.scene.yaml:8:3: error: duplicate key 'B' | it is already on line 6; rename or remove one",
                        "main.scene.yaml:9:11: error: there is no object 'Hdu' | did you mean 'Hud'?",
                        "main.scene.yaml:9:35: error: there is no group 'Nope' | add it under 'groups'",
                        "main.scene.yaml:10:1: error: unknown key 'Pools' in a scene | did you mean 'pools'?",
                        "prefabs/coin.prefab.yaml:1:14: error: there is no class 'Sing' | did you mean 'Sign'?",
                        "scenewire.yaml:3:1: error: unknown key 'lgo' in the settings | did you mean 'log'?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            objects: {A: ; :1:13: error: this is not valid YAML
            objects:\\n\\tA: ; indent with spaces
            objects: {A: *gone}; no anchor '&gone'
            objects: &self {A: {children: *self}}; no anchor '&self' is complete
            objects: !!java.net.URL {}; the tag '!!java.net.URL' has no meaning
            objects:\\n---\\nglobals: []; :3:1: error: a second YAML document
            objects: {[a]: }; a key must be text
            objects: [A]; 'objects' must be a mapping
            objects: [A]; with no '- ' or [ ]
            objects: A:1; put a plain space after the ':'
            objects: {A: "\\UFFFFFFFF"}; :1:11: error: this is not valid YAML: the next text in double quotes
            objects: "\\x; an escape that is no character
            objects: {"\\ud800x": }; half of a character
            objects: {A: {components: {Sign: {enabled: false}}}}; give the object 'active: false'
            [objects]; this file must be a mapping
            format: 2\\nfuture: 1; this Scenewire reads format 1
            objects:\\n  A\\1: ; :2:4: error: YAML does not allow the character U+0001
            objects: {a/b: }; cannot be an object's name
            objects: {A: {prefab: ../main}}; there is no prefab '../main'
            objects: {A: {components: {Sign: , game.Sign: }}}; already has a Sign
            objects: {A: {components: {Behaviour: }}}; not a concrete class
            objects: {A: {components: {java.io.File: }}}; no public constructor without arguments
            objects: {A: {components: {Nope: }}, B: {components: {Sign: {next: A}}}}\\nglobals: [A]; no class 'Nope'
            globals: [{name: x}]; a global names no object
            globals: ["a\\x0Aforged: error"]; 'a\\u000aforged: error'
            instance: Sign; Sign does not extend Instance
            """)
    void badSceneIsOneErrorThatNamesItsCause(String yaml, String message) {
        project.scene(yaml.replace("\\n", "\n").replace("\\t", "\t").replace("\\1", "\1"));
        assertThat(project.problems())
                .singleElement()
                .asString()
                .containsPattern("^main.scene.yaml:\\d+:\\d+: error: .* \\| ")
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {scenes: [main]}; 'package' is missing
            {package: ../../x, scenes: [main]}; must be a Java package name
            {package: game.class, scenes: [main]}; must be a Java package name
            {package: game, scenes: [mian]}; has no file mian.scene.yaml | did you mean 'main'?
            {package: game, scenes: [../scenewire/main]}; cannot be a scene's name
            {package: game, scenes: [main, Main]}; would generate the same classes
            {package: game, scenes: main}; 'scenes' must be a list
            {package: game, scenes: [main], log: {game: {debug: true}}}; unknown key 'debug'
            """)
    void badSettingsAreOneErrorAndWriteNothing(String yaml, String message) {
        project.file("src/main/scenewire/scenewire.yaml", yaml);
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("scenewire.yaml:1:")
                .contains(message);
        assertThat(project.project().classes()).doesNotExist();
    }

    @Test
    void unlinkedSceneIsNeverRead() {
        project.file("src/main/scenewire/draft.scene.yaml", "{{{");
        assertThat(project.problems()).isEmpty();
    }

    @Test
    void hostileTextStaysText() {
        List<String> pieces = List.of(
                "\"",
                "'",
                "*/",
                "/*",
                "*",
                "\\u000a",
                "\\u002a\\u002f",
                "\\",
                "$L",
                "$",
                "{@x",
                "}",
                "\n",
                "\r",
                "../",
                "é",
                "😀",
                "a",
                "1");
        Random random = new Random(1);
        Gson json = new Gson();
        List<String> texts = random.ints(60, 1, 6)
                .mapToObj(length -> random.ints(length, 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()))
                .toList();
        StringBuilder objects = new StringBuilder("objects:\n");
        StringBuilder groups = new StringBuilder("groups:\n");
        StringBuilder globals = new StringBuilder("globals:\n");
        for (int i = 0; i < texts.size(); i++) {
            String text = json.toJson(texts.get(i));
            String name = i + texts.get(i).replace("/", "");
            objects.append(
                    "  %s: {children: {x: {components: {Sign: {text: %s}}}}}\n".formatted(json.toJson(name), text));
            groups.append("  %s: {inName: true}\n".formatted(json.toJson(i + texts.get(i))));
            globals.append("  - {object: %s, name: %s, group: %s}\n"
                    .formatted(json.toJson(name + "/x"), text, json.toJson(i + texts.get(i))));
        }
        String all = String.join("", pieces);
        Root root = project.settings("log: {prefix: " + json.toJson(all) + "}")
                .prefab("$L \\u000a \"*", "{}")
                .scene(objects + groups.toString() + globals + "factories: ['$L \\u000a \"*']")
                .buildAndLoad();
        assertThat(root.log().prefix()).isEqualTo(all);
        List<?> accessors = (List<?>) project.explained().get("accessors");
        for (int i = 0; i < texts.size(); i++) {
            assertThat(read(call(root, (String) accessors.get(i)), "text")).isEqualTo(texts.get(i));
        }
        assertThat(call(root, "createLU000a", (Object) null)).hasToString("$L \\u000a \"*");
    }
}
