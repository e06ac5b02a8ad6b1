package dev.scenewire.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Translations;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How language files are read, and what is said about their mistakes. */
class LanguageFilesTest extends LanguageProjectTest {
    private static final String EN = FOLDER + "en.json";

    @BeforeEach
    void listOneLanguage() {
        list("en");
    }

    private static String entries(int count) {
        return IntStream.range(0, count).mapToObj(i -> "\"k" + i + "\": \"\"").collect(Collectors.joining(",\n"));
    }

    @Test
    void howAFileWasSavedMakesNoDifference() {
        String clean = "{\n\"key\": \"KEY\",\n\"label\": \"L\",\n\"entries\": {\"挨拶\": \"Привет 🎮\"}\n}\n";
        String windows = "\uFEFF" + clean.replace("\n", "\r\n");
        List<String> keys = List.of("a", "b", "c", "d", "e");
        list(keys.toArray(String[]::new));
        project.file(FOLDER + "a.json", clean.replace("KEY", "a"))
                .file(FOLDER + "b.json", windows.replace("KEY", "b").getBytes(UTF_8))
                .file(FOLDER + "c.json", windows.replace("KEY", "c").getBytes(UTF_16LE))
                .file(FOLDER + "d.json", windows.replace("KEY", "d").getBytes(UTF_16BE))
                .file(FOLDER + "e.json", "\n// é\n" + clean.replace("KEY", "e").replace("\n", " # a\n\n\t/* b */"));
        Translations translations = project.buildAndLoad().translations();
        for (String key : keys) {
            translations.setLanguage(key);
            assertThat(translations.translate("挨拶")).as(key).isEqualTo("Привет 🎮");
        }
    }

    @Test
    void placesCountCharactersAndNotTheByteOrderMark() {
        project.file(EN, "\uFEFF{\"label\": \"日本語\", \"key\": 1,\r\n\r\n\"entries\": {\"終了\": 2}}");
        assertThat(messages()).map(message -> message.split(" ")[0]).containsExactly("en.json:1:25:", "en.json:3:19:");
    }

