package dev.scenewire.benchmarks;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.ClassPath;
import dev.scenewire.weaver.Folders;
import dev.scenewire.weaver.Weaver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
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

/** Weaving 1,000 behaviours that javac has just written, beside compiling them. Both read and write real files. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4)
@Measurement(iterations = 4)
public class WeaveBenchmark {
    private static final int CLASSES = 1_000;

    /** How many of a hundred classes have wrappers. */
    @Param({"10", "100"})
    public int wrapped;

    private Path folder = Path.of("");

    @Setup
    public void writeProject() throws IOException {
        folder = Files.createTempDirectory("scenewire-benchmark");
        new SampleProject(folder).fighters(CLASSES, wrapped);
    }

    /** javac's output for the weaver, and an empty folder for javac. */
    @Setup(Level.Iteration)
    public void compileAfresh() throws IOException {
        FileUtils.deleteDirectory(folder.resolve("target").toFile());
        compileInto(folder.resolve("target/unwoven"));
    }

    @TearDown
    public void deleteProject() throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
    }

    @Benchmark
    public void weave() throws IOException {
        Path classes = folder.resolve("target/unwoven");
        try (ClassPath classPath = ClassPath.open(List.of(classes, SampleProject.runtime()))) {
            List<Diagnostic> errors = Weaver.weave(classes, classPath);
            if (!errors.isEmpty()) {
                throw new IllegalStateException(errors.toString());
            }
        }
    }

    @Benchmark
    public void compile() throws IOException {
        compileInto(folder.resolve("target/compiled"));
    }

    private void compileInto(Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-g", "-proc:none", "-cp", SampleProject.runtime().toString(), "-d", classes.toString()));
        Folders.files(folder, ".java").forEach(file -> arguments.add(file.toString()));
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException("The sample does not compile");
        }
    }
}
