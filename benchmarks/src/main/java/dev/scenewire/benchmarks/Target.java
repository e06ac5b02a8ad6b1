package dev.scenewire.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A claim: {@code subject} costs at most {@code limit} times what {@code peer} does in the same run.
 *
 * @param memory whether the subject is to allocate nothing, or memory is held to the same ratio as time
 */
record Target(String name, Run subject, Run peer, double limit, Memory memory) {
    enum Memory {
        NONE,
        SAME_RATIO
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
        return targets;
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
