package dev.scenewire.internal;

import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The base of the classes that the weaver makes for annotations, in place of the JDK's proxies. It keeps the contract
 * of {@link Annotation}, so one equals its proxy. Woven libraries link to this class: keep it compatible.
 */
@SuppressWarnings("ImmutableAnnotationChecker") // The arrays never change, and subclasses hand out only copies.
public abstract class PlainAnnotation implements Annotation {
    /** The elements' values, in the order of their names. */
    protected final Object[] values;

    private final Class<? extends Annotation> type;
    private final String[] names;

    protected PlainAnnotation(Class<? extends Annotation> type, String[] names, Object[] values) {
        this.type = type;
        this.names = names;
        this.values = values;
    }

    /** The values of another annotation of this type, whatever class it is of. */
    protected abstract Object[] valuesOf(Object other);

    @Override
    public final Class<? extends Annotation> annotationType() {
        return type;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other != null && type.isInstance(other) && Arrays.deepEquals(values, valuesOf(other));
    }

    @Override
    public final int hashCode() {
        int sum = 0;
        for (int i = 0; i < names.length; i++) {
            // An array of one hashes to 31 plus its element's hash, which covers each kind of array.
            sum += (127 * names[i].hashCode()) ^ (Arrays.deepHashCode(new Object[] {values[i]}) - 31);
        }
        return sum;
    }

    @Override
    public final String toString() {
        StringJoiner text = new StringJoiner(", ", "@" + type.getName() + "(", ")");
        for (int i = 0; i < names.length; i++) {
            String bracketed = Arrays.deepToString(new Object[] {values[i]});
            text.add(names[i] + "=" + bracketed.substring(1, bracketed.length() - 1));
        }
        return text.toString();
    }
}
