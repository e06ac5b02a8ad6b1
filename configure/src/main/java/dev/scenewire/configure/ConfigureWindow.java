package dev.scenewire.configure;

import dev.scenewire.configure.internal.session.Session;
import dev.scenewire.configure.internal.web.WebServer;
import dev.scenewire.generator.Project;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.commons.lang3.SystemUtils;

/** A web page on this machine that edits one project's Scenewire files. Closing it drops the pending edits. */
public final class ConfigureWindow implements AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool(ConfigureWindow::newThread);
    private final WebServer server;
    private final Future<?> following;

    /**
     * Starts to serve.
     *
     * @param port 0 for any free one
     * @throws IOException where the port cannot be had, with a message for the user
     */
    public ConfigureWindow(Project project, int port) throws IOException {
        Session session = new Session(project);
        try {
            server = new WebServer(session, port, threads);
        } catch (IOException | IllegalArgumentException failure) {
            throw new IOException(
                    "Cannot listen on port " + port + " (" + failure.getMessage() + "); give another, or 0 for any",
                    failure);
        }
        following = threads.submit(() -> {
            session.followDisk();
            return null;
        });
    }

    /** The page's address. Whoever has it can edit the project. */
    public URI address() {
        return server.address();
    }

    /**
     * Prints the address on standard output, and serves until the thread is interrupted.
     *
     * @param openBrowser whether to show the page in the system's browser
     * @param tell hears what the user should know
     * @throws IOException where the project can no longer be read
     */
    public void serve(boolean openBrowser, Consumer<String> tell) throws IOException, InterruptedException {
        System.out.println(address());
        System.out.flush();
        tell.accept("The Configure window is at that address. Apply your edits before you stop it with Ctrl+C.");
        if (openBrowser) {
            openBrowser(tell);
        }
        try {
            following.get();
        } catch (ExecutionException failure) {
            throw new IOException("The project can no longer be read: " + failure.getCause(), failure);
        }
    }

    @Override
    public void close() {
        server.close();
        threads.shutdownNow();
    }

    /** Not through AWT, which a build tool's JVM has turned off. */
    private void openBrowser(Consumer<String> tell) {
        List<String> command = new ArrayList<>(
                SystemUtils.IS_OS_WINDOWS
                        ? List.of("rundll32", "url.dll,FileProtocolHandler")
                        : List.of(SystemUtils.IS_OS_MAC ? "open" : "xdg-open"));
        command.add(server.addressForOneUse().toString());
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noBrowser) {
            tell.accept("No browser could be started, so open the address yourself.");
        }
    }

    private static Thread newThread(Runnable work) {
        // As much stack as the command's own thread has, for passes over deeply nested files.
        Thread thread = new Thread(null, work, "scenewire-configure", 8 << 20);
        thread.setDaemon(true);
        return thread;
    }
}
