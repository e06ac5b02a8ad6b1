package dev.scenewire.netty.internal.endpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.net.Transport.Limits;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EndpointTest extends SocketTest {
    @ParameterizedTest
    @CsvSource({
        "tcp://:0, tcp://127.0.0.1:PORT",
        "ws://:0/game, ws://127.0.0.1:PORT/game",
        "tcp://localhost:0, tcp://localhost:PORT",
        "ws://game_host:0, ws://game_host:PORT"
    })
    void boundAddressCanBeJoined(String wanted, String bound) {
        Pair pair = join(listen(wanted, LIMITS));

        assertThat(pair.host().address()).matches(bound.replace("PORT", "[1-9]\\d*"));
        assertThat(pair.client().address()).isEqualTo(pair.host().address());
        assertThat(pair.atClient().remoteAddress()).isEqualTo(pair.host().address());
        assertThat(pair.client().poll()).isNull();
        assertThat(pair.host().poll()).isNull();
    }

    /** The thread stands for all of the connection's parts, which lead to it. */
    @ParameterizedTest
    @EnumSource
    void closedClientCanBeCollected(Scheme scheme) {
        Endpoint host = listen(scheme);
        WeakReference<Thread> thread = joinAndLeave(host);

        assertThat(next(() -> {
                    System.gc();
                    return thread.get() == null ? "collected" : null;
                }))
                .isEqualTo("collected");
    }

    private static WeakReference<Thread> joinAndLeave(Endpoint host) {
        try (Endpoint client = NettyTransport.of(host.address()).connect(LIMITS)) {
            send(next(host::poll), "welcome");
            assertThat(receiveText(client.poll())).isEqualTo("welcome");
            return new WeakReference<>(Thread.getAllStackTraces().keySet().stream()
                    .filter(each -> each.getName().startsWith("scenewire-client"))
                    .findFirst()
                    .orElseThrow());
        }
    }

    @ParameterizedTest
    @EnumSource
    void ipv6CanBeJoined(Scheme scheme) {
        assumeTrue(hasIpv6Loopback());

        Pair pair = join(listen(scheme.prefix() + "[::1]:0", LIMITS));

        assertThat(pair.atHost().remoteAddress()).startsWith("[");
    }

    @ParameterizedTest
    @EnumSource
    void failedBindNamesTheAddressAndLeavesNoThread(Scheme scheme) {
        String taken = listen(scheme).address();

        for (String address : List.of(taken, scheme.prefix() + "nowhere.invalid:7777")) {
            assertThatThrownBy(() -> listen(address, LIMITS))
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContaining(address);
        }
        assertThat(ioThreads()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void refusedConnectEndsWithTheAddressAndCause(Scheme scheme) {
        Endpoint gone = listen(scheme);
        gone.close();

        Connection connection = connect(gone.address()).poll();
        send(connection, "hello");

        assertEnds(connection, Reason.CONNECTION_LOST, gone.address().split("#")[0], "could not be made", "refused");
        await(() -> connection.queuedBytes() == 0 && ioThreads().isEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void unknownHostEndsWithTheAddressAndCause(Scheme scheme) {
        String address = scheme.prefix() + "nowhere.invalid:7777";

        assertEnds(connect(address).poll(), Reason.CONNECTION_LOST, address, "unknown host");
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void connectionIsOfferedBeforeItSaysAnything(Scheme scheme) throws IOException {
        Endpoint host = listen(scheme);
        RawPeer peer = dial(host);

        assertThat(next(host::poll).remoteAddress()).isEqualTo("127.0.0.1:" + peer.localPort());
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void newcomerOverTheLimitIsClosed(Scheme scheme) throws IOException {
        Endpoint host = listen(scheme.prefix() + ":0", new Limits(MAX_MESSAGE, 2));
        RawPeer first = dial(host);
        Connection polled = next(host::poll);
        dial(host);

        dial(host).readEnd();

        assertThat(host.poll()).isNotNull();
        assertThat(host.poll()).isNull();
        first.reset();
        assertEnds(polled, Reason.CONNECTION_LOST);
        join(host);
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void unpolledQueueForgetsClosedConnectionsButNoOpenOne(Scheme scheme) throws IOException {
        Endpoint host = listen(scheme.prefix() + ":0", new Limits(MAX_MESSAGE, 3));
        RawPeer staying = dial(host);
        for (int i = 0; i < 20; i++) {
            RawPeer passing = dial(host);
            passing.handshake();
            passing.endOutput();
            passing.readGoodbye();
        }

        assertThat(host.poll().remoteAddress()).endsWith(":" + staying.localPort());
        assertEnds(host.poll(), Reason.CONNECTION_LOST);
        assertEnds(host.poll(), Reason.CONNECTION_LOST);
        assertThat(host.poll()).isNull();
    }

    @ParameterizedTest
    @EnumSource
    void eachEndpointHasOneNamedDaemonThread(Scheme scheme) {
        pair(scheme);

        assertThat(ioThreads())
                .allMatch(Thread::isDaemon)
                .map(thread -> thread.getName().replaceAll("[-\\d]+$", ""))
                .containsExactlyInAnyOrder("scenewire-host", "scenewire-client");
    }

    private static boolean hasIpv6Loopback() {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getByName("::1"))) {
            return probe.isBound();
        } catch (IOException none) {
            return false;
        }
    }
}
