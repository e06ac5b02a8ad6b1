package dev.scenewire.netty.internal.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;

class WebSocketTest extends SocketTest {
    @Test
    void jdkClientExchangesFragmentsPingsAndACleanClose() {
        Endpoint host = listen(Scheme.WS);
        Events events = new Events();
        WebSocket socket = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .buildAsync(URI.create(host.address() + "/any/path?at=all"), events)
                .join();
        closeLater(socket::abort);
        Connection connection = next(host::poll);

        socket.sendBinary(UTF_8.encode("in "), false).join();
        socket.sendPing(UTF_8.encode("there?")).join();
        socket.sendBinary(UTF_8.encode("pieces"), true).join();
        assertThat(receiveText(connection)).isEqualTo("in pieces");
        send(connection, "bye");
        connection.close();

        await(() -> events.seen.size() == 3);
        assertThat(events.seen).containsExactly("pong there?", "binary bye", "close 1000");
    }

    @Test
    void sendBeforeTheUpgradeIsQueuedCountedAndSurvivesAClose() throws IOException {
        Endpoint host = listen(Scheme.WS);
        RawPeer peer = dial(host);
        Connection connection = next(host::poll);

        send(connection, "one");
        send(connection, "two");
        connection.close();

        assertThat(connection.queuedBytes()).isEqualTo(6);
        peer.handshake();
        assertThat(peer.readText()).isEqualTo("one");
        assertThat(peer.readText()).isEqualTo("two");
        peer.readGoodbye();
    }

    @Test
    void hostAgreesToNoExtensionAndKeepsFramesThatCameWithTheRequest() throws IOException {
        Endpoint host = listen(Scheme.WS);
        RawPeer peer = dial(host);
        String offers = "Sec-WebSocket-Extensions: permessage-deflate\r\nSec-WebSocket-Protocol: chat\r\nHost:";

        peer.write(RawPeer.UPGRADE.replace("Host:", offers).getBytes(UTF_8), peer.message("eager"));

        assertThat(peer.readHttp()).contains("101").doesNotContain("deflate", "chat");
        assertThat(receiveText(next(host::poll))).isEqualTo("eager");
    }

    @Test
    void clientAsksForItsPathAndKeepsFramesThatCameWithTheAnswer() throws IOException {
        Raw raw = silentHost(Scheme.WS, "/game?room=1");
        String request = raw.peer().readHttp();

        raw.peer().write(RawPeer.accept(request), raw.peer().message("eager"));

        assertThat(request)
                .startsWith("GET /game?room=1 HTTP/1.1")
                .containsIgnoringCase("host: 127.0.0.1:" + raw.peer().localPort());
        assertThat(receiveText(raw.connection())).isEqualTo("eager");
    }

    @Test
    void longQueryAndManyCookiesAreAccepted() throws IOException {
        Endpoint host = listen(Scheme.WS);
        RawPeer peer = dial(host);
        String request = RawPeer.UPGRADE
                .replace("/any/path", "/game?token=" + "t".repeat(15_000))
                .replace("Host:", "Cookie: a=" + "b".repeat(60_000) + "\r\nHost:");

        peer.write(request.getBytes(UTF_8), peer.message("hello"));

        assertThat(peer.readHttp()).startsWith("HTTP/1.1 101");
        assertThat(receiveText(next(host::poll))).isEqualTo("hello");
    }

    @Test
    void clientSendsAQueryWithNoPathAndTakesAProxysCookies() throws IOException {
        Raw raw = silentHost(Scheme.WS, "?room=1");
        String request = raw.peer().readHttp();
        String answer = new String(RawPeer.accept(request), UTF_8)
                .replace("Upgrade:", "Set-Cookie: a=" + "b".repeat(60_000) + "\r\nUpgrade:");

        raw.peer().write(answer.getBytes(UTF_8), raw.peer().message("hello"));

        assertThat(request).startsWith("GET /?room=1 HTTP/1.1");
        assertThat(receiveText(raw.connection())).isEqualTo("hello");
    }

    @Test
    void fragmentsMayAddUpToTheLimit() throws IOException {
        Raw raw = rawClient(Scheme.WS);
        RawPeer peer = raw.peer();

        peer.write(
                peer.frame(RawPeer.BINARY, new byte[MAX_MESSAGE - 1]),
                peer.frame(RawPeer.CONTINUATION, new byte[0]),
                peer.frame(RawPeer.FINAL | RawPeer.CONTINUATION, new byte[1]),
                peer.frame(RawPeer.BINARY, new byte[10]));

        // The unfinished message is there for the leak check.
        assertThat(receive(raw.connection())).hasSize(MAX_MESSAGE);
    }

    @Test
    void closeFrameIsAnsweredWithoutTheWorld() throws IOException {
        Raw raw = rawClient(Scheme.WS);

        raw.peer().write(raw.peer().frame(RawPeer.FINAL | RawPeer.CLOSE, new byte[0]));

        raw.peer().readGoodbye();
        assertEnds(raw.connection(), Reason.CONNECTION_LOST, "closed");
    }

    @Test
    void pingsFromAPeerThatDoesNotReadQueueFewPongsAndTheLastIsAnswered() throws IOException {
        Raw raw = rawClient(Scheme.WS);
        RawPeer peer = raw.peer();
        // More than the system's buffers take, so that no pong can leave.
        send(raw.connection(), new byte[20_000_000]);
        await(peer::hasInput);

        for (int i = 0; i < 1_000; i++) {
            peer.write(peer.frame(RawPeer.FINAL | RawPeer.PING, ("ping " + i).getBytes(UTF_8)));
        }
        peer.write(peer.message("done"));
        receive(raw.connection());

        List<String> pongs = new ArrayList<>();
        while (!pongs.contains("ping 999")) {
            RawPeer.Frame frame = peer.readFrame();
            if (frame.opcode() == RawPeer.PONG) {
                pongs.add(new String(frame.payload(), UTF_8));
            }
        }
        assertThat(pongs).startsWith("ping 0", "ping 1").hasSizeLessThan(20);
    }

    private static final class Events implements WebSocket.Listener {
        final Queue<String> seen = new ConcurrentLinkedQueue<>();

        @Override
        public void onOpen(WebSocket socket) {
            socket.request(Long.MAX_VALUE);
        }

        @Override
        public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
            seen.add("binary " + UTF_8.decode(data));
            return null;
        }

        @Override
        public CompletionStage<?> onPong(WebSocket socket, ByteBuffer data) {
            seen.add("pong " + UTF_8.decode(data));
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            seen.add("close " + status);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable failure) {
            seen.add(failure.toString());
        }
    }
}
