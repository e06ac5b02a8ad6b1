package dev.scenewire.internal.state;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.ValueType;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.SyncList;
import dev.scenewire.net.SyncMap;
import dev.scenewire.net.SyncSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a synced collection travels: whole, or as operations. Either is read as operations. A key that refers to an object
 * which the reader lacks would arrive as null and collide with others, so its entry is left out. Woven libraries link
 * to the three factories: keep them compatible.
 */
public final class CollectionType extends ValueType {
    private static final int WHOLE = 0;
    private static final int ADD = 0;
    private static final int SET = 1;
    private static final int REMOVE = 2;

    private final @Nullable ValueType keys;
    private final @Nullable ValueType values;

    private CollectionType(String description, @Nullable ValueType keys, @Nullable ValueType values) {
        super(description);
        this.keys = keys;
        this.values = values;
    }

    public static ValueType list(ValueType items) {
        return new CollectionType("SyncList<" + items + ">", null, items);
    }

    public static ValueType set(ValueType items) {
        return new CollectionType("SyncSet<" + items + ">", items, null);
    }

    public static ValueType map(ValueType keys, ValueType values) {
        return new CollectionType("SyncMap<" + keys + ", " + values + ">", keys, values);
    }

    public static Contents contentsOf(@Nullable Object collection) {
        return ((SyncCollection) Objects.requireNonNull(collection)).scenewire$contents();
    }

    /** A collection in no field, with the same items. */
    public SyncCollection copy(Contents contents) {
        SyncCollection copy = keys == null ? new SyncList<>() : values == null ? new SyncSet<>() : new SyncMap<>();
        Contents target = copy.scenewire$contents();
        contents.forEach((key, value) -> target.apply(new Operation(Operation.Kind.ADD, target.size(), 1, key, value)));
        return copy;
    }

    @Override
    public void write(Output out, @Nullable Object collection) {
        out.writeVarint(WHOLE);
        int start = out.size();
        int[] written = {0};
        contentsOf(collection).forEach((key, value) -> {
            if (writeKey(out, key)) {
                writeValue(out, value);
                written[0]++;
            }
        });
        out.insertVarint(start, written[0]);
    }

    @Override
    public boolean refers() {
        return (keys != null && keys.refers()) || (values != null && values.refers());
    }

    public void writeChanges(Output out, @Nullable Object collection) {
        Contents contents = contentsOf(collection);
        List<Operation> changes = contents.changes();
        int start = out.size();
        contents.setBehind(true);
        if (changes == null || !writeOperations(out, changes)) {
            out.setSize(start);
            write(out, collection);
        }
        contents.setBehind(false);
    }

    @Override
    public List<Operation> read(Input in) {
        List<Operation> operations = new ArrayList<>();
        long code = in.readUpTo(in.remaining(), "a number of operations");
        boolean whole = code == WHOLE;
        int count = whole ? in.checkSize(in.readCount()) : (int) code - 1;
        in.checkSize(count - Contents.SPARE_OPERATIONS);
        if (whole) {
            operations.add(Operation.at(Operation.Kind.CLEAR, 0, null));
        }
        for (int i = 0; i < count; i++) {
            Operation.Kind kind = whole ? Operation.Kind.ADD : readKind(in);
            if (keys == null) {
                int index = whole ? i : in.readIndex(Integer.MAX_VALUE, "an index");
                operations.add(readListOperation(in, kind, index));
            } else {
                readKeyedOperation(in, kind, keys, operations);
            }
        }
        return operations;
    }

    private boolean writeOperations(Output out, List<Operation> operations) {
        out.writeVarint(operations.size() + 1L);
        for (Operation operation : operations) {
            boolean removes = operation.kind() == Operation.Kind.REMOVE;
            out.writeVarint(removes ? REMOVE : operation.kind() == Operation.Kind.SET ? SET : ADD);
            if (keys == null) {
                out.writeVarint(operation.index());
            } else if (!writeKey(out, operation.key())) {
                return false;
            }
            if (!removes) {
                writeValue(out, operation.value());
            } else if (keys == null) {
                out.writeVarint(operation.count());
            }
        }
        return true;
    }

    private boolean writeKey(Output out, @Nullable Object key) {
        int start = out.size();
        int lost = out.lostReferences();
        if (keys != null) {
            keys.write(out, key);
        }
        boolean intact = out.lostReferences() == lost;
        if (!intact) {
            out.setSize(start);
        }
        return intact;
    }

    private void writeValue(Output out, @Nullable Object value) {
        if (values != null) {
            values.write(out, value);
        }
    }

    private static Operation.Kind readKind(Input in) {
        int code = in.readIndex(REMOVE + 1, "an operation's kind");
        return code == REMOVE ? Operation.Kind.REMOVE : code == SET ? Operation.Kind.SET : Operation.Kind.ADD;
    }

    private Operation readListOperation(Input in, Operation.Kind kind, int index) {
        return kind == Operation.Kind.REMOVE
                ? new Operation(kind, index, in.readIndex(Integer.MAX_VALUE, "a count"), null, null)
                : Operation.at(kind, index, readValue(in));
    }

    private void readKeyedOperation(Input in, Operation.Kind kind, ValueType keyType, List<Operation> operations) {
        int lost = in.lostReferences();
        Object key = keyType.read(in);
        boolean intact = in.lostReferences() == lost;
        Object value = kind == Operation.Kind.REMOVE ? null : readValue(in);
        if (intact && key == null) {
            throw Violation.malformed("a key is null");
        } else if (intact) {
            operations.add(Operation.under(kind, key, value));
        }
    }

    private @Nullable Object readValue(Input in) {
        if (values == null) {
            return true;
        }
        return values.read(in);
    }
}
