package dev.scenewire.benchmarks.tools;

import dev.scenewire.benchmarks.measure.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.io.FileUtils;

/**
 * Times warm Gradle builds of Gem Rush, beside a copy that has no plugin and holds the generated code as plain sources.
 */
final class GradleBenchmark {
    private static final String EDITED = "core/src/main/java/com/example/gemrush/rules/Match.java";
    private static final String GENERATED = "core/build/generated/sources/scenewire/java/main";
    private static final Path GAME = Path.of("examples/gemrush");
    private static final int BUILDS = 21;

    /** {@code members} gives what the edited class gains for a build's number. */
    record Edit(String name, IntFunction<String> members) {}

    /** The times of the builds with the plugin and without, which took turns. */
    record Times(List<Double> with, List<Double> without) {}

    static final List<Edit> EDITS = List.of(
            new Edit("a method's body edited", number -> "int probe() { return " + number + "; }"),
            new Edit("a synced field added", number -> "@dev.scenewire.net.Sync int probe" + number + ";"),
            new Edit("nothing changed", number -> ""));

    private final Path with;
    private final Path without;
    private final String original;

    private GradleBenchmark(Path game, Path scratch) throws IOException, InterruptedException {
        with = copy(game, scratch.resolve("with"), 512);
        without = copy(game, scratch.resolve("without"), 513);
        original = Files.readString(game.resolve(EDITED));
        build(with);
        FileUtils.copyDirectory(
                with.resolve(GENERATED).toFile(),
                without.resolve("core/src/main/java").toFile());
        for (String script : List.of("build.gradle", "lwjgl3/build.gradle", "server/build.gradle")) {
            Path file = without.resolve(script);
            Files.writeString(file, Files.readString(file).replaceAll(".*('dev.scenewire'|scenewire.library).*", ""));
        }
    }

    static Times time(Edit edit) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("scenewire-gradle");
        try {
            return new GradleBenchmark(GAME, scratch).takeTurns(edit);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /** As many builds again come first, and warm the daemon. */
    private Times takeTurns(Edit edit) throws IOException, InterruptedException {
        Times times = new Times(new ArrayList<>(), new ArrayList<>());
        for (int build = 0; build < 2 * BUILDS; build++) {
            String members = edit.members.apply(build);
            double ours = editAndBuild(with, members);
            double theirs = editAndBuild(without, members);
            if (build >= BUILDS) {
                times.with.add(ours);
                times.without.add(theirs);
            }
        }
        return times;
    }

    private double editAndBuild(Path project, String members) throws IOException, InterruptedException {
        Files.writeString(project.resolve(EDITED), original.substring(0, original.lastIndexOf('}')) + members + "}\n");
        long start = System.nanoTime();
        build(project);
        return (double) (System.nanoTime() - start);
    }

    /** With the build cache, a second run would only fetch what the first had made. */
    private static void build(Path project) throws IOException, InterruptedException {
        Programs.run(project, List.of("gradle", "--no-build-cache", "--quiet", "jar"));
    }

    /**
     * Each copy has a heap size, and so a daemon, of its own. A daemon drops the plugins that its last build did not
     * use, so one that took turns would load Scenewire anew each time.
     */
    private static Path copy(Path game, Path to, int heapMegabytes) throws IOException {
        List<String> output = List.of("build", "target", ".gradle");
        FileUtils.copyDirectory(game.toFile(), to.toFile(), file -> !output.contains(file.getName()));
        Files.writeString(
                to.resolve("gradle.properties"),
                "org.gradle.daemon.idletimeout=30000\norg.gradle.jvmargs=-Xmx" + heapMegabytes + "m\n",
                StandardOpenOption.APPEND);
        return to;
    }
}
