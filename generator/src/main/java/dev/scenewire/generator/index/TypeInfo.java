package dev.scenewire.generator.index;

import com.palantir.javapoet.ClassName;
import dev.scenewire.diagnostic.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * A class, interface, enum or record.
 *
 * @param name its binary name
 * @param className its name for generated code
 * @param kind what it is
 * @param access the narrowest of its own and its enclosing types' access
 * @param hasDefaultConstructor whether {@code new T()} is public and needs no enclosing instance
 * @param typeParameters the names of its type variables
 * @param supertypes its superclass, then its interfaces; empty only for {@code Object}
 * @param fields the fields that it declares, in order; a record's components are its instance fields
 * @param constants an enum's constants
 * @param annotations the binary names of its annotations
 * @param place its declaration; for a compiled class, just the file
 */
public record TypeInfo(
        String name,
        ClassName className,
        Kind kind,
        Access access,
        boolean hasDefaultConstructor,
        List<String> typeParameters,
        List<TypeRef> supertypes,
        List<FieldInfo> fields,
        List<String> constants,
        Set<String> annotations,
        Place place) {

    /** The sorts of declaration. */
    public enum Kind {
        CLASS,
        ABSTRACT_CLASS,
        INTERFACE,
        ENUM,
        RECORD
    }

    /** Who can name a type. Protected counts as package access. */
    public enum Access {
        PUBLIC,
        PACKAGE,
        PRIVATE;

        /** The access of a type like this one inside an {@code enclosing} one. */
        public Access within(Access enclosing) {
            return compareTo(enclosing) > 0 ? this : enclosing;
        }
    }

    /** The name without package or enclosing types. */
    public String simpleName() {
        return className.simpleName();
    }

    /** The full name, as an import spells it. */
    public String qualifiedName() {
        return className.canonicalName();
    }

    /** Whether code in {@code packageName} can name this type. */
    public boolean isVisibleFrom(String packageName) {
        String own = className.packageName();
        return own.equals(packageName) ? access != Access.PRIVATE : access == Access.PUBLIC && !own.isEmpty();
    }

    /** What this type's variables stand for in one use of it. A raw use binds none. */
    public Map<String, TypeRef> variablesIn(TypeRef use) {
        Map<String, TypeRef> variables = new HashMap<>();
        for (int i = 0; i < Math.min(typeParameters.size(), use.arguments().size()); i++) {
            variables.put(typeParameters.get(i), use.arguments().get(i).bound());
        }
        return variables;
    }

    /** A record's components, with the types that they have in one use of it. */
    public List<FieldInfo> componentsIn(TypeRef use) {
        Map<String, TypeRef> variables = variablesIn(use);
        return fields.stream()
                .filter(field -> !field.is(Modifier.STATIC))
                .map(field -> field.withType(field.type().substitute(variables)))
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TypeInfo type && name.equals(type.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return simpleName();
    }
}
