package dev.scenewire.generator.internal.compile;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.ClassPath;
import dev.scenewire.weaver.Sources;
import dev.scenewire.weaver.Weaver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;

/** Weaves only the classes that changed, where nothing but their code did. */
public final class IncrementalWeaver {
    private Map<String, byte[]> compiled = Map.of();
    private Map<String, byte[]> woven = Map.of();

    /**
     * Every class file by relative path, as a clean weave gives them; of no use after an error.
     *
     * @param checkLibraries finds the libraries' errors, given the woven classes. A change of code alone brings none
     */
    public Map<String, byte[]> weave(
            Map<String, byte[]> classes,
            ClassPath libraries,
            Sources sources,
            IOFunction<Map<String, byte[]>, List<Diagnostic>> checkLibraries,
            Consumer<Diagnostic> report)
            throws IOException {
        boolean onlyCode =
                !compiled.isEmpty() && Impact.between(compiled, classes).isOnlyCode();
        Map<String, byte[]> next = new TreeMap<>(onlyCode ? woven : Map.of());
        List<Diagnostic> problems = new ArrayList<>();
        // By identity: a class with the same bytes may list its annotations in another order now.
        next.putAll(Weaver.weave(
                classes,
                file -> !onlyCode || compiled.get(file) != classes.get(file),
                libraries,
                sources,
                problems::add));
        if (!onlyCode && problems.stream().noneMatch(Diagnostic::isError)) {
            problems.addAll(checkLibraries.apply(next));
        }
        problems.forEach(report);
        // A warning has to be found again by each build.
        compiled = problems.isEmpty() ? classes : Map.of();
        woven = next;
        return next;
    }
}
