package dev.scenewire.benchmarks.tools;

import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** From saving one of 1,000 classes to the end of a real watch's rebuild, its wait for more changes included. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
// The command runs without the optimising compiler.
@Fork(jvmArgsAppend = "-XX:TieredStopAtLevel=1")
@Warmup(iterations = 3)
@Measurement(iterations = 5)
public class WatchBenchmark {
    @Param("1000")
    public int fighters = 1000;

    private final BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private Path folder = Path.of("");
    private int edits;

    @Setup
    @SuppressWarnings("FutureReturnValueIgnored") // The watch ends with the thread.
    public void start() throws IOException, InterruptedException {
        folder = Files.createTempDirectory("scenewire-benchmark");
        SampleProject sample = new SampleProject(folder);
        sample.fighters(fighters, 10);
        sample.sceneOfFighters(fighters);
        thread.submit(() -> outcomes.add(generator().watch(outcomes::add)));
        requireClean(outcomes.take());
    }

    @TearDown
    public void stop() throws IOException, InterruptedException {
        thread.shutdownNow();
        if (thread.awaitTermination(1, TimeUnit.MINUTES)) {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    @Benchmark
    public void editBody() throws IOException, InterruptedException {
        edit("attack\\(\\d+\\)", "attack(" + (100 + edits) + ")");
    }

    @Benchmark
    public void addMember() throws IOException, InterruptedException {
        edit("private float cooldown;", "$0 int added" + edits + ";");
    }

    /** The live heap in bytes, after this many more rebuilds. Each edit replaces the last of its kind in its file. */
    long heapAfter(int rebuilds) throws IOException, InterruptedException {
        for (int i = 0; i < rebuilds; i += 2) {
            editBody();
            edit("private float cooldown;.*", "private float cooldown; int added" + edits + ";");
        }
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private Generator generator() {
        return new Generator(Project.at(folder, List.of(SampleProject.runtime())), stage -> {});
    }

    private void edit(String pattern, String replacement) throws IOException, InterruptedException {
        Path file = folder.resolve("src/main/java/game/Fighter" + (edits++ * 37 % fighters) + ".java");
        Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
        requireClean(outcomes.take());
    }

    private static void requireClean(Outcome outcome) {
        if (!outcome.diagnostics().isEmpty()) {
            throw new IllegalStateException(outcome.diagnostics().toString());
        }
    }
}
