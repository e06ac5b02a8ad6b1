package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.scenewire.Root;
import dev.scenewire.Translations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The generated classes, and the service of a root that was built with them. */
class TranslationsTest extends LanguageProjectTest {
    @BeforeEach
    void addTwoLanguages() {
        list("en", "es");
        language("en", "\"greeting\": \"Hello, {name}\", \"menu.quit\": {\"label\": \"Quit\"}");
        language("es", "\"greeting\": \"Hola, {name}\", \"menu.quit\": \"Salir\"");
    }

    @Test
    void behaviourTranslatesFromItsStartAndHearsEachChangeOnce() {
        project.source("Menu", """
                public class Menu extends MainBehaviour {
                    private Language shown;

                    protected void onStart() {
                        show();
                        root().translations().changed().subscribe(this, language -> show());
                        root().translations().setLanguage(Language.ES);
                    }

                    private void show() {
                        shown = Language.current(root());
                        %s(shown + " " + root().translations().translate(TextKeys.GREETING, "name", "Ann"));
                    }
                }""".formatted(TestProject.TRACE)).scene("objects: {A: {components: {Menu: }}}");
        Translations translations = project.buildAndLoad().translations();
        translations.setLanguage("es");
        translations.setLanguage("en");
        assertThat(Trace.lines()).containsExactly("EN Hello, Ann", "ES Hola, Ann", "EN Hello, Ann");
    }

    @Test
    void lookUpFallsBackToTheFirstLanguageAndThenToTheKey() {
        language("es", "\"menu.quit\": \"\", \"siesta\": \"Siesta\"");
        assertThat(project.problems()).hasSize(2).allMatch(message -> message.contains("warning"));
        Translations translations = project.load().translations();
        assertThat(translations.translate("siesta")).isEqualTo("siesta");
        translations.setLanguage("es");
        assertThat(translations.translate("siesta")).isEqualTo("Siesta");
        assertThat(translations.translate("menu.quit")).isEmpty();
        assertThat(translations.translate("greeting", Map.of("name", 7))).isEqualTo("Hello, 7");
        assertThat(translations.translate("no {name}", "name", 7)).isEqualTo("no {name}");
    }

