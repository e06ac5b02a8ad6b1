package dev.scenewire.weaver;

import dev.scenewire.diagnostic.Place;
import java.io.IOException;
import java.util.List;

/**
 * Tells the weaver what class files leave out: the line of a declaration, and the order of annotations that the
 * compiler has put in separate tables. It is asked only after a mistake, to settle such a tie, or whether a record's
 * accessor is written out.
 */
public interface Sources {
    /**
     * A class, or one of its members.
     *
     * @param className the class's binary name
     * @param fileName the name of its source file, without folders
     * @param line a line within the class, or 0; it tells local and anonymous classes apart
     * @param member the field's or method's name; empty for the class itself
     * @param parameters how many a method has, or {@link #NO_METHOD}
     * @param overload how many methods with the same name and as many parameters come before it
     */
    record Element(String className, String fileName, int line, String member, int parameters, int overload) {
        /** The {@code parameters} of a class or a field. */
        public static final int NO_METHOD = -1;
    }

    /**
     * An element as it is written.
     *
     * @param annotations their names, simple or qualified, in order
     */
    record Declaration(Place place, List<String> annotations) {}

    /** The element's declaration: none without its source, and several where look-alike classes share the line. */
    List<Declaration> find(Element element) throws IOException;
}
