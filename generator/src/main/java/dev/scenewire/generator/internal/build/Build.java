package dev.scenewire.generator.internal.build;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.build.Bootstrap.Unwanted;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.internal.pass.Pass;
import dev.scenewire.generator.internal.shake.Trigger;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.weaver.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** One run of one verb. */
public final class Build implements Closeable {
    private record Opened(Inputs inputs, History history, Rounds rounds) {}

    private final Project project;
    private final Workbench bench;
    private final Diagnostics diagnostics;
    private final Consumer<String> progress;
    private final Deque<Closeable> resources = new ArrayDeque<>();
    private final Map<String, Explanation> explanations = new LinkedHashMap<>();
    private Optional<String> mainClass = Optional.empty();
    private @Nullable String chosenPackage;
    private ProjectFiles files = ProjectFiles.ON_DISK;

    Build(Project project, Workbench bench, Diagnostics diagnostics, Consumer<String> progress) {
        this.project = project;
        this.bench = bench;
        this.diagnostics = diagnostics;
        this.progress = progress;
    }

    public void build() throws IOException {
        build(Unwanted.FAIL, true, pass -> {});
    }

    public void buildToRun(@Nullable String requested) throws IOException {
        build(Unwanted.FAIL, true, pass -> mainClass = pass.mainClass(requested));
    }

    /** Builds for a watch, and tells it what more to look at. */
    public void rebuild(Consumer<Set<Path>> watched) throws IOException {
        build(Unwanted.WAIT, true, pass -> watched.accept(pass.watched()));
    }

    public void check() throws IOException {
        build(project.sharesClasses() ? Unwanted.FAIL_FOR_BEHAVIOURS : Unwanted.FAIL, false, pass -> {});
    }

    public void check(Path compiled) throws IOException {
        if (isSetUp(Trigger.BUILD, false, Unwanted.FAIL_FOR_BEHAVIOURS)) {
            finishWith(false, pass -> {}, inputs -> new CopiedClasses(project, compiled, inputs, bench, diagnostics));
        }
    }

    public void findMain(@Nullable String requested) throws IOException {
        if (isSetUp(Trigger.LOOK, false, Unwanted.FAIL)) {
            mainClass = open(Trigger.LOOK, false).rounds.load().mainClass(requested);
        }
    }

    public void init(@Nullable String packageName) throws IOException {
        addMissingFiles(packageName);
        generate(false);
    }

    public void generate(boolean accept) throws IOException {
        generate(Trigger.EXPLICIT, accept);
    }

    /** Generates as a build would, so it counts for tree-shaking only if the Java sources have changed. */
    public void regenerate(boolean accept) throws IOException {
        generate(Trigger.BUILD, accept);
    }

    /** Shows a pass over these files to {@code viewer}, and changes nothing. */
    public void look(ProjectFiles shown, IOConsumer<Look> viewer) throws IOException {
        files = shown;
        Opened opened = open(Trigger.LOOK, false);
        Pass pass = opened.rounds.load();
        List<Diagnostic> vanished = List.of();
        if (!diagnostics.hasErrors()) {
            pass.shaker().ifPresent(shaker -> shaker.warn(diagnostics));
            vanished = opened.history.snapshot().drops(pass.tallies());
        }
        viewer.accept(new Look(pass, opened.rounds.sourceHealth(), vanished));
    }

    private void generate(Trigger trigger, boolean accept) throws IOException {
        if (!isSetUp(trigger, true, Unwanted.FAIL)) {
            return;
        }
        Opened opened = open(trigger, true);
        if (accept) {
            opened.history.accept();
        }
        Pass pass = opened.rounds.loadAndVerify();
        opened.rounds.generate(pass);
        if (opened.rounds.isCompiled()) {
            opened.rounds.finish(pass, new GivenClasses(project, opened.inputs, diagnostics));
        } else if (!diagnostics.hasErrors()) {
            opened.history.save(pass);
        }
    }

    public void explain() throws IOException {
        if (isSetUp(Trigger.LOOK, false, Unwanted.FAIL)) {
            Rounds rounds = open(Trigger.LOOK, false).rounds;
            try {
                rounds.load().explain(explanations);
            } finally {
                rounds.linkedScenes().forEach(scene -> explanations.putIfAbsent(scene, new Explanation()));
            }
        }
    }

