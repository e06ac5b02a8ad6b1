package dev.scenewire.server.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class RoutedConnectionTest {
    private final Echo delegate = new Echo();
    private final ConnectionCounts open = new ConnectionCounts();
    private final RoutedConnection connection =
            new RoutedConnection(delegate, new byte[] {1, 2}, new Greeting("a", false), open);

    @Test
    void helloComesBeforeLaterMessagesAndBeforeTheEnd() {
        delegate.end = new Disconnect(Disconnect.Reason.CONNECTION_LOST, "");
        delegate.send(new byte[] {3}, 0, 1);

        assertThat(connection.ended()).isNull();
        assertThat(connection.receive().array()).containsExactly(1, 2);
        assertThat(connection.receive().array()).containsExactly(3);
        assertThat(connection.ended()).isEqualTo(delegate.end);
    }

    @Test
    void datagramsPassThrough() {
        connection.sendDatagram(new byte[] {5, 6, 7, 8}, 1, 2);

        assertThat(connection.maxDatagramBytes()).isEqualTo(1200);
        assertThat(connection.receiveDatagram().array()).containsExactly(6, 7);
    }

    @Test
    void noMethodIsLeftToTheInterfacesDefault() {
        assertThat(RoutedConnection.class.getMethods()).noneMatch(Method::isDefault);
    }

    @Test
    void nothingOfTheWorldsFollowsTheServersGoodbye() {
        assertThat(open.from("echo")).isOne();
        connection.turnAway(DisconnectCauses.worldFailed());
        connection.send(new byte[] {9}, 0, 1);
        connection.sendDatagram(new byte[] {9}, 0, 1);
        connection.close();

        assertThat(delegate.messages).hasSize(1);
        assertThat(delegate.datagrams).isEmpty();
        assertThat(delegate.closes).isEqualTo(1);
        assertThat(open.from("echo")).isZero();
        assertThat(open.total()).isZero();
    }

    /** Receives what it is sent. */
    private static final class Echo implements Transport.Connection {
        final Queue<ByteBuffer> messages = new ArrayDeque<>();
        final Queue<ByteBuffer> datagrams = new ArrayDeque<>();
        Disconnect end;
        int closes;

        @Override
        public ByteBuffer receive() {
            return messages.poll();
        }

        @Override
        public void send(byte[] bytes, int offset, int length) {
            messages.add(ByteBuffer.wrap(Arrays.copyOfRange(bytes, offset, offset + length)));
        }

        @Override
        public int maxDatagramBytes() {
            return 1200;
        }

        @Override
        public void sendDatagram(byte[] bytes, int offset, int length) {
            datagrams.add(ByteBuffer.wrap(Arrays.copyOfRange(bytes, offset, offset + length)));
        }

        @Override
        public ByteBuffer receiveDatagram() {
            return datagrams.poll();
        }

        @Override
        public long queuedBytes() {
            return 0;
        }

        @Override
        public Disconnect ended() {
            return end;
        }

        @Override
        public String remoteAddress() {
            return "echo";
        }

        @Override
        public void close() {
            closes++;
        }
    }
}
