package dev.scenewire.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.net.Transport.Limits;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who gives way when a host has all the sockets that it may. */
class SocketLimitTest extends SocketTest {
    private static final Limits THREE = new Limits(MAX_MESSAGE, 3);

    @Test
    void refusedConnectionsThatStayOpenMakeRoomAndAPlayerKeepsTheirs() throws IOException {
        Endpoint host = listen("tcp://:0", THREE);
        Pair player = join(host);

        for (int i = 0; i < 10; i++) {
            RawPeer refused = dial(host);
            Connection connection = next(host::poll);
            send(connection, "full");
            connection.close();
            assertThat(refused.readText()).isEqualTo("full");
            refused.readEnd();
        }

        join(host);
        send(player.atClient(), "still here");
        assertThat(receiveText(player.atHost())).isEqualTo("still here");
    }

    @Test
    void unpolledConnectionsOfOneAddressMakeRoomOnlyForAnother() throws IOException {
        assumeManyLoopbackAddresses();
        Endpoint host = listen("tcp://:0", THREE);
        RawPeer oldest = dial(host, "127.0.0.2");
        dial(host, "127.0.0.2");
        dial(host, "127.0.0.2");
        dial(host, "127.0.0.2").readEnd();

        RawPeer other = dial(host, "127.0.0.3");
        oldest.readEnd();
        dial(host, "127.0.0.2").readEnd();

        assertThat(List.of(host.poll(), host.poll(), host.poll()).get(2).remoteAddress())
                .isEqualTo("127.0.0.3:" + other.localPort());
    }

    @Test
    void connectionThatTheWorldHasNeverMakesRoom() throws IOException {
        assumeManyLoopbackAddresses();
        Endpoint host = listen("tcp://:0", THREE);
        List<Pair> players = List.of(join(host), join(host), join(host));

        dial(host, "127.0.0.2").readEnd();

        assertThat(players).allMatch(player -> player.atHost().ended() == null);
    }

    @Test
    void quicConnectionThatIsDeafToItsCloseMakesRoom() throws IOException {
        Endpoint host = listen("quic://:0", new Limits(MAX_MESSAGE, 1));
        UdpProxy proxy = closeLater(new UdpProxy(host.address()));
        Pair deaf = join(host, proxy);
        proxy.rule = (towards, packet) -> List.of();

        deaf.atHost().close();

        join(host);
    }
}
