package dev.scenewire.generator.model;

/** How much something holds once it is written out. Sums stop at the largest {@code long} instead of overflowing. */
public record Size(long objects, long components, long values) {
    /** Nothing. */
    public static final Size ZERO = new Size(0, 0, 0);

    /** One object with nothing on it. */
    public static final Size EMPTY_OBJECT = new Size(1, 0, 0);

    /** Both together. */
    public Size plus(Size other) {
        return new Size(add(objects, other.objects), add(components, other.components), add(values, other.values));
    }

    /** This, {@code count} times. */
    public Size times(long count) {
        return new Size(multiply(objects, count), multiply(components, count), multiply(values, count));
    }

    /** The sum of two counts, or the largest {@code long}. */
    public static long add(long a, long b) {
        return a > Long.MAX_VALUE - b ? Long.MAX_VALUE : a + b;
    }

    /** The product of two counts, or the largest {@code long}. */
    public static long multiply(long a, long b) {
        return b != 0 && a > Long.MAX_VALUE / b ? Long.MAX_VALUE : a * b;
    }
}
