package dev.scenewire.weaver.internal.plan;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.Sources;
import dev.scenewire.weaver.Sources.Declaration;
import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Member;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the declarations of one class in its source. Without the source, it makes do with the class file. */
public final class Locator {
    private final Sources sources;
    private final ClassNode header;
    private final Supplier<ClassNode> withCode;
    private int classLine = -1;

    public Locator(Sources sources, ClassNode header, Supplier<ClassNode> withCode) {
        this.sources = sources;
        this.header = header;
        this.withCode = withCode;
    }

    public static OptionalInt firstLineOf(MethodNode method) {
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof LineNumberNode number) {
                return OptionalInt.of(number.line);
            }
        }
        return OptionalInt.empty();
    }

    public Place placeOfClass() {
        return find("", Sources.Element.NO_METHOD, 0).stream()
                .map(Declaration::place)
                .findFirst()
                .orElse(placeInClassFile(0));
    }

    /** Of several look-alikes, a mistake is in one that has annotations. A record's accessor may be only a field. */
    Place placeOf(Member member) {
        List<Declaration> found = declarationsOf(member);
        if (found.isEmpty() && header.recordComponents != null) {
            found = find(member.name(), Sources.Element.NO_METHOD, 0);
        }
        return found.stream()
                .max(Comparator.comparing(
                        declaration -> !declaration.annotations().isEmpty()))
                .map(Declaration::place)
                .orElseGet(() -> placeInClassFile(lineIn(withCode.get().methods.stream()
                        .filter(m -> m.name.equals(member.name()) && m.desc.equals(member.descriptor())))));
    }

    /** Those that the member may have been compiled from. javac keeps overloads in the order written. */
    List<Declaration> declarationsOf(Member member) {
        if (member.isField()) {
            return find(member.name(), Sources.Element.NO_METHOD, 0);
        }
        int parameters = member.parameters().size();
        List<Member> overloads = Member.allOf(header)
                .filter(other ->
                        !other.isField() && other.is(Opcodes.ACC_SYNTHETIC) == member.is(Opcodes.ACC_SYNTHETIC))
                .filter(other ->
                        other.name().equals(member.name()) && other.parameters().size() == parameters)
                .toList();
        return find(member.name(), parameters, overloads.indexOf(member));
    }

    private List<Declaration> find(String member, int parameters, int overload) {
        if (classLine < 0) {
            classLine = lineIn(withCode.get().methods.stream());
        }
        try {
            return sources.find(new Sources.Element(
                    header.name.replace('/', '.'), fileName(), classLine, member, parameters, overload));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Place placeInClassFile(int line) {
        return new Place(Access.packageOf(header.name) + fileName(), line, 0);
    }

    private String fileName() {
        String topLevel =
                header.name.substring(header.name.lastIndexOf('/') + 1).replaceFirst("\\$.*", "");
        return header.sourceFile == null ? topLevel + ".java" : header.sourceFile;
    }

    private static int lineIn(Stream<MethodNode> methods) {
        return methods.flatMapToInt(method -> firstLineOf(method).stream())
                .max()
                .orElse(0);
    }
}
