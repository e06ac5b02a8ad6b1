package dev.scenewire.netty.internal.address;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The tests' hosts file gives {@code many_addresses} ::1, and 127.0.0.2 to 127.0.0.4. */
class DialingTest extends SocketTest {
    @BeforeAll
    static void needsManyAddresses() {
        assumeManyLoopbackAddresses();
    }

    @ParameterizedTest
    @EnumSource
    void lastAddressIsReachedPastThoseThatRefuseWithWhatWasSentMeanwhile(Scheme scheme) {
        Endpoint host = listen(scheme.prefix() + "127.0.0.4:0", LIMITS);

        send(connect(byName(host)).poll(), "hello");

        assertThat(receiveText(next(host::poll))).isEqualTo("hello");
    }

    @ParameterizedTest
    @EnumSource
    void addressThatNeverAnswersIsPassedOver(Scheme scheme) throws IOException {
        Endpoint host = listen(scheme.prefix() + "127.0.0.4:0", LIMITS);
        mute(
                scheme,
                new InetSocketAddress("127.0.0.2", Address.parse(host.address()).port()));

        join(host, byName(host));

        assertThat(host.poll()).isNull();
    }

    @Test
    void slowAddressCanStillWinAfterTheOthersHaveFailed() throws IOException {
        ServerSocket slow = closeLater(new ServerSocket(0, 1, InetAddress.getByName("127.0.0.2")));
        int fillers = fillBacklog(slow);
        Connection connection =
                connect("tcp://many_addresses:" + slow.getLocalPort()).poll();
        send(connection, "hello");
        await(() -> connection.silentSeconds() > 0.5);

        for (int i = 0; i < fillers; i++) {
            slow.accept().close();
        }

        assertThat(closeLater(new RawPeer(slow.accept(), Scheme.TCP, false)).readText())
                .isEqualTo("hello");
    }

    @ParameterizedTest
    @EnumSource
    void refusalByEveryAddressIsReportedAsOne(Scheme scheme) {
        Endpoint gone = listen(scheme.prefix() + "127.0.0.4:0", LIMITS);
        gone.close();

        assertEnds(connect(byName(gone)).poll(), Reason.CONNECTION_LOST, "many_addresses", "refused");
        await(() -> ioThreads().isEmpty());
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "QUIC"})
    void closeEndsTheAttempts(Scheme scheme) throws IOException {
        int port = mute(scheme, new InetSocketAddress("127.0.0.2", 0));
        Connection connection =
                connect(scheme.prefix() + "many_addresses:" + port).poll();
        await(() -> connection.silentSeconds() > 0);

        connection.close();

        await(() -> ioThreads().isEmpty());
    }

    @Test
    void familiesTakeTurnsWithIpv6First() throws IOException {
        assertThat(Address.parse("tcp://many_addresses:1").resolveAll())
                .map(NetUtil::toAddressString)
                .containsExactly("::1", "127.0.0.2", "127.0.0.3", "127.0.0.4");
        InetAddress[] found = Stream.of("192.0.2.1", "192.0.2.1", "2001:db8::1", "2001:db8::2", "2001:db8::3")
                .map(NetUtil::createInetAddressFromIpAddressString)
                .toArray(InetAddress[]::new);
        assertThat(Address.interleaved(found)).containsExactly(found[2], found[0], found[3], found[4]);
    }

    /** The hosts file gives it no ::1, so that one does not come from a look-up. */
    @Test
    void localhostIsBothLoopbacksWhateverANameServerSays() throws IOException {
        assertThat(Address.parse("tcp://localhost:1").resolveAll())
                .map(NetUtil::toAddressString)
                .containsExactly("127.0.0.1", "::1");
    }

    private static String byName(Endpoint host) {
        return host.address().replace("127.0.0.4", "many_addresses");
    }

    /** Binds a socket that answers no handshake, and returns its port. */
    private int mute(Scheme scheme, InetSocketAddress at) throws IOException {
        if (scheme == Scheme.QUIC) {
            return closeLater(new DatagramSocket(at)).getLocalPort();
        }
        ServerSocket listener = closeLater(new ServerSocket(at.getPort(), 1, at.getAddress()));
        fillBacklog(listener);
        return listener.getLocalPort();
    }

    /** The system ignores a connection for which the backlog has no room. Returns how many it took to fill it. */
    private int fillBacklog(ServerSocket listener) throws IOException {
        for (int count = 0; ; count++) {
            try {
                closeLater(new Socket()).connect(listener.getLocalSocketAddress(), 200);
            } catch (SocketTimeoutException full) {
                return count;
            }
        }
    }
}
