package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeRef;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the index's types in generated code. */
record TypeNames(TypeIndex index) {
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

    TypeName of(TypeRef type) {
        List<TypeName> arguments = type.arguments().stream().map(this::of).toList();
        return switch (type.kind()) {
            case PRIMITIVE -> Objects.requireNonNull(PRIMITIVES.get(type.name()));
            case ARRAY -> ArrayTypeName.of(arguments.get(0));
            case EXTENDS -> WildcardTypeName.subtypeOf(arguments.get(0));
            case SUPER -> WildcardTypeName.supertypeOf(arguments.get(0));
            default ->
                arguments.isEmpty()
                        ? className(type)
                        : ParameterizedTypeName.get(className(type), arguments.toArray(TypeName[]::new));
        };
    }

    private ClassName className(TypeRef type) {
        return index.find(type.name()).orElseThrow().className();
    }
}
