package dev.scenewire.benchmarks.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.benchmarks.town.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CensusTest {
    private static final Place EYE = new Place(0, 0);
    private static final Place NEAR = new Place(30, 30);
    private static final Place BETWEEN = new Place(0, 52);
    private static final Place FAR = new Place(40, 40);
    private static final Census HOST = new Census(0, Map.of(1, EYE, 2, NEAR, 3, BETWEEN, 4, FAR), Map.of(7, EYE));

    @Test
    void anObjectBetweenTheTwoRangesMayBeSeenOrNot() {
        assertThat(faultIn(Map.of(1, EYE, 2, NEAR))).isEmpty();
        assertThat(faultIn(Map.of(1, EYE, 2, NEAR, 3, BETWEEN))).isEmpty();
    }

    @Test
    void anObjectInRangeMustBeSeenWhereTheHostHasIt() {
        assertThat(faultIn(Map.of(1, EYE))).get().asString().contains("does not see object 2");
        assertThat(faultIn(Map.of(1, EYE, 2, new Place(30.1f, 30))))
                .get()
                .asString()
                .contains("has object 2 at");
    }

    @Test
    void anObjectThatIsFarOrGoneMustNotBeSeen() {
        assertThat(faultIn(Map.of(1, EYE, 2, NEAR, 4, FAR))).get().asString().contains("still sees object 4");
        assertThat(faultIn(Map.of(1, EYE, 2, NEAR, 5, NEAR))).get().asString().contains("still sees object 5");
    }

    @Test
    void everyPlayerMustHaveAClient() {
        assertThat(HOST.faultIn(List.of())).isPresent();
    }

    private static Optional<String> faultIn(Map<Integer, Place> seen) {
        return HOST.faultIn(List.of(new Census(7, seen, Map.of())));
    }
}
