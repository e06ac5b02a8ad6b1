package dev.scenewire.configure.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.configure.internal.Refusal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentTest {
    private static String yaml(String text, Edit... edits) {
        return Document.parse(text, false).with(List.of(edits)).text();
    }

    private static List<Object> at(Object... steps) {
        return List.of(steps);
    }

    @Test
    void newSectionsAreIndentedAsTheFileIs() {
        String text = "objects:\n    Hud:\npools:\n- timer\n";
        assertThat(yaml(text, new Edit.Append(at("globals"), "Hud"))).isEqualTo(text + "globals:\n- Hud\n");
        assertThat(yaml(text, new Edit.Put(at("groups", "Rare"), Map.of()))).isEqualTo(text + "groups:\n    Rare:\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# only a comment\n", "---\n", "# c\r\n---\r\n"})
    void emptyFileGetsItsFirstKey(String text) {
        String lineBreak = text.contains("\r") ? "\r\n" : "\n";
        assertThat(yaml(text, new Edit.Put(at("package"), "game"))).isEqualTo(text + "package: game" + lineBreak);
    }

    @Test
    void bareEntryBecomesAMappingOnlyWhenItGetsASecondKey() {
        String text = "globals:\n  - 'Hud'   # the display\n";
        assertThat(yaml(text, new Edit.Put(at("globals", 0, "object"), "Sky", "object", false)))
                .isEqualTo("globals:\n  - 'Sky'   # the display\n");
        assertThat(yaml(text, new Edit.Put(at("globals", 0, "name"), "ui", "object", false)))
                .isEqualTo("globals:\n  - {object: 'Hud', name: ui}   # the display\n");
    }

    @Test
    void defaultIsNotWrittenOut() {
        assertThat(yaml("a: b\n", new Edit.Put(at("log", "info"), "true", null, true)))
                .isEqualTo("a: b\n");
    }

    @Test
    void editAtAnAnchorKeepsItAndEditAtAnAliasLeavesTheAnchorAlone() {
        String text = "a: &base {x: 1, y: 2}\nb: *base\n";
        assertThat(yaml(text, new Edit.Put(at("a", "x"), "3"))).isEqualTo("a: &base {x: 3, y: 2}\nb: *base\n");
        assertThat(yaml(text, new Edit.Put(at("b", "x"), "3"))).endsWith("y: 2}\nb: {<<: *base, x: 3}\n");
        assertThat(yaml(text, new Edit.Clear(at("b", "x")))).endsWith("y: 2}\nb: {<<: *base, x: null}\n");
        assertThat(yaml(text, new Edit.Put(at("b", "x"), "3"), new Edit.Put(at("a", "x"), "3")))
                .isEqualTo("a: &base {x: 3, y: 2}\nb: *base\n");
    }

    @Test
    void whatAnAliasNeedsIsNotRemoved() {
        String text = "a: &base {x: 1}\nb: *base\n";
        assertThatThrownBy(() -> yaml(text, new Edit.Remove(at("a")))).hasMessageContaining("the alias on line 2");
        assertThatThrownBy(() -> yaml("z: &base {x: 2}\n" + text, new Edit.Remove(at("a"))))
                .hasMessageContaining("the alias on line 3");
        assertThatThrownBy(() -> yaml(text, new Edit.Remove(at("b", "x")))).hasMessageContaining("at the anchor");
    }

    @Test
    void editThatWouldChangeANeighboursMeaningIsRefused() {
        assertThatThrownBy(() ->
                        yaml("a: &used |\n  text\nb: 1\n  # would join the text\nc: *used\n", new Edit.Remove(at("b"))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("more than you asked");
    }

    @Test
    void pairsWithoutBracesOrColonsCanBeEdited() {
        assertThat(yaml("a: [prefab: coin, x]\n", new Edit.Put(at("a", 0, "name"), "n")))
                .isEqualTo("a: [{prefab: coin, name: n}, x]\n");
        assertThat(yaml("a: {Coin, Gem}\n", new Edit.Put(at("a", "Coin", "value"), "2")))
                .isEqualTo("a: {Coin: {value: 2}, Gem}\n");
    }

    @Test
    void textUnderABarKeepsItsFormAndItsComment() {
        String text = "a: | # keep me\n    one\n    two\nb: c\n";
        assertThat(yaml(text, new Edit.Put(at("a"), "one\n\ntwo!\n")))
                .isEqualTo("a: | # keep me\n    one\n\n    two!\nb: c\n");
        assertThat(yaml(text, new Edit.Put(at("a"), " x"))).isEqualTo("a: \" x\" # keep me\nb: c\n");
    }

    @Test
    void commentsMoveWithTheirEntriesAndAHeadingStays() {
        assertThat(yaml("g:\n# one\n- a\n# two\n# more\n- b # end\n", new Edit.Swap(at("g", 0))))
                .isEqualTo("g:\n# two\n# more\n- b # end\n# one\n- a\n");
        assertThat(yaml("g:\n  # heading\n  - a\n  - b\n", new Edit.Swap(at("g", 0))))
                .isEqualTo("g:\n  # heading\n  - b\n  - a\n");
    }

    @Test
    void newJsonIsLaidOutALineAKey() {
        Document file = Document.parse("{}\n", true)
                .with(List.of(new Edit.Put(at("key"), "fr"), new Edit.Put(at("entries"), Map.of())))
                .with(List.of(new Edit.Put(at("entries", "hi", "label"), "Salut", "label", false)));
        assertThat(file.text()).isEqualTo("{\n  \"key\": \"fr\",\n  \"entries\": {\n    \"hi\": \"Salut\"\n  }\n}\n");
    }

    @Test
    void aliasBombsAndDeepNestingAreRefusedByName() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 40; i++) {
            bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThatThrownBy(() -> Document.parse(bomb.toString(), false)).hasMessageContaining("1,000,000 values");
        assertThatThrownBy(() -> Document.parse("a: " + "[".repeat(300) + "]".repeat(300), false))
                .hasMessageContaining("256 levels");
    }
}
