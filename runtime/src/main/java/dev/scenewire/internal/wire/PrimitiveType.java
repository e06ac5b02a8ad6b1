package dev.scenewire.internal.wire;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A primitive, handled as bits in a {@code long} so that fields need no boxes. Whole numbers keep their sign. */
public final class PrimitiveType extends ValueType {

    private final char kind;
    private final double step;

    /** {@code kind} is the JVM's letter for the type. */
    PrimitiveType(char kind, double step) {
        super(step == 0 ? nameOf(kind) : nameOf(kind) + Rounding.describe(step), step == 0);
        this.kind = kind;
        this.step = step;
    }

    public void writeBits(Output out, long bits) {
        if (kind == 'B' || kind == 'Z') {
            out.writeByte((byte) bits);
        } else if (!isFractional()) {
            out.writeLong(bits);
        } else if (step != 0 && kind == 'F') {
            out.writeRounded((float) fractionOf(bits), step);
        } else if (step != 0) {
            out.writeRounded(fractionOf(bits), step);
        } else if (kind == 'F') {
            out.writeFixed32((int) bits);
        } else {
            out.writeFixed64(bits);
        }
    }

    public long readBits(Input in) {
        return switch (kind) {
            case 'F' -> Float.floatToIntBits(step == 0 ? in.readFloat() : in.readRoundedFloat(step));
            case 'D' -> Double.doubleToLongBits(step == 0 ? in.readDouble() : in.readRoundedDouble(step));
            case 'B' -> in.readByte();
            case 'Z' -> in.readBoolean() ? 1 : 0;
            case 'C' -> in.readChar();
            case 'S' -> in.readShort();
            case 'I' -> in.readInt();
            default -> in.readLong();
        };
    }

    /** A whole number that stands for the value as it travels, and is close to the numbers of values near it. */
    public long toCode(long bits) {
        if (step == 0) {
            return bits;
        }
        double value = fractionOf(bits);
        return Rounding.codeOf(value, step) == Rounding.EXACT ? Long.MAX_VALUE : (long) Math.rint(value / step);
    }

    /** Whether a code stands for a finite value. With a precision, one too large to count in steps has none. */
    public boolean isCodeOfFinite(long code) {
        return areFinite(fromCode(code)) && (step == 0 || Math.abs((double) code) < Rounding.MOST_STEPS);
    }

    /** Undoes {@link #toCode}. Any number gives a value of this type. */
    public long fromCode(long code) {
        return switch (kind) {
            case 'F' -> step == 0 ? (int) code : bitsOf((double) code * step);
            case 'D' -> step == 0 ? code : bitsOf((double) code * step);
            case 'Z' -> code & 1;
            case 'B' -> (byte) code;
            case 'C' -> (char) code;
            case 'S' -> (short) code;
            case 'I' -> (int) code;
            default -> code;
        };
    }

    /** The value that a reader gets for this one. */
    public long asReceived(long bits) {
        long code = toCode(bits);
        return isCodeOfFinite(code) ? fromCode(code) : bits;
    }

    public boolean isBoolean() {
        return kind == 'Z';
    }

    /** For a fraction: how far one value is above another. {@code turn} is as for {@link #blendBits}. */
    public double difference(long from, long to, double turn) {
        double difference = fractionOf(to) - fractionOf(from);
        return turn == 0 ? difference : shortWay(difference, turn);
    }

    /** For a fraction: the value moved by {@code offset}. */
    public long shifted(long bits, double offset, double turn) {
        double start = fractionOf(bits);
        return bitsOf(turn == 0 ? start + offset : turned(start, start, offset, turn));
    }

    private double fractionOf(long bits) {
        return kind == 'F' ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    private long bitsOf(double value) {
        return kind == 'F' ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
    }

    private boolean isFractional() {
        return kind == 'F' || kind == 'D';
    }

    /** Whether a reader would get the same value for both. */
    public boolean arriveAlike(long one, long other) {
        if (!isFractional()) {
            return one == other;
        }
        return Double.compare(fractionOf(one), fractionOf(other)) == 0
                || (step != 0 && !Rounding.separates(fractionOf(one), fractionOf(other), step));
    }

    public boolean areFinite(long bits) {
        return !isFractional() || Double.isFinite(fractionOf(bits));
    }

    /** Like {@link #blend}, for a fraction. {@code turn} is a full turn if it is an angle, and otherwise 0. */
    public long blendBits(long from, long to, double share, double turn) {
        double start = fractionOf(from);
        double end = fractionOf(to);
        if (from == to || !Double.isFinite(end - start)) {
            return from;
        }
        return bitsOf(
                turn == 0
                        ? start + (end - start) * share
                        : turned(start, end, shortWay(end - start, turn) * share, turn));
    }

    /** The result stays in the range that its ends are in: from 0 to a turn, or half a turn each way. */
    private static double turned(double start, double end, double by, double turn) {
        double angle = start + by;
        if (Math.min(start, end) >= 0 && Math.max(start, end) <= turn) {
            return angle - turn * Math.floor(angle / turn);
        }
        return Math.max(Math.abs(start), Math.abs(end)) <= turn / 2 ? shortWay(angle, turn) : angle;
    }

    /** The remainder is slow, and mostly changes nothing. */
    private static double shortWay(double angle, double turn) {
        return Math.abs(angle) <= turn / 2 ? angle : Math.IEEEremainder(angle, turn);
    }

    @Override
    public boolean isFinite(@Nullable Object value) {
        return areFinite(unbox(value));
    }

    @Override
    public Object blend(Object from, Object to, double share) {
        return isFractional() ? box(blendBits(unbox(from), unbox(to), share, 0)) : from;
    }

    public Object box(long bits) {
        return switch (kind) {
            case 'Z' -> Boolean.valueOf(bits != 0);
            case 'B' -> Byte.valueOf((byte) bits);
            case 'C' -> Character.valueOf((char) bits);
            case 'S' -> Short.valueOf((short) bits);
            case 'I' -> Integer.valueOf((int) bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> Long.valueOf(bits);
        };
    }

    public long unbox(@Nullable Object box) {
        Objects.requireNonNull(box);
        return switch (kind) {
            case 'Z' -> (Boolean) box ? 1 : 0;
            case 'C' -> (Character) box;
            case 'F' -> Float.floatToIntBits((Float) box);
            case 'D' -> Double.doubleToLongBits((Double) box);
            default -> ((Number) box).longValue();
        };
    }

    @Override
    public void write(Output out, @Nullable Object value) {
        writeBits(out, unbox(value));
    }

    @Override
    public Object read(Input in) {
        return box(readBits(in));
    }

    private static String nameOf(char kind) {
        return switch (kind) {
            case 'Z' -> "boolean";
            case 'B' -> "byte";
            case 'C' -> "char";
            case 'S' -> "short";
            case 'I' -> "int";
            case 'F' -> "float";
            case 'D' -> "double";
            default -> "long";
        };
    }
}
