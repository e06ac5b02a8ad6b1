package dev.scenewire.internal.memory;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Violation;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value as it is sent and saved, which can be kept without knowing its key. Immutable, so threads can share it. */
public final class Value {
    private static final int LONGEST_NUMBER = 10;

    final Kind kind;

    /** A box, a string, or an array that nobody else holds. */
    final Object content;

    /** No less than the bytes of the content. */
    final int size;

    Value(Kind kind, Object content) {
        this.kind = kind;
        if (content instanceof String text) {
            // Half a surrogate pair does not survive UTF-8, and the writer is to see what its readers do.
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            this.content = new String(bytes, StandardCharsets.UTF_8);
            size = bytes.length;
        } else {
            this.content = content;
            size = content instanceof byte[] bytes ? bytes.length : LONGEST_NUMBER;
        }
    }

    public static Value read(Input in) {
        Kind kind = Kind.withCode(in.readVarint());
        Object content = switch (kind) {
            case BOOLEAN -> in.readBoolean();
            case BYTE -> in.readByte();
            case CHAR -> (char) readWithin(in, Character.MIN_VALUE, Character.MAX_VALUE, kind);
            case SHORT -> (short) readWithin(in, Short.MIN_VALUE, Short.MAX_VALUE, kind);
            case INT -> in.readInt();
            case LONG -> in.readLong();
            case FLOAT -> in.readFloat();
            case DOUBLE -> in.readDouble();
            case STRING -> in.readString();
            case BYTES, CODEC -> in.readBytes();
        };
        return new Value(kind, content);
    }

    private static int readWithin(Input in, int least, int most, Kind kind) {
        int number = in.readInt();
        if (number < least || number > most) {
            throw Violation.malformed(number + " is not " + kind);
        }
        return number;
    }

    public void write(Output out) {
        out.writeVarint(kind.code);
        switch (kind) {
            case BOOLEAN -> out.writeBoolean((Boolean) content);
            case BYTE -> out.writeByte((Byte) content);
            case CHAR -> out.writeInt((Character) content);
            case SHORT -> out.writeInt((Short) content);
            case INT -> out.writeInt((Integer) content);
            case LONG -> out.writeLong((Long) content);
            case FLOAT -> out.writeFloat((Float) content);
            case DOUBLE -> out.writeDouble((Double) content);
            case STRING -> out.writeString((String) content);
            case BYTES, CODEC -> out.writeBytes((byte[]) content);
        }
    }

    public Kind kind() {
        return kind;
    }

    /** This value as the key's type if that is a wider number and holds it exactly, as for a saved field. */
    public Value widenedFor(Declaration key) {
        if (key.hasKindOf(this)) {
            return this;
        }
        Kind wanted = Kind.of(key.type());
        if (!(content instanceof Number number) || wanted.compareTo(kind) < 0) {
            return this;
        }
        Number wider = switch (wanted) {
            case SHORT -> (Number) number.shortValue();
            case INT -> (Number) number.intValue();
            case LONG -> (Number) number.longValue();
            case FLOAT -> (Number) number.floatValue();
            case DOUBLE -> (Number) number.doubleValue();
            default -> null;
        };
        // The cast back saturates, which would hide the rounding of the largest long.
        boolean exact = wider != null
                && (kind == Kind.FLOAT
                        || (wider.longValue() == number.longValue() && number.longValue() != Long.MAX_VALUE));
        return wider != null && exact ? new Value(wanted, wider) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value && kind == value.kind && Objects.deepEquals(content, value.content);
    }

    @Override
    public int hashCode() {
        return content instanceof byte[] bytes ? Arrays.hashCode(bytes) : content.hashCode();
    }

    @Override
    public String toString() {
        return content instanceof byte[] bytes ? Arrays.toString(bytes) : content.toString();
    }
}
