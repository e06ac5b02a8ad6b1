package dev.scenewire.benchmarks.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Makes contenders that JMH measures, each round in a JVM of its own. */
public record Jmh(Effort effort) {
    private static final int STRETCHES = 3;
    private static final int WEIGHING_MILLIS = 500;

    /** {@code size} goes to the job's constructor as it is. */
    public Contender of(String name, Class<? extends Job> job, int size, String... jvmOptions) {
        return of(name, job, List.of(size), jvmOptions);
    }

    /** For a job whose constructor takes several numbers. */
    public Contender of(String name, Class<? extends Job> job, List<Integer> numbers, String... jvmOptions) {
        JobSpec spec = new JobSpec(job, numbers, List.of(jvmOptions));
        return new Contender(name, () -> measure(spec), spec);
    }

    /** The options for one method of any JMH benchmark. A test runs it once, in its own JVM. */
    public ChainedOptionsBuilder optionsFor(Class<?> benchmark, String method) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        return effort == Effort.TEST ? options.forks(0).warmupIterations(0).measurementIterations(1) : options.forks(1);
    }

    /** Each iteration's time, in the benchmark's unit. */
    public static List<Double> iterations(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build())
                .runSingle().getBenchmarkResults().stream()
                        .flatMap(fork -> fork.getIterationResults().stream())
                        .map(iteration -> iteration.getPrimaryResult().getScore())
                        .toList();
    }

    private Reading measure(JobSpec job) throws IOException, RunnerException {
        Path facts = Files.createTempFile("scenewire-benchmark", ".txt");
        try {
            String method = Job.Prepared.class.isAssignableFrom(job.type()) ? "prepared" : "plain";
            ChainedOptionsBuilder options = optionsFor(JobBenchmark.class, method)
                    .param("type", job.type().getName())
                    .param("numbers", job.numbersAsText())
                    .param("facts", facts.toString())
                    .param("weighingMillis", String.valueOf(effort == Effort.TEST ? 0 : WEIGHING_MILLIS))
                    .jvmArgs(job.jvmOptions().toArray(String[]::new))
                    .warmupTime(TimeValue.milliseconds(100))
                    .measurementTime(TimeValue.milliseconds(20));
            if (effort != Effort.TEST) {
                boolean full = effort == Effort.FULL;
                options.warmupIterations(full ? 15 : 10).measurementIterations(STRETCHES * (full ? 15 : 8));
            }
            // A median would pass over the collections that a job causes.
            List<Double> nanos = stretches(iterations(options), Jmh::mean);
            String[] read = Files.readString(facts).split(" ", -1);
            return new Reading(read[0], nanos, Double.parseDouble(read[1]), Double.parseDouble(read[2]));
        } finally {
            Files.delete(facts);
        }
    }

    /** The median of each third, for samples that each hold all of their own cost. */
    public static List<Double> mediansOfStretches(List<Double> times) {
        return stretches(times, Jmh::median);
    }

    private static List<Double> stretches(List<Double> times, Function<List<Double>, Double> summary) {
        int length = times.size() / STRETCHES;
        if (length == 0) {
            return times;
        }
        return IntStream.range(0, STRETCHES)
                .mapToObj(i -> summary.apply(times.subList(i * length, (i + 1) * length)))
                .toList();
    }

    public static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }
}
