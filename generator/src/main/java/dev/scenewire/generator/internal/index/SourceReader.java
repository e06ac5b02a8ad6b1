package dev.scenewire.generator.internal.index;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.javac.Javac;
import dev.scenewire.generator.internal.javac.SourceText;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;

/** Reads what sources declare from javac's syntax trees, without compiling them. */
final class SourceReader {
    /** Syntax trees are large, so they are dropped a batch at a time. */
    private static final int BATCH = 500;

    // Whatever the project's own compiler accepts must parse here.
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "--enable-preview",
            "-source",
            String.valueOf(Runtime.version().feature()));

    private SourceReader() {}

    static Map<SourceText, SourceFile> read(List<SourceText> sources) throws IOException {
        Map<SourceText, SourceFile> files = new HashMap<>();
        for (int from = 0; from < sources.size(); from += BATCH) {
            readBatch(sources.subList(from, Math.min(sources.size(), from + BATCH)), files);
        }
        return files;
    }

    static JavacTask task(List<SourceText> sources, Consumer<Diagnostic> report) throws IOException {
        return Javac.task(null, OPTIONS, sources, report);
    }

    private static void readBatch(List<SourceText> sources, Map<SourceText, SourceFile> files) throws IOException {
        Map<URI, SourceText> byUri = sources.stream().collect(Collectors.toMap(SourceText::toUri, source -> source));
        List<Diagnostic> problems = new ArrayList<>();
        JavacTask task = task(sources, problems::add);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        // After a file's first syntax error the parser guesses, and one typo would give an error for each member.
        Map<String, List<Diagnostic>> errors = problems.stream()
                .filter(Diagnostic::isError)
                .collect(Collectors.toMap(error -> error.place().file(), List::of, (first, later) -> first));
        for (CompilationUnitTree unit : units) {
            SourceText source =
                    Objects.requireNonNull(byUri.get(unit.getSourceFile().toUri()));
            Positions positions = new Positions(unit, Trees.instance(task).getSourcePositions(), source.place());
            DeclarationReader reader = new DeclarationReader(positions);
            List<TypeInfo> types = reader.types();
            SourceFile file = new SourceFile(
                    source.place().file(),
                    reader.imports(),
                    types,
                    LocalAnnotation.allIn(positions),
                    Calls.allIn(positions),
                    errors.getOrDefault(source.place().file(), misnamed(types, source)));
            files.put(source, file);
        }
    }

    /** javac would say this too, but a scene would first miss the class in every place that it names it. */
    private static List<Diagnostic> misnamed(List<TypeInfo> types, SourceText source) {
        return types.stream()
                .filter(type -> type.className().enclosingClassName() == null)
                .filter(type -> type.access() == TypeInfo.Access.PUBLIC)
                .filter(type -> !source.isNameCompatible(type.simpleName(), JavaFileObject.Kind.SOURCE))
                .map(type -> Diagnostic.error(
                        type.place(),
                        "class " + type + " is public, should be declared in a file named " + type + ".java",
                        "rename the class or the file"))
                .toList();
    }
}
