package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A primitive, handled as bits in a {@code long} so that fields need no boxes. */
final class PrimitiveType extends SavedType {
    final Shape.Kind kind;

    PrimitiveType(Shape.Kind kind) {
        super(Shape.of(kind));
        this.kind = kind;
    }

    static long readBits(Shape.Kind kind, Input in) {
        return switch (kind) {
            case BOOLEAN -> in.readBoolean() ? 1 : 0;
            case BYTE -> in.readByte();
            case CHAR -> in.readChar();
            case SHORT -> in.readShort();
            case INT -> in.readInt();
            case FLOAT -> in.readFixed32();
            case DOUBLE -> in.readFixed64();
            default -> in.readLong();
        };
    }

    static Object box(Shape.Kind kind, long bits) {
        return switch (kind) {
            case BOOLEAN -> Boolean.valueOf(bits != 0);
            case BYTE -> Byte.valueOf((byte) bits);
            case CHAR -> Character.valueOf((char) bits);
            case SHORT -> Short.valueOf((short) bits);
            case INT -> Integer.valueOf((int) bits);
            case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> Long.valueOf(bits);
        };
    }

    void writeBits(Output out, long bits) {
        switch (kind) {
            case BOOLEAN, BYTE -> out.writeByte((byte) bits);
            case FLOAT -> out.writeFixed32((int) bits);
            case DOUBLE -> out.writeFixed64(bits);
            default -> out.writeLong(bits);
        }
    }

    long unbox(Object box) {
        return switch (kind) {
            case BOOLEAN -> (Boolean) box ? 1 : 0;
            case CHAR -> (Character) box;
            case FLOAT -> Float.floatToRawIntBits((Float) box);
            case DOUBLE -> Double.doubleToRawLongBits((Double) box);
            default -> ((Number) box).longValue();
        };
    }

    @Override
    void write(SaveOutput out, @Nullable Object value) {
        writeBits(out.values(), unbox(Objects.requireNonNull(value)));
    }

    @Override
    Object read(SaveInput in) {
        return box(kind, readBits(kind, in.values));
    }

    /** A number widens as in Java, but only if it keeps its value: a large int is no float. */
    @Override
    Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
        Shape.Kind saved = kindOf(plain);
        if (saved == kind) {
            return plain;
        } else if (saved == null || saved.compareTo(kind) > 0 || kind == Shape.Kind.CHAR) {
            return refuse(plain, mismatches);
        } else if (plain instanceof Float fraction) {
            return fraction.doubleValue();
        } else if (!(plain instanceof Number)) {
            return refuse(plain, mismatches);
        }
        long whole = ((Number) plain).longValue();
        if (kind != Shape.Kind.FLOAT && kind != Shape.Kind.DOUBLE) {
            return box(kind, whole);
        }
        Number widened = kind == Shape.Kind.FLOAT ? (Number) (float) whole : (Number) (double) whole;
        // The cast back saturates, which would hide the rounding of the largest long.
        return widened.longValue() == whole && whole != Long.MAX_VALUE ? widened : refuse(plain, mismatches);
    }

    @Override
    Object adaptNullable(@Nullable Object plain, @Nullable Object present, Mismatches mismatches) {
        return plain == null ? refuse(null, mismatches) : adapt(plain, present, mismatches);
    }

    @Override
    Object zero() {
        return box(kind, 0);
    }

    private static Shape.@Nullable Kind kindOf(Object plain) {
        for (Shape.Kind kind : Shape.Kind.values()) {
            if (kind.isPrimitive() && box(kind, 0).getClass() == plain.getClass()) {
                return kind;
            }
        }
        return null;
    }
}
