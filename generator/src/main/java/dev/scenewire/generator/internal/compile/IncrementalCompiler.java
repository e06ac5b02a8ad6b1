package dev.scenewire.generator.internal.compile;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.javac.Javac;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles the sources that differ from its last good compile, and then those that the difference can reach. */
public final class IncrementalCompiler {
    private final Project project;
    private final Consumer<String> progress;
    private Map<URI, Unit> units = Map.of();

    public IncrementalCompiler(Project project, Consumer<String> progress) {
        this.project = project;
        this.progress = progress;
    }

    /** Every class file by relative path, as a clean compile gives them; nothing after an error. */
    public Optional<Map<String, byte[]>> compile(List<SourceText> sources, Consumer<Diagnostic> report)
            throws IOException {
        Set<URI> present = sources.stream().map(SourceText::toUri).collect(Collectors.toSet());
        // A file that has gone can take a whole package with it.
        Set<SourceText> batch = new HashSet<>(present.containsAll(units.keySet()) ? changed(sources) : sources);
        for (boolean retried = false; ; ) {
            List<Diagnostic> problems = new ArrayList<>();
            Map<URI, Unit> next = compileBatch(sources, batch, problems);
            boolean failed = problems.stream().anyMatch(Diagnostic::isError);
            boolean grew = batch.size() < sources.size() && widen(batch, sources, next, failed, retried);
            retried |= failed;
            if (!grew) {
                problems.forEach(report);
                next.values().forEach(unit -> unit.warnings().forEach(report));
                if (failed) {
                    return Optional.empty();
                }
                units = next;
                return Optional.of(Unit.classesOf(units.values()));
            }
        }
    }

    private List<SourceText> changed(List<SourceText> sources) {
        return sources.stream()
                .filter(source -> {
                    Unit unit = units.get(source.toUri());
                    return unit == null || !unit.text().equals(source.text());
                })
                .toList();
    }

    /** The units of all sources, with those of the batch made anew. */
    private Map<URI, Unit> compileBatch(List<SourceText> sources, Set<SourceText> batch, List<Diagnostic> problems)
            throws IOException {
        Map<URI, Unit> next = new HashMap<>();
        sources.stream()
                .filter(source -> !batch.contains(source))
                .forEach(source -> next.put(source.toUri(), units.get(source.toUri())));
        progress.accept("Compiling " + Diagnostics.number(batch.size()) + (batch.size() == 1 ? " file" : " files"));
        Map<SourceText, Map<String, byte[]>> compiled = Javac.compile(
                sources.stream().filter(batch::contains).toList(),
                Unit.classesOf(next.values()),
                project,
                problems::add);
        Map<String, List<Diagnostic>> byFile = problems.stream()
                .collect(Collectors.groupingBy(problem -> problem.place().file()));
        compiled.forEach((source, classes) -> next.put(
                source.toUri(),
                new Unit(
                        source.text(),
                        classes,
                        byFile.getOrDefault(source.place().file(), List.of()))));
        return next;
    }

    /** Adds the files that the batch's change reaches, and returns whether there were any. */
    private boolean widen(
            Set<SourceText> batch, List<SourceText> sources, Map<URI, Unit> next, boolean failed, boolean retried) {
        Map<String, byte[]> before = Unit.classesOf(unitsOf(batch, units));
        Map<String, byte[]> all = Unit.classesOf(next.values());
        int declared =
                next.values().stream().mapToInt(unit -> unit.classes().size()).sum();
        if (declared > all.size()) {
            // Two files declare one class, which javac sees only if it has both.
            return batch.addAll(sources);
        }
        // An error may come from a stale class, so the batch gets another try with those that depend on it.
        // Beyond them, only a constant can carry a change further.
        if (failed && retried) {
            before.values().removeIf(bytes -> !new ClassShape(bytes).hasConstants());
        }
        Impact impact =
                failed ? Impact.ofAll(before.keySet()) : Impact.between(before, Unit.classesOf(unitsOf(batch, next)));
        Predicate<Unit> reached = impact.reach(all);
        return batch.addAll(sources.stream()
                .filter(source -> !batch.contains(source) && reached.test(next.get(source.toUri())))
                .toList());
    }

    private static List<Unit> unitsOf(Set<SourceText> sources, Map<URI, Unit> units) {
        return sources.stream()
                .flatMap(source -> Stream.ofNullable(units.get(source.toUri())))
                .toList();
    }
}
