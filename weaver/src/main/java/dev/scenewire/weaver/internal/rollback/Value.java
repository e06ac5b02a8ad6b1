package dev.scenewire.weaver.internal.rollback;

import dev.scenewire.weaver.internal.classes.Member;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** What is known of a local variable or an operand. */
sealed interface Value extends org.objectweb.asm.tree.analysis.Value {
    static Value unknown() {
        return new Unknown(1);
    }

    static Value unknown(Type type) {
        return type.getSize() == 2 ? new Unknown(2) : unknown();
    }

    @Override
    default int getSize() {
        return 1;
    }

    /** What is known where either this value or the other may arrive. */
    default Value or(Value other) {
        return equals(other) ? this : unknown();
    }

    record Unknown(int size) implements Value {
        @Override
        public int getSize() {
            return size;
        }
    }

    /** A boolean, or the int 0 or 1. */
    record Flag(boolean isSet) implements Value {}

    /** The behaviour that is being checked. */
    record This() implements Value {}

    /** The object or array in one of the behaviour's fields, or one that is reached from there. */
    record Contents(Member field) implements Value {}

    /** A lambda or a method reference. */
    record Lambda(Handle body, List<Value> captured) implements Value {}
}
