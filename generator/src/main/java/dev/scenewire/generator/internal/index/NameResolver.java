package dev.scenewire.generator.internal.index;

import com.palantir.javapoet.ClassName;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the type names in one declaration by Java's scope rules. javac's own resolver is no use here: it needs every
 * file at once, and the classes that are not generated yet.
 */
final class NameResolver {
    private final ProjectIndex index;
    private final TypeInfo declaration;
    private final List<String> imports;

    NameResolver(ProjectIndex index, TypeInfo declaration, List<String> imports) {
        this.index = index;
        this.declaration = declaration;
        this.imports = imports;
    }

    /** A type's header is outside its body, so its own members are not in scope there. */
    List<TypeRef> supertypes() {
        ClassName scope = declaration.className().enclosingClassName();
        return declaration.supertypes().stream()
                .map(type -> resolve(type, scope))
                .toList();
    }

    TypeInfo resolved() {
        ClassName body = declaration.className();
        List<FieldInfo> fields = new ArrayList<>();
        for (FieldInfo field : declaration.fields()) {
            fields.add(new FieldInfo(
                    field.owner(),
                    field.name(),
                    resolve(field.type(), body),
                    field.modifiers(),
                    resolve(field.annotations(), body),
                    field.place()));
        }
        return new TypeInfo(
                declaration.name(),
                body,
                declaration.kind(),
                declaration.access(),
                declaration.hasDefaultConstructor(),
                declaration.typeParameters(),
                supertypes(),
                List.copyOf(fields),
                declaration.constants(),
                resolve(declaration.annotations(), body.enclosingClassName()),
                declaration.place());
    }

    /** The class that a name stands for in the declaration's body. */
    Optional<String> binaryNameInBody(String written) {
        return binaryName(written, declaration.className());
    }

    private Set<String> resolve(Set<String> annotations, @Nullable ClassName scope) {
        return annotations.stream()
                .map(name -> binaryName(name, scope).orElse(name))
                .collect(Collectors.toUnmodifiableSet());
    }

    private TypeRef resolve(TypeRef type, @Nullable ClassName scope) {
        List<TypeRef> arguments = type.arguments().stream()
                .map(argument -> resolve(argument, scope))
                .toList();
        if (type.kind() != TypeRef.Kind.UNRESOLVED) {
            return new TypeRef(type.kind(), type.name(), arguments);
        }
        if (declaration.typeParameters().contains(type.name())) {
            return TypeRef.named(TypeRef.Kind.VARIABLE, type.name());
        }
        return binaryName(type.name(), scope)
                .map(name -> new TypeRef(TypeRef.Kind.CLASS, name, arguments))
                .orElse(type);
    }

    private Optional<String> binaryName(String written, @Nullable ClassName scope) {
        List<String> parts = List.of(written.split("\\.", -1));
        return simple(parts.get(0), scope)
                .map(outer -> index.nested(outer, parts.subList(1, parts.size())))
                .orElseGet(() -> index.qualified(written));
    }

    private Optional<String> simple(String name, @Nullable ClassName scope) {
        for (ClassName at = scope; at != null; at = at.enclosingClassName()) {
            Optional<String> member = index.nested(at.reflectionName(), List.of(name));
            if (member.isPresent()) {
                return member;
            }
        }
        String packageName = declaration.className().packageName();
        String sibling = packageName.isEmpty() ? name : packageName + "." + name;
        return firstOf(imports.stream().filter(line -> line.endsWith("." + name)), false)
                .or(() -> Optional.of(sibling).filter(index::exists))
                .or(() -> firstOf(
                        Stream.concat(imports.stream(), Stream.of("java.lang.*"))
                                .filter(line -> line.endsWith(".*"))
                                .map(line -> line.substring(0, line.length() - 1) + name),
                        true));
    }

    /** An import on demand brings in only what is visible. */
    private Optional<String> firstOf(Stream<String> qualifiedNames, boolean visibleOnly) {
        String packageName = declaration.className().packageName();
        return qualifiedNames
                .map(index::qualified)
                .flatMap(Optional::stream)
                .filter(name -> !visibleOnly || index.isVisible(name, packageName))
                .findFirst();
    }
}
