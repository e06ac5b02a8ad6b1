package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Violation;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** The reliable calls and answers that one side has made, numbered from 0, until the other says that it has taken them. */
public final class CallLog {
    /** The kind of an entry that takes a number, and is not worth sending again. */
    private static final int SKIPPED = 0;

    private final Output records = PlainBytes.output();
    private final Input cursor = PlainBytes.input(new byte[0]);

    /** Where the entry with the number {@link #first} starts. */
    private int head;

    private long first;
    private long next;

    public void add(int kind, Output body) {
        records.appendRecord(kind, body);
        next++;
    }

    /** Counts an unreliable call that went in the stream. */
    public void skip() {
        records.writeVarint(SKIPPED);
        records.writeVarint(0);
        next++;
    }

    public int bytes() {
        return records.size() - head;
    }

    /** The number of the oldest entry that is still here. */
    public long first() {
        return first;
    }

    /** Forgets the entries that the other side has taken. */
    public void acknowledge(long taken) {
        if (taken > next) {
            throw Violation.malformed("it has taken " + taken + " calls, and was sent only " + next);
        }
        while (first < taken) {
            removeFirst();
        }
        compact();
    }

    /** Forgets the oldest entries, though the other side may lack them. A resume then fails unless it has them. */
    public void limitTo(long mostBytes) {
        while (bytes() > mostBytes) {
            removeFirst();
        }
        compact();
    }

    /** Passes the kind and the body of each entry, oldest first. */
    public void forEach(ObjIntConsumer<Output> action) {
        forEach(PlainBytes.input(Arrays.copyOfRange(records.array(), head, records.size())), action);
    }

    public long count() {
        return next - first;
    }

    /** Queues the entries for a new connection. Those after a skipped one move up a number, as the other side counts them. */
    public void resend(PacedSender sender) {
        Input entries = PlainBytes.input(Arrays.copyOfRange(records.array(), head, records.size()));
        records.clear();
        head = 0;
        next = first;
        forEach(entries, (body, kind) -> {
            if (kind != SKIPPED) {
                add(kind, body);
                sender.add(kind, body);
            }
        });
    }

    private static void forEach(Input entries, ObjIntConsumer<Output> action) {
        Output body = PlainBytes.output();
        while (entries.remaining() > 0) {
            int kind = entries.readByte();
            int outer = entries.enter(entries.readVarint());
            entries.moveRestTo(body.clear());
            entries.leave(outer);
            action.accept(body, kind);
        }
    }

    private void removeFirst() {
        cursor.open(records.array(), head, bytes()).readByte();
        long length = cursor.readVarint();
        head = records.size() - cursor.remaining() + (int) length;
        first++;
    }

    private void compact() {
        if (bytes() == 0) {
            records.clear();
            head = 0;
        } else if (head > bytes()) {
            System.arraycopy(records.array(), head, records.array(), 0, bytes());
            records.setSize(bytes());
            head = 0;
        }
    }
}
