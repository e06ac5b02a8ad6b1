package com.example.skirmish.lwjgl3;

import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;

/** One of the game's launchers, in a process and a folder of its own. */
final class Program implements AutoCloseable {
    static final Path OUTPUT = Path.of("target", "screenshots");

    private static final int PATIENCE_SECONDS = 60;

    private final Path log;
    private final Process process;

    Program(Path folder, String display, Class<?> launcher, String options) throws IOException {
        log = Files.createDirectories(OUTPUT).resolve(folder.getFileName() + ".log");
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                // Games that start together would race to unpack their native libraries into one folder.
                "-Djava.io.tmpdir=" + Files.createDirectories(folder),
                "-cp",
                System.getProperty("java.class.path"),
                launcher.getName());
        builder.command().addAll(List.of(options.split(" ")));
        builder.environment().put("DISPLAY", display);
        builder.environment().put("XDG_SESSION_TYPE", "x11");
        builder.environment().remove("WAYLAND_DISPLAY");
        process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    /** Waits until a server listens, and returns the option that joins it. */
    String joinOption() throws Exception {
        await("its address", () -> log().matches("(?s).*--join \\S+\\R.*"));
        return log().replaceFirst("(?s).*(--join \\S+).*", "$1");
    }

    /** Types a line on its standard input. */
    void type(String line) throws IOException {
        process.outputWriter().append(line).append('\n').flush();
    }

    void awaitLog(String text) throws Exception {
        await("\"" + text + "\"", () -> log().contains(text));
    }

    void await(String what, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plusSeconds(PATIENCE_SECONDS);
        while (!condition.call()) {
            if (!process.isAlive() || Instant.now().isAfter(deadline)) {
                fail("Waited in vain for %s. %s has:%n%s", what, log, log());
            }
            Thread.sleep(50);
        }
    }

    /** Kills it as {@code kill -9} does, so that it has no chance to save or to say goodbye. */
    @Override
    public void close() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }
}
