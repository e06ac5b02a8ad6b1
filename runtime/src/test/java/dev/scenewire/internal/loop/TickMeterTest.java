package dev.scenewire.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.TickStats;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TickMeterTest {
    private static final long MILLISECOND = 1_000_000;
    private static final long SECOND = 1000 * MILLISECOND;

    /** The clock's origin is arbitrary, and it may wrap. */
    private static final long START = Long.MAX_VALUE - 5 * SECOND;

    private final TickMeter meter = new TickMeter(START);

    @Test
    void oneSlowTickInAHundredShowsInTheMaximumButNotThePercentile() {
        for (int i = 0; i < 99; i++) {
            meter.record(START, START + MILLISECOND, false);
        }
        meter.record(START, START + 101 * MILLISECOND, true);

        TickStats stats = meter.read(START + SECOND);
        assertThat(stats.count()).isEqualTo(100);
        assertThat(stats.overruns()).isEqualTo(1);
        assertThat(stats.totalSeconds()).isCloseTo(0.2, within(1e-9));
        assertThat(stats.mean()).isCloseTo(0.002, within(1e-9));
        assertThat(stats.p99()).isBetween(0.001, 0.001 * 17 / 16);
        assertThat(stats.max()).isEqualTo(0.101);
    }

    @Test
    void percentileIsNeverLowAndAtMostASixteenthHigh() {
        Random random = new Random(1);
        for (int run = 0; run < 200; run++) {
            TickMeter fresh = new TickMeter(0);
            long[] lengths =
                    random.longs(1000, 0, 2L << random.nextInt(33)).sorted().toArray();
            for (long length : lengths) {
                fresh.record(0, length, false);
            }
            assertThat(fresh.read(10 * SECOND).p99()).isBetween(lengths[989] / 1e9, lengths[989] / 1e9 * 17 / 16);
        }
    }

    @Test
    void ticksLeaveTheRecentFiguresAfterAMinuteAndStayInTheTotals() {
        meter.record(START, START + SECOND, true);
        meter.record(START + 30 * SECOND, START + 30 * SECOND + SECOND / 2, false);

        assertThat(meter.read(START + 59 * SECOND).max()).isEqualTo(1);
        assertThat(meter.read(START + 61 * SECOND)).isEqualTo(new TickStats(2, 1.5, 1, 0.5, 0.5, 0.5));
        assertThat(meter.read(START + 86_400 * SECOND)).isEqualTo(new TickStats(2, 1.5, 1, 0, 0, 0));
    }
}
