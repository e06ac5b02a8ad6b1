package dev.scenewire.generator.internal.index;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.weaver.Sources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Answers the weaver's questions. Most builds have none, so a file is parsed only when it is asked about. */
public final class SourceLookup implements Sources {
    /** A class with the {@link #shapeOf shape} of its name. */
    private record Found(String shape, ClassTree tree, Positions positions) {}

    private final IOSupplier<List<SourceText>> texts;
    private final Map<String, List<Found>> parsed = new HashMap<>();
    private @Nullable Map<String, List<SourceText>> byFileName;

    /** {@code texts} is called at most once, at the first question. */
    public SourceLookup(IOSupplier<List<SourceText>> texts) {
        this.texts = texts;
    }

    @Override
    public List<Declaration> find(Element element) throws IOException {
        String shape = shapeOf(element.className());
        return classesIn(element.fileName()).stream()
                .filter(found -> found.shape.equals(shape))
                .filter(found -> shape.equals(element.className())
                        || element.line() == 0
                        || found.positions.spans(found.tree, element.line()))
                .flatMap(found -> declarationIn(found, element).stream())
                .toList();
    }

    private List<Found> classesIn(String fileName) throws IOException {
        if (byFileName == null) {
            byFileName = texts.get().stream().collect(Collectors.groupingBy(SourceText::fileName));
        }
        List<Found> classes = parsed.get(fileName);
        if (classes == null) {
            classes = new ArrayList<>();
            for (SourceText source : byFileName.getOrDefault(fileName, List.of())) {
                JavacTask task = SourceReader.task(List.of(source), problem -> {});
                for (CompilationUnitTree unit : task.parse()) {
                    Positions positions =
                            new Positions(unit, Trees.instance(task).getSourcePositions(), source.place());
                    String prefix =
                            unit.getPackageName() == null ? "" : DeclarationReader.dotted(unit.getPackageName()) + ".";
                    new ClassCollector(positions, classes).scan(unit, prefix);
                }
            }
            parsed.put(fileName, classes);
        }
        return classes;
    }

    private static Optional<Declaration> declarationIn(Found type, Element element) {
        if (element.member().isEmpty()) {
            return Optional.of(declaration(type, type.tree, type.tree.getModifiers()));
        }
        List<? extends Tree> members = type.tree.getMembers();
        if (element.parameters() == Element.NO_METHOD) {
            return DeclarationReader.only(VariableTree.class, members).stream()
                    .filter(field -> field.getName().contentEquals(element.member()))
                    .findFirst()
                    .map(field -> declaration(type, field.getType(), field.getModifiers()));
        }
        return DeclarationReader.only(MethodTree.class, members).stream()
                .filter(method -> method.getName().contentEquals(element.member()))
                .filter(method -> method.getParameters().size() == element.parameters())
                .skip(element.overload())
                .findFirst()
                .map(method -> declaration(
                        type, Objects.requireNonNullElse(method.getReturnType(), method), method.getModifiers()));
    }

    private static Declaration declaration(Found type, Tree at, ModifiersTree modifiers) {
        return new Declaration(type.positions.placeOf(at), DeclarationReader.annotationsOf(modifiers));
    }

    /** A binary name without the numbers that the compiler gives to local and anonymous classes. */
    private static String shapeOf(String binaryName) {
        return binaryName.replaceAll("\\$\\d+", "\\$");
    }

    private static final class ClassCollector extends TreeScanner<@Nullable Void, String> {
        private final Positions positions;
        private final List<Found> classes;

        ClassCollector(Positions positions, List<Found> classes) {
            this.positions = positions;
            this.classes = classes;
        }

        @Override
        public @Nullable Void visitClass(ClassTree tree, String prefix) {
            String name = prefix + tree.getSimpleName();
            classes.add(new Found(shapeOf(name), tree, positions));
            return super.visitClass(tree, name + "$");
        }
    }
}
