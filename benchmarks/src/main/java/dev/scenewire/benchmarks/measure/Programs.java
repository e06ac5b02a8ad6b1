package dev.scenewire.benchmarks.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Other programs that a contender needs. */
public final class Programs {
    private Programs() {}

    /** Looks on the PATH. */
    public static Optional<File> find(String program) {
        return Stream.of(StringUtils.split(System.getenv().getOrDefault("PATH", ""), File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    /** A program of the JDK that runs this. */
    public static String ofThisJdk(String program) {
        return Path.of(System.getProperty("java.home"), "bin", program).toString();
    }

    /** The jar or folder that a class came from. */
    public static Path locationOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    /** Runs a class of the benchmarks in a new JVM, and returns all that it printed. */
    public static String runJava(List<String> jvmOptions, Class<?> main, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(ofThisJdk("java")));
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return run(Path.of("").toAbsolutePath(), command);
    }

    /** Runs a command to its end, and returns all that it printed. */
    public static String run(Path folder, List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command.get(0) + " has failed:\n" + log);
        }
        return log;
    }
}
