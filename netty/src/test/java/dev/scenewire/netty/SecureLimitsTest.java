package dev.scenewire.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.net.Transport.Limits;
import dev.scenewire.netty.internal.address.Scheme;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The limits that a plain socket tests on the other schemes, with the transport at both ends. */
class SecureLimitsTest extends SocketTest {
    @ParameterizedTest
    @EnumSource(names = {"WSS", "QUIC"})
    void messageOverTheLimitEndsAtOnceButTheReasonCanBeSent(Scheme scheme) {
        Pair pair = pair(scheme);

        send(pair.atClient(), new byte[MAX_MESSAGE + 1]);

        assertEnds(pair.atHost(), Reason.TOO_LARGE, "limit of " + MAX_MESSAGE);
        send(pair.atHost(), "reason");
        pair.atHost().close();
        assertThat(receiveText(pair.atClient())).isEqualTo("reason");
        assertEnds(pair.atClient(), Reason.CONNECTION_LOST, "the other side closed");
    }

    @ParameterizedTest
    @CsvSource({"WSS, 200", "QUIC, 40"})
    void peerThatStopsReadingShowsInQueuedBytesAndLosesNothing(Scheme scheme, int count) throws InterruptedException {
        Pair pair = pair(scheme);
        useUpReadAhead(pair.atClient());
        for (int i = 0; i < count; i++) {
            send(pair.atHost(), new byte[MAX_MESSAGE]);
        }

        long queued;
        do {
            queued = pair.atHost().queuedBytes();
            Thread.sleep(200);
        } while (pair.atHost().queuedBytes() < queued);

        assertThat(queued).isGreaterThan(count / 4L * MAX_MESSAGE);
        for (int i = 0; i < count; i++) {
            assertThat(receive(pair.atClient()).length).isEqualTo(MAX_MESSAGE);
        }
        await(() -> pair.atHost().queuedBytes() == 0);
    }

    @ParameterizedTest
    @CsvSource({"WSS, CONNECTION_LOST, could not be made", "QUIC, FULL, the host has its 1 connections"})
    void newcomerOverTheLimitIsTurnedAwayUntilAPlaceIsFree(Scheme scheme, Reason reason, String detail) {
        Endpoint host = listen(scheme.prefix() + ":0", new Limits(MAX_MESSAGE, 1));
        Pair first = join(host);

        assertEnds(connect(host.address()).poll(), reason, detail);

        assertThat(host.poll()).isNull();
        first.client().close();
        join(host);
    }

    @ParameterizedTest
    @EnumSource(names = {"WSS", "QUIC"})
    void oneTransportDialsAgainWhileItsFirstConnectionIsOpen(Scheme scheme) {
        Endpoint host = listen(scheme);
        NettyTransport transport = NettyTransport.of(host.address());

        for (String name : List.of("first", "second")) {
            send(closeLater(transport.connect(LIMITS)).poll(), name);

            Connection atHost = next(host::poll);
            assertThat(receiveText(atHost)).isEqualTo(name);
            assertThat(atHost.remoteAddress()).matches("127\\.0\\.0\\.1:\\d+");
        }
    }
}
