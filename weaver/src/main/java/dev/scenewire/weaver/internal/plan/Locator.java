package dev.scenewire.weaver.internal.plan;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.Sources;
import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Member;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the declarations of one class in its source. Without the source, it makes do with the class file. */
public final class Locator {
    private final Sources sources;
    private final Supplier<ClassNode> withCode;

    public Locator(Sources sources, Supplier<ClassNode> withCode) {
        this.sources = sources;
        this.withCode = withCode;
    }

    public static OptionalInt firstLineOf(MethodNode method) {
        return Arrays.stream(method.instructions.toArray())
                .filter(LineNumberNode.class::isInstance)
                .mapToInt(node -> ((LineNumberNode) node).line)
                .findFirst();
    }

    public Place placeOfClass() {
        return placeOf("", "");
    }

    Place placeOf(Member member) {
        return placeOf(member.name(), member.descriptor());
    }

    /** The names of the member's annotations as written; empty without the source. */
    List<String> annotationsOf(Member member) {
        return find(elementOf(member.name(), member.descriptor()))
                .map(Sources.Declaration::annotations)
                .orElse(List.of());
    }

    private Place placeOf(String name, String descriptor) {
        Sources.Element element = elementOf(name, descriptor);
        ClassNode type = withCode.get();
        int line = lineIn(type.methods.stream().filter(m -> m.name.equals(name) && m.desc.equals(descriptor)));
        return find(element)
                .map(Sources.Declaration::place)
                .orElse(new Place(Access.packageOf(type.name) + element.fileName(), line, 0));
    }

    private Sources.Element elementOf(String name, String descriptor) {
        ClassNode type = withCode.get();
        String topLevel = type.name.substring(type.name.lastIndexOf('/') + 1).replaceFirst("\\$.*", "");
        String fileName = type.sourceFile == null ? topLevel + ".java" : type.sourceFile;
        return new Sources.Element(
                type.name.replace('/', '.'), fileName, lineIn(type.methods.stream()), name, descriptor);
    }

    private Optional<Sources.Declaration> find(Sources.Element element) {
        try {
            return sources.find(element);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static int lineIn(Stream<MethodNode> methods) {
        return methods.flatMapToInt(method -> firstLineOf(method).stream())
                .max()
                .orElse(0);
    }
}
