package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.ValueType;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.SyncList;
import dev.scenewire.net.SyncMap;
import dev.scenewire.net.SyncSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a synced collection travels: whole, or as operations. Either is read as operations. A key that refers to an object
 * which the reader lacks would arrive as null and collide with others, so its entry is left out.
 */
public final class CollectionType extends ValueType {
    private static final int WHOLE = 0;
    private final Operation.Kind[] kinds = Operation.Kind.values();

    final @Nullable ValueType keys;
    final @Nullable ValueType values;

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
        SyncCollection copy = empty();
        Contents target = copy.scenewire$contents();
        contents.asOperations().forEach(target::apply);
        return copy;
    }

    /** Like {@link #copy}, with a copy of each item too. */
    public SyncCollection copyWithItems(Contents contents, ValueSnapshots snapshots) {
        SyncCollection copy = empty();
        for (Operation entry : contents.asOperations()) {
            Object key = keys == null ? null : snapshots.take(keys, entry.key()).restore(keys);
            Object value = values == null
                    ? entry.value()
                    : snapshots.take(values, entry.value()).restore(values);
            copy.scenewire$contents().apply(new Operation(entry.kind(), entry.index(), 1, key, value));
        }
        return copy;
    }

    /** The operations that give any collection the items of this one. */
    public static List<Operation> asWhole(@Nullable Object collection) {
        List<Operation> operations = contentsOf(collection).asOperations();
        operations.add(0, Operation.at(Operation.Kind.CLEAR, 0, null));
        return operations;
    }

    private SyncCollection empty() {
        return keys == null ? new SyncList<>() : values == null ? new SyncSet<>() : new SyncMap<>();
    }

    @Override
    public void write(Output out, @Nullable Object collection) {
        out.writeVarint(WHOLE);
        int start = out.size();
        int[] written = {0};
        contentsOf(collection).forEachAsSent((key, value) -> {
            if (writeKey(out, key)) {
                writeValue(out, value);
                written[0]++;
            }
        });
        out.insertVarint(start, written[0]);
    }

    @Override
    public boolean refers() {
        return keysRefer() || (values != null && values.refers());
    }

    public boolean keysRefer() {
        return keys != null && keys.refers();
    }

    /** Visits the references in one item or entry. */
    public void forEachReference(@Nullable Object key, @Nullable Object value, Consumer<Object> visitor) {
        if (keys != null) {
            keys.forEachReference(key, visitor);
        }
        if (values != null) {
            values.forEachReference(value, visitor);
        }
    }

    /**
     * Takes out each entry whose key refers to one of these and, if asked, puts null for other such references. Every peer does this by
     * itself, so nothing is logged. Returns whether anything changed.
     */
    @SuppressWarnings("ReferenceEquality")
    public boolean removeReferences(Contents contents, Set<Object> targets, boolean inValues) {
        Predicate<Object> gone = reference -> targets.contains(References.targetOf(reference));
        boolean changed = keysRefer()
                && contents instanceof MapContents<?, ?> map
                && map.removeKeys(key -> hasIn(keys, key, gone));
        if (inValues && values != null && values.refers()) {
            for (Operation entry : contents.entriesReferringTo(this, targets)) {
                Object left = values.without(entry.value(), gone);
                if (left != entry.value()) {
                    contents.apply(new Operation(Operation.Kind.SET, entry.index(), 1, entry.key(), left));
                    changed = true;
                }
            }
        }
        return changed;
    }

    /** Whether a key or, if asked, a value refers to one of these. */
    public boolean refersToAny(Contents contents, Predicate<Object> wanted, boolean inValues) {
        return contents.asOperations().stream()
                .anyMatch(entry ->
                        hasIn(keys, entry.key(), wanted) || (inValues && hasIn(values, entry.value(), wanted)));
    }

    static boolean hasIn(@Nullable ValueType part, @Nullable Object item, Predicate<Object> wanted) {
        if (item instanceof ValueSnapshot snapshot) {
            return snapshot.references().stream().filter(Objects::nonNull).anyMatch(wanted);
        }
        return part != null && part.refersToAny(item, wanted);
    }

    public void writeChanges(Output out, @Nullable Object collection) {
        Contents contents = contentsOf(collection);
        List<Operation> changes = contents.changes();
        contents.setBehind(true);
        if (changes != null) {
            writeOperations(out, changes);
        } else if (keysRefer() && contents.isPartial()) {
            writeVisible(out, contents);
        } else {
            write(out, collection);
        }
        contents.setBehind(false);
    }

    /** An owner's whole contents, which leave the entries that are hidden from it in place. */
    private void writeVisible(Output out, Contents contents) {
        List<Operation> operations = new ArrayList<>(List.of(Operation.at(Operation.Kind.CLEAR_VISIBLE, 0, null)));
        contents.forEachAsSent((key, value) -> operations.add(Operation.under(Operation.Kind.ADD, key, value)));
        writeOperations(out, operations);
    }

    /**
     * Writes just the items that refer to what a reader has come to see, for which it holds a null or no entry.
     *
     * @param unknown holds for what the reader still lacks
     */
    public void writeRevealed(
            Output out, @Nullable Object collection, Set<Object> revealed, Predicate<Object> unknown) {
        Contents contents = contentsOf(collection);
        if (contents.goesWhole()) {
            write(out, collection);
            return;
        }
        writeOperations(out, RevealedItems.of(this, contents, revealed, unknown));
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
            if (kind == Operation.Kind.CLEAR_VISIBLE) {
                if (keys == null || i > 0) {
                    throw Violation.malformed("an operation that clears a collection is out of place");
                }
                operations.add(Operation.at(kind, 0, null));
            } else if (keys == null) {
                int index = whole ? i : in.readIndex(Integer.MAX_VALUE, "an index");
                operations.add(readListOperation(in, kind, index));
            } else {
                readKeyedOperation(in, kind, keys, operations);
            }
        }
        return operations;
    }

    /** An operation on a key that the reader lacks is left out, as the reader has no such entry. */
    private void writeOperations(Output out, List<Operation> operations) {
        int start = out.size();
        int written = 0;
        for (Operation operation : operations) {
            int entry = out.size();
            if (writeOperation(out, operation)) {
                written++;
            } else {
                out.setSize(entry);
            }
        }
        out.insertVarint(start, written + 1L);
    }

    private boolean writeOperation(Output out, Operation operation) {
        Operation.Kind kind = operation.kind();
        out.writeVarint(kind.code());
        if (kind == Operation.Kind.CLEAR_VISIBLE) {
            return true;
        } else if (keys == null) {
            out.writeVarint(operation.index());
        } else if (!writeKey(out, operation.key())) {
            return false;
        }
        if (hasValue(kind)) {
            writeValue(out, operation.value());
        } else if (kind == Operation.Kind.REMOVE && keys == null) {
            out.writeVarint(operation.count());
        }
        return kind != Operation.Kind.INSERT || writeKey(out, operation.before());
    }

    private static boolean hasValue(Operation.Kind kind) {
        return kind == Operation.Kind.ADD || kind == Operation.Kind.SET || kind == Operation.Kind.INSERT;
    }

    private static void writeItem(Output out, ValueType type, @Nullable Object item) {
        if (item instanceof ValueSnapshot snapshot) {
            snapshot.writeTo(out, type);
        } else {
            type.write(out, item);
        }
    }

    private boolean writeKey(Output out, @Nullable Object key) {
        int start = out.size();
        int lost = out.lostReferences();
        if (keys != null) {
            writeItem(out, keys, key);
        }
        boolean intact = out.lostReferences() == lost;
        if (!intact) {
            out.setSize(start);
        }
        return intact;
    }

    private void writeValue(Output out, @Nullable Object value) {
        if (values != null) {
            writeItem(out, values, value);
        }
    }

    private Operation.Kind readKind(Input in) {
        // The last three kinds are only for what can hold a hidden object.

        Operation.Kind firstRefused = refers() ? Operation.Kind.CLEAR : Operation.Kind.ERASE;
        Operation.Kind kind = kinds[in.readIndex(firstRefused.code(), "an operation's kind")];
        if (kind == Operation.Kind.ERASE && values == null) {
            throw Violation.malformed("a set has no value to erase");
        } else if (kind == Operation.Kind.INSERT && keys == null) {
            throw Violation.malformed("a list has no keys to insert by");
        }
        return kind;
    }

    private Operation readListOperation(Input in, Operation.Kind kind, int index) {
        return kind == Operation.Kind.REMOVE
                ? new Operation(kind, index, in.readIndex(Integer.MAX_VALUE, "a count"), null, null)
                : Operation.at(kind, index, hasValue(kind) ? readValue(in) : null);
    }

    private void readKeyedOperation(Input in, Operation.Kind kind, ValueType keyType, List<Operation> operations) {
        int lost = in.lostReferences();
        Object key = keyType.read(in);
        boolean intact = in.lostReferences() == lost;
        Object value = hasValue(kind) ? readValue(in) : null;
        Object before = kind == Operation.Kind.INSERT ? keyType.read(in) : null;
        if (intact && key == null) {
            throw Violation.malformed("a key is null");
        } else if (intact) {
            operations.add(new Operation(kind, 0, 1, key, value, before));
        }
    }

    private @Nullable Object readValue(Input in) {
        if (values == null) {
            return true;
        }
        return values.read(in);
    }
}
