package dev.scenewire.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest extends SocketTest {
    @ParameterizedTest
    @CsvSource({"TCP, true", "TCP, false", "WS, true", "WS, false"})
    void lengthOverTheLimitEndsAtOnceButTheReasonCanBeSent(Scheme scheme, boolean asHost) throws IOException {
        Raw raw = asHost ? rawClient(scheme) : rawHost(scheme);

        raw.peer().write(raw.peer().message("before"), raw.peer().header(MAX_MESSAGE + 1));

        assertThat(receiveText(raw.connection())).isEqualTo("before");
        assertEnds(raw.connection(), Reason.TOO_LARGE, "limit of " + MAX_MESSAGE);
        raw.peer().write(raw.peer().message("after"));
        assertReasonArrives(raw);
    }

    @ParameterizedTest
    @ValueSource(longs = {MAX_MESSAGE + 1, Integer.MAX_VALUE, 1L << 32, (1L << 35) - 1})
    void tcpGivesTheSizeWithoutOverflow(long size) throws IOException {
        Raw raw = rawClient(Scheme.TCP);

        raw.peer().write(raw.peer().header(size));

        assertEnds(raw.connection(), Reason.TOO_LARGE, size + " bytes");
    }

    @Test
    void lengthOfSixBytesIsMalformed() throws IOException {
        Raw raw = rawClient(Scheme.TCP);

        raw.peer().write(new byte[] {-128, -128, -128, -128, -128});

        assertEnds(raw.connection(), Reason.MALFORMED, "more than 5 bytes");
        assertReasonArrives(raw);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 50})
    void closeInsideATcpMessageIsALostConnection(int bytesSent) throws IOException {
        Raw raw = rawClient(Scheme.TCP);

        raw.peer().write(Arrays.copyOf(raw.peer().message(new byte[200]), bytesSent));
        raw.peer().endOutput();

        assertEnds(raw.connection(), Reason.CONNECTION_LOST, "truncated");
        assertReasonArrives(raw);
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void resetInsideAMessageIsOnlyALostConnection(Scheme scheme) throws IOException {
        Raw raw = rawClient(scheme);
        raw.peer().write(raw.peer().message("whole"), raw.peer().header(200));
        assertThat(receiveText(raw.connection())).isEqualTo("whole");

        raw.peer().reset();

        assertEnds(raw.connection(), Reason.CONNECTION_LOST, "reset");
    }

    @Test
    void fragmentsOverTheLimitAreTooLarge() throws IOException {
        Raw raw = rawClient(Scheme.WS);
        RawPeer peer = raw.peer();

        peer.write(peer.frame(RawPeer.BINARY, new byte[MAX_MESSAGE]), peer.frame(RawPeer.CONTINUATION, new byte[1]));

        assertEnds(raw.connection(), Reason.TOO_LARGE, "limit of " + MAX_MESSAGE);
        assertReasonArrives(raw);
    }

    @ParameterizedTest
    @CsvSource({"0x81, text", "0x01, text", "0x80, continuation", "0x83, reserved", "0xC2, RSV"})
    void forbiddenFrameIsMalformedAndNothingAfterItIsDelivered(int firstByte, String detail) throws IOException {
        for (Raw raw : List.of(rawClient(Scheme.WS), rawHost(Scheme.WS))) {
            raw.peer()
                    .write(raw.peer().frame(firstByte, new byte[3]), raw.peer().message("after"));

            assertEnds(raw.connection(), Reason.MALFORMED, detail);
            assertReasonArrives(raw);
        }
    }

    static List<String> badRequests() {
        return List.of(
                "nonsense\r\n\r\n",
                "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n" + RawPeer.UPGRADE,
                RawPeer.UPGRADE.replace("GET", "POST"),
                RawPeer.UPGRADE.replace("Version: 13", "Version: 8"),
                RawPeer.UPGRADE.replace("Key", "Lock"),
                RawPeer.UPGRADE.replace("Host:", "Content-Length: 2000000000\r\nHost:"),
                RawPeer.UPGRADE.replace("Host:", "Transfer-Encoding: chunked\r\nHost:"),
                "GET /" + "x".repeat(17_000),
                "GET / HTTP/1.1\r\nCookie: " + "x".repeat(66_000));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badRequests")
    void badHttpIsMalformedAndAnsweredWith400(String request) throws IOException {
        Endpoint host = listen(Scheme.WS);
        RawPeer peer = dial(host);
        Connection connection = next(host::poll);
        send(connection, "never sent");

        peer.write(request.getBytes(UTF_8));

        assertEnds(connection, Reason.MALFORMED, "bad WebSocket upgrade");
        assertThat(peer.readHttp()).startsWith("HTTP/1.1 400");
        await(() -> connection.queuedBytes() == 0);
    }

    @ParameterizedTest
    @CsvSource({
        "HTTP/1.1 404 Not Found, CONNECTION_LOST, 404",
        "HTTP/1.1 100 Continue, CONNECTION_LOST, 100",
        "nonsense, MALFORMED, not valid HTTP"
    })
    void clientEndsOnAnyAnswerButAnUpgrade(String answer, Reason reason, String detail) throws IOException {
        Raw raw = silentHost(Scheme.WS, "");

        raw.peer()
                .write(
                        (answer + "\r\n\r\n").getBytes(UTF_8),
                        RawPeer.accept(raw.peer().readHttp()));

        assertEnds(raw.connection(), reason, detail);
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void randomBytesOnlyEndTheirOwnConnection(Scheme scheme) throws IOException {
        Random random = new Random(7);
        Pair honest = pair(scheme);
        for (int i = 0; i < 60; i++) {
            RawPeer peer = dial(honest.host());
            Connection connection = next(honest.host()::poll);
            byte[] noise = new byte[random.nextInt(300)];
            random.nextBytes(noise);
            peer.write(scheme == Scheme.WS && i % 3 > 0 ? RawPeer.UPGRADE.getBytes(UTF_8) : new byte[0], noise);
            peer.close();

            await(() -> connection.receive() == null && connection.ended() != null);
            connection.close();
        }

        send(honest.atClient(), "still here");
        assertThat(receiveText(honest.atHost())).isEqualTo("still here");
    }

    private static void assertReasonArrives(Raw raw) throws IOException {
        assertThat(raw.connection().receive()).isNull();
        send(raw.connection(), "reason");
        raw.connection().close();
        assertThat(raw.peer().readText()).isEqualTo("reason");
        raw.peer().readGoodbye();
    }
}
