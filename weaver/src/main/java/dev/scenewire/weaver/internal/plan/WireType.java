package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Member;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** How a value travels: the tree that the runtime's {@code ValueTypes} builds again when a world loads. */
public sealed interface WireType {
    /** A step of 0 sends the exact value. */
    record Primitive(Type type, double step) implements WireType {}

    /** An enum, with its constants that have former names. */
    record Constants(String type, List<Member> renamed) implements WireType {}

    /** An object, a behaviour or a player. */
    record Reference(String type) implements WireType {}

    /** A record, with the descriptor of its canonical constructor, and its components' fields and types. */
    record Components(ClassNode type, String constructor, List<Member> fields, List<WireType> parts)
            implements WireType {}

    /** A type that a user's codec carries. */
    record Coded(String typeName, String codec) implements WireType {}

    /** An array, which only a save can hold. */
    record Array(Type element, WireType item) implements WireType {}

    /** What a static method of the runtime makes from other types, or from none. */
    record Built(String owner, String factory, List<WireType> parts) implements WireType {}
}
