package dev.scenewire.internal;

import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The base of the classes that the weaver makes for annotations, in place of the JDK's proxies. It keeps the contract
 * of {@link Annotation}, so one equals its proxy.
 */
@SuppressWarnings("checkstyle:MethodName") // An element may have any plain name.
public abstract class PlainAnnotation implements Annotation {
    /** The elements' names. */
    protected abstract String[] scenewire$names();

    /** The values of any annotation of this type, in the order of their names. */
    protected abstract Object[] scenewire$valuesOf(Object annotation);

    @Override
    public final boolean equals(@Nullable Object other) {
        return other != null
                && annotationType().isInstance(other)
                && Arrays.deepEquals(scenewire$valuesOf(this), scenewire$valuesOf(other));
    }

    @Override
    public final int hashCode() {
        String[] names = scenewire$names();
        Object[] values = scenewire$valuesOf(this);
        int sum = 0;
        for (int i = 0; i < names.length; i++) {
            // An array of one hashes to 31 plus its element's hash, which covers each kind of array.
            sum += (127 * names[i].hashCode()) ^ (Arrays.deepHashCode(new Object[] {values[i]}) - 31);
        }
        return sum;
    }

    @Override
    public final String toString() {
        String[] names = scenewire$names();
        Object[] values = scenewire$valuesOf(this);
        StringJoiner text = new StringJoiner(", ", "@" + annotationType().getName() + "(", ")");
        for (int i = 0; i < names.length; i++) {
            String bracketed = Arrays.deepToString(new Object[] {values[i]});
            text.add(names[i] + "=" + bracketed.substring(1, bracketed.length() - 1));
        }
        return text.toString();
    }
}
