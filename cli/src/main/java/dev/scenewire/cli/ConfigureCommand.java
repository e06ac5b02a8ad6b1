package dev.scenewire.cli;

import dev.scenewire.configure.ConfigureWindow;
import dev.scenewire.generator.Project;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves the Configure window. */
@Command(name = "configure", description = "Opens the Configure window in a browser, until it is stopped.")
final class ConfigureCommand implements Callable<Integer> {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Option(names = "--port", paramLabel = "PORT", description = "Where to listen. Default: 0, for any free port.")
    private int port;

    @Option(names = "--no-open", description = "Only print the address.")
    private boolean noOpen;

    @Override
    public Integer call() throws InterruptedException {
        Project project = options.project();
        options.require(port >= 0 && port <= 65_535, "A port is a number from 0 to 65535");
        try (ConfigureWindow window = new ConfigureWindow(project, port)) {
            window.serve(!noOpen, System.err::println);
        } catch (IOException failure) {
            System.err.println(failure.getMessage());
        }
        return 1;
    }
}
