package dev.scenewire.benchmarks.tools;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Reading;
import dev.scenewire.benchmarks.measure.Work;
import dev.scenewire.benchmarks.wrap.WrapWorks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.concurrent.LazyInitializer;
import org.apache.commons.lang3.function.FailableSupplier;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** The two sides of these do different jobs and have no result to share, so each checks its own outcome. */
public final class ToolWorks {
    private static final String NO_RESULT = "";

    private final Effort effort;

    private ToolWorks(Effort effort) {
        this.effort = effort;
    }

    public static List<Work> all(Effort effort) {
        ToolWorks tools = new ToolWorks(effort);
        List<Work> works = new ArrayList<>(WrapWorks.all(effort));
        works.addAll(tools.build());
        works.addAll(tools.weave());
        works.addAll(tools.watch());
        works.addAll(tools.configure());
        if (effort != Effort.TEST) {
            GradleBenchmark.EDITS.forEach(edit -> works.add(gradle(edit)));
        }
        return works;
    }

    private List<Work> build() {
        return List.of(
                build("objects", "100,000", 100_000),
                build("slots", "100,000", 100_000),
                build("classes", "5,000", 5000));
    }

    private Work build(String growing, String amount, int usual) {
        int size = effort.size(usual);
        return new Work(
                "Warm build, " + amount + " " + growing,
                timed("Scenewire", BuildBenchmark.class, "build", Map.of("growing", growing, "size", size)),
                Claim.within(
                        12,
                        timed(
                                "A tenth",
                                BuildBenchmark.class,
                                "build",
                                Map.of("growing", growing, "size", size / 10))));
    }

    private List<Work> weave() {
        List<Work> works = new ArrayList<>();
        for (int wrapped : List.of(10, 100)) {
            for (String jvm : List.of("Warm", "Cold")) {
                Map<String, Object> sample = Map.of("fighters", effort.size(1000), "wrapped", wrapped);
                works.add(new Work(
                        jvm + " weave, " + wrapped + "% wrapped",
                        timed("Scenewire", WeaveBenchmark.class, "weave" + jvm, sample),
                        Claim.within(0.2, timed("javac", WeaveBenchmark.class, "compile" + jvm, sample))));
            }
        }
        return works;
    }

    private List<Work> watch() {
        int fighters = effort.size(1000);
        Map<String, Object> sample = Map.of("fighters", fighters, "wrapped", 10);
        Claim javac = Claim.within(0.2, timed("Cold javac", WeaveBenchmark.class, "compileCold", sample));
        LazyInitializer<List<Long>> heaps = once(() -> heapsOfAWatch(fighters));
        return List.of(
                new Work("Watch, a body edited", timed("Scenewire", WatchBenchmark.class, "editBody", sample), javac),
                new Work("Watch, a field added", timed("Scenewire", WatchBenchmark.class, "addMember", sample), javac),
                new Work(
                        "Watch, heap after 500 rebuilds",
                        new Contender("Scenewire", () -> weight(heaps.get().get(1))),
                        new Claim(
                                Claim.Figure.BYTES,
                                new Contender(
                                        "After 50", () -> weight(heaps.get().get(0))),
                                1.1)));
    }

    private List<Long> heapsOfAWatch(int fighters) throws IOException, InterruptedException {
        WatchBenchmark watch = new WatchBenchmark();
        watch.fighters = fighters;
        watch.start();
        try {
            boolean test = effort == Effort.TEST;
            return List.of(watch.heapAfter(test ? 1 : 50), watch.heapAfter(test ? 1 : 450));
        } finally {
            watch.stop();
        }
    }

    private List<Work> configure() {
        return List.of(
                configure("start and open", "start", 3),
                configure("open the page", "open", 3),
                configure("filter", "filter", 3),
                configure("an edit's preview", "edit", Double.POSITIVE_INFINITY));
    }

    private Work configure(String name, String method, double limit) {
        return new Work(
                "Configure, " + name,
                timed("Scenewire", ConfigureBenchmark.class, method, Map.of("entries", effort.size(5000))),
                Claim.within(limit, timed("50 entries", ConfigureBenchmark.class, method, Map.of("entries", 50))));
    }

    private static Work gradle(GradleBenchmark.Edit edit) {
        LazyInitializer<GradleBenchmark.Times> times = once(() -> GradleBenchmark.time(edit));
        return new Work(
                "Gradle, " + edit.name(),
                new Contender("Scenewire", () -> stretchesOf(times.get().with())),
                Claim.within(
                        1.25,
                        new Contender("No plugin", () -> stretchesOf(times.get().without()))));
    }

    private Contender timed(String name, Class<?> benchmark, String method, Map<String, Object> parameters) {
        return new Contender(name, () -> {
            ChainedOptionsBuilder options = new Jmh(effort).optionsFor(benchmark, method);
            parameters.forEach((key, value) -> options.param(key, value.toString()));
            return new Reading(
                    NO_RESULT,
                    Jmh.iterations(options).stream().map(millis -> millis * 1e6).toList());
        });
    }

    /** For a long run that gives both sides' figures. */
    private static <T> LazyInitializer<T> once(FailableSupplier<T, Exception> run) {
        return LazyInitializer.<T>builder().setInitializer(run).get();
    }

    private static Reading stretchesOf(List<Double> nanos) {
        return new Reading(NO_RESULT, Jmh.mediansOfStretches(nanos));
    }

    private static Reading weight(double bytes) {
        return new Reading(NO_RESULT, List.of(), bytes, Double.NaN);
    }
}
