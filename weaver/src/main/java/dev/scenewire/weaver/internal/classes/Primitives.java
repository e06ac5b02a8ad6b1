package dev.scenewire.weaver.internal.classes;

import java.util.Optional;
import org.objectweb.asm.Type;

/** Java's boxing and widening conversions. */
public final class Primitives {
    private static final String WIDENING = "BSIJFD";

    private Primitives() {}

    public static boolean includes(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    /** A primitive's box; any other type stays. */
    public static Type box(Type type) {
        return switch (type.getSort()) {
            case Type.VOID -> Type.getType(Void.class);
            case Type.BOOLEAN -> Type.getType(Boolean.class);
            case Type.CHAR -> Type.getType(Character.class);
            case Type.BYTE -> Type.getType(Byte.class);
            case Type.SHORT -> Type.getType(Short.class);
            case Type.INT -> Type.getType(Integer.class);
            case Type.FLOAT -> Type.getType(Float.class);
            case Type.LONG -> Type.getType(Long.class);
            case Type.DOUBLE -> Type.getType(Double.class);
            default -> type;
        };
    }

    /** The primitive in a box, if this class is one. */
    public static Optional<Type> inBox(String internalName) {
        return ("ZC" + WIDENING)
                .chars()
                .mapToObj(letter -> Type.getType(Character.toString(letter)))
                .filter(type -> box(type).getInternalName().equals(internalName))
                .findFirst();
    }

    /** Whether one primitive converts to another with no cast. Both are descriptors. */
    static boolean widens(String from, String to) {
        int rank = WIDENING.indexOf(from.equals("C") ? "S" : from);
        return from.equals(to) || (rank >= 0 && rank < WIDENING.indexOf(to));
    }
}
