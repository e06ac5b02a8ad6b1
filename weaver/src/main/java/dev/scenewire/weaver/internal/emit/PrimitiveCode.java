package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.plan.WireType;
import org.objectweb.asm.Type;

/** Writes and reads a primitive with the typed methods of the runtime's {@code Output} and {@code Input}. */
final class PrimitiveCode {
    private PrimitiveCode() {}

    /** Takes the output and the value from the stack. */
    static void write(Code code, WireType.Primitive primitive) {
        Type type = primitive.type();
        if (primitive.step() != 0) {
            code.dconst(primitive.step());
            code.callVirtual(RuntimeTypes.OUTPUT, "writeRounded", Type.VOID_TYPE, type, Type.DOUBLE_TYPE);
        } else {
            writeExact(code, RuntimeTypes.OUTPUT, type);
        }
    }

    /** The same with no rounding, for any class of the runtime's that is a {@code WireWriter}. */
    static void writeExact(Code code, Type writer, Type type) {
        Type sent = type.getSort() == Type.SHORT || type.getSort() == Type.CHAR ? Type.INT_TYPE : type;
        code.callVirtual(writer, "write" + nameOf(sent), Type.VOID_TYPE, sent);
    }

    /** Replaces the input on the stack with the value. */
    static void read(Code code, WireType.Primitive primitive) {
        Type type = primitive.type();
        if (primitive.step() != 0) {
            code.dconst(primitive.step());
            code.callVirtual(RuntimeTypes.INPUT, "readRounded" + nameOf(type), type, Type.DOUBLE_TYPE);
        } else {
            code.callVirtual(RuntimeTypes.INPUT, "read" + nameOf(type), type);
        }
    }

    /** Turns the value on the stack into the {@code long} in which the runtime holds any primitive. */
    static void toBits(Code code, Type type) {
        code.fractionToBits(type, false);
        widen(code, type);
    }

    /** Like {@link #toBits} and quicker, as it leaves each NaN as it is. */
    static void toRawBits(Code code, Type type) {
        code.fractionToBits(type, true);
        widen(code, type);
    }

    static void fromBits(Code code, Type type) {
        if (type.getSize() == 1) {
            code.cast(Type.LONG_TYPE, Type.INT_TYPE);
        }
        code.bitsToFraction(type);
    }

    private static String nameOf(Type type) {
        return Character.toUpperCase(type.getClassName().charAt(0))
                + type.getClassName().substring(1);
    }

    private static void widen(Code code, Type type) {
        if (type.getSize() == 1) {
            code.cast(Type.INT_TYPE, Type.LONG_TYPE);
        }
    }
}
