package dev.scenewire.generator;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.LimitException;
import dev.scenewire.generator.internal.build.Build;
import dev.scenewire.generator.internal.index.SourceParser;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds one project. No verb throws for a fault of the project or its disk: each becomes a diagnostic. Reusing a
 * generator saves parsing the sources that have not changed. It is not thread-safe.
 */
public final class Generator {
    private interface Verb {
        void run(Build build) throws IOException;
    }

    private final Project project;
    private final Consumer<String> progress;
    private final SourceParser parser = new SourceParser();

    /** A generator that tells {@code progress} of each stage as it starts, in words for the user. */
    public Generator(Project project, Consumer<String> progress) {
        this.project = project;
        this.progress = progress;
    }

    /** Generates, compiles, weaves and wires. The classes folder changes only if all of that succeeds. */
    public Outcome build() {
        return run(Build::build);
    }

    /** Builds, and finds the class to run: {@code mainClass} if it is given, else the settings' {@code main}. */
    public Outcome buildToRun(@Nullable String mainClass) {
        return run(build -> build.buildToRun(mainClass));
    }

    /** For a build tool that has built the project: finds the class to run, as {@link #buildToRun} does. */
    public Outcome findMain(@Nullable String mainClass) {
        return run(build -> build.findMain(mainClass));
    }

    /** Reports what a build would, and changes no file of the project. */
    public Outcome check() {
        return run(Build::check);
    }

    /** Writes the generated sources and, where the compiled classes still match them, wires too. */
    public Outcome generate() {
        return run(Build::generate);
    }

    /** Explains each scene, as far as its errors allow, and changes no file. */
    public Outcome explain() {
        return run(Build::explain);
    }

    /** For a build tool, before its own compile: writes the generated sources. */
    public Outcome beforeCompile() {
        return run(Build::beforeCompile);
    }

    /** For a build tool, after its own compile: weaves and wires the classes in place. */
    public Outcome afterCompile() {
        return run(Build::afterCompile);
    }

    /** For a build tool, after it has compiled tests or a library, which have no scene: weaves the classes in place. */
    public Outcome weaveLibrary() {
        return run(Build::weaveLibrary);
    }

    private Outcome run(Verb verb) {
        Diagnostics diagnostics = new Diagnostics();
        Place place = Place.of(project.folder(), project.folder());
        Build build = new Build(project, parser, diagnostics, progress);
        try (build) {
            verb.run(build);
        } catch (LimitException limit) {
            diagnostics.add(limit.diagnostic());
        } catch (IOException | UncheckedIOException failure) {
            Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
            diagnostics.error(
                    place,
                    "a file cannot be read or written: " + cause,
                    "check that it is whole, that you may use it and that the disk has room");
        }
        return new Outcome(diagnostics.sorted(), build.explanations(), build.mainClass());
    }
}
