package dev.scenewire.internal.memory;

import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Codec;

/** The types of value that are sent and saved. Saves hold the codes, so those never change. */
public enum Kind {
    BOOLEAN(1, Boolean.class, "a boolean"),
    BYTE(2, Byte.class, "a byte"),
    CHAR(3, Character.class, "a char"),
    SHORT(4, Short.class, "a short"),
    INT(5, Integer.class, "an int"),
    LONG(6, Long.class, "a long"),
    FLOAT(7, Float.class, "a float"),
    DOUBLE(8, Double.class, "a double"),
    STRING(9, String.class, "a String"),
    BYTES(10, byte[].class, "a byte[]"),
    CODEC(11, Codec.class, "a codec's value");

    final int code;
    final Class<?> type;
    private final String description;

    Kind(int code, Class<?> type, String description) {
        this.code = code;
        this.type = type;
        this.description = description;
    }

    /** {@link #CODEC} for a class that has no form of its own. */
    static Kind of(Class<?> type) {
        for (Kind kind : values()) {
            if (kind.type == type) {
                return kind;
            }
        }
        return CODEC;
    }

    static Kind withCode(long code) {
        for (Kind kind : values()) {
            if (kind.code == code) {
                return kind;
            }
        }
        throw Violation.malformed("memory has no type with the code " + code);
    }

    @Override
    public String toString() {
        return description;
    }
}
