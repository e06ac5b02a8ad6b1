package dev.scenewire.benchmarks;

import java.util.List;
import java.util.Locale;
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

/** Runs each target beside its peer, and prints a Markdown table. */
public final class Report {
    record Effort(int forks, int warmups, int iterations, int milliseconds) {
        static final Effort FULL = new Effort(3, 3, 5, 500);
        static final Effort QUICK = new Effort(1, 2, 3, 500);
    }

    private Report() {}

    public static void main(String[] arguments) throws RunnerException {
        Effort effort = List.of(arguments).contains("--quick") ? Effort.QUICK : Effort.FULL;
        List<String> filters = List.of(arguments).stream()
                .filter(argument -> !argument.equals("--quick"))
                .toList();
        System.out.println("| Work | Scenewire | Peer | Ratio | Target | Allocated | Met |");
        System.out.println("|---|---|---|---|---|---|---|");
        for (Target target : Target.all()) {
            if (filters.stream().allMatch(target.name()::contains)) {
                System.out.println(row(target, measure(target.subject(), effort), measure(target.peer(), effort)));
            }
        }
    }

    static RunResult measure(Target.Run run, Effort effort) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(run.benchmark().getName() + "." + run.method()) + "$")
                .forks(effort.forks)
                .warmupIterations(effort.warmups)
                .warmupTime(TimeValue.milliseconds(effort.milliseconds))
                .measurementIterations(effort.iterations)
                .measurementTime(TimeValue.milliseconds(effort.milliseconds))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        run.parameters().forEach((name, value) -> options.param(name, value));
        return new Runner(options.build()).runSingle();
    }

    static String row(Target target, RunResult subject, RunResult peer) {
        double ratio =
                subject.getPrimaryResult().getScore() / peer.getPrimaryResult().getScore();
        boolean none = target.memory() == Target.Memory.NONE;
        double memory = none ? allocated(subject) : allocated(subject) / allocated(peer);
        // The harness's own allocation shows as a fraction of a byte; the smallest object has 16.
        boolean met = ratio <= target.limit() && (none ? memory < 1 : memory <= target.limit());
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %.2f | %.1f | %s | %s |",
                target.name(),
                time(subject),
                time(peer),
                ratio,
                target.limit(),
                none ? (long) memory + " B" : String.format(Locale.ROOT, "%.1f times", memory),
                met ? "yes" : "**no**");
    }

    private static String time(RunResult run) {
        Result<?> result = run.getPrimaryResult();
        return String.format(
                Locale.ROOT,
                "%.1f ± %.1f %s",
                result.getScore(),
                result.getStatistics().getStandardDeviation(),
                result.getScoreUnit().replace("/op", ""));
    }

    private static double allocated(RunResult run) {
        return Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore();
    }
}
