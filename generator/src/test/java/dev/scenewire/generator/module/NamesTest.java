package dev.scenewire.generator.module;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource({
        "hello world,HelloWorld",
        "Group1-Name,Group1Name",
        "123abc,_123abc",
        "!!!,''",
        "big_coin,BigCoin",
        "élan vital,ÉlanVital",
        "सिक्का,सिक्का"
    })
    void sanitizeKeepsLettersAndDigits(String text, String expected) {
        assertThat(Names.sanitize(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "HUDPanel,hudPanel",
        "HUD,hud",
        "HUD2,hud2",
        "Score,score",
        "AThing,aThing",
        "Class,class_",
        "Null,null_",
        "_1up,_1up"
    })
    void accessorLowersLeadingCapitals(String name, String expected) {
        assertThat(Names.accessor(name)).isEqualTo(expected);
    }

    @Test
    void deduplicateNumbersRepeatsAndStepsOverTakenNames() {
        assertThat(Names.deduplicate(List.of("a", "a2", "a", "a", "a3"))).containsExactly("a", "a2", "a4", "a5", "a3");
    }

    @Test
    void anyTextGivesAJavaNameOrNothing() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            int[] codePoints = random.ints(random.nextInt(1, 5), 0, i % 2 == 0 ? 0x250 : 0x20000)
                    .toArray();
            String name = Names.sanitize(new String(codePoints, 0, codePoints.length));
            assertThat(name.isEmpty() || SourceVersion.isName(Names.accessor(name)))
                    .as(name)
                    .isTrue();
        }
    }
}
