package dev.scenewire.internal.stored;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An array, which is saved as a list is. Primitives in one are never boxed, as a map of tiles may have millions. */
final class ArrayType extends ContainerType {
    private final SavedType item;
    private final @Nullable PrimitiveType primitive;

    /** An empty array of this type, from which others are made without reflection. */
    private final Object empty;

    ArrayType(SavedType item, Object empty) {
        super(Shape.of(Shape.Kind.LIST, item.shape));
        this.item = item;
        this.empty = empty;
        primitive = item instanceof PrimitiveType simple ? simple : null;
    }

    @Override
    void write(SaveOutput out, @Nullable Object array) {
        if (array == null) {
            out.writeNull();
            return;
        }
        int length = lengthOf(array);
        out.writeSize(length);
        if (array instanceof byte[] bytes) {
            out.values().append(bytes, 0, length);
            return;
        }
        for (int i = 0; i < length; i++) {
            if (primitive == null) {
                item.write(out, ((Object[]) array)[i]);
            } else {
                primitive.writeBits(out.values(), bitsAt(array, i));
            }
        }
    }

    @Override
    @Nullable
    Object read(SaveInput in) {
        if (primitive == null) {
            List<@Nullable Object> items = CollectionType.readItems(in, false, () -> item.read(in));
            return items == null ? null : in.mismatches.isRefusing() ? Absent.VALUE : arrayOf(items);
        }
        int length = in.readSize();
        if (length < 0) {
            return null;
        }
        Object array = create(length);
        for (int i = 0; i < length; i++) {
            setBits(array, i, PrimitiveType.readBits(primitive.kind, in.values));
        }
        return array;
    }

    /** An item that has no place leaves a zero or a null, as the other items are found by their positions. */
    @Override
    Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
        if (!(plain instanceof Collection<?> saved)) {
            return plain.getClass() == empty.getClass() ? plain : refuse(plain, mismatches);
        }
        List<@Nullable Object> items = new ArrayList<>();
        for (Object each : saved) {
            Object value = item.adaptNullable(each, null, mismatches);
            items.add(value == Absent.VALUE ? item.zero() : value);
        }
        return arrayOf(items);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Object without(@Nullable Object value, Predicate<Object> gone) {
        if (value == null || !refers) {
            return value;
        }
        @Nullable Object[] left = ((Object[]) value).clone();
        boolean changed = false;
        for (int i = 0; i < left.length; i++) {
            Object before = left[i];
            left[i] = item.without(before, gone);
            changed |= left[i] != before;
        }
        return changed ? left : value;
    }

    /** An array that has grown keeps its scene values past the saved ones. */
    @Override
    @SuppressWarnings("SuspiciousSystemArraycopy")
    void fill(Object target, @Nullable Object contents) {
        Object items = contents == null ? empty : contents;
        if (lengthOf(items) > lengthOf(target)) {
            throw new IllegalArgumentException(
                    "it has room for " + lengthOf(target) + " items, and the save has " + lengthOf(items));
        }
        System.arraycopy(items, 0, target, 0, lengthOf(items));
    }

    private Object arrayOf(List<@Nullable Object> items) {
        Object array = create(items.size());
        for (int i = 0; i < items.size(); i++) {
            if (primitive == null) {
                ((@Nullable Object[]) array)[i] = items.get(i);
            } else {
                setBits(array, i, primitive.unbox(Objects.requireNonNull(items.get(i))));
            }
        }
        return array;
    }

    private Object create(int length) {
        return switch (item.shape.kind()) {
            case BOOLEAN -> new boolean[length];
            case BYTE -> new byte[length];
            case CHAR -> new char[length];
            case SHORT -> new short[length];
            case INT -> new int[length];
            case LONG -> new long[length];
            case FLOAT -> new float[length];
            case DOUBLE -> new double[length];
            default -> Arrays.copyOf((Object[]) empty, length);
        };
    }

    private int lengthOf(Object array) {
        return switch (item.shape.kind()) {
            case BOOLEAN -> ((boolean[]) array).length;
            case BYTE -> ((byte[]) array).length;
            case CHAR -> ((char[]) array).length;
            case SHORT -> ((short[]) array).length;
            case INT -> ((int[]) array).length;
            case LONG -> ((long[]) array).length;
            case FLOAT -> ((float[]) array).length;
            case DOUBLE -> ((double[]) array).length;
            default -> ((Object[]) array).length;
        };
    }

    private long bitsAt(Object array, int index) {
        return switch (item.shape.kind()) {
            case BOOLEAN -> ((boolean[]) array)[index] ? 1 : 0;
            case CHAR -> ((char[]) array)[index];
            case SHORT -> ((short[]) array)[index];
            case INT -> ((int[]) array)[index];
            case FLOAT -> Float.floatToRawIntBits(((float[]) array)[index]);
            case DOUBLE -> Double.doubleToRawLongBits(((double[]) array)[index]);
            default -> ((long[]) array)[index];
        };
    }

    private void setBits(Object array, int index, long bits) {
        switch (item.shape.kind()) {
            case BOOLEAN -> ((boolean[]) array)[index] = bits != 0;
            case BYTE -> ((byte[]) array)[index] = (byte) bits;
            case CHAR -> ((char[]) array)[index] = (char) bits;
            case SHORT -> ((short[]) array)[index] = (short) bits;
            case INT -> ((int[]) array)[index] = (int) bits;
            case FLOAT -> ((float[]) array)[index] = Float.intBitsToFloat((int) bits);
            case DOUBLE -> ((double[]) array)[index] = Double.longBitsToDouble(bits);
            default -> ((long[]) array)[index] = bits;
        }
    }
}
