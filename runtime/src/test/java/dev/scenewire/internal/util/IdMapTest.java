package dev.scenewire.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdMapTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 13, 32, -7, 1L << 50})
    void randomChangesMatchAHashMapHoweverFarApartTheIdsAre(long gap) {
        Random random = new Random(gap);
        IdMap<Integer> map = new IdMap<>();
        Map<Long, Integer> model = new HashMap<>();
        for (int step = 0; step < 20_000; step++) {
            long id = gap * random.nextInt(500);
            assertThat(map.get(id)).isEqualTo(model.get(id));
            boolean filling = step / 2000 % 2 == 0;
            if (filling && model.putIfAbsent(id, step) == null) {
                map.put(id, step);
            } else if (!filling) {
                model.remove(id);
                map.remove(id);
            }
            assertThat(map.size()).isEqualTo(model.size());
        }
    }
}
