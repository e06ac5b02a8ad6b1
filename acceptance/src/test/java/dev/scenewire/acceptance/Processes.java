package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Processes that run side by side, by name. Closing kills them and their children. */
final class Processes implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path logs;
    private final Map<String, Process> byName = new HashMap<>();

    Processes(Path logs) {
        this.logs = logs;
    }

    void start(String name, ProcessBuilder command) throws IOException {
        command.redirectOutput(logs.resolve(name + ".out").toFile());
        command.redirectError(logs.resolve(name + ".err").toFile());
        byName.put(name, command.start());
    }

    String out(String name) throws IOException {
        return Files.readString(logs.resolve(name + ".out"));
    }

    String err(String name) throws IOException {
        return Files.readString(logs.resolve(name + ".err"));
    }

    /** Waits until its standard error has a match. */
    Matcher await(String name, String logged) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            boolean mayGoOn = byName.get(name).isAlive() && System.nanoTime() < deadline;
            Matcher line = Pattern.compile(logged).matcher(err(name));
            if (line.find()) {
                return line;
            }
            assertThat(mayGoOn).as("%s logs '%s':\n%s", name, logged, err(name)).isTrue();
            Thread.sleep(20);
        }
    }

    int awaitStatus(String name) throws InterruptedException {
        Process process = byName.get(name);
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as(name + " ends")
                .isTrue();
        return process.exitValue();
    }

    void kill(String name) {
        Process process = byName.get(name);
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        byName.keySet().forEach(this::kill);
    }
}
