package dev.scenewire.cli;

import dev.scenewire.generator.GameProcess;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Builds, then runs the game in a JVM of its own. */
@Command(
        name = "run",
        customSynopsis = "scenewire run [DIR] [--classpath=PATH] [--main=CLASS] [-- ARGS...]",
        description = "Builds, then runs the main class with ARGS and passes on its exit status.",
        preprocessor = RunCommand.GameArguments.class)
final class RunCommand implements Callable<Integer> {
    // Lines already carry their class, so the default logger's own columns are turned off.
    private static final List<String> DEFAULT_LOGGING =
            List.of("-Dorg.slf4j.simpleLogger.showThreadName=false", "-Dorg.slf4j.simpleLogger.showLogName=false");

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Option(
            names = "--main",
            paramLabel = "CLASS",
            description = "The class to run. Default: 'main' in scenewire.yaml.")
    private @Nullable String mainClass;

    private final List<String> gameArguments = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Project project = options.project();
        Outcome outcome = Terminal.run(project, generator -> generator.buildToRun(mainClass));
        if (outcome.failed()) {
            return 1;
        }
        List<Path> classPath = new ArrayList<>(List.of(project.classes()));
        classPath.addAll(project.classPath());
        classPath.addAll(Installation.jars("sockets"));
        boolean ownLogger = hasResource(classPath, "META-INF/services/org.slf4j.spi.SLF4JServiceProvider");
        if (!ownLogger) {
            classPath.addAll(Installation.jars("logging"));
        }
        // Java 24 and later would warn as QUIC loads its library.
        List<String> jvmOptions = new ArrayList<>(List.of("--enable-native-access=ALL-UNNAMED"));
        if (!ownLogger && !hasResource(classPath, "simplelogger.properties")) {
            jvmOptions.addAll(DEFAULT_LOGGING);
        }
        return GameProcess.run(classPath, jvmOptions, outcome.mainClass().orElseThrow(), gameArguments);
    }

    private static boolean hasResource(List<Path> classPath, String name) throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            return loader.findResource(name) != null;
        }
    }

    /** Takes what follows {@code --} away from picocli, which would read the first of it as DIR. */
    static final class GameArguments implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's own signature.
        public boolean preprocess(Stack<String> stack, CommandSpec spec, ArgSpec unused, Map<String, Object> info) {
            // The stack's top, which is the list's end, holds the first argument.
            int separator = stack.lastIndexOf("--");
            if (separator >= 0) {
                List<String> arguments = ((RunCommand) spec.userObject()).gameArguments;
                arguments.addAll(stack.subList(0, separator));
                Collections.reverse(arguments);
                stack.subList(0, separator + 1).clear();
            }
            return false;
        }
    }
}
