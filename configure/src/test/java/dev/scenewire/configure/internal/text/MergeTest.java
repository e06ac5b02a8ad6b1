package dev.scenewire.configure.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.difflib.patch.Patch;
import com.github.difflib.patch.PatchFailedException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static String merge(String base, String theirs, String ours) {
        return Merge.of(Document.parse(base, false), Document.parse(theirs, false), Document.parse(ours, false));
    }

    @Test
    void additionsAtOnePlaceStayInTheirOwnSections() {
        String base = "globals:\n  - Hud\n";
        assertThat(merge(base, base + "constructs:\n  - Hud\n", base + "  - Menu\n"))
                .isEqualTo(base + "  - Menu\nconstructs:\n  - Hud\n");
        assertThat(merge(base, base + "  - Sky\n", base + "  - Menu\n")).isEqualTo(base + "  - Sky\n  - Menu\n");
    }

    @Test
    void linesThatFitButMeanSomethingElseAreRefused() {
        String base = "objects:\n  Hud:\n  Old:\n    active: false\n";
        assertThatThrownBy(() -> merge(base, "objects:\n  Hud:\n", base + "    prefab: coin\n"))
                .hasMessageContaining("the same entry");
        assertThatThrownBy(() -> merge(base, base.replace("  Hud:", "  Menu:\n  Hud:"), base + "  Menu:\n"))
                .hasMessageContaining("the same entry");
    }

    @Test
    void differencesTurnOneListIntoTheOther() throws PatchFailedException {
        Random random = new Random(1);
        for (int run = 0; run < 2000; run++) {
            List<Integer> before = random.ints(random.nextInt(12), 0, 8).boxed().toList();
            List<Integer> after = random.ints(random.nextInt(12), 2, 10).boxed().toList();
            assertThat(Patch.generate(before, after, Differences.between(before, after))
                            .applyTo(before))
                    .isEqualTo(after);
        }
    }

    @Test
    void diffShowsTheOldLineAboveTheNew() {
        assertThat(Differences.unified("a\r\nb\r\n", "a\r\nc\r\n"))
                .containsExactly("@@ -1,2 +1,2 @@", " a", "-b", "+c");
    }
}
