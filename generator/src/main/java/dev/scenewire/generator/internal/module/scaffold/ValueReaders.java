package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.model.ValueKind;
import dev.scenewire.generator.module.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the expression that reads a type's value from {@code input}, and a method for each type that needs one. */
final class ValueReaders {
    static final CodeBlock REFERENCE = CodeBlock.of("input.readReference()");

    private static final Map<String, TypeName> PRIMITIVES = Stream.of(
                    boolean.class,
                    byte.class,
                    short.class,
                    char.class,
                    int.class,
                    long.class,
                    float.class,
                    double.class)
            .collect(Collectors.toMap(Class::getName, TypeName::get));

    private final TypeIndex index;
    private final NameAllocator methodNames;
    private final Map<TypeRef, String> readerNames = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();

    ValueReaders(TypeIndex index, NameAllocator methodNames) {
        this.index = index;
        this.methodNames = methodNames;
    }

    List<MethodSpec> methods() {
        return methods;
    }

    CodeBlock read(TypeRef declared) {
        TypeRef type = declared.bound();
        ValueKind kind = ValueKind.of(type, index);
        CodeBlock value = switch (kind) {
            case BOOLEAN -> CodeBlock.of("input.readBoolean()");
            case BYTE, SHORT, CHAR, INT ->
                CodeBlock.of("($L) input.readLong()", kind.name().toLowerCase(Locale.ROOT));
            case LONG -> CodeBlock.of("input.readLong()");
            case FLOAT -> CodeBlock.of("input.readFloat()");
            case DOUBLE -> CodeBlock.of("input.readDouble()");
            case STRING -> CodeBlock.of("input.readString()");
            case OBJECT, COMPONENT -> REFERENCE;
            default -> CodeBlock.of("$N(input)", readerOf(type, kind));
        };
        return type.kind() == TypeRef.Kind.PRIMITIVE ? value : CodeBlock.of("input.readNull() ? null : $L", value);
    }

    TypeName typeName(TypeRef type) {
        List<TypeName> arguments = type.arguments().stream().map(this::typeName).toList();
        return switch (type.kind()) {
            case PRIMITIVE -> Objects.requireNonNull(PRIMITIVES.get(type.name()));
            case ARRAY -> ArrayTypeName.of(arguments.get(0));
            case EXTENDS -> WildcardTypeName.subtypeOf(arguments.get(0));
            case SUPER -> WildcardTypeName.supertypeOf(arguments.get(0));
            default ->
                arguments.isEmpty()
                        ? declared(type).className()
                        : ParameterizedTypeName.get(declared(type).className(), arguments.toArray(TypeName[]::new));
        };
    }

    private String readerOf(TypeRef wanted, ValueKind kind) {
        // What is built has exact type arguments, even where the field takes a wildcard.
        TypeRef type = new TypeRef(
                wanted.kind(),
                wanted.name(),
                wanted.arguments().stream().map(TypeRef::bound).toList());
        String known = readerNames.get(type);
        if (known != null) {
            return known;
        }
        String words = type.toString().replace("[]", " Array ").replace("<", " Of ");
        String name = methodNames.newName("read" + Names.sanitize(words));
        // Named before its body is written, because a record can hold its own type.
        readerNames.put(type, name);
        // A variable would hide the package of a constant that has to be written in full.
        String input = kind == ValueKind.ENUM && type.name().startsWith("input.") ? "baked" : "input";
        CodeBlock body = switch (kind) {
            case ENUM -> constant(declared(type), input);
            case RECORD -> record(type);
            case ARRAY -> array(type);
            case MAP -> collection(type, LinkedHashMap.class);
            case SET -> collection(type, LinkedHashSet.class);
            default -> collection(type, ArrayList.class);
        };
        methods.add(MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(typeName(type))
                .addParameter(Internals.SCENE_INPUT, input)
                .addCode(body)
                .build());
        return name;
    }

    /** Not {@code valueOf}, which reflects, and so fails once a shrinker has been over the enum. */
    private static CodeBlock constant(TypeInfo type, String input) {
        CodeBlock unknown = CodeBlock.of("throw $N.unexpected($S)", input, "a constant of " + type);
        if (type.constants().isEmpty()) {
            return CodeBlock.builder().addStatement(unknown).build();
        }
        CodeBlock.Builder code = CodeBlock.builder().add("return switch ($N.readString()) {\n$>", input);
        type.constants().forEach(name -> code.addStatement("case $S -> $T.$N", name, type.className(), name));
        return code.addStatement("default -> $L", unknown).add("$<};\n").build();
    }

    private CodeBlock record(TypeRef type) {
        CodeBlock components = declared(type).componentsIn(type).stream()
                .map(component -> CodeBlock.of("\n$L", read(component.type())))
                .collect(CodeBlock.joining(","));
        return CodeBlock.builder()
                .addStatement("input.readItems()")
                .addStatement("return new $T($L)", typeName(type), components)
                .build();
    }

    private CodeBlock array(TypeRef type) {
        TypeRef element = type.arguments().get(0);
        TypeRef innermost = element;
        StringBuilder dimensions = new StringBuilder();
        for (;
                innermost.kind() == TypeRef.Kind.ARRAY;
                innermost = innermost.arguments().get(0)) {
            dimensions.append("[]");
        }
        TypeName erased = typeName(TypeRef.named(innermost.kind(), innermost.name()));
        return CodeBlock.builder()
                .addStatement("$T items = new $T[input.readItems()]$L", typeName(type), erased, dimensions)
                .beginControlFlow("for (int i = 0; i < items.length; i++)")
                .addStatement("items[i] = $L", read(element))
                .endControlFlow()
                .addStatement("return items")
                .build();
    }

    private CodeBlock collection(TypeRef type, Class<?> implementation) {
        List<TypeRef> parts = type.arguments();
        return CodeBlock.builder()
                .addStatement("$T items = new $T<>()", typeName(type), ClassName.get(implementation))
                .beginControlFlow(
                        "for (int left = input.readItems(); left > 0; left$L)", parts.size() == 2 ? " -= 2" : "--")
                .addStatement(
                        "items.$L($L)",
                        parts.size() == 2 ? "put" : "add",
                        parts.stream().map(this::read).collect(CodeBlock.joining(",$W")))
                .endControlFlow()
                .addStatement("return items")
                .build();
    }

    private TypeInfo declared(TypeRef type) {
        return index.find(type.name()).orElseThrow();
    }
}
