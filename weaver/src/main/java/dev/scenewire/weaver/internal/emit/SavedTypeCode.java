package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.FormerNames;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Writes the expressions that build the types of saved values. */
final class SavedTypeCode {
    static final Type SAVED_TYPE = Type.getObjectType("dev/scenewire/internal/stored/SavedType");
    static final Type STRING = Type.getType(String.class);

    private final RecordMethods records;

    SavedTypeCode(RecordMethods records) {
        this.records = records;
    }

    /** A name with its former ones, as the runtime's {@code Names} reads them. */
    static String namesOf(Member member) {
        return join(member.name(), FormerNames.of(member));
    }

    static String namesOf(ClassNode type) {
        return join(nameOf(type.name), FormerNames.of(type));
    }

    void push(Code code, WireType type) {
        if (type instanceof WireType.Primitive primitive) {
            code.iconst(primitive.type().getDescriptor().charAt(0));
            build(code, "primitive", Type.CHAR_TYPE);
        } else if (type instanceof WireType.Constants constants) {
            code.aconst(listOf(constants.type(), constants.renamed()));
            code.invokestatic(constants.type(), "values", "()[L" + constants.type() + ";", false);
            build(code, "enumeration", STRING, Type.getType(Enum[].class));
        } else if (type instanceof WireType.Reference reference) {
            code.aconst(JavaType.simpleName(reference.type()));
            code.tconst(Type.getObjectType(reference.type()));
            build(code, "reference", STRING, Type.getType(Class.class));
        } else if (type instanceof WireType.Coded coded) {
            code.aconst(nameOf(coded.codec()));
            code.anew(Type.getObjectType(coded.codec()));
            code.dup();
            code.invokespecial(coded.codec(), "<init>", "()V", false);
            build(code, "codec", STRING, RuntimeTypes.CODEC);
        } else if (type instanceof WireType.Components components) {
            code.aconst(listOf(components.type().name, components.fields()));
            code.arrayOf(SAVED_TYPE, components.parts(), part -> push(code, part));
            records.push(code, components);
            Type parts = Type.getType("[" + SAVED_TYPE);
            build(code, "record", STRING, parts, RecordMethods.FUNCTION, RecordMethods.FUNCTION);
        } else if (type instanceof WireType.Array array) {
            push(code, array.item());
            code.iconst(0);
            code.newarray(array.element());
            build(code, "array", SAVED_TYPE, Code.OBJECT_TYPE);
        } else if (type instanceof WireType.Built built) {
            built.parts().forEach(part -> push(code, part));
            build(
                    code,
                    built.factory(),
                    built.parts().stream().map(part -> SAVED_TYPE).toArray(Type[]::new));
        }
    }

    private static String listOf(String type, List<Member> members) {
        return Stream.concat(Stream.of(nameOf(type)), members.stream().map(SavedTypeCode::namesOf))
                .collect(Collectors.joining(";"));
    }

    private static String join(String name, List<String> former) {
        return former.isEmpty() ? name : name + "/" + String.join("/", former);
    }

    /** Without its package and its outer classes, so that it may move. */
    private static String nameOf(String internalName) {
        String nested = JavaType.simpleName(internalName);
        return nested.substring(nested.lastIndexOf('.') + 1);
    }

    private static void build(Code code, String factory, Type... parameters) {
        code.invokestatic(NetworkNames.SAVED_TYPES, factory, Type.getMethodDescriptor(SAVED_TYPE, parameters), false);
    }
}
