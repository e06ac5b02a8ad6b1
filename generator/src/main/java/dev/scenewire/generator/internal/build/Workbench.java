package dev.scenewire.generator.internal.build;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.AbortException;
import dev.scenewire.generator.internal.Stamps;
import dev.scenewire.generator.internal.compile.IncrementalCompiler;
import dev.scenewire.generator.internal.compile.IncrementalWeaver;
import dev.scenewire.generator.internal.index.SourceParser;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.internal.snapshot.SnapshotFile;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import java.util.function.Consumer;

/** Runs a project's verbs one at a time, and keeps from each what makes the next quick. */
public final class Workbench {
    /** What to do with a {@link Build}. */
    public interface Verb {
        void run(Build build) throws IOException;
    }

    private final Project project;
    private final Consumer<String> progress;
    private final SourceParser parser = new SourceParser();
    private final SourceParser testParser = new SourceParser();
    private final SnapshotFile snapshots;
    private final CompilerOutput compilerOutput = new CompilerOutput();
    private IncrementalCompiler compiler;
    private IncrementalWeaver weaver = new IncrementalWeaver();
    private Stamps libraries = Stamps.NONE;

    public Workbench(Project project, Consumer<String> progress) {
        this.project = project;
        this.progress = progress;
        snapshots = new SnapshotFile(project);
        compiler = new IncrementalCompiler(project, progress);
    }

    public Outcome run(Verb verb) {
        Diagnostics diagnostics = new Diagnostics();
        Build build = new Build(project, this, diagnostics, progress);
        try {
            synchronized (ProjectLock.monitorOf(project)) {
                try (build) {
                    verb.run(build);
                }
            }
        } catch (AbortException abort) {
            diagnostics.add(abort.diagnostic());
        } catch (IOException failure) {
            diagnostics.add(describe(failure));
        } catch (UncheckedIOException failure) {
            diagnostics.add(describe(Objects.requireNonNull(failure.getCause())));
        }
        return new Outcome(diagnostics.sorted(), build.explanations(), build.mainClass());
    }

    Inputs readInputs(ProjectFiles files, Consumer<Diagnostic> report) throws IOException {
        progress.accept("Indexing sources");
        return new Inputs(project, files, parser, testParser, report);
    }

    void forgetClassesIfALibraryChanged() throws IOException {
        Stamps now = Stamps.of(project.classPath(), file -> true);
        if (!now.equals(libraries)) {
            libraries = now;
            compiler = new IncrementalCompiler(project, progress);
            weaver = new IncrementalWeaver();
        }
    }

    SnapshotFile snapshots() {
        return snapshots;
    }

    IncrementalCompiler compiler() {
        return compiler;
    }

    CompilerOutput compilerOutput() {
        return compilerOutput;
    }

    IncrementalWeaver weaver() {
        return weaver;
    }

    private Diagnostic describe(IOException failure) {
        String fix = "check that it is whole, that you may use it and that the disk has room";
        if (failure instanceof FileSystemException named && named.getFile() != null && named.getReason() != null) {
            Place file = Place.of(project.folder(), project.folder().resolve(named.getFile()));
            return Diagnostic.error(file, "this file cannot be read or written: " + named.getReason(), fix);
        }
        // A subclass's name, such as AccessDeniedException, may be all the reason that there is.
        Object reason = failure.getClass() == IOException.class ? failure.getMessage() : failure;
        return Diagnostic.error(
                Place.of(project.folder(), project.folder()), "a file cannot be read or written: " + reason, fix);
    }
}
