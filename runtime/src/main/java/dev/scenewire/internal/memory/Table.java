package dev.scenewire.internal.memory;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Violation;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Values by name, and how many bytes they take at most. */
public final class Table {
    static final int LONGEST_NAME = 255;

    /** The most that two lengths and a type's code add to an entry. */
    private static final int ENTRY_FRAMING = 8;

    private final Map<String, Value> values = new HashMap<>();
    private long bytes;

    public static long sizeOf(String name, @Nullable Value value) {
        return value == null ? 0 : (long) ENTRY_FRAMING + name.getBytes(StandardCharsets.UTF_8).length + value.size;
    }

    /** Bytes that are not UTF-8 would grow when written again, into a name too long for the next reader. */
    public static String readName(Input in) {
        long length = in.readUpTo(LONGEST_NAME, "the length of a key's name");
        String name = in.readText(length);
        if (length == 0 || name.getBytes(StandardCharsets.UTF_8).length != length) {
            throw Violation.malformed("a key's name is empty or is not UTF-8");
        }
        return name;
    }

    public @Nullable Value get(String name) {
        return values.get(name);
    }

    /** Null removes. Returns what was there. */
    public @Nullable Value put(String name, @Nullable Value value) {
        bytes = bytesWith(name, value);
        return value == null ? values.remove(name) : values.put(name, value);
    }

    public Table copy() {
        Table copy = new Table();
        copy.values.putAll(values);
        copy.bytes = bytes;
        return copy;
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    public int size() {
        return values.size();
    }

    public long bytes() {
        return bytes;
    }

    /** What {@link #bytes} would be after that {@link #put}. */
    public long bytesWith(String name, @Nullable Value value) {
        return bytes - sizeOf(name, values.get(name)) + sizeOf(name, value);
    }

    /** Writes a count, then each of these names with its value. */
    public void write(Output out, Collection<String> names) {
        out.writeCount(names.size());
        for (String name : names) {
            out.writeString(name);
            Objects.requireNonNull(values.get(name)).write(out);
        }
    }
}
