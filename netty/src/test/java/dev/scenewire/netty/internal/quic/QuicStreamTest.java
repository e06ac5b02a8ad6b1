package dev.scenewire.netty.internal.quic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.net.Transport.Limits;
import dev.scenewire.netty.RawQuic;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.UdpProxy;
import dev.scenewire.netty.UdpProxy.Towards;
import dev.scenewire.netty.internal.address.Scheme;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class QuicStreamTest extends SocketTest {
    private Endpoint host;
    private RawQuic raw;
    private QuicChannel connection;
    private Connection atHost;

    @Test
    void clientThatSpeaksFirstNeedsNoOpenerNoDatagramsAndNoIdleTimeout() throws IOException {
        openRawStream(2, 'h', 'i', 0);

        assertThat(receiveText(atHost)).isEqualTo("hi");
        assertThat(receive(atHost)).isEmpty();
        assertThat(atHost.maxDatagramBytes()).isZero();
        assertThat(connection.peerTransportParameters().maxIdleTimeout()).isZero();
    }

    @Test
    void badLengthIsMalformedAndTheReasonCanBeSent() throws IOException {
        openRawStream(-128, -128, -128, -128, -128);

        assertEnds(atHost, Reason.MALFORMED, "more than 5 bytes");
        assertReasonArrives();
    }

    @Test
    void endInsideAMessageIsALostConnection() throws IOException {
        openRawStream(9, 1, 2).shutdownOutput();

        assertEnds(atHost, Reason.CONNECTION_LOST, "truncated");
        assertReasonArrives();
    }

    @Test
    void resetStreamEndsTheConnection() throws IOException {
        QuicStreamChannel stream = openRawStream(1, 'a');
        assertThat(receiveText(atHost)).isEqualTo("a");

        stream.shutdownOutput(7);

        assertEnds(atHost, Reason.CONNECTION_LOST);
        await(() -> !connection.isOpen());
    }

    @Test
    void thereIsNoSecondStream() throws IOException {
        openRawStream(0);

        assertThat(raw.openStream(connection).cause()).hasMessageContaining("STREAM_LIMIT");
    }

    @Test
    void refusalWithNoWordsEndsTheConnection() throws IOException {
        openRawStream(0);

        connection.close(false, QuicSettings.CONNECTION_REFUSED, Unpooled.EMPTY_BUFFER);

        assertEnds(atHost, Reason.CONNECTION_LOST, "QUIC error 2");
    }

    @Test
    void clientOfAnotherProtocolIsNeverOffered() throws IOException {
        host = listen(Scheme.QUIC);
        raw = closeLater(new RawQuic(host.address(), "h3", packet -> true));

        assertThat(raw.connect().awaitUninterruptibly().isSuccess()).isFalse();
        assertThat(host.poll()).isNull();
    }

    @Test
    void lastMessageIsSentAgainAfterTheClose() throws IOException {
        host = listen(Scheme.QUIC);
        UdpProxy proxy = closeLater(new UdpProxy(host.address()));
        Pair pair = join(host, proxy);
        AtomicInteger toLose = new AtomicInteger(2);
        proxy.rule =
                (towards, packet) -> towards == Towards.CLIENT && packet.length > 500 && toLose.getAndDecrement() > 0
                        ? List.of()
                        : List.of(packet);

        send(pair.atHost(), new byte[500]);
        host.close();

        assertThat(receive(pair.atClient())).hasSize(500);
        assertThat(toLose.get()).isNegative();
        assertEnds(pair.atClient(), Reason.CONNECTION_LOST, "the other side closed");
    }

    @Test
    void whatHasArrivedIsKeptWhenAHostGivesUpOnAFullInbox() {
        Pair pair = join(listen("quic://:0", new Limits(MAX_MESSAGE, 1)));
        useUpReadAhead(pair.atClient());
        // More than the inbox takes, but not more than QUIC holds behind it.
        for (int i = 0; i < 36; i++) {
            send(pair.atHost(), new byte[10_000]);
        }
        await(() -> pair.atHost().queuedBytes() == 0);

        pair.host().close();
        await(() -> ioThreads().isEmpty());

        for (int i = 0; i < 36; i++) {
            assertThat(receive(pair.atClient())).hasSize(10_000);
        }
        assertEnds(pair.atClient(), Reason.CONNECTION_LOST, "the other side closed");
    }

    private QuicStreamChannel openRawStream(int... bytes) throws IOException {
        host = listen(Scheme.QUIC);
        raw = closeLater(new RawQuic(host.address(), "scenewire", packet -> true));
        connection = raw.connect().syncUninterruptibly().getNow();
        QuicStreamChannel stream = raw.openStream(connection).getNow();
        for (int next : bytes) {
            stream.writeAndFlush(Unpooled.buffer().writeByte(next));
        }
        atHost = next(host::poll);
        return stream;
    }

    private void assertReasonArrives() {
        send(atHost, "reason");
        atHost.close();
        assertThat(next(raw.messages::poll)).asString(UTF_8).isEqualTo("reason");
    }
}
