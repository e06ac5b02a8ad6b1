package dev.scenewire.benchmarks.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Public, as the other JVM makes its job by reflection. */
public class ProfilerTest {
    @Test
    void summaryHasTheTimedPartAndNotThePreparation(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("job.jfr");

        String summary =
                Profiler.profile(new JobSpec(Busy.class, List.of(5000), List.of()), Duration.ofSeconds(1), file);

        assertThat(summary).contains("| `ProfilerTest$Busy.run` | 100.0% |").doesNotContain("prepare");
        assertThat(file).isNotEmptyFile();
    }

    /** Does the same work before each operation as in it. */
    public static final class Busy implements Job.Prepared {
        private final int steps;
        private long state = 1;

        public Busy(int steps) {
            this.steps = steps;
        }

        @Override
        public void prepare() {
            churn();
        }

        @Override
        public void run() {
            churn();
        }

        @Override
        public long result() {
            return state;
        }

        private void churn() {
            for (int i = 0; i < steps; i++) {
                state = state * state + i;
            }
        }
    }
}
