package dev.scenewire.benchmarks;

import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures one operation of a benchmark, in a JVM of its own. */
final class Jmh {
    record Time(double value, String unit) {}

    private Jmh() {}

    /** Other work on the machine only ever adds time, so the best of many short iterations counts. */
    static Time time(ChainedOptionsBuilder options) throws RunnerException {
        Result<?> result = new Runner(options.build()).runSingle().getPrimaryResult();
        return new Time(result.getStatistics().getMin(), result.getScoreUnit().replace("/op", ""));
    }

    /** One long iteration, which spreads the harness's own few kilobytes to under a byte for each operation. */
    static double allocatedBytes(ChainedOptionsBuilder options) throws RunnerException {
        options.addProfiler(GCProfiler.class).measurementIterations(1).measurementTime(TimeValue.seconds(5));
        RunResult result = new Runner(options.build()).runSingle();
        return Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore();
    }

    static ChainedOptionsBuilder optionsFor(Target.Run run) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(run.benchmark().getName() + "." + run.method()) + "$")
                .forks(1)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        run.parameters().forEach((name, value) -> options.param(name, value));
        return options;
    }
}
