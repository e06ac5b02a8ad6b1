package dev.scenewire.internal.memory;

import dev.scenewire.internal.wire.Violation;
import org.jspecify.annotations.Nullable;

/** The types of value that are sent and saved. Saves hold the codes, so those never change. */
public enum Kind {
    BOOLEAN(1, "a boolean"),
    INT(2, "an int"),
    LONG(3, "a long"),
    FLOAT(4, "a float"),
    DOUBLE(5, "a double"),
    STRING(6, "a String"),
    BYTES(7, "a byte[]"),
    CODEC(8, "a codec's value");

    final int code;
    private final String description;

    Kind(int code, String description) {
        this.code = code;
        this.description = description;
    }

    /** Null for a class that needs a codec. */
    static @Nullable Kind of(Class<?> type) {
        if (type == Boolean.class) {
            return BOOLEAN;
        } else if (type == Integer.class) {
            return INT;
        } else if (type == Long.class) {
            return LONG;
        } else if (type == Float.class) {
            return FLOAT;
        } else if (type == Double.class) {
            return DOUBLE;
        } else if (type == String.class) {
            return STRING;
        }
        return type == byte[].class ? BYTES : null;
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
