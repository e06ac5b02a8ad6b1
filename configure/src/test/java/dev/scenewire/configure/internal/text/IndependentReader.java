package dev.scenewire.configure.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.generator.yaml.Scalar;
import dev.scenewire.generator.yaml.Sequence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a file as the generator does, with none of the editor's code. */
final class IndependentReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private IndependentReader() {}

    static Object read(String text, boolean json) throws IOException {
        if (json) {
            try (JsonParser parser = JSON.createParser(text)) {
                parser.nextToken();
                return valueOf(parser);
            }
        }
        Path file = Path.of("test.yaml").toAbsolutePath();
        Diagnostics diagnostics = new Diagnostics();
        ProjectFiles files = new ProjectFiles(Map.of(file, text.getBytes(UTF_8)));
        Optional<Mapping> top = new YamlFiles(file.getParent(), files, diagnostics).read(file);
        assertThat(diagnostics.sorted()).isEmpty();
        return valueOf(top.orElseThrow());
    }

    private static Object valueOf(Node node) {
        if (node instanceof Mapping mapping) {
            Map<String, Object> map = new LinkedHashMap<>();
            mapping.entries().forEach(entry -> map.put(entry.name(), valueOf(entry.value())));
            return map;
        } else if (node instanceof Sequence list) {
            return new ArrayList<>(
                    list.items().stream().map(IndependentReader::valueOf).toList());
        }
        return node.isNull() ? null : ((Scalar) node).text();
    }

    private static Object valueOf(JsonParser parser) throws IOException {
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Object> map = new LinkedHashMap<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                parser.nextToken();
                map.put(key, valueOf(parser));
            }
            return map;
        } else if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Object> list = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(valueOf(parser));
            }
            return list;
        }
        return parser.getText();
    }
}
