package dev.scenewire.generator;

import dev.scenewire.generator.internal.launch.GameLaunch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs a built game in a JVM of its own, so that nothing of the build is on its class path. */
public final class GameProcess {
    private GameProcess() {}

    /**
     * Shares this process's console, and returns the game's exit status. If this JVM shuts down or this thread is
     * interrupted, the game is asked to stop, and is given as long as its shutdown hooks take.
     */
    public static int run(List<Path> classPath, List<String> jvmOptions, String mainClass, List<String> arguments)
            throws IOException, InterruptedException {
        GameLaunch launch = new GameLaunch(ProcessHandle.current().supportsNormalTermination());
        Thread hook = new Thread(launch::close, "scenewire-stop-game");
        Runtime.getRuntime().addShutdownHook(hook);
        try (launch) {
            return launch.start(classPath, jvmOptions, mainClass, arguments).waitFor();
        } finally {
            removeHook(hook);
        }
    }

    private static void removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and finds that the game has ended.
        }
    }
}
