package dev.scenewire.internal.wire;

import java.math.BigDecimal;
import java.math.MathContext;

/** Rounds a number to a whole count of steps, for a field with a precision. */
public final class Rounding {
    /** The code of a value that follows exactly, because it is too large to count in steps or is not a number. */
    static final long EXACT = 0;

    /** Beyond this many steps a double no longer holds each of them. */
    static final double MOST_STEPS = 0x1p52;

    private Rounding() {}

    /** Whether two values that differ also differ once they are rounded. */
    public static boolean separates(double one, double other, double step) {
        double steps = Math.rint(one / step);
        return steps != Math.rint(other / step) || !(Math.abs(steps) < MOST_STEPS);
    }

    static long codeOf(double value, double step) {
        double steps = Math.rint(value / step);
        return Math.abs(steps) < MOST_STEPS ? Output.zigzag((long) steps) + 1 : EXACT;
    }

    static double valueOf(long code, double step) {
        return (double) Input.unzigzag(code - 1) * step;
    }

    /** {@code Double.toString} differs between JDKs, which would change the fingerprint. */
    static String describe(double step) {
        return " in steps of "
                + new BigDecimal(step)
                        .round(new MathContext(15))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
