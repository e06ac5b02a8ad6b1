package dev.scenewire.benchmarks.tools;

import dev.scenewire.benchmarks.measure.Programs;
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

/** Weaving 1,000 behaviours beside compiling them, with real files. A cold side is the first of its JVM. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4)
@Measurement(iterations = 3)
public class WeaveBenchmark {
    /** The sample's sources, and an empty folder for each iteration's classes. */
    @State(Scope.Thread)
    public static class Sample {
        @Param("1000")
        public int fighters;

        /** How many of a hundred classes have wrappers. */
        @Param({"10", "100"})
        public int wrapped;

        Path folder = Path.of("");

        @Setup
        public void write() throws IOException {
            folder = Files.createTempDirectory("scenewire-benchmark");
            new SampleProject(folder).fighters(fighters, wrapped);
        }

        @TearDown(Level.Iteration)
        public void clean() throws IOException {
            FileUtils.deleteDirectory(classes().toFile());
        }

        @TearDown
        public void delete() throws IOException {
            FileUtils.deleteDirectory(folder.toFile());
        }

        Path classes() {
            return folder.resolve("classes");
        }

        List<String> javacArguments(Path output) throws IOException {
            List<String> arguments = new ArrayList<>(
                    List.of("-g", "-proc:none", "-cp", SampleProject.runtime().toString(), "-d", output.toString()));
            Folders.files(folder, ".java").forEach(file -> arguments.add(file.toString()));
            return arguments;
        }
    }

    /** Fresh copies of javac's output. It comes from another process, so that this one stays cold. */
    @State(Scope.Thread)
    public static class Compiled {
        Path classes = Path.of("");

        @Setup(Level.Iteration)
        public void copy(Sample sample) throws IOException, InterruptedException {
            Path unwoven = sample.folder.resolve("unwoven");
            if (!Files.exists(unwoven)) {
                List<String> command = new ArrayList<>(List.of(Programs.ofThisJdk("javac")));
                command.addAll(sample.javacArguments(unwoven));
                Programs.run(sample.folder, command);
            }
            classes = sample.classes();
            FileUtils.copyDirectory(unwoven.toFile(), classes.toFile());
        }
    }

    @Benchmark
    public void weaveWarm(Compiled compiled) throws IOException {
        try (ClassPath classPath = ClassPath.open(List.of(compiled.classes, SampleProject.runtime()))) {
            List<Diagnostic> errors = Weaver.weave(compiled.classes, classPath);
            if (!errors.isEmpty()) {
                throw new IllegalStateException(errors.toString());
            }
        }
    }

    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public void weaveCold(Compiled compiled) throws IOException {
        weaveWarm(compiled);
    }

    @Benchmark
    public void compileWarm(Sample sample) throws IOException {
        String[] arguments = sample.javacArguments(sample.classes()).toArray(String[]::new);
        requireSuccess(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    }

    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public void compileCold(Sample sample) throws IOException {
        compileWarm(sample);
    }

    private static void requireSuccess(int status) {
        if (status != 0) {
            throw new IllegalStateException("The sample does not compile");
        }
    }
}
