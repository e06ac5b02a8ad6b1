package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The host's batches that a client has put aside, from a change of scene on, because its game is still loading. */
final class HeldBatches {
    /** @param earlier how many of the host's messages came before it */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Batch(byte[] records, long earlier, boolean changesScene) {}

    private final Deque<Batch> batches = new ArrayDeque<>();
    private final int mostBytes;
    private long bytes;

    HeldBatches(int mostBytes) {
        this.mostBytes = mostBytes;
    }

    boolean isEmpty() {
        return batches.isEmpty();
    }

    /** Takes the rest of an input. */
    void addLast(Input in, long earlier, boolean changesScene) {
        batches.addLast(take(in, earlier, changesScene));
    }

    /** Takes the rest of a batch whose reading has stopped at a change of scene. */
    void addFirst(Input in, long earlier) {
        batches.addFirst(take(in, earlier, true));
    }

    /** The next batch, unless there is none or it has to go on waiting. */
    @Nullable
    Batch poll(boolean loading) {
        Batch next = batches.peek();
        if (next == null || (next.changesScene && loading)) {
            return null;
        }
        bytes -= costOf(next.records.length);
        return batches.remove();
    }

    /** How many of this many received messages have had their effect. */
    long applied(long received) {
        return batches.isEmpty() ? received : batches.element().earlier;
    }

    private Batch take(Input in, long earlier, boolean changesScene) {
        bytes += costOf(in.remaining());
        if (bytes > mostBytes) {
            throw Violation.tooLarge("the size of what the host sent while this client was loading", bytes, mostBytes);
        }
        Output copy = PlainBytes.output();
        in.moveRestTo(copy);
        return new Batch(copy.toArray(), earlier, changesScene);
    }

    private static int costOf(int size) {
        return Math.max(size, 2 * Protocol.LEAST_MESSAGE_COST);
    }
}
