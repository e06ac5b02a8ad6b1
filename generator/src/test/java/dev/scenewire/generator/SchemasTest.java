package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemasTest extends ProjectTest {
    private static boolean isValid(String kind, String yaml) throws IOException {
        Map<String, String> schemas = new HashMap<>();
        for (Path file : Folders.files(Path.of("../schemas"), ".json")) {
            schemas.put("memory:/" + file.getFileName(), Files.readString(file));
        }
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7, builder -> builder.schemas(schemas))
                .getSchema(SchemaLocation.of("memory:/" + kind + ".schema.json"))
                .validate(yaml, InputFormat.YAML)
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            true; settings; {format: 1, package: game, scenes: [main], main: Game, treeShakeUnused: false, forceInclude: [], languages: []}
            true; settings; {package: game, scenes: [main], log: {prefix: 7, game: {info: true, warning: true, error: true}, framework: }}
            true; settings; {package: game, scenes: [main], memory: {file: ~/saves/.game}}
            true; settings; {package: game, scenes: [main], memory: {file: }}
            false; settings; {package: game, scenes: [main], memory: {file: saves/}}
            false; settings; {package: game, scenes: [main], memory: {file: saves/..}}
            false; settings; {package: game, scenes: [main], memory: {file: ~ann/game}}
            false; settings; {package: game, scenes: [main], memory: {path: game}}
            false; settings; {scenes: [main]}
            false; settings; {package: my-game, scenes: [main]}
            false; settings; {package: game, scenes: main}
            false; settings; {package: game, scenes: [main], log: {game: {debug: true}}}
            true; scene; {objects: {A: {prefab: p, active: false, children: {B: }}}, constructs: [A], instance: Game, format: 1}
            true; scene; {objects: {A: {prefab: p}}, groups: {G: {inName: true}, H: {parent: G}}, globals: [A, {object: A, component: Part, name: n, group: H}]}
            true; scene; {pools: [{prefab: p}], factories: [p, {prefab: p, name: n}], globals: , groups: }
            false; scene; {format: 2}
            false; scene; {object: {}}
            false; scene; {objects: {a/b: }}
            false; scene; {objects: {A: {components: [Part]}}}
            false; scene; {objects: {A: {children: {B: {active: 3}}}}}
            false; scene; {globals: [{name: n}]}
            false; scene; {factories: [{prefab: p, label: n}]}
            true; prefab; {format: 1, prefab: p, active: true, components: {Part: }, children: {A: }}
            false; prefab; {objects: {}}
            true; prefab; {}
            false; prefab; ~
            true; lock; {format: 1, scenes: {main: {log: {unusedPasses: 1, sources: "0a"}, memory: {unusedPasses: 2}}}}
            false; lock; {scenes: {main: {log: {unusedPasses: 3}}}}
            false; lock; {scenes: {main: {log: {}}}}
            true; library; {format: 1, groups: {G: }, pools: [p], factories: [{prefab: p, group: G}]}
            false; library; {globals: []}
            false; prefab; {children: {A: {format: 1}}}
            """)
    void schemaAndGeneratorAgree(boolean valid, String kind, String yaml) throws IOException {
        project.source("Part", "public class Part {}")
                .source("Game", "public class Game extends Instance {}")
                .prefab("p", "components: {Part: }");
        switch (kind) {
            case "settings" -> project.file("src/main/scenewire/scenewire.yaml", yaml);
            case "lock" -> project.file("src/main/scenewire/scenewire.lock", yaml);
            case "library" ->
                project.file("lib/META-INF/scenewire/lib.yaml", yaml).classPath.add(project.folder.resolve("lib"));
            case "scene" -> project.scene(yaml);
            default -> project.prefab("other", yaml);
        }
        assertThat(isValid(kind, yaml)).as("the schema").isEqualTo(valid);
        assertThat(project.messages(Generator::explain).isEmpty())
                .as("the generator")
                .isEqualTo(valid);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            true; {"key": "en", "label": "English", "entries": {}}
            true; {"$schema": "s", "format": 1, "key": "en", "label": "E", "entries": {"a": "", "b": {"label": "B", "n": 1}}}
            false; {"format": 2, "key": "en", "label": "English", "entries": {}}
            false; {"label": "English", "entries": {}}
            false; {"key": "", "label": "English", "entries": {}}
            false; {"key": "en", "entries": {}}
            false; {"key": "en", "label": "English"}
            false; {"key": "en", "label": "English", "entries": {}, "title": "T"}
            false; {"key": "en", "label": "English", "entries": {"": "A"}}
            false; {"key": "en", "label": "English", "entries": {"a": 1}}
            false; {"key": "en", "label": "English", "entries": {"a": {"text": "A"}}}
            false; {"key": "en", "label": "English", "entries": {"a": {"label": null}}}
            """)
    void languageSchemaAndGeneratorAgree(boolean valid, String json) throws IOException {
        project.settings("languages: [en.json]").file("src/main/scenewire/en.json", json);
        assertThat(isValid("language", json)).as("the schema").isEqualTo(valid);
        assertThat(project.messages(Generator::explain).isEmpty())
                .as("the generator")
                .isEqualTo(valid);
    }

    @Test
    void arenaExampleMatchesTheSchemas() throws IOException {
        List<Path> files = Folders.files(Path.of("../examples/arena/src/main/scenewire"), ".yaml");
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            String kind = file.endsWith("scenewire.yaml")
                    ? "settings"
                    : file.getFileName().toString().split("\\.")[1];
            assertThat(isValid(kind, Files.readString(file)))
                    .as(file.toString())
                    .isTrue();
        }
    }
}
