package dev.scenewire.internal.stored;

import dev.scenewire.internal.util.ChunkedList;
import dev.scenewire.internal.wire.ExactText;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Violation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over what a {@link SaveOutput} wrote. Whatever is wrong with the bytes is a {@link Violation}. */
public final class SaveInput {
    /** Finds what a stored reference points to. */
    public interface ReferenceReader {
        /** Calls {@link Input#loseReference} where there was a target, and it does not come back. */
        @Nullable
        Object read(Input in);
    }

    final Input values;
    final Mismatches mismatches;

    private final Input strings;
    private final Input references;
    private final ReferenceReader referenceReader;
    private final List<String> seenStrings = new ChunkedList<>();

    /** Takes its three sections from {@code in}, which reads {@code bytes} and ends at {@code end}. */
    public SaveInput(byte[] bytes, int end, Input in, ReferenceReader referenceReader, Mismatches mismatches) {
        this.referenceReader = referenceReader;
        this.mismatches = mismatches;
        values = section(bytes, end, in);
        strings = section(bytes, end, in);
        references = section(bytes, end, in);
    }

    /** A cursor of its own for the sized part that comes next in {@code in}, which then steps over it. */
    public static Input section(byte[] bytes, int end, Input in) {
        int length = in.readCount();
        int start = end - in.remaining();
        in.open(bytes, start + length, end - start - length);
        return PlainBytes.input(bytes).open(bytes, start, length);
    }

    public void expectEnd() {
        values.expectEnd();
        strings.expectEnd();
        references.expectEnd();
    }

    /** A collection's size, or -1 for null. Each item takes at least a byte of some section. */
    int readSize() {
        long left = (long) values.remaining() + strings.remaining() + references.remaining();
        return (int) values.readUpTo(left, "the size of a collection") - 1;
    }

    @Nullable
    String readString() {
        long code = strings.readVarint();
        if ((code & 1) != 0) {
            if (code >>> 1 > seenStrings.size()) {
                throw Violation.malformed("there is no string with the number " + (code >>> 1));
            }
            return code == 1 ? null : seenStrings.get((int) (code >>> 1) - 1);
        }
        String text = ExactText.read(strings, code >>> 1);
        seenStrings.add(text);
        return text;
    }

    @Nullable
    Object readReference() {
        return referenceReader.read(references);
    }

    /** How many references have been read as null because their targets do not come back. */
    int lostReferences() {
        return references.lostReferences();
    }
}
