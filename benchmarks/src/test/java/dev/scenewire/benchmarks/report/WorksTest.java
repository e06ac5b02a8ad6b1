package dev.scenewire.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Programs;
import dev.scenewire.benchmarks.measure.Work;
import dev.scenewire.benchmarks.tools.ToolWorks;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds that the benchmarks run and are fair. It times nothing. */
class WorksTest {
    @TestFactory
    Stream<DynamicTest> everyContenderRunsAndComputesWhatScenewireDoes() {
        return Suites.games(Effort.TEST).stream().map(work -> dynamicTest(work.name(), () -> assertRuns(work)));
    }

    @TestFactory
    Stream<DynamicTest> everyToolRuns() {
        return ToolWorks.all(Effort.TEST).stream()
                .map(work -> dynamicTest(work.name(), () -> {
                    assumeTrue(!work.name().startsWith("Configure") || has("chromium") && has("chromedriver"));
                    assertRuns(work);
                }));
    }

    private static boolean has(String program) {
        return System.getenv("CI") != null || Programs.find(program).isPresent();
    }

    private static void assertRuns(Work work) throws Exception {
        assertThat(Outcome.of(work, 1).ratios())
                .isNotEmpty()
                .allSatisfy(ratio -> assertThat(ratio.value()).isPositive().isFinite());
    }
}
