package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Disconnect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The calls and answers that a resumed client has not had. They come at the start of its snapshot and run at the end,
 * when the state is in place and what has gone meanwhile is still there.
 */
final class MissedCalls {
    /** @param alive whether it is a call whose object the host still has */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Entry(int kind, byte[] body, boolean alive) {}

    private final ClientCallReader reader;
    private final ClientCallSender sender;
    private final ClientOutbox outbox;

    /** It reads a reference to what has come and gone as null. */
    private final Input in;

    private List<Entry> entries = new ArrayList<>();
    private boolean counting;
    private long reported;

    MissedCalls(ClientCallReader reader, ClientCallSender sender, ClientOutbox outbox, Input in) {
        this.reader = reader;
        this.sender = sender;
        this.outbox = outbox;
        this.in = in;
    }

    /** Reads a {@code MISSED} record. */
    void read(Input record, boolean resumed) {
        if (record.readBoolean() != resumed) {
            throw new Violation(Disconnect.Reason.BAD_TOKEN, "another world has had this player's place meanwhile");
        }
        sender.resumeAt(record.readId());
        long number = record.readId();
        if (number > reader.taken()) {
            throw new Violation(
                    Disconnect.Reason.TOO_LARGE,
                    "more calls were on their way than the host keeps, which is its maxQueuedBytes");
        }
        for (int left = record.readCount(); left > 0; left--) {
            Entry entry = new Entry(record.readByte(), record.readBytes(), record.readBoolean());
            if (entry.kind != Protocol.RUN && entry.kind != Protocol.ASK && entry.kind != Protocol.ANSWER) {
                throw Violation.malformed("a missed call is a record of kind " + entry.kind);
            } else if (number++ == reader.taken()) {
                entries.add(entry);
                reader.countMissed();
            }
        }
        counting = true;
        // The last report may have been lost with its connection.
        reported = resumed ? -1 : 0;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Before a change of scene: runs the calls up to the last whose object goes with it, as far as their order allows. */
    void runBeforeLosing(Predicate<SharedObject> goes) {
        int end = 0;
        for (int i = 0; i < entries.size() && !needsSnapshot(entries.get(i)); i++) {
            SharedObject target = targetOf(entries.get(i));
            end = target != null && goes.test(target) ? i + 1 : end;
        }
        List<Entry> due = List.copyOf(entries.subList(0, end));
        entries.subList(0, end).clear();
        due.forEach(entry -> reader.readMissed(entry.kind, open(entry), () -> {}));
    }

    /** {@code beforeRun} tells the game of all that came before. */
    void run(Runnable beforeRun) {
        List<Entry> due = entries;
        entries = new ArrayList<>();
        due.forEach(entry -> reader.readMissed(entry.kind, open(entry), beforeRun));
    }

    /** Lets the host forget the calls that this client has had. */
    void reportTaken() {
        if (counting && reported != reader.taken()) {
            reported = reader.taken();
            outbox.report(Protocol.TAKEN, reported);
        }
    }

    /** An answer follows the state that its body wrote, and a call may be for an object that is still to arrive. */
    private boolean needsSnapshot(Entry entry) {
        return entry.kind == Protocol.ANSWER || (entry.alive && targetOf(entry) == null);
    }

    private @Nullable SharedObject targetOf(Entry entry) {
        return reader.targetOf(entry.kind, open(entry));
    }

    private Input open(Entry entry) {
        return in.open(entry.body, 0, entry.body.length);
    }
}
