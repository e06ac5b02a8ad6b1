package dev.scenewire.generator;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Runs a built game in a JVM of its own, so that nothing of the build is on its class path. */
public final class GameProcess {
    private static final long SHUTDOWN_GRACE_SECONDS = 15;

    private GameProcess() {}

    /** Shares this process's console, passes on a request to stop, and returns the game's exit status. */
    public static int run(List<Path> classPath, List<String> jvmOptions, String mainClass, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.add("-cp");
        command.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        command.add(mainClass);
        command.addAll(arguments);
        Process game = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(game), "scenewire-stop-game"));
        return game.waitFor();
    }

    private static void stop(Process game) {
        game.destroy();
        try {
            if (!game.waitFor(SHUTDOWN_GRACE_SECONDS, TimeUnit.SECONDS)) {
                game.destroyForcibly();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
