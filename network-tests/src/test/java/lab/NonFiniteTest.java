package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NonFiniteTest extends PackSession {
    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
    void numberFromAClientIsRefusedWhereverItLies(float wild) {
        startWithPack();
        Vector facing = new Vector();
        facing.y = wild;
        ann.hero().x = wild;
        ann.hero().y = wild;
        ann.hero().look = facing;
        mine.weights.add(wild);
        ann.hero().carry(1, wild, null, null, null, null, null, null);
        ann.hero().carry(1, 2, null, facing, null, null, null, null);
        ann.hero().carry(1, 2, null, null, null, null, List.of(new Point(0, wild)), null);

        assertEverywhere(pack -> pack.weights, "[]");
        assertThat(List.of(ann.hero().x, ann.hero().y, ann.hero().look.y)).containsOnly(0f);
        assertThat(host.diary().take()).isEmpty();
        assertThat(logged()).hasSize(5).allMatch(line -> line.contains("allowNonFinite = true"));
    }

    @Test
    void memberCanOptIn() {
        startWithPack();
        mine.range = Double.POSITIVE_INFINITY;
        mine.measure(Double.NaN);

        assertEverywhere(pack -> pack.range, "Infinity");
        assertThat(truth.heard).containsExactly("measure NaN");
    }
}
