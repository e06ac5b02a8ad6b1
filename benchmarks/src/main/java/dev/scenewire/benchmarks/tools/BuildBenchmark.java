package dev.scenewire.benchmarks.tools;

import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A clean build in a 1 GB heap. */
@State(Scope.Thread)
@Fork(jvmArgsAppend = "-Xmx1g")
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3)
@Measurement(iterations = 3)
public class BuildBenchmark {
    @Param({"objects", "slots", "classes"})
    public String growing = "";

    @Param("1000")
    public int size;

    private Path folder = Path.of("");

    @Setup
    public void writeProject() throws IOException {
        folder = Files.createTempDirectory("scenewire-benchmark");
        SampleProject project = new SampleProject(folder);
        switch (growing) {
            case "objects" -> project.objects(size);
            case "slots" -> project.slots(size);
            default -> project.classes(size);
        }
    }

    @Setup(Level.Iteration)
    public void clean() throws IOException {
        FileUtils.deleteDirectory(folder.resolve("target").toFile());
    }

    @TearDown
    public void deleteProject() throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
    }

    @Benchmark
    public void build() {
        Outcome outcome = new Generator(Project.at(folder, List.of(SampleProject.runtime())), stage -> {}).build();
        if (!outcome.diagnostics().isEmpty()) {
            throw new IllegalStateException(outcome.diagnostics().toString());
        }
    }
}
