package dev.scenewire.netty.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.net.Transport.Limits;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClosingTest extends SocketTest {
    @ParameterizedTest
    @EnumSource
    void messagesComeBeforeTheEnd(Scheme scheme) {
        Pair pair = pair(scheme);
        send(pair.atClient(), "one");
        send(pair.atClient(), "two");

        // This returns once the host's transport has closed its side, which no world tells it to do.
        pair.client().close();

        assertThat(pair.atHost().ended()).isNull();
        assertThat(receiveText(pair.atHost())).isEqualTo("one");
        assertThat(pair.atHost().ended()).isNull();
        assertThat(receiveText(pair.atHost())).isEqualTo("two");
        assertEnds(pair.atHost(), Reason.CONNECTION_LOST, "the other side closed");
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void endOfInputClosesTheSocketWithoutTheWorld(Scheme scheme) throws IOException {
        for (Raw raw : List.of(rawClient(scheme), rawHost(scheme))) {
            raw.peer().endOutput();

            raw.peer().readGoodbye();
            assertEnds(raw.connection(), Reason.CONNECTION_LOST);
        }
    }

    @ParameterizedTest
    @EnumSource
    void closeWhileConnectingStillDelivers(Scheme scheme) {
        Endpoint host = listen(scheme);
        Endpoint client = connect(host.address());

        send(client.poll(), "hello and goodbye");
        client.close();

        assertThat(receiveText(next(host::poll))).isEqualTo("hello and goodbye");
    }

    @ParameterizedTest
    @EnumSource
    void clientCanCloseAtOnce(Scheme scheme) {
        Endpoint host = listen(scheme);

        for (int i = 0; i < 20; i++) {
            connect(host.address()).close();
        }

        assertThat(ioThreads()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void reasonReachesAPeerThatIsStillFlooding(Scheme scheme) throws IOException {
        Raw raw = rawClient(scheme);
        AtomicLong written = raw.peer().flood(raw.peer().message(new byte[MAX_MESSAGE]));
        await(() -> written.get() > 3);

        send(raw.connection(), "reason");
        raw.connection().close();

        // More than the system's buffers hold, so the host is discarding, and has not reset the socket.
        await(() -> written.get() > 200);
        assertThat(raw.peer().readText()).isEqualTo("reason");
        raw.peer().readGoodbye();
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void lingeringSocketIsClosedByForce(Scheme scheme) throws IOException {
        Endpoint host = listen(scheme.prefix() + ":0", new Limits(MAX_MESSAGE, 1));
        dial(host).handshake();
        Connection stuck = next(host::poll);
        send(stuck, new byte[20_000_000]);

        stuck.close();

        assertThat(stuck.queuedBytes()).isPositive();
        await(() -> stuck.queuedBytes() == 0);
        join(host);
    }

    @Test
    void endpointCloseGivesUpOnPeersThatNeverClose() throws IOException {
        Endpoint host = listen(Scheme.WS);
        RawPeer neverUpgrades = dial(host);
        send(next(host::poll), "stuck");
        dial(host).handshake();

        host.close();

        neverUpgrades.readEnd();
        await(() -> ioThreads().isEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void endpointCloseDeliversFreesThePortAndKeepsAnInterrupt(Scheme scheme) {
        Pair pair = pair(scheme);
        Connection neverPolled = connect(pair.host().address()).poll();
        send(pair.atHost(), "closing");

        Thread.currentThread().interrupt();
        pair.host().close();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(ioThreads()).noneMatch(thread -> thread.getName().contains("host"));
        assertThat(pair.host().poll()).isNull();
        assertThat(receiveText(pair.atClient())).isEqualTo("closing");
        assertEnds(pair.atClient(), Reason.CONNECTION_LOST);
        assertEnds(neverPolled, Reason.CONNECTION_LOST);
        join(listen(pair.host().address(), LIMITS));
    }

    @ParameterizedTest
    @EnumSource
    void everyCallIsHarmlessAfterTheEnd(Scheme scheme) {
        Pair pair = pair(scheme);
        pair.host().close();
        assertEnds(pair.atHost(), Reason.CONNECTION_LOST, "this side closed");
        assertEnds(pair.atClient(), Reason.CONNECTION_LOST, "the other side closed");

        for (Connection connection : List.of(pair.atHost(), pair.atClient())) {
            send(connection, "too late");
            connection.close();
            connection.close();
            send(connection, "later still");

            assertThat(connection.receive()).isNull();
            await(() -> connection.queuedBytes() == 0);
        }
    }
}
