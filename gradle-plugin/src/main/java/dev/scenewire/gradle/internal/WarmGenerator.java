package dev.scenewire.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.configure.ConfigureWindow;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.gradle.api.GradleException;
import org.jspecify.annotations.Nullable;

/** Carries out requests. The daemon keeps one for each source set, so a build parses and weaves only what changed. */
final class WarmGenerator {
    /** Where {@link Verb#FIND_MAIN} leaves its answer, in the build folder. */
    static final String MAIN_CLASS_FILE = "scenewire/main-class";

    private static final Map<Path, SoftReference<WarmGenerator>> BY_CLASSES = new HashMap<>();

    private final Project project;
    private final Generator generator;
    private final Report report;

    /** The pass after the compile finds the warnings of the one before it again. */
    private List<Diagnostic> shownBeforeCompile = List.of();

    private WarmGenerator(Project project) {
        this.project = project;
        report = new Report(project.folder().toFile());
        generator = new Generator(project, report::progress);
    }

    static void run(Request request) {
        try {
            // The check's class path is not the weave's, and must not displace what is kept for that.
            Project project = request.project();
            (request.verb == Verb.CHECK_CLASS_PATH ? new WarmGenerator(project) : of(project))
                    .run(request.verb, request.argument);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
    }

    private static synchronized WarmGenerator of(Project project) {
        SoftReference<WarmGenerator> kept = BY_CLASSES.get(project.classes());
        WarmGenerator warm = kept == null ? null : kept.get();
        if (warm == null || !warm.project.equals(project)) {
            warm = new WarmGenerator(project);
            BY_CLASSES.put(project.classes(), new SoftReference<>(warm));
        }
        return warm;
    }

    private void run(Verb verb, @Nullable String argument) throws IOException, InterruptedException {
        Outcome outcome = call(verb, argument);
        report.show(outcome, verb == Verb.WIRE ? shownBeforeCompile : List.of());
        shownBeforeCompile = verb == Verb.BEFORE_COMPILE ? outcome.diagnostics() : List.of();
        if (outcome.failed()) {
            long count = outcome.errorCount();
            throw new GradleException(
                    "Scenewire found " + count + (count == 1 ? " error" : " errors") + ", listed above");
        }
    }

    private Outcome call(Verb verb, @Nullable String argument) throws IOException, InterruptedException {
        switch (verb) {
            case BEFORE_COMPILE:
                return beforeCompile();
            case WIRE:
                return generator.afterCompile(Path.of(Objects.requireNonNull(argument)));
            case WEAVE:
                return generator.weaveLibrary(Path.of(Objects.requireNonNull(argument)));
            case CHECK_CLASS_PATH:
                return generator.checkClassPath(project.classPath());
            case FIND_MAIN:
                return findMain(argument);
            case INIT:
                return generator.init(null);
            case GENERATE:
                return generator.generate();
            case GENERATE_AND_ACCEPT:
                return generator.generateAndAccept();
            case CHECK:
                return generator.check(Path.of(Objects.requireNonNull(argument)));
            case EXPLAIN:
            case EXPLAIN_AS_JSON:
                return explain(verb == Verb.EXPLAIN_AS_JSON);
            case WATCH:
                return generator.watch(report::showRebuild);
            case CONFIGURE:
            case CONFIGURE_WITHOUT_BROWSER:
                return configure(argument == null ? 0 : Integer.parseInt(argument), verb == Verb.CONFIGURE);
        }
        throw new AssertionError(verb);
    }

    private Outcome beforeCompile() throws IOException {
        Set<Path> alsoRead = new HashSet<>();
        Outcome outcome = generator.beforeCompile(alsoRead::addAll);
        new LateInputs(project.buildFolder()).list(alsoRead);
        return outcome;
    }

    private Outcome findMain(@Nullable String requested) throws IOException {
        Outcome outcome = generator.findMain(requested);
        Folders.writeIfChanged(
                project.buildFolder().resolve(MAIN_CLASS_FILE),
                outcome.mainClass().orElse("").getBytes(UTF_8));
        return outcome;
    }

    private Outcome configure(int port, boolean openBrowser) throws InterruptedException {
        try (ConfigureWindow window = new ConfigureWindow(project, port)) {
            window.serve(openBrowser, report::tell);
            return new Outcome(List.of(), Map.of(), Optional.empty());
        } catch (IOException failure) {
            throw new GradleException(String.valueOf(failure.getMessage()));
        }
    }

    private Outcome explain(boolean json) {
        Outcome outcome = generator.explain();
        System.out.print(json ? outcome.explanationJson() : outcome.explanationText());
        return outcome;
    }
}
