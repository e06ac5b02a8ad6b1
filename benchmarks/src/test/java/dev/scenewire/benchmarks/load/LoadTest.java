package dev.scenewire.benchmarks.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Holds that the driver still runs, at a tiny size. It times nothing. */
class LoadTest {
    private final StringWriter printed = new StringWriter();
    private final PrintWriter out = new PrintWriter(printed);

    /** One pair of JVMs serves all three, as starting them is most of the time. */
    @Test
    @Timeout(180)
    void aTinyGameIsMeasuredAndSoakedAndALeakedBufferIsFound() throws IOException, InterruptedException {
        Shape shape = Shape.of(4, 400);
        try (var rig = Rig.ofScenewire("tcp", Soak.JVM_OPTIONS)) {
            Trial trial = Trial.run(rig, shape, 0, 0.3);
            Capacity.print(out, "tcp", trial);
            Scaling.print(out, List.of(new Scaling.Claim("The same", 0.5, List.of(new Scaling.Round(trial, trial)))));
            assertThat(trial.inView()).isBetween(50.0, 150.0);

            rig.host.tell(peer -> ByteBufAllocator.DEFAULT.buffer());
            assertThat(Soak.run(rig, out, shape, 0.8)).isFalse();
        }
        assertThat(printed.toString())
                .contains("| Tick, 99th percentile |")
                .containsPattern("The same .* 1.00 \\(1.00 to 1.00\\) .* (\\*\\*no\\*\\*|void)")
                .contains("| Host, places that leak buffers | | 1 | 0 | **no** |")
                .contains("| Clients, places that leak buffers | | 0 | 0 | yes |");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aSizeThatMakesNoGameIsRefused() {
        assertThat(LoadCommand.run(out, "--clients", "0")).isEqualTo(2);
    }

    @Test
    void growthOfAnyKindFailsASoak() {
        Footprint first = new Footprint(1000, 1_000_000, 100, 10);
        assertThat(passes(first, new Footprint(1040, 1_200_000, 110, 11))).isTrue();
        assertThat(List.of(
                        new Footprint(1100, 1_000_000, 100, 10),
                        new Footprint(1000, 2_000_000, 100, 10),
                        new Footprint(1000, 1_000_000, 200, 10),
                        new Footprint(1000, 1_000_000, 100, 20)))
                .noneMatch(last -> passes(first, last));
    }

    @Test
    void smallPoolMayGrowByOneChunkButNotByBuffersThatAreKept() {
        AdaptiveByteBufAllocator pool = new AdaptiveByteBufAllocator(true);
        List<ByteBuf> kept = new ArrayList<>(List.of(pool.directBuffer(1024)));
        Footprint early = new Footprint(1000, pool.usedDirectMemory(), 100, 10);

        while (pool.usedDirectMemory() == early.pooled()) {
            kept.add(pool.directBuffer(1024));
        }
        Footprint oneChunkMore = new Footprint(1000, pool.usedDirectMemory(), 100, 10);
        while (pool.usedDirectMemory() == oneChunkMore.pooled()) {
            kept.add(pool.directBuffer(1024));
        }
        Footprint leaking = new Footprint(1000, pool.usedDirectMemory(), 100, 10);
        kept.forEach(ByteBuf::release);

        assertThat(passes(early, oneChunkMore)).isTrue();
        assertThat(leaking.pooled()).isLessThan(500_000);
        assertThat(passes(early, leaking)).isFalse();
    }

    private boolean passes(Footprint first, Footprint last) {
        Growth growth = new Growth(out);
        growth.compare("Host", first, last, 0);
        return growth.isWithinLimits();
    }
}
