package dev.scenewire.wrap;

import java.lang.annotation.Annotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One intercepted write, read or call. It never changes, so a callback may keep it or hand it to another thread. */
public interface WrappedMember {
    /** The object whose member this is; null for a static member. */
    @Nullable
    Object target();

    /** The binary name of the class that declares the member, such as {@code com.example.Hero$Stats}. */
    String typeName();

    /**
     * A number for the member that is the same in every build: the 64-bit FNV-1a hash of the UTF-8 text
     * {@code typeName.member}, with the JVM descriptor appended for a method.
     */
    long memberIdent();

    /** The member's annotations, wrappers or not, with repeated ones listed singly. The list is built once. */
    List<Annotation> attributes();

    /**
     * The member's annotation of a type, or null where it has none. Where the wrapper's own annotation is repeated,
     * this is the one that the callback is running for.
     */
    <A extends Annotation> @Nullable A attribute(Class<A> type);
}
