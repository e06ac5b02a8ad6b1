package dev.scenewire.benchmarks.heap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.benchmarks.measure.Reading;
import org.junit.jupiter.api.Test;

class LiveHeapTest {
    /** Such an object has a header of 12 bytes, 16 of fields and 4 of padding. Its list has 4 to 6 for it. */
    @Test
    void plainObjectInAListWeighsWhatItsLayoutSays() throws Exception {
        Reading reading =
                LiveHeap.contender("Plain", Population.BY_HAND, 20_000).round().call();

        assertThat(reading.bytes()).isBetween(36.0, 38.0);
    }
}
