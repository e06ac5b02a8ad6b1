package dev.scenewire.netty.internal.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BackPressureTest extends SocketTest {
    /** Far more than the system's own buffers hold. */
    private static final int PLENTY = 64_000_000;

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void undrainedConnectionStopsReadingAndResumesWithNothingLost(Scheme scheme) throws Exception {
        Raw raw = rawClient(scheme);
        // Longer than one read, so that the decoders hold half a message when the pause comes.
        AtomicLong written = raw.peer().flood(raw.peer().message(new byte[MAX_MESSAGE]));

        long stalledAt = awaitStall(written, PLENTY / MAX_MESSAGE);

        for (int i = 0; i < stalledAt + 100; i++) {
            assertThat(receive(raw.connection())).hasSize(MAX_MESSAGE);
        }
    }

    @Test
    void decodersCannotReadOnDuringAPause() throws Exception {
        Raw raw = rawClient(Scheme.WS);
        RawPeer peer = raw.peer();
        // Each message ends in the same write that starts the next, so the aggregator always wants more.
        peer.write(peer.frame(RawPeer.BINARY, new byte[1]));
        AtomicLong written = peer.flood(RawPeer.concat(
                peer.frame(RawPeer.FINAL | RawPeer.CONTINUATION, new byte[MAX_MESSAGE - 1]),
                peer.frame(RawPeer.BINARY, new byte[1])));

        awaitStall(written, PLENTY / MAX_MESSAGE);

        assertThat(receive(raw.connection())).hasSize(MAX_MESSAGE);
    }

    @Test
    void emptyMessagesFillTheInboxAndTakingThemWakesTheReaderOnce() {
        AtomicInteger wakeUps = new AtomicInteger();
        Inbox inbox = new Inbox(1_000, new ReadAheadBudget(), wakeUps::incrementAndGet);
        int count = 300_000;

        for (int i = 0; i < count; i++) {
            inbox.add(new byte[0]);
        }
        assertThat(inbox.isFull()).isTrue();
        for (int i = 0; i < count; i++) {
            assertThat(inbox.take().remaining()).isZero();
        }

        assertThat(inbox.isFull()).isFalse();
        assertThat(wakeUps).hasValue(1);
    }

    @Test
    void inboxesShareTheReadAheadAndGiveItBackOnceEmptyOrAbandoned() {
        ReadAheadBudget shared = new ReadAheadBudget();
        shared.reserve(ReadAheadBudget.ENDPOINT_BYTES - 1_000_000);
        Inbox first = new Inbox(1_000, shared, () -> {});
        Inbox second = new Inbox(1_000, shared, () -> {});
        Inbox third = new Inbox(1_000, shared, () -> {});

        assertThat(fill(first)).isEqualTo(13);
        assertThat(fill(second)).isEqualTo(3);
        for (int i = 0; i < 13; i++) {
            first.take();
        }
        assertThat(fill(third)).isEqualTo(13);
        third.abandon(new Disconnect(Reason.LEFT, ""));
        assertThat(fill(first)).isEqualTo(13);
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void queuedBytesShowAPeerThatStopsReading(Scheme scheme) throws IOException {
        Raw raw = rawClient(scheme);
        int count = PLENTY / MAX_MESSAGE;

        for (int i = 0; i < count; i++) {
            send(raw.connection(), new byte[MAX_MESSAGE]);
        }

        await(raw.peer()::hasInput);
        assertThat(raw.connection().queuedBytes()).isBetween(PLENTY / 2L, (long) PLENTY);
        raw.peer().reset();
        assertEnds(raw.connection(), Reason.CONNECTION_LOST);
        await(() -> raw.connection().queuedBytes() == 0);
    }

    /** Returns how many messages of the largest size that took. */
    private static int fill(Inbox inbox) {
        int count = 0;
        while (!inbox.isFull()) {
            inbox.add(new byte[MAX_MESSAGE]);
            count++;
        }
        return count;
    }

    /** Waits until the count stands still, which it must do below the limit. */
    private static long awaitStall(AtomicLong count, long limit) throws InterruptedException {
        long before;
        do {
            before = count.get();
            Thread.sleep(250);
            assertThat(count.get()).isLessThan(limit);
        } while (before == 0 || count.get() > before);
        return before;
    }
}
