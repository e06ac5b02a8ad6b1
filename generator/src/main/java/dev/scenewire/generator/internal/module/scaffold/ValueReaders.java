package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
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
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** Writes the expression that reads a type's value from {@code input}, and a method for each type that needs one. */
final class ValueReaders {
    private static final String ANY_TYPE = "readReference";
    private static final String NO_TYPE = "readObject";

    private final TypeIndex index;
    private final TypeNames typeNames;
    private final NameAllocator methodNames = new NameAllocator();
    private final Map<TypeRef, String> readerNames = new HashMap<>();
    private final Map<String, MethodSpec> methods = new TreeMap<>();

    ValueReaders(TypeIndex index) {
        this.index = index;
        typeNames = new TypeNames(index);
        methodNames.newName(ANY_TYPE);
        methodNames.newName(NO_TYPE);
    }

    List<MethodSpec> methods() {
        return List.copyOf(methods.values());
    }

    CodeBlock read(TypeRef declared) {
        TypeRef type = declared.bound();
        ValueKind kind = ValueKind.of(type, index);
        if (type.kind() == TypeRef.Kind.PRIMITIVE) {
            return scalar(kind);
        }
        return isReference(kind) ? reference(ANY_TYPE, TypeVariableName.get("T")) : call(readerOf(type, kind));
    }

    /** For where any object will do. javac is far quicker with no type to infer. */
    CodeBlock readUntyped(TypeRef declared) {
        return isReference(ValueKind.of(declared.bound(), index)) ? readObject() : read(declared);
    }

    /** Reads a reference, whatever it is to. */
    CodeBlock readObject() {
        return reference(NO_TYPE, ClassName.OBJECT);
    }

    private static boolean isReference(ValueKind kind) {
        return kind == ValueKind.OBJECT || kind == ValueKind.COMPONENT;
    }

    private static CodeBlock scalar(ValueKind kind) {
        return switch (kind) {
            case BOOLEAN -> CodeBlock.of("input.readBoolean()");
            case LONG -> CodeBlock.of("input.readLong()");
            case FLOAT -> CodeBlock.of("input.readFloat()");
            case DOUBLE -> CodeBlock.of("input.readDouble()");
            case STRING -> CodeBlock.of("input.readString()");
            default -> CodeBlock.of("($L) input.readLong()", kind.name().toLowerCase(Locale.ROOT));
        };
    }

    private CodeBlock reference(String name, TypeName type) {
        methods.computeIfAbsent(
                name, unused -> reader(name, type, "input", returning(CodeBlock.of("input.readReference()"))));
        return call(name);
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
            case LIST -> collection(type, ArrayList.class);
            default -> returning(scalar(kind));
        };
        methods.put(name, reader(name, typeNames.of(type), input, body));
        return name;
    }

    private static MethodSpec reader(String name, TypeName type, String input, CodeBlock body) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addTypeVariables(type instanceof TypeVariableName variable ? List.of(variable) : List.of())
                .returns(type)
                .addParameter(Internals.SCENE_INPUT, input)
                .beginControlFlow("if ($N.readNull())", input)
                .addStatement("return null")
                .endControlFlow()
                .addCode(body)
                .build();
    }

    private static CodeBlock call(String reader) {
        return CodeBlock.of("$N(input)", reader);
    }

    private static CodeBlock returning(CodeBlock value) {
        return CodeBlock.builder().addStatement("return $L", value).build();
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
                .addStatement("return new $T($L)", typeNames.of(type), components)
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
        TypeName erased = typeNames.of(TypeRef.named(innermost.kind(), innermost.name()));
        return CodeBlock.builder()
                .addStatement("$T items = new $T[input.readItems()]$L", typeNames.of(type), erased, dimensions)
                .beginControlFlow("for (int i = 0; i < items.length; i++)")
                .addStatement("items[i] = $L", read(element))
                .endControlFlow()
                .addStatement("return items")
                .build();
    }

    private CodeBlock collection(TypeRef type, Class<?> implementation) {
        List<TypeRef> parts = type.arguments();
        return CodeBlock.builder()
                .addStatement("$T items = new $T<>()", typeNames.of(type), ClassName.get(implementation))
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
