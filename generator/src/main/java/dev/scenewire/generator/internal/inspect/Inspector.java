package dev.scenewire.generator.internal.inspect;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.build.Workbench;
import dev.scenewire.generator.internal.watch.Follower;
import dev.scenewire.generator.module.ProjectFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The generator as the Configure window uses it. Pending edits are whole files, by absolute path. */
public final class Inspector {
    private final Project project;
    private final Workbench bench;
    private final Follower follower;

    public Inspector(Project project) {
        this.project = project;
        bench = new Workbench(project, stage -> {});
        follower = new Follower(project);
    }

    /** Changes no file. */
    public Inspection inspect(Map<Path, byte[]> pending) {
        ProjectFiles files = new ProjectFiles(pending);
        Survey survey = new Survey(project, files);
        if (!Files.exists(project.settingsFile())) {
            return survey.result(List.of());
        }
        try {
            List<Diagnostic> found = new ArrayList<>();
            Outcome outcome = bench.run(build -> build.look(files, look -> {
                survey.read(look.pass(), look.sources());
                follower.alsoFollow(look.pass().watched());
                // What a pending edit removes is no accident.
                found.addAll(pending.isEmpty() ? look.vanished() : List.of());
            }));
            found.addAll(0, outcome.diagnostics());
            return survey.result(found);
        } catch (RuntimeException bug) {
            // To end here would lose the pending edits.
            Place place = Place.of(project.folder(), project.settingsFile());
            return survey.result(
                    List.of(Diagnostic.error(place, "the generator failed: " + bug, "undo the last change")));
        }
    }

    /** The Java that a pass would write, by relative path. It changes no file, and is slow enough to be asked apart. */
    public Map<String, String> generated(Map<Path, byte[]> pending) {
        Map<String, String> sources = new TreeMap<>();
        bench.run(build -> build.look(
                new ProjectFiles(pending), look -> look.pass().sourceFiles().ifPresent(sources::putAll)));
        return sources;
    }

    public Outcome initialize() {
        return bench.run(build -> build.init(null));
    }

    public Outcome forceRegenerate() {
        return bench.run(build -> build.generate(false));
    }

    /** Stops the warnings of entries that are gone. */
    public Outcome accept() {
        return bench.run(build -> build.generate(true));
    }

    /** Whether the files on disk have every entry that they once had. */
    public boolean hasLostNothing() {
        List<Diagnostic> vanished = new ArrayList<>();
        Outcome outcome =
                bench.run(build -> build.look(ProjectFiles.ON_DISK, look -> vanished.addAll(look.vanished())));
        return !outcome.failed() && vanished.isEmpty();
    }

    /** The pass after an edit to the project's files. It counts for tree-shaking only as a build would. */
    public Outcome regenerate(boolean accept) {
        return bench.run(build -> build.regenerate(accept));
    }

    /** Runs {@code listener} now and after each change to what a pass reads, until the thread is interrupted. */
    public void follow(Runnable listener) throws IOException, InterruptedException {
        follower.run(listener);
    }
}