    @Test
    void eachWorldHasItsOwnLanguage() {
        ClassLoader loader = project.build().loader();
        Translations first = TestProject.load(loader).translations();
        Translations second = TestProject.load(loader).translations();
        first.setLanguage(first.languages().get(1));
        assertThatThrownBy(() -> first.setLanguage("fr"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("There is no language 'fr'; the project lists en, es");
        assertThat(List.of(first.translate("menu.quit"), second.translate("menu.quit")))
                .containsExactly("Salir", "Quit");
        assertThat(List.of(first.language(), second.language()))
                .extracting(Translations.Language::key, Translations.Language::label)
                .containsExactly(tuple("es", "In es"), tuple("en", "In en"));
    }

    @Test
    void linkedScenesShareTheClasses() throws ClassNotFoundException {
        project.file(FOLDER + "scenewire.yaml", "package: game\nscenes: [main, lobby]\nlanguages: [en.json, es.json]")
                .file(FOLDER + "lobby.scene.yaml", "");
        ClassLoader loader = project.build().loader();
        Root lobby = (Root) TestProject.call(loader.loadClass("game.LobbyRoot"), "load");
        assertThat(lobby.translations().translate("menu.quit")).isEqualTo("Quit");
        assertThat(lobby.translations().languages())
                .isEqualTo(TestProject.load(loader).translations().languages());

        language("es", "\"menu.quit\": \"Salir\"");
        assertThat(messages()).hasSize(1);
    }

    @Test
    void editedTextReachesTheGameAndLeavesTheGeneratedCodeAlone() throws IOException {
        Map<String, String> before = project.build().snapshot(false);
        language("en", "\"greeting\": \"Hi, {name}\", \"menu.quit\": \"Leave\"");
        assertThat(project.buildAndLoad().translations().translate("menu.quit")).isEqualTo("Leave");
        before.keySet().removeIf(file -> !file.endsWith(".java"));
        assertThat(before).isNotEmpty();
        assertThat(project.snapshot(false)).containsAllEntriesOf(before);
    }

    @Test
    void unlistingEveryLanguageRemovesTheClasses() {
        project.build().settings("languages:");
        assertThat(project.problems()).singleElement().asString().contains("the Translation module has fewer entries");
        project.run(Generator::generateAndAccept);
        assertThat(project.buildAndLoad().translations().translate("menu.quit")).isEqualTo("menu.quit");
        assertThat(project.project().generatedSources().resolve("game/Language.java"))
                .doesNotExist();
        assertThat(project.explained()).doesNotContainKey("languages");
    }

    @Test
    void constantsAreNamedAfterTheirKeys() throws ReflectiveOperationException {
        list("en");
        List<String> keys = List.of(
                "menu.newGame", "menu new-game", "HUDTitle", "class", "1up", "???", "_", "終了", "straße", "*/ $L");
        language("en", keys.stream().map(key -> '"' + key + "\": \"\"").collect(Collectors.joining(",")));
        project.build();
        Map<String, String> constants = constants();
        assertThat(List.of(
                        "MENU_NEW_GAME",
                        "MENU_NEW_GAME2",
                        "HUD_TITLE",
                        "CLASS",
                        "_1UP",
                        "KEY",
                        "KEY2",
                        "終了",
                        "STRASSE",
                        "L"))
                .map(constants::get)
                .isEqualTo(keys);
    }

    @Test
    void namesOfFilesAndLanguagesStayText() {
        project.settings("languages: ['@link {$L}.json', u.json]")
                .file(FOLDER + "@link {$L}.json", """
                        {"key": "key", "label": "\\"); */ \\\\u000a \\\\é $L\\n", "entries": {}}""")
                .file(FOLDER + "u.json", "{\"key\": \"KEY\", \"label\": \"العربية\", \"entries\": {}}");
        assertThat(project.buildAndLoad().translations().languages())
                .extracting(Object::toString, Translations.Language::label)
                .containsExactly(tuple("KEY", "\"); */ \\u000a \\é $L\n"), tuple("KEY2", "العربية"));
    }

    @Test
    void projectsOwnClassesDoNotConfuseTheGeneratedOnes() {
        project.source("Translations", "public class Translations {}")
                .source("String", "public class String {}")
                .source("Override", "public class Override {}")
                .source("ui.Language", "public class Language {}")
                .scene("objects: {A: {components: {game.ui.Language: }}}\nglobals: [A]");
        assertThat(project.buildAndLoad().translations().translate("menu.quit")).isEqualTo("Quit");
    }

    @Test
    void classWithAGeneratedNameIsAnErrorOnlyWhereLanguagesAreListed() {
        project.source("Language", "public class Language {}");
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("src/main/java/game/Language.java:2:")
                .contains("generates a class named Language too | rename this class");
        assertThat(project.settings("").problems()).isEmpty();
    }

    @Test
    void manyKeysAndLongTextsMeetNoClassFileLimit() {
        list("en");
        String longText = "語".repeat(70_000);
        language(
                "en",
                IntStream.range(0, 41_000)
                                .mapToObj(i -> "\"k" + i + "\": \"\",")
                                .collect(Collectors.joining()) + "\"last\": \"" + longText + '"');
        project.source("ui.Use", "public class Use { String both = game.TextKeys.K0 + game.TextKeys.LAST; }");
        assertThat(project.buildAndLoad().translations().translate("last")).isEqualTo(longText);
    }

    @Test
    void explainCountsEachLanguagesKeys() {
        Outcome outcome = project.run(Generator::explain);
        assertThat(outcome.scenes().get("main").data()).containsEntry("languages", Map.of("en", 2, "es", 2));
        assertThat(outcome.scenes().get("main").sections().get("Languages"))
                .containsExactly("en (In en): 2 keys", "es (In es): 2 keys");
    }

    @Test
    void fileOfFormat1StillOpens() throws IOException, ReflectiveOperationException {
        list("ja");
        project.file(FOLDER + "ja.json", Files.readAllBytes(Path.of("src/test/fixtures/format-1/lang/ja.json")));
        Translations translations = project.buildAndLoad().translations();
        assertThat(translations.languages())
                .extracting(Object::toString, Translations.Language::key, Translations.Language::label)
                .containsExactly(tuple("JA_JP", "ja-JP", "日本語"));
        assertThat(List.of("MENU_NEW_GAME", "GREETING", "ESCAPES", "BRACES", "終了"))
                .map(constants()::get)
                .map(key -> translations.translate(key, "name", "Ann"))
                .containsExactly("新しいゲーム", "こんにちは、Annさん", "\"a\"\n\\ é 🎮", "{name}", "");
    }
}
