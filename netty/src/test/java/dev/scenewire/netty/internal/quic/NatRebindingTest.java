package dev.scenewire.netty.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NatRebindingTest extends SocketTest {
    private Nat nat;
    private Pair pair;

    @BeforeEach
    void joinThroughANat() throws IOException {
        Endpoint host = listen(Scheme.QUIC);
        nat = closeLater(new Nat(host.address()));
        pair = join(host, nat.address());
        closeLater(host);
        exchange();
    }

    @Test
    void connectionSurvivesHundredsOfNewPorts() throws IOException {
        for (int i = 0; i < 300; i++) {
            nat.rebind("127.0.0.1");
            exchange();
        }

        send(pair.atHost(), new byte[MAX_MESSAGE]);
        assertThat(receive(pair.atClient())).hasSize(MAX_MESSAGE);
        pair.atHost().close();
        assertEnds(pair.atClient(), Reason.CONNECTION_LOST, "the other side closed");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 100})
    void connectionMovesAmongAPoolOfIpAddresses(int poolSize) throws IOException {
        assumeManyLoopbackAddresses();

        for (int i = 0; i < 100; i++) {
            nat.rebind("127.0.1." + (1 + i % poolSize));
            exchange();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void repeatedOrDamagedPacketFromElsewhereDrawsNoTraffic(boolean damaged) throws IOException {
        nat.rebind("127.0.0.1");
        exchange();
        byte[] packet = nat.lastSent();
        packet[packet.length - 1] ^= (byte) (damaged ? 1 : 0);
        DatagramSocket elsewhere = closeLater(new DatagramSocket(0, InetAddress.getLoopbackAddress()));
        // The client's last acknowledgements would put the host right again.
        await(() -> pair.atHost().silentSeconds() > 0.1);

        elsewhere.send(new DatagramPacket(
                packet, packet.length, Address.parse(pair.host().address()).resolve()));
        await(() -> pair.atHost().silentSeconds() > 0.3);
        send(pair.atHost(), "news");

        assertThat(receiveText(pair.atClient())).isEqualTo("news");
    }

    private void exchange() {
        send(pair.atClient(), "ping");
        assertThat(receiveText(pair.atHost())).isEqualTo("ping");
        send(pair.atHost(), "pong");
        assertThat(receiveText(pair.atClient())).isEqualTo("pong");
    }
}
