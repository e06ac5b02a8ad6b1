package dev.scenewire.generator.index;

import dev.scenewire.diagnostic.Place;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * A field.
 *
 * @param owner the binary name of the class that declares it
 * @param name its name
 * @param type its type
 * @param modifiers of these, only public, static and final are known for every field
 * @param annotations the binary names of its annotations
 * @param place its declaration; for a compiled class, just the file
 */
public record FieldInfo(
        String owner, String name, TypeRef type, Set<Modifier> modifiers, Set<String> annotations, Place place) {
    /** Whether the field has this modifier. */
    public boolean is(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    /** Whether the field has {@code @WirePool}. */
    public boolean isPooled() {
        return annotations.contains(RuntimeTypes.WIRE_POOL);
    }

    /** Whether {@code other} is this declaration, whatever its type variables stand for. */
    public boolean isSameAs(FieldInfo other) {
        return name.equals(other.name) && owner.equals(other.owner);
    }

    /** This field with another type. */
    public FieldInfo withType(TypeRef other) {
        return new FieldInfo(owner, name, other, modifiers, annotations, place);
    }

    /** The field as a message names it, such as {@code Referee.timer}. */
    @Override
    public String toString() {
        return TypeRef.named(TypeRef.Kind.CLASS, owner) + "." + name;
    }
}