    @Test
    void otherEncodingIsRefusedOnceAtTheFirstTextThatItSpoils() {
        String text = "{\"key\": \"en\", \"label\": \"E\", \"entries\": {\n\"a\": \"café\",\n\"b\": \"thé\"}}";
        project.file(EN, text.getBytes(ISO_8859_1));
        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("en.json:2:6: error: the entry 'a' is not valid UTF-8")
                .contains("| save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            "a": 5;                  2:6;  the entry 'a' must be text, but is '5'
            "a": null;               2:6;  the entry 'a' must be text, but is 'null'
            "a": ["x"];              2:6;  the entry 'a' must be text, but is a list
            "a": {"label": {}};      2:16; the label of 'a' must be text, but is an object
            "menu": {"quit": "x"};   2:1;  the entry 'menu' is an object with no 'label'
            "a": "x", "a": "y";      2:11; the key 'a' is on line 2 already
            "": "x";                 2:1;  an entry's key is empty
            "a": "\\ud83c";          2:6;  the entry 'a' has an escape that is half of a character
            "a": "x" "b": "y";       2:10; this is not valid JSON
            "a": "C:\\games";        2:10; this is not valid JSON
            “a”: "x";                2:1;  this is not valid JSON
            "a": NaN;                2:9;  this is not valid JSON: Non-standard token 'NaN' |
            "a": {"label": "x";      2:21; this is not valid JSON
            "a": "x"}} {;            2:12; this is not valid JSON: more follows
            """)
    void mistakeInTheEntriesHasItsPlaceAndAFix(String entries, String place, String rule) {
        language("en", entries);
        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("en.json:" + place + ": error: " + rule)
                .contains(" | ")
                .doesNotContain("Source", "Feature");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            ``;                                           1:1;  a language file must be an object, but is empty
            [];                                           1:1;  a language file must be an object, but is a list
            {"label": "E", "entries": {}};                1:1;  'key' is missing
            {"key": "en", "lable": "E", "entries": {}};   1:15; unknown key 'lable' in a language file | did you mean 'label'?
            {"key": "en", "label": "E", "entries": []};   1:40; 'entries' must be an object, but is a list
            {"texts": [], "format": 2};                   1:25; this file's format is '2', and this Scenewire reads format 1
            """)
    void mistakeAtTheTopHasItsPlace(String file, String place, String rule) {
        project.file(EN, file);
        assertThat(messages()).singleElement().asString().startsWith("en.json:" + place + ": error: " + rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            [lang/em.json];                 there is no language file lang/em.json | did you mean 'lang/en.json'?
            [en];                           there is no language file en | did you mean 'lang/en.json'?
            [lang];                         there is no language file lang | create it
            [lang/en.json, ./lang/en.json]; lang/en.json is listed twice
            [../../../../en.json];          leaves the project
            lang/en.json;                   'languages' must be a list
            """)
    void mistakeInTheListIsReportedInTheSettings(String listed, String message) {
        project.settings("languages: " + listed)
                .file(FOLDER + "lang/en.json", "{\"key\": \"en\", \"label\": \"E\", \"entries\": {}}");
        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("scenewire.yaml:3:")
                .contains(message);
    }

    @Test
    void pathTypedOnWindowsWorksEverywhere() {
        language("lang/en", "");
        project.settings("languages: [lang\\en.json]");
        assertThat(messages()).isEmpty();
    }

    @Test
    void copiedFileNeedsAKeyOfItsOwn() {
        list("en", "es");
        language("en", "");
        project.file(FOLDER + "es.json", "{\"key\": \"en\", \"label\": \"Español\", \"entries\": {}}");
        assertThat(messages())
                .containsExactly("es.json:1:9: error: en.json has the language key 'en' already"
                        + " | give each language a key of its own");
    }

    @Test
    void gapsWarnWithTheirPlace() {
        list("en", "es");
        language("en", "\"title\": \"T\",\n\"score\": \"{name}: {points} {{plain}}\"");
        language("es", "\"titel\": \"T\",\n\"score\": \"{points} {nombre} {points} {{llano}}\"");
        assertThat(messages())
                .containsExactly(
                        "es.json:1:33: warning: 'es' lacks the key 'title'"
                                + " | add it; until then the game shows the text at en.json:2:10",
                        "es.json:2:1: warning: 'es' has the key 'titel', which 'en' lacks | did you mean 'title'?",
                        "es.json:3:10: warning: 'score' in 'es' lacks the placeholder '{name}'"
                                + " | add it, as in en.json:3:10",
                        "es.json:3:10: warning: 'score' in 'es' has the placeholder '{nombre}', which 'en' lacks"
                                + " | use the names in en.json:3:10, or write {{ and }} for plain braces");
    }

    @Test
    void translationThatHasOnlyBegunDoesNotFloodTheBuild() {
        list("en", "es");
        language("en", entries(3_000));
        language("es", entries(1));
        assertThat(messages()).hasSize(51).last().asString().contains("'es' lacks 2,999 keys in all");
    }

    @Test
    void everyErrorIsReportedAndNoneAlsoCountsAsAGap() {
        list("en", "es");
        language("en", "\"a\": \"A\", \"b\": \"B\"");
        language("es", "\"a\": 1, \"b\": 2");
        assertThat(messages()).hasSize(2).allMatch(message -> message.contains("must be text"));
    }

    @Test
    void limitsAreRefusedByName() throws IOException {
        language("en", "\"a\": {\"note\": " + "[".repeat(100_000));
        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("en.json:2:")
                .contains("limit of 256 levels");
        language("en", entries(100_001));
        assertThat(messages())
                .singleElement()
                .asString()
                .startsWith("en.json:100002:1:")
                .contains("100,000 keys");
        language("en", '"' + "k".repeat(1_001) + "\": \"\"");
        assertThat(messages()).singleElement().asString().contains("1,001 characters; the limit is 1,000");
        try (RandomAccessFile file =
                new RandomAccessFile(project.folder.resolve(EN).toFile(), "rw")) {
            file.setLength(64L * 1024 * 1024 + 1);
        }
        assertThat(messages()).singleElement().asString().contains("the limit is 64 MB a file");
    }

    @Test
    void asManyLanguagesAsTheLimitAllowsFitTheEnum() {
        List<String> keys =
                IntStream.rangeClosed(0, 1_000).mapToObj(i -> "l" + i).toList();
        keys.forEach(key -> language(key, ""));
        list(keys.toArray(String[]::new));
        assertThat(messages()).singleElement().asString().contains("1,001 languages; the limit is 1,000");
        list(keys.stream().skip(1).toArray(String[]::new));
        assertThat(project.buildAndLoad().translations().languages()).hasSize(1_000);
    }
}
