package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** A root without texts. The generator's tests cover one that has them. */
class TranslationsTest {
    private final TestRoot root = new TestRoot();
    private final Translations translations = root.translations();

    @Test
    void rootWithoutLanguagesGivesEachKeyBack() {
        assertThat(translations.translate("greeting", "name", "Ann")).isEqualTo("greeting");
        assertThat(translations.languages()).isEmpty();
        assertThat(translations.language()).isNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> translations.setLanguage("en"))
                .withMessageEndingWith("the project lists none");
    }

    @Test
    void argumentsMustBePairsOfANameAndAValue() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> translations.translate("greeting", "Ann"))
                .withMessageContainingAll("'greeting'", "'Ann' starts no such pair");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> translations.translate("score", 3, "points"))
                .withMessageContaining("'3' starts no such pair");
    }

    @Test
    void textsThatCannotBeLoadedAreNamed() {
        assertThatThrownBy(() -> root.loadTexts("/missing", new Translations.Language[0]))
                .isInstanceOf(SceneLoadException.class)
                .hasMessageContaining("/missing");
    }
}