    /** Leaves the history to {@link #afterCompile}, which alone knows that the sources compile. */
    public void beforeCompile(Consumer<Set<Path>> alsoRead) throws IOException {
        if (isSetUp(Trigger.BUILD, true, Unwanted.FAIL_FOR_BEHAVIOURS)) {
            Rounds rounds = open(Trigger.BUILD, true).rounds;
            Pass pass = rounds.load();
            rounds.generate(pass);
            alsoRead.accept(pass.readElsewhere());
        }
    }

    public void afterCompile() throws IOException {
        wire(inputs -> new GivenClasses(project, inputs, diagnostics), Build::weaveLibrary);
    }

    public void afterCompile(Path compiled) throws IOException {
        wire(
                inputs -> new CopiedClasses(project, compiled, inputs, bench, diagnostics),
                build -> build.weaveLibrary(compiled));
    }

    public void weaveLibrary() throws IOException {
        new LibraryWeave(project, diagnostics).inPlace();
    }

    public void weaveLibrary(Path compiled) throws IOException {
        new LibraryWeave(project, diagnostics).from(compiled);
    }

    public void checkClassPath(List<Path> entries) throws IOException {
        new ClassPathCheck(project, true).of(entries).forEach(diagnostics::add);
    }

    public void addMissingFiles(@Nullable String packageName) throws IOException {
        chosenPackage = packageName;
        Schemas.addMissing(project);
        isSetUp(Trigger.EXPLICIT, true, Unwanted.FAIL);
    }

    Map<String, Explanation> explanations() {
        return explanations;
    }

    Optional<String> mainClass() {
        return mainClass;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(resources.toArray(Closeable[]::new));
    }

    private void build(Unwanted unwanted, boolean writes, Consumer<Pass> loaded) throws IOException {
        if (isSetUp(Trigger.BUILD, writes, unwanted)) {
            finishWith(writes, loaded, inputs -> new OwnClasses(project, inputs, bench, diagnostics));
        }
    }

    private void wire(IOFunction<Inputs, Classes> classes, Workbench.Verb withoutScenes) throws IOException {
        if (isSetUp(Trigger.BUILD, true, Unwanted.FAIL_FOR_BEHAVIOURS)) {
            finishWith(true, pass -> {}, classes);
        } else if (!diagnostics.hasErrors()) {
            // Wrappers need no scene.
            withoutScenes.run(this);
        }
    }

    private void finishWith(boolean writes, Consumer<Pass> loaded, IOFunction<Inputs, Classes> classes)
            throws IOException {
        Opened opened = open(Trigger.BUILD, writes);
        Pass pass = opened.rounds.load();
        loaded.accept(pass);
        opened.rounds.generate(pass);
        opened.rounds.finish(pass, classes.apply(opened.inputs));
    }

    /** Takes the lock first, so that what is read is never older than what another pass has written. */
    private Opened open(Trigger trigger, boolean writes) throws IOException {
        resources.push(writes ? ProjectLock.toWrite(project, progress) : ProjectLock.toRead(project, progress));
        if (writes) {
            for (Path folder : List.of(
                    project.scenewireFolder(), project.stateFolder(), project.generatedSources(), project.classes())) {
                Folders.deleteDrafts(folder);
            }
        }
        Inputs inputs = bench.readInputs(files, diagnostics::add);
        resources.push(inputs);
        History history = new History(project, inputs, bench.snapshots(), diagnostics);
        return new Opened(
                inputs, history, new Rounds(project, inputs, history, trigger, writes, diagnostics, progress));
    }

    /** Whether the project has settings, or has been given them now. If not, that is reported as the verb wants. */
    private boolean isSetUp(Trigger trigger, boolean writes, Unwanted unwanted) throws IOException {
        if (Files.exists(project.settingsFile(), LinkOption.NOFOLLOW_LINKS)) {
            return true;
        }
        try (Inputs inputs = bench.readInputs(files, malformed -> {})) {
            Bootstrap bootstrap = new Bootstrap(project, inputs, diagnostics);
            if (trigger.mayBootstrap() || (writes && bootstrap.isAskedFor())) {
                bootstrap.setUp(chosenPackage);
                return true;
            }
            bootstrap.refuse(unwanted);
            return false;
        }
    }
}
