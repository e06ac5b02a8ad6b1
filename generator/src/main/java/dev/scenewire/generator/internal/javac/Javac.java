package dev.scenewire.generator.internal.javac;

import com.sun.source.util.JavacTask;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Runs javac in this process, and turns its messages into diagnostics. */
public final class Javac {
    private static final Place NOWHERE = Place.of("javac");

    private Javac() {}

    /** Compiles into {@code output}, and reports at least one error if that fails. */
    public static void compile(
            List<SourceText> sources,
            List<Path> classPath,
            List<String> extra,
            Path output,
            Consumer<Diagnostic> report)
            throws IOException {
        Files.createDirectories(output);
        if (sources.isEmpty()) {
            return;
        }
        List<String> options = new ArrayList<>(List.of("-g", "-parameters", "-proc:none"));
        options.addAll(extra);
        List<Diagnostic> problems = new ArrayList<>();
        try (StandardJavaFileManager files = compiler().getStandardFileManager(null, Locale.ROOT, null)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
            if (!task(files, options, sources, problems::add).call()
                    && problems.stream().noneMatch(Diagnostic::isError)) {
                problems.add(Diagnostic.error(NOWHERE, "the compiler gave up without saying why", "run javac by hand"));
            }
        }
        problems.forEach(report);
    }

    public static JavacTask task(
            @Nullable JavaFileManager files,
            List<String> options,
            List<SourceText> sources,
            Consumer<Diagnostic> report)
            throws IOException {
        JavaCompiler.CompilationTask task = compiler()
                .getTask(new StringWriter(), files, message -> convert(message, report), options, null, sources);
        task.setLocale(Locale.ROOT);
        return (JavacTask) task;
    }

    private static JavaCompiler compiler() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IOException("this Java has no compiler; point JAVA_HOME at a JDK, version 17 or later");
        }
        return compiler;
    }

    private static void convert(javax.tools.Diagnostic<? extends JavaFileObject> message, Consumer<Diagnostic> report) {
        Place place = message.getSource() instanceof SourceText source
                ? source.place().at((int) message.getLineNumber(), (int) message.getColumnNumber())
                : NOWHERE;
        List<String> lines = message.getMessage(Locale.ROOT).lines().toList();
        String detail = lines.stream()
                .skip(1)
                .map(line -> line.strip().replaceAll(" +", " "))
                .collect(Collectors.joining("; "));
        switch (message.getKind()) {
            case ERROR -> report.accept(Diagnostic.error(place, lines.get(0), detail));
            case WARNING, MANDATORY_WARNING -> report.accept(Diagnostic.warning(place, lines.get(0), detail));
            default -> {}
        }
    }
}
