package dev.scenewire.internal;

import dev.scenewire.wrap.WrappedMember;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The base of what callbacks receive. The weaver makes a subclass for each wrapper on each member, so that the JIT
 * compiler knows the exact class, inlines it and drops the allocation.
 */
public abstract class Layer implements WrappedMember {
    /**
     * What is the same at every use of a layer.
     *
     * @param own the annotation that the layer comes from
     */
    public record Site(String typeName, String name, long ident, List<Annotation> attributes, Annotation own) {
        /** For the use of {@code type} that has {@code earlier} others before it. */
        public static Site of(
                String typeName, String name, long ident, List<Annotation> attributes, Class<?> type, int earlier) {
            Annotation own =
                    attributes.stream().filter(type::isInstance).toList().get(earlier);
            return new Site(typeName, name, ident, attributes, own);
        }
    }

    /** A null stands for an annotation whose class was there for the compiler only. */
    protected static List<Annotation> listOf(@Nullable Annotation[] annotations) {
        return Arrays.stream(annotations).filter(Objects::nonNull).toList();
    }

    protected abstract Site site();

    @Override
    public final String typeName() {
        return site().typeName();
    }

    @Override
    public final long memberIdent() {
        return site().ident();
    }

    @Override
    public final List<Annotation> attributes() {
        return site().attributes();
    }

    @Override
    public final <A extends Annotation> @Nullable A attribute(Class<A> type) {
        Annotation own = site().own();
        return type.cast(type.isInstance(own) ? own : search(attributes(), type));
    }

    public final String propertyName() {
        return site().name();
    }

    public final String methodName() {
        return site().name();
    }

    /** The {@code get()} of a setter whose property cannot be read. */
    protected Object unreadable() {
        throw new UnsupportedOperationException("The property '" + propertyName() + "' of " + typeName()
                + " has a setter but no getter or field of its name and type, so get() has no value. Add a getter.");
    }

    private static @Nullable Annotation search(List<Annotation> attributes, Class<?> type) {
        for (int i = 0; i < attributes.size(); i++) {
            if (type.isInstance(attributes.get(i))) {
                return attributes.get(i);
            }
        }
        return null;
    }
}
