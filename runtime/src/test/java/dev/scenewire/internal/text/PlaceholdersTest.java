package dev.scenewire.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceholdersTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {n} and {n}; 3 and 3
            {other};     {other}
            {N} { n };   {N} { n }
            {loop};      {n} }}
            {{n}};       {n}
            {{{n}}};     {3}
            {a{n};       {a3
            } {} {n;     } {} {n
            it's {n}%;   it's 3%
            """)
    void onlyAPlaceholderWithAnArgumentIsFilled(String text, String filled) {
        assertThat(Placeholders.fill(text, Map.of("n", 3, "loop", "{n} }}"))).isEqualTo(filled);
    }

    @Test
    void nullArgumentIsWrittenOut() {
        assertThat(Placeholders.fill("{n}", Collections.singletonMap("n", null)))
                .isEqualTo("null");
    }

    @Test
    void textWithoutBracesIsNotCopied() {
        String text = "Quit";
        assertThat(Placeholders.fill(text, Map.of())).isSameAs(text);
    }
}
