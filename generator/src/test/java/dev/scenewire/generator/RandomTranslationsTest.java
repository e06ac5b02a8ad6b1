package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.scenewire.Translations;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds random languages out of awkward text. {@code -Dtext.seeds} makes it longer. */
class RandomTranslationsTest extends LanguageProjectTest {
    private static final List<String> PIECES = List.of(
            "a", "A", "b", "2", "_", ".", " ", "class", "String", "\"", "'", "\\", "\\u", "\\u000a", "*/", "//", "$L",
            "%s", "{", "}", "\n", "\r", "\0", "\u001a", "\u200b", "\u2028", "\uFEFF", "é", "e\u0301", "ß", "İ", "語",
            "कि", "ع", "🎮", "𐐨");
    private static final List<String> LANGUAGES = List.of("first", "second", "third");
    private static final Map<String, String> ARGUMENTS = Map.of("n", "{名前}", "名前", "$1 {{ \\");

    /** A text as it is written, as it should be shown, and the placeholders in it. */
    private record Text(String written, String shown, Set<String> placeholders) {}

    private Random random;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("text.seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whatIsWrittenComesBackAndEachGapWarnsOnce(long seed) throws ReflectiveOperationException {
        random = new Random(seed);
        Set<String> keys = new LinkedHashSet<>();
        while (keys.size() < 200) {
            keys.add(word());
        }
        List<String> labels = List.of(word(), word(), word());
        List<Map<String, Text>> languages = new ArrayList<>();
        for (int i = 0; i < LANGUAGES.size(); i++) {
            languages.add(write(LANGUAGES.get(i), labels.get(i), keys));
        }
        list(LANGUAGES.toArray(String[]::new));
        Map<String, Text> first = languages.get(0);

        assertThat(project.problems())
                .allMatch(message -> message.contains(": warning: "))
                .hasSize(
                        languages.stream().mapToInt(other -> gaps(first, other)).sum());
        assertThat(constants().values()).containsExactlyInAnyOrderElementsOf(first.keySet());
        Translations translations = project.load().translations();
        assertThat(translations.languages()).map(Translations.Language::label).isEqualTo(labels);
        for (int i = LANGUAGES.size() - 1; i >= 0; i--) {
            translations.setLanguage(LANGUAGES.get(i));
            for (String key : keys) {
                Text text = languages.get(i).getOrDefault(key, first.get(key));
                assertThat(translations.translate(key, ARGUMENTS)).isEqualTo(text == null ? key : text.shown);
            }
        }
    }

    private Map<String, Text> write(String language, String label, Set<String> keys) {
        Map<String, Text> texts = new LinkedHashMap<>();
        Map<String, Object> entries = new LinkedHashMap<>();
        for (String key : keys) {
            if (random.nextInt(10) > 0) {
                Text text = text();
                texts.put(key, text);
                entries.put(key, random.nextBoolean() ? text.written : Map.of("label", text.written));
            }
        }
        project.file(
                FOLDER + language + ".json",
                new Gson().toJson(Map.of("key", language, "label", label, "entries", entries)));
        return texts;
    }

    private Text text() {
        StringBuilder written = new StringBuilder();
        StringBuilder shown = new StringBuilder();
        Set<String> placeholders = new LinkedHashSet<>();
        for (int left = random.nextInt(5); left > 0; left--) {
            if (random.nextBoolean()) {
                String plain = word();
                written.append(plain.replace("{", "{{").replace("}", "}}"));
                shown.append(plain);
            } else {
                String name = List.of("n", "名前", "unfilled").get(random.nextInt(3));
                placeholders.add(name);
                written.append('{').append(name).append('}');
                shown.append(ARGUMENTS.getOrDefault(name, "{unfilled}"));
            }
        }
        return new Text(written.toString(), shown.toString(), placeholders);
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        random.ints(1 + random.nextInt(4), 0, PIECES.size()).forEach(index -> word.append(PIECES.get(index)));
        return word.toString();
    }

    private static int gaps(Map<String, Text> first, Map<String, Text> other) {
        return differences(first.keySet(), other.keySet())
                + first.keySet().stream()
                        .filter(other::containsKey)
                        .mapToInt(key -> differences(first.get(key).placeholders, other.get(key).placeholders))
                        .sum();
    }

    private static int differences(Set<String> left, Set<String> right) {
        return left.size()
                + right.size()
                - 2 * (int) left.stream().filter(right::contains).count();
    }
}
