package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.schema.SyncedField;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A track's samples, oldest first, in one array. A sample has all the track's fields at one moment. Sample 0 is the one that
 * has been reached, so there always is one.
 */
final class SampleRing {
    private static final int FIRST_CAPACITY = 8;
    private static final int MOST = 256;

    private static final int TIME = 0;
    private static final int JUMPS = 1;
    private static final int NON_FINITE = 2;
    private static final int FIRST_FIELD = 3;

    private final int width;
    private long[] numbers;

    /** Laid out as the numbers are. It is empty where every field is a primitive. */
    private @Nullable Object[] values;

    private int capacity = FIRST_CAPACITY;
    private int first;
    private int newest;

    SampleRing(int fields, boolean anyObject) {
        width = FIRST_FIELD + fields;
        numbers = new long[capacity * width];
        values = new Object[anyObject ? numbers.length : 0];
    }

    /** The number of the newest sample, which is also how many have yet to be reached. */
    int newest() {
        return newest;
    }

    /** Adds a copy of the newest sample. A full ring drops its oldest. */
    void append(double time) {
        if (newest + 1 == MOST) {
            dropOldest();
        } else if (newest + 1 == capacity) {
            grow();
        }
        int from = startOf(newest);
        int to = startOf(++newest);
        for (int i = NON_FINITE; i < width; i++) {
            numbers[to + i] = numbers[from + i];
        }
        if (values.length > 0) {
            System.arraycopy(values, from, values, to, width);
        }
        numbers[to + JUMPS] = 0;
        setTime(newest, time);
    }

    void dropOldest() {
        first = (first + 1) & (capacity - 1);
        newest--;
    }

    double time(int sample) {
        return Double.longBitsToDouble(numbers[startOf(sample) + TIME]);
    }

    void setTime(int sample, double time) {
        numbers[startOf(sample) + TIME] = Double.doubleToRawLongBits(time);
    }

    /** The fields that do not blend on the way to this sample. */
    long jumps(int sample) {
        return numbers[startOf(sample) + JUMPS];
    }

    void addJump(int sample, long bit) {
        numbers[startOf(sample) + JUMPS] |= bit;
    }

    /** The fields that are not finite, and so blend neither way. */
    long nonFinite(int sample) {
        return numbers[startOf(sample) + NON_FINITE];
    }

    long bits(int sample, int field) {
        return numbers[startOf(sample) + FIRST_FIELD + field];
    }

    @Nullable
    Object value(int sample, int field) {
        return values[startOf(sample) + FIRST_FIELD + field];
    }

    /** Sets a field of the newest sample. {@code index} is its place among the track's fields. */
    void put(int index, SyncedField field, long bits, @Nullable Object value) {
        int start = startOf(newest);
        boolean finite = field.primitive == null ? field.type.isFinite(value) : field.primitive.areFinite(bits);
        numbers[start + FIRST_FIELD + index] = bits;
        numbers[start + NON_FINITE] =
                finite ? numbers[start + NON_FINITE] & ~field.bit : numbers[start + NON_FINITE] | field.bit;
        if (field.primitive == null) {
            values[start + FIRST_FIELD + index] = value;
        }
    }

    private int startOf(int sample) {
        return ((first + sample) & (capacity - 1)) * width;
    }

    /** Each sample keeps its distance from the first, so those that had wrapped round move to the new half. */
    private void grow() {
        int length = numbers.length;
        numbers = Arrays.copyOf(numbers, 2 * length);
        System.arraycopy(numbers, 0, numbers, length, first * width);
        if (values.length > 0) {
            values = Arrays.copyOf(values, 2 * length);
            System.arraycopy(values, 0, values, length, first * width);
        }
        capacity *= 2;
    }
}
