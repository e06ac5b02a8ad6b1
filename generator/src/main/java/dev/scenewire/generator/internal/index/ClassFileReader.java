package dev.scenewire.generator.internal.index;

import com.palantir.javapoet.ClassName;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeInfo.Access;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Signature;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;

/** Reads a compiled class into the same form as a source declaration. */
final class ClassFileReader {
    private static final Map<Modifier, Integer> MODIFIERS = Map.of(
            Modifier.PUBLIC,
            Opcodes.ACC_PUBLIC,
            Modifier.STATIC,
            Opcodes.ACC_STATIC,
            Modifier.FINAL,
            Opcodes.ACC_FINAL);

    private final ClassNode node = new ClassNode();

    ClassFileReader(byte[] bytes) {
        new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    }

    /** Nothing for a class that Java source cannot name, such as an anonymous one. */
    Optional<TypeInfo> read(Function<String, Optional<TypeInfo>> index) {
        InnerClassNode nesting = node.innerClasses.stream()
                .filter(inner -> inner.name.equals(node.name))
                .findFirst()
                .orElse(null);
        int slash = node.name.lastIndexOf('/');
        String simpleName = nesting == null ? node.name.substring(slash + 1) : nesting.innerName;
        if (simpleName == null || !SourceVersion.isName(simpleName)) {
            return Optional.empty();
        }
        if (nesting == null) {
            String packageName = node.name.substring(0, Math.max(0, slash)).replace('/', '.');
            return Optional.of(read(ClassName.get(packageName, simpleName), accessOf(node.access)));
        }
        return Optional.ofNullable(nesting.outerName)
                .flatMap(outer -> index.apply(outer.replace('/', '.')))
                .map(outer -> read(
                        outer.className().nestedClass(simpleName),
                        accessOf(nesting.access).within(outer.access())));
    }

    private TypeInfo read(ClassName className, Access access) {
        String name = node.name.replace('/', '.');
        Place place = Place.of(node.name + ".class");
        Signature header = Signature.of(node);
        List<FieldInfo> fields = new ArrayList<>();
        List<String> constants = new ArrayList<>();
        for (FieldNode field : node.fields) {
            if (has(field.access, Opcodes.ACC_ENUM)) {
                constants.add(field.name);
            } else if (!has(field.access, Opcodes.ACC_SYNTHETIC)) {
                Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
                MODIFIERS.forEach((modifier, flag) -> {
                    if (has(field.access, flag)) {
                        modifiers.add(modifier);
                    }
                });
                TypeRef type = refOf(Signature.of(Member.of(node, field)).type());
                Set<String> annotations = namesOf(field.visibleAnnotations, field.invisibleAnnotations);
                fields.add(new FieldInfo(name, field.name, type, modifiers, annotations, place));
            }
        }
        return new TypeInfo(
                name,
                className,
                kind(),
                access,
                node.methods.stream()
                        .anyMatch(method -> (method.name + method.desc).equals("<init>()V")
                                && has(method.access, Opcodes.ACC_PUBLIC)),
                List.copyOf(header.variables().keySet()),
                refsOf(header.supertypes()),
                fields,
                constants,
                namesOf(node.visibleAnnotations, node.invisibleAnnotations),
                place);
    }

    /** The weaver parses signatures, and names types as class files do. Modules see them by their Java names. */
    private static TypeRef refOf(JavaType type) {
        return switch (type.kind()) {
            case PRIMITIVE -> TypeRef.named(TypeRef.Kind.PRIMITIVE, type.toString());
            case VARIABLE, INFERRED -> TypeRef.named(TypeRef.Kind.VARIABLE, type.name());
            case CLASS -> new TypeRef(TypeRef.Kind.CLASS, type.name().replace('/', '.'), refsOf(type.parts()));
            case ARRAY -> TypeRef.around(TypeRef.Kind.ARRAY, refOf(type.part()));
            case EXTENDS -> TypeRef.around(TypeRef.Kind.EXTENDS, refOf(type.part()));
            case SUPER -> TypeRef.around(TypeRef.Kind.SUPER, refOf(type.part()));
        };
    }

    private static List<TypeRef> refsOf(List<JavaType> types) {
        return types.stream().map(ClassFileReader::refOf).toList();
    }

    private TypeInfo.Kind kind() {
        if (has(node.access, Opcodes.ACC_INTERFACE)) {
            return TypeInfo.Kind.INTERFACE;
        } else if (has(node.access, Opcodes.ACC_ENUM)) {
            return TypeInfo.Kind.ENUM;
        } else if ("java/lang/Record".equals(node.superName)) {
            return TypeInfo.Kind.RECORD;
        }
        return has(node.access, Opcodes.ACC_ABSTRACT) ? TypeInfo.Kind.ABSTRACT_CLASS : TypeInfo.Kind.CLASS;
    }

    private static Access accessOf(int flags) {
        return has(flags, Opcodes.ACC_PUBLIC)
                ? Access.PUBLIC
                : has(flags, Opcodes.ACC_PRIVATE) ? Access.PRIVATE : Access.PACKAGE;
    }

    private static Set<String> namesOf(@Nullable List<AnnotationNode> visible, @Nullable List<AnnotationNode> hidden) {
        return Stream.concat(Stream.ofNullable(visible), Stream.ofNullable(hidden))
                .flatMap(List::stream)
                .map(annotation -> Type.getType(annotation.desc).getClassName())
                .collect(Collectors.toUnmodifiableSet());
    }

    private static boolean has(int flags, int flag) {
        return (flags & flag) != 0;
    }
}
