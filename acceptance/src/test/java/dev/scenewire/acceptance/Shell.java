package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.weaver.Folders;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Runs the real launcher as a user does, from a folder that is not the checkout. */
final class Shell {
    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

    /** A slow machine adds these. */
    private static final String PROGRESS_LINE = "(?m)^\\[\\d+ s] .*\n";

    record Result(int status, String out, String err) {}

    final Path folder;
    private final Path temp;
    private final Map<String, String> environment = new HashMap<>();
    private String heap = "1g";

    Shell(Path temp) throws IOException {
        this.temp = temp;
        folder = Files.createDirectories(temp.resolve("my gäme"));
    }

    Shell withHeap(String size) {
        heap = size;
        return this;
    }

    /** Sets a variable for each line that is typed. */
    Shell with(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    String read(String path) throws IOException {
        return Files.readString(folder.resolve(path));
    }

    Shell write(String path, CharSequence text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
        return this;
    }

    Shell withArena() throws IOException {
        PathUtils.copyDirectory(CHECKOUT.resolve("examples/arena/src"), folder.resolve("src"));
        return this;
    }

    Shell replace(String path, String text, String replacement) throws IOException {
        String before = Files.readString(folder.resolve(path));
        assertThat(before).contains(text);
        return write(path, before.replace(text, replacement));
    }

    /** Each file with a hash of its content, but for the generator's notes of past builds. */
    Map<String, Integer> files() throws IOException {
        Map<String, Integer> files = new TreeMap<>();
        Folders.read(folder, "").forEach((name, bytes) -> files.put(name, Arrays.hashCode(bytes)));
        files.keySet().removeIf(name -> name.startsWith("target/scenewire/"));
        return files;
    }

    /** Builds a copy of the sources from nothing. */
    Shell cleanBuild() throws IOException, InterruptedException {
        Shell clean = new Shell(Files.createTempDirectory(temp, "clean"));
        PathUtils.copyDirectory(folder.resolve("src"), clean.folder.resolve("src"));
        assertThat(clean.scenewire("build")).isEqualTo(new Result(0, "", ""));
        return clean;
    }

    ProcessBuilder command(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(CHECKOUT.resolve("scenewire").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("JAVA_OPTS", "-Xmx" + heap);
        builder.environment().put("LC_ALL", "C");
        return builder;
    }

    /** A JVM of its own in this folder. */
    ProcessBuilder java(String classPath, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath);
        builder.command().addAll(List.of(arguments));
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder.directory(folder.toFile());
    }

    /** Runs an arena that is built already, with the jars that the command would give it. */
    ProcessBuilder arena(Path classes, String... arguments) {
        String classPath = Stream.of("game", "sockets", "logging")
                .map(jars -> File.pathSeparator + CHECKOUT + "/cli/target/" + jars + "/*")
                .collect(Collectors.joining("", classes.toString(), ""));
        ProcessBuilder builder = java(classPath, "-Xmx64m", "com.example.arena.Main");
        builder.command().addAll(List.of(arguments));
        return builder;
    }

    Result scenewire(String... arguments) throws IOException, InterruptedException {
        return run(command(arguments));
    }

    /** Runs a line of shell, with the checkout on the {@code PATH} and in {@code $SCENEWIRE}. */
    Result type(String line) throws IOException, InterruptedException {
        return run(line(line));
    }

    /** Types a line that must succeed, and returns all that it printed. */
    String ok(String line) throws IOException, InterruptedException {
        Result result = type(line);
        assertThat(result.status())
                .as("%s\n%s%s", line, result.out(), result.err())
                .isZero();
        return result.out() + result.err();
    }

    /** Types a line that must fail, and returns all that it printed. */
    String fails(String line) throws IOException, InterruptedException {
        Result result = type(line);
        assertThat(result.status())
                .as("%s\n%s%s", line, result.out(), result.err())
                .isNotZero();
        return result.out() + result.err();
    }

    ProcessBuilder line(String line) {
        ProcessBuilder builder = command().command("sh", "-c", line);
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("SCENEWIRE", CHECKOUT.toString());
        builder.environment().put("PATH", CHECKOUT + File.pathSeparator + System.getenv("PATH"));
        builder.environment().putAll(environment);
        return builder;
    }

    Result run(ProcessBuilder command) throws IOException, InterruptedException {
        Path out = temp.resolve("out.txt");
        Path err = temp.resolve("err.txt");
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("the command ends")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Result(
                process.exitValue(),
                Files.readString(out),
                Files.readString(err).replaceAll(PROGRESS_LINE, ""));
    }

    /** All that a watch prints until its next build has ended. */
    static String nextBuild(BufferedReader log) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf("Watching for changes.") < 0) {
            String line = log.readLine();
            assertThat(line).as("after %s", text).isNotNull();
            text.append(line).append('\n');
        }
        return text.toString().replaceAll(PROGRESS_LINE, "");
    }
}
