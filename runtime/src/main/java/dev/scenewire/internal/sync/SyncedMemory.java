package dev.scenewire.internal.sync;

import dev.scenewire.SaveException;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.memory.Declaration;
import dev.scenewire.internal.memory.Store;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import dev.scenewire.internal.platform.ThreadGuard;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.CallbackFailures;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The synced tier of memory. A client keeps all that its host sends, as game code may name a key at any time. */
public final class SyncedMemory implements Store {
    private record Warning(String about, String name) {}

    private final Table table = new Table();
    private final boolean host;
    private final SizeLimits limits;
    private final int maxWorldBytes;
    private final ThreadGuard thread;
    private final WorldLog log;
    private final CallbackFailures failures;

    /**
     * The former value of each key whose change is still to be sent or, on a client, announced. A key that is back to
     * that value is left out, so this never outgrows the table before and after.
     */
    private final Map<String, @Nullable Value> changes = new LinkedHashMap<>();

    private @Nullable Consumer<String> onArrival;
    private Table restored = new Table();
    private long bytes;

    SyncedMemory(
            boolean host,
            SizeLimits limits,
            int maxWorldBytes,
            ThreadGuard thread,
            WorldLog log,
            CallbackFailures failures) {
        this.host = host;
        this.limits = limits;
        this.maxWorldBytes = maxWorldBytes;
        this.thread = thread;
        this.log = log;
        this.failures = failures;
    }

    /** On a client, the listener hears the name of each key that the host changes. */
    public void setListener(Consumer<String> listener) {
        onArrival = listener;
    }

    public Table table() {
        return table;
    }

    /** For a world that has not started. */
    public void restore(Table saved) {
        restored = saved;
        saved.names().forEach(name -> table.put(name, saved.get(name)));
    }

    /** How many bytes of records have been encoded. */
    public long bytes() {
        return bytes;
    }

    /** No fingerprint covers keys, so a host can hold another type under a name. That must not break a client's tick. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object find(Declaration key) {
        Value value = table.get(key.name());
        try {
            return value == null ? null : key.decode(value.widenedFor(key));
        } catch (Violation violation) {
            if (value == restored.get(key.name())) {
                throw new SaveException(
                        "The " + key + " cannot use the saved value: " + violation.getMessage()
                                + ". Give the key a new name, and read the old name with a key of the old type.",
                        violation);
            } else if (log.isFirstWarningOf(new Warning("read", key.name()))) {
                log.warn("The " + key + " shows its fallback, as it cannot use the host's value: "
                        + Violation.shortened(String.valueOf(violation.getMessage()))
                        + ". Give it one type on every peer. This is logged once.");
            }
            return null;
        }
    }

    @Override
    public boolean holds(String name) {
        return table.get(name) != null;
    }

    @Override
    public boolean put(Declaration key, Object value, boolean seed) {
        if (!mayWrite(key.name())) {
            return false;
        }
        Value now = key.encode(value);
        if (limits.areEnforced()) {
            requireRoom(key, now);
        }
        return change(key.name(), now);
    }

    @Override
    public boolean remove(String name) {
        return mayWrite(name) && change(name, null);
    }

    public boolean hasChanges() {
        return !changes.isEmpty();
    }

    /** For a host that has nobody to send to. */
    public void discardChanges() {
        changes.clear();
    }

    public void writeChanges(Output out) {
        if (hasChanges()) {
            List<String> removed = new ArrayList<>();
            List<String> set = new ArrayList<>();
            changes.keySet().forEach(name -> (holds(name) ? set : removed).add(name));
            write(out, removed, set);
            changes.clear();
        }
    }

    public void writeAll(Output out) {
        if (table.size() > 0) {
            write(out, List.of(), new TreeSet<>(table.names()));
        }
    }

    public void read(Input in) {
        for (int left = in.readCount(); left > 0; left--) {
            change(Table.readName(in), null);
        }
        for (int left = in.readCount(); left > 0; left--) {
            String name = Table.readName(in);
            Value value = Value.read(in);
            if (countWith(name) > limits.maxCollectionSize()) {
                throw Violation.tooLarge("the number of synced keys", countWith(name), limits.maxCollectionSize());
            }
            change(name, value);
        }
        // Only now, as one value may have grown into the room that a later one gives up.
        if (table.bytes() > mostBytes()) {
            throw Violation.tooLarge("the size of synced memory", table.bytes(), mostBytes());
        }
    }

    /** For a client that is about to be sent every key again. */
    public void clear() {
        List.copyOf(table.names()).forEach(name -> change(name, null));
    }

    /** Tells a client's game what has arrived. Its callbacks cannot write, so the changes hold still. */
    public void announce() {
        Consumer<String> listener = onArrival;
        if (hasChanges() && listener != null) {
            for (String name : changes.keySet()) {
                failures.run(null, "A subscriber to the synced key '" + name + "'", () -> listener.accept(name));
            }
        }
        changes.clear();
    }

    /** Removals go first, so that a client never holds more keys than its host did. */
    private void write(Output out, Collection<String> removed, Collection<String> set) {
        int start = out.size();
        out.writeVarint(Protocol.MEMORY);
        out.writeCount(removed.size());
        removed.forEach(out::writeString);
        table.write(out, set);
        bytes += out.size() - start;
    }

    private boolean change(String name, @Nullable Value now) {
        Value before = table.get(name);
        if (Objects.equals(before, now)) {
            return false;
        } else if (!changes.containsKey(name)) {
            changes.put(name, before);
        } else if (Objects.equals(changes.get(name), now)) {
            changes.remove(name);
        }
        table.put(name, now);
        return true;
    }

    private boolean mayWrite(String name) {
        thread.require("A write to a synced key");
        if (!host && log.isFirstWarningOf(new Warning("write", name))) {
            log.warn("A write to the synced key '" + name + "' changed nothing, because only the host may"
                    + " write it. Ask isHost() first. This is logged once.");
        }
        return host;
    }

    private void requireRoom(Declaration key, Value value) {
        long size = Table.sizeOf(key.name(), value);
        if (size > limits.maxMessageBytes()) {
            throw new IllegalArgumentException("The " + key + " would take " + size + " bytes, and the limit is "
                    + limits.maxMessageBytes() + ". Split it, or raise the host's maxMessageBytes.");
        }
        limits.requireRoom("Synced memory", countWith(key.name()));
        long total = table.bytesWith(key.name(), value);
        if (total > mostBytes()) {
            throw new IllegalStateException("With the " + key + ", synced memory would take " + total + " bytes, and"
                    + " the limit is " + mostBytes() + ". Keep less, or raise maxWorldBytes on every peer.");
        }
    }

    private int countWith(String name) {
        return table.size() + (holds(name) ? 0 : 1);
    }

    /** A joiner gets all of it at once, and needs room for the objects too. */
    private int mostBytes() {
        return maxWorldBytes / 2;
    }
}
