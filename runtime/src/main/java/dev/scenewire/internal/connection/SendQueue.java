package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;

/** A client's reliable records, in order, from when they are encoded until the host's credit lets them go. */
final class SendQueue {
    private final Output records = PlainBytes.output();
    private final Input cursor = PlainBytes.input(new byte[0]);

    /** Where the first record that is still to be sent starts. */
    private int head;

    private int calls;

    void add(int kind, Output body) {
        records.appendRecord(kind, body);
        calls += isCall(kind) ? 1 : 0;
    }

    int bytes() {
        return records.size() - head;
    }

    boolean isEmpty() {
        return bytes() == 0;
    }

    /** How many of the records count as calls. */
    int calls() {
        return calls;
    }

    /** Moves as many whole records to a message as these limits allow, and returns whether there were any. */
    boolean moveTo(Output message, long mostBytes, long mostCalls) {
        // Mostly all of them fit, and then none needs a look.
        boolean allFit = calls <= mostCalls && (long) message.size() + bytes() <= mostBytes;
        int bytesTaken = allFit ? bytes() : 0;
        int callsTaken = allFit ? calls : 0;
        cursor.open(records.array(), head + bytesTaken, bytes() - bytesTaken);
        while (cursor.remaining() > 0) {
            int callsWithNext = callsTaken + (isCall(skipRecord()) ? 1 : 0);
            int bytesWithNext = bytes() - cursor.remaining();
            if (callsWithNext > mostCalls || message.size() + bytesWithNext > mostBytes) {
                break;
            }
            callsTaken = callsWithNext;
            bytesTaken = bytesWithNext;
        }
        message.append(records.array(), head, bytesTaken);
        remove(bytesTaken, callsTaken);
        return bytesTaken > 0;
    }

    private int skipRecord() {
        int kind = cursor.readByte();
        int outer = cursor.enter(cursor.readVarint());
        cursor.skipRest();
        cursor.leave(outer);
        return kind;
    }

    private void remove(int size, int callsAmongThem) {
        head += size;
        calls -= callsAmongThem;
        if (isEmpty()) {
            records.clear();
            head = 0;
        } else if (head > bytes()) {
            System.arraycopy(records.array(), head, records.array(), 0, bytes());
            records.setSize(bytes());
            head = 0;
        }
    }

    private static boolean isCall(int kind) {
        return kind == Protocol.CALL || kind == Protocol.ASK || kind == Protocol.REQUEST || kind == Protocol.RELEASE;
    }
}
