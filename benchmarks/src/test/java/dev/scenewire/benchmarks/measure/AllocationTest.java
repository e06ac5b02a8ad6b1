package dev.scenewire.benchmarks.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class AllocationTest {
    private static final long WINDOW_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    @Test
    void objectMadeOnlyTenTimesASecondIsCaught() throws Exception {
        assertThat(Allocation.perRun(new Seldom(TimeUnit.MILLISECONDS.toNanos(100)), WINDOW_NANOS))
                .isPositive();
    }

    @Test
    void objectMadeOnlyAtTheStartIsNot() throws Exception {
        assertThat(Allocation.perRun(new Seldom(TimeUnit.DAYS.toNanos(1)), WINDOW_NANOS))
                .isZero();
    }

    /** Makes an object in its first run, and again whenever the period has passed. */
    private static final class Seldom implements Job {
        private final long periodNanos;
        private long due = System.nanoTime();
        private long[] made = {0};

        Seldom(long periodNanos) {
            this.periodNanos = periodNanos;
        }

        @Override
        public void run() {
            if (System.nanoTime() - due >= 0) {
                made = new long[] {due};
                due += periodNanos;
            }
        }

        @Override
        public long result() {
            return made[0];
        }
    }
}
