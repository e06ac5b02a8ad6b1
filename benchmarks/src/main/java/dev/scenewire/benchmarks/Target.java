package dev.scenewire.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A claim: {@code subject} costs at most {@code limit} times what {@code peer} does in the same run.
 *
 * @param limit infinite where the peer is only there for comparison
 * @param memory whether the subject is to allocate nothing, is held to the same ratio as for time, or may use any
 */
record Target(String name, Run subject, Run peer, double limit, Memory memory) {
    enum Memory {
        NONE,
        SAME_RATIO,
        ANY
    }

    /** One benchmark method with its parameters. */
    record Run(Class<?> benchmark, String method, Map<String, String> parameters) {}

    static List<Target> all() {
        List<Target> targets = new ArrayList<>();
        for (String form : List.of("typed", "named")) {
            for (String classes : List.of("1", "8")) {
                targets.add(beside(
                        "Emit, " + form + ", " + classesText(classes),
                        EmitBenchmark.class,
                        form,
                        form + "ByHand",
                        classes,
                        1.2));
            }
        }
        for (String classes : List.of("1", "3")) {
            String name = "Tick, " + classesText(classes) + ", beside an array of ";
            targets.add(beside(
                    name + "its behaviours", TickBenchmark.class, "scenewire", "arrayOfBehaviours", classes, 1.3));
            targets.add(beside(
                    name + "bare objects", TickBenchmark.class, "scenewire", "arrayOfBareObjects", classes, 1.3));
        }
        for (String growing : List.of("objects", "slots", "classes")) {
            targets.add(new Target(
                    "Build, ten times the " + growing,
                    build(growing, "10"),
                    build(growing, "1"),
                    12,
                    Memory.SAME_RATIO));
        }
        targets.addAll(wrappers());
        for (String wrapped : List.of("10", "100")) {
            for (String jvm : List.of("Warm", "Cold")) {
                Map<String, String> parameters = Map.of("wrapped", wrapped);
                targets.add(new Target(
                        "Weave, " + wrapped + "% wrapped, " + jvm.toLowerCase(Locale.ROOT),
                        new Run(WeaveBenchmark.class, "weave" + jvm, parameters),
                        new Run(WeaveBenchmark.class, "compile" + jvm, parameters),
                        0.2,
                        Memory.ANY));
            }
        }
        targets.addAll(replication());
        targets.addAll(watch());
        targets.add(configure("start and open", "start", 3));
        targets.add(configure("open the page", "open", 3));
        targets.add(configure("filter", "filter", 3));
        targets.add(configure("an edit's preview", "edit", Double.POSITIVE_INFINITY));
        return targets;
    }

    private static Target configure(String name, String method, double limit) {
        return new Target(
                "Configure, " + name,
                new Run(ConfigureBenchmark.class, method, Map.of("entries", "5000")),
                new Run(ConfigureBenchmark.class, method, Map.of("entries", "50")),
                limit,
                Memory.ANY);
    }

    private static List<Target> watch() {
        Run body = new Run(WatchBenchmark.class, "editBody", Map.of());
        Run member = new Run(WatchBenchmark.class, "addMember", Map.of());
        Run javac = new Run(WeaveBenchmark.class, "compileCold", Map.of("wrapped", "10"));
        Run warmJavac = new Run(WeaveBenchmark.class, "compileWarm", Map.of("wrapped", "10"));
        return List.of(
                new Target("Watch, a method's body edited", body, javac, 0.2, Memory.ANY),
                new Target("Watch, a field added", member, javac, 0.2, Memory.ANY),
                new Target(
                        "Watch, a field added, beside a warm javac",
                        member,
                        warmJavac,
                        Double.POSITIVE_INFINITY,
                        Memory.ANY));
    }

    private static List<Target> replication() {
        return List.of(
                sync("a tick's first writes", "write", Map.of(), "writeByHand", 1.2),
                sync("writes to dirty objects", "rewrite", Map.of(), "rewriteByHand", 1.2),
                sync("encode and decode, beside Kryo messages", "replicate", Map.of(), "replicateByKryo", 0.5),
                sync(
                        "encode and decode, beside a Kryo serialiser",
                        "replicate",
                        Map.of(),
                        "replicateByKryoSerializer",
                        0.5),
                sync("ten times the idle objects", "idle", Map.of("objects", "10000"), "idle", 1.1));
    }

    private static Target sync(String name, String subject, Map<String, String> parameters, String peer, double limit) {
        return new Target(
                "Sync, " + name,
                new Run(SyncBenchmark.class, subject, parameters),
                new Run(SyncBenchmark.class, peer, Map.of()),
                limit,
                Memory.NONE);
    }

    private static List<Target> wrappers() {
        double none = Double.POSITIVE_INFINITY;
        return List.of(
                wrapper("@Change, beside a setter", "change", "changeByHand", 1.2),
                wrapper(
                        "@Change, beside a setter, escape analysis off",
                        "changeWithoutEscapeAnalysis",
                        "changeByHandWithoutEscapeAnalysis",
                        1.2),
                wrapper("@Change, beside AspectJ", "change", "changeByAspectJ", none),
                wrapper("@Change, beside a JDK proxy", "change", "changeByProxy", none),
                wrapper("field, beside a direct write", "write", "writeDirectly", 1.5),
                wrapper("typed arguments, beside a direct call", "callTyped", "callDirectly", 1.5),
                wrapper("Object..., beside a direct call", "callAny", "callDirectly", 1.5),
                wrapper("Object..., beside AspectJ", "callAny", "callByAspectJ", none),
                wrapper("Object..., beside a JDK proxy", "callAny", "callByProxy", none));
    }

    private static Target wrapper(String name, String subject, String peer, double limit) {
        return new Target(
                "Wrap, " + name,
                new Run(WrapperBenchmark.class, subject, Map.of()),
                new Run(WrapperBenchmark.class, peer, Map.of()),
                limit,
                Memory.NONE);
    }

    private static Target beside(
            String name, Class<?> benchmark, String subject, String peer, String classes, double limit) {
        Map<String, String> parameters = Map.of("classes", classes);
        return new Target(
                name,
                new Run(benchmark, subject, parameters),
                new Run(benchmark, peer, parameters),
                limit,
                Memory.NONE);
    }

    private static Run build(String growing, String scale) {
        return new Run(BuildBenchmark.class, "build", Map.of("growing", growing, "scale", scale));
    }

    private static String classesText(String count) {
        return count + (count.equals("1") ? " class" : " classes");
    }
}
