package dev.scenewire.netty.internal.tcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A busy {@code tcp://} socket passes between the world's thread and the I/O thread. */
class DirectTcpTest extends SocketTest {
    @Test
    void bytesThatComeInAnyPiecesMakeTheSameMessages() throws IOException {
        Raw raw = busyClient();
        Random random = new Random(1);

        for (int i = 0; i < 100; i++) {
            byte[] first = anyMessage(random, i % 10 == 0 ? MAX_MESSAGE / 2 : 300);
            byte[] second = anyMessage(random, 300);
            byte[] head = raw.peer().message(first);
            byte[] both = RawPeer.concat(head, raw.peer().message(second));
            int cut = random.nextBoolean() ? both.length : random.nextInt(head.length, both.length);

            raw.peer().write(Arrays.copyOf(both, cut));
            assertThat(receive(raw.connection())).isEqualTo(first);
            raw.peer().write(Arrays.copyOfRange(both, cut, both.length));
            assertThat(receive(raw.connection())).isEqualTo(second);
        }
    }

    @Test
    void messagesKeepTheirOrderWhenTheSocketTakesOnlyAPart() {
        Pair pair = pair(Scheme.TCP);
        Random sent = new Random(2);
        int count = 0;

        // Only a write that the socket has cut short leaves anything queued.
        while (pair.atHost().queuedBytes() < 200_000) {
            send(pair.atHost(), anyMessage(sent, 60_000));
            send(pair.atHost(), new byte[0]);
            count++;
        }

        Random expected = new Random(2);
        for (int i = 0; i < count; i++) {
            assertThat(receive(pair.atClient())).isEqualTo(anyMessage(expected, 60_000));
            assertThat(receive(pair.atClient())).isEmpty();
        }
    }

    @Test
    void tooLargeAMessageEndsTheConnectionAfterThoseBeforeIt() throws IOException {
        Raw raw = busyClient();
        byte[] start = Arrays.copyOf(raw.peer().message(new byte[MAX_MESSAGE + 1]), 10);

        raw.peer().write(RawPeer.concat(raw.peer().message(new byte[7]), start));

        assertThat(receive(raw.connection())).hasSize(7);
        assertEnds(raw.connection(), Reason.TOO_LARGE);
    }

    @Test
    void worldThatStopsPollingLosesNothingAndHoldsUpNoClose() throws IOException {
        Raw raw = busyClient();

        raw.peer().write(raw.peer().message(new byte[7]));
        raw.peer().endOutput();

        raw.peer().readGoodbye();
        assertThat(receive(raw.connection())).hasSize(7);
        assertEnds(raw.connection(), Reason.CONNECTION_LOST, "the other side closed");
    }

    @Test
    void worldThatKeepsPollingHearsOfACloseAndOfAReset() throws IOException {
        Raw closing = busyClient();
        closing.peer().endOutput();
        assertEndsWhilePolled(closing.connection());

        Raw resetting = busyClient();
        resetting.peer().reset();
        assertEndsWhilePolled(resetting.connection());
    }

    @Test
    void lastMessageBeforeAResetArrivesThoughTheWorldWritesFirst() throws IOException {
        Raw raw = busyClient();

        raw.peer().write(raw.peer().message("the reason"));
        raw.peer().reset();
        send(raw.connection(), "too late");
        send(raw.connection(), "later still");

        assertThat(receiveText(raw.connection())).isEqualTo("the reason");
        assertEndsWhilePolled(raw.connection());
    }

    private Raw busyClient() throws IOException {
        Raw raw = rawClient(Scheme.TCP);
        for (int i = 0; i < 10; i++) {
            assertThat(raw.connection().receive()).isNull();
            raw.peer().write(raw.peer().message(new byte[i]));
            assertThat(receive(raw.connection())).hasSize(i);
        }
        return raw;
    }

    private static void assertEndsWhilePolled(Connection connection) {
        await(() -> connection.receive() == null && connection.ended() != null);
        assertEnds(connection, Reason.CONNECTION_LOST);
    }

    private static byte[] anyMessage(Random random, int longest) {
        byte[] message = new byte[random.nextInt(longest)];
        random.nextBytes(message);
        return message;
    }
}
