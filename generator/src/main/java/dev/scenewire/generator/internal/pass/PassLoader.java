package dev.scenewire.generator.internal.pass;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.internal.AbortException;
import dev.scenewire.generator.internal.index.SourceFile;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.shake.Occasion;
import dev.scenewire.generator.internal.snapshot.Slips;
import dev.scenewire.generator.internal.snapshot.Snapshot;
import dev.scenewire.generator.internal.snapshot.UnknownNames;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Loads a pass. A broken file is given its declarations from the snapshot, so that the root keeps its members and the
 * one mistake is all that is reported.
 */
public final class PassLoader {
    private record Attempt(Pass pass, Diagnostics found, List<Diagnostic> shortfalls) {
        long troubles() {
            return found.sorted().stream().filter(Diagnostic::isError).count() + shortfalls.size();
        }
    }

    private final Project project;
    private final Inputs inputs;
    private final Snapshot snapshot;
    private final Diagnostics diagnostics;
    private final Consumer<String> progress;
    private final Set<Diagnostic> faults = new HashSet<>();
    private final Set<String> linkedScenes = new LinkedHashSet<>();
    private SourceHealth health = SourceHealth.SOUND;

    public PassLoader(
            Project project, Inputs inputs, Snapshot snapshot, Diagnostics diagnostics, Consumer<String> progress) {
        this.project = project;
        this.inputs = inputs;
        this.snapshot = snapshot;
        this.diagnostics = diagnostics;
        this.progress = progress;
    }

    public Pass load(Occasion occasion) throws IOException {
        Attempt asWritten = attempt(inputs.files(), occasion);
        Map<String, SourceFile> standIns = standIns(asWritten, occasion);
        List<SourceFile> sources = with(standIns);
        Attempt chosen = standIns.isEmpty() ? asWritten : attempt(sources, occasion);
        sources.forEach(source -> faults.addAll(source.errors()));
        if (!faults.isEmpty()) {
            health = standIns.isEmpty() ? SourceHealth.BROKEN : SourceHealth.FROM_SNAPSHOT;
            asWritten.shortfalls.forEach(diagnostics::add);
        }
        chosen.found.forwardTo(diagnostics);
        return chosen.pass;
    }

    public SourceHealth sourceHealth() {
        return health;
    }

    /** The scenes that the settings list, even where a limit has ended the pass. */
    public Set<String> linkedScenes() {
        return linkedScenes;
    }

    /** Whether a pass's code may replace the last: it has no error, or only broken sources that cost it nothing. */
    public boolean isWhole(Pass pass) {
        return !diagnostics.hasErrors()
                || (!snapshot.sources().isEmpty()
                        && snapshot.shortfalls(pass.tallies()).isEmpty()
                        && diagnostics.sorted().stream()
                                .filter(Diagnostic::isError)
                                .allMatch(faults::contains));
    }

    /** The last clean declarations of each broken file, with its errors of now, by path. */
    private Map<String, SourceFile> standIns(Attempt asWritten, Occasion occasion) throws IOException {
        Map<String, SourceFile> broken = new HashMap<>();
        Map<String, SourceFile> suspects = new HashMap<>();
        TypeIndex index = asWritten.pass.index().orElse(null);
        List<SourceFile> changed = changedFiles();
        Map<String, SourceFile> earlierVersions = earlierVersionsOf(changed);
        for (SourceFile file : changed) {
            SourceFile earlier = Objects.requireNonNull(earlierVersions.get(file.path()));
            if (file.isBroken()) {
                broken.put(file.path(), earlier.withErrors(file.errors()));
            } else if (index != null && isSuspect(earlier, file, index)) {
                suspects.put(file.path(), earlier);
            }
        }
        if (index == null || suspects.isEmpty()) {
            return broken;
        }
        // An annotation processor may yet make an unknown class, so one is a mistake only where it does harm.
        Attempt asBefore = attempt(with(suspects), occasion);
        TypeIndex before = asBefore.pass.index().orElse(index);
        for (SourceFile file : changed) {
            SourceFile earlier = suspects.get(file.path());
            if (earlier != null
                    && (asBefore.troubles() < asWritten.troubles() || Slips.losesABehaviour(file, before, index))) {
                List<Diagnostic> errors = Slips.strayPackage(earlier, file)
                        .map(List::of)
                        .orElseGet(() -> UnknownNames.added(earlier, before, file, index));
                if (!errors.isEmpty()) {
                    broken.put(file.path(), earlier.withErrors(errors));
                }
            }
        }
        return broken;
    }

    private static boolean isSuspect(SourceFile earlier, SourceFile file, TypeIndex index) {
        return !UnknownNames.in(file, index).isEmpty()
                || Slips.strayPackage(earlier, file).isPresent();
    }

    private List<SourceFile> changedFiles() {
        Set<String> changed = inputs.texts().stream()
                .filter(source -> !snapshot.sources()
                        .getOrDefault(source.place().file(), source.text())
                        .equals(source.text()))
                .map(source -> source.place().file())
                .collect(Collectors.toSet());
        return inputs.files().stream()
                .filter(file -> changed.contains(file.path()))
                .toList();
    }

    private Map<String, SourceFile> earlierVersionsOf(List<SourceFile> files) throws IOException {
        List<SourceText> texts = files.stream()
                .map(file -> SourceText.of(
                        project.folder(),
                        project.folder().resolve(file.path()),
                        snapshot.sources().getOrDefault(file.path(), "")))
                .toList();
        return inputs.parseEarlier(texts).stream().collect(Collectors.toMap(SourceFile::path, file -> file));
    }

    private List<SourceFile> with(Map<String, SourceFile> replacements) {
        return inputs.files().stream()
                .map(file -> replacements.getOrDefault(file.path(), file))
                .toList();
    }

    private Attempt attempt(List<SourceFile> sources, Occasion occasion) throws IOException {
        Diagnostics found = new Diagnostics();
        try {
            Pass pass = new Pass(project, inputs, found);
            linkedScenes.addAll(pass.linkedScenes());
            pass.load(sources, occasion, progress);
            return new Attempt(pass, found, snapshot.shortfalls(pass.tallies()));
        } catch (AbortException abort) {
            found.forwardTo(diagnostics);
            throw abort;
        }
    }
}
