package dev.scenewire.generator.internal.javac;

import com.sun.source.util.JavacTask;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.InvisibleCharacters;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private static final Pattern ILLEGAL_CHARACTER = Pattern.compile("illegal character: '\\\\u(\\p{XDigit}{4})'");

    private Javac() {}

    /**
     * Compiles in memory, and reports at least one error if that fails.
     *
     * @param earlier class files that go before the class path, by relative path
     * @return each source's class files, by relative path
     */
    public static Map<SourceText, Map<String, byte[]>> compile(
            Collection<SourceText> sources, Map<String, byte[]> earlier, Project project, Consumer<Diagnostic> report)
            throws IOException {
        Map<SourceText, Map<String, byte[]>> classes = new LinkedHashMap<>();
        if (sources.isEmpty()) {
            return classes;
        }
        List<String> options = new ArrayList<>(List.of("-g", "-parameters", "-proc:none"));
        options.addAll(project.compilerOptions());
        List<Diagnostic> problems = new ArrayList<>();
        try (StandardJavaFileManager disk = compiler().getStandardFileManager(null, Locale.ROOT, null)) {
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, project.classPath());
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            MemoryFiles files = new MemoryFiles(disk, earlier);
            if (!task(files, options, List.copyOf(sources), problems::add).call()
                    && problems.stream().noneMatch(Diagnostic::isError)) {
                problems.add(Diagnostic.error(NOWHERE, "the compiler gave up without saying why", "run javac by hand"));
            }
            sources.forEach(source -> classes.put(source, files.classesOf(source)));
        }
        problems.forEach(report);
        return classes;
    }

    /** The same, with the class files of all the sources together. */
    public static Map<String, byte[]> classesOf(
            Collection<SourceText> sources, Map<String, byte[]> earlier, Project project, Consumer<Diagnostic> report)
            throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        compile(sources, earlier, project, report).values().forEach(classes::putAll);
        return classes;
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
            case ERROR ->
                report.accept(InvisibleCharacters.reveal(Diagnostic.error(place, unescaped(lines.get(0)), detail)));
            case WARNING, MANDATORY_WARNING -> report.accept(Diagnostic.warning(place, lines.get(0), detail));
            default -> {}
        }
    }

    /** javac gives only the number of a character that it refuses. The character itself can be named. */
    private static String unescaped(String message) {
        Matcher illegal = ILLEGAL_CHARACTER.matcher(message);
        String character = illegal.matches() ? Character.toString(Integer.parseInt(illegal.group(1), 16)) : "";
        return character.matches(InvisibleCharacters.ANY) ? "illegal character: '" + character + "'" : message;
    }
}
