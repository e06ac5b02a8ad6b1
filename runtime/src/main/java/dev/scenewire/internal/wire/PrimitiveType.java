package dev.scenewire.internal.wire;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A primitive, handled as bits in a {@code long} so that fields need no boxes. Whole numbers keep their sign. */
public final class PrimitiveType extends ValueType {
    /** Beyond this many steps a double no longer holds each of them. */
    private static final double MOST_STEPS = 0x1p52;

    private static final long EXACT = 0;

    private final char kind;
    private final double step;

    /** {@code kind} is the JVM's letter for the type. */
    PrimitiveType(char kind, double step) {
        super(nameOf(kind) + (step == 0 ? "" : " in steps of " + textOf(step)), step == 0);
        this.kind = kind;
        this.step = step;
    }

    public void writeBits(Output out, long bits) {
        if (step != 0) {
            long code = codeOf(fractionOf(bits));
            out.writeVarint(code);
            if (code != EXACT) {
                return;
            }
        }
        if (kind == 'F') {
            out.writeFixed32((int) bits);
        } else if (kind == 'D') {
            out.writeFixed64(bits);
        } else if (kind == 'B' || kind == 'Z') {
            out.writeByte((byte) bits);
        } else {
            out.writeLong(bits);
        }
    }

    public long readBits(Input in) {
        long bits = step == 0 ? readExact(in) : readSteps(in);
        if (isFractional()) {
            in.countIfNonFinite(fractionOf(bits));
        }
        return bits;
    }

    /** An exact value that steps could carry would be rounded only when the host passes it on, past its validator. */
    private long readSteps(Input in) {
        long code = in.readVarint();
        if (code != EXACT) {
            return bitsOf((double) Input.unzigzag(code - 1) * step);
        }
        long bits = readExact(in);
        if (codeOf(fractionOf(bits)) != EXACT) {
            throw Violation.malformed(fractionOf(bits) + " was not sent as " + this);
        }
        return bits;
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

    private long readExact(Input in) {
        return switch (kind) {
            case 'F' -> in.readFixed32();
            case 'D' -> in.readFixed64();
            case 'B' -> in.readByte();
            case 'Z' -> in.readBoolean() ? 1 : 0;
            case 'C' -> in.readChar();
            case 'S' -> in.readShort();
            case 'I' -> in.readInt();
            default -> in.readLong();
        };
    }

    /** Whether two values that differ also differ once they are rounded. */
    public boolean separates(double one, double other) {
        long code = codeOf(one);
        return code == EXACT || code != codeOf(other);
    }

    /** Whether a reader would get the same value for both. */
    public boolean arriveAlike(long one, long other) {
        if (!isFractional()) {
            return one == other;
        }
        return Double.compare(fractionOf(one), fractionOf(other)) == 0
                || (step != 0 && !separates(fractionOf(one), fractionOf(other)));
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
        return bitsOf(turn == 0 ? start + (end - start) * share : turned(start, end, share, turn));
    }

    /** The result stays in the range that its ends are in: from 0 to a turn, or half a turn each way. */
    private static double turned(double start, double end, double share, double turn) {
        double angle = start + Math.IEEEremainder(end - start, turn) * share;
        if (Math.min(start, end) >= 0 && Math.max(start, end) <= turn) {
            return angle - turn * Math.floor(angle / turn);
        }
        return Math.max(Math.abs(start), Math.abs(end)) <= turn / 2 ? Math.IEEEremainder(angle, turn) : angle;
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

    /** What is too large to count in steps, or not a number, is sent exactly. */
    private long codeOf(double value) {
        double steps = Math.rint(value / step);
        return Math.abs(steps) < MOST_STEPS ? Output.zigzag((long) steps) + 1 : EXACT;
    }

    /** {@code Double.toString} differs between JDKs, which would change the fingerprint. */
    private static String textOf(double step) {
        return new BigDecimal(step)
                .round(new MathContext(15))
                .stripTrailingZeros()
                .toPlainString();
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
