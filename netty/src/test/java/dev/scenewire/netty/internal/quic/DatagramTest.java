package dev.scenewire.netty.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.UdpProxy;
import dev.scenewire.netty.UdpProxy.Towards;
import dev.scenewire.netty.internal.address.Scheme;
import dev.scenewire.netty.internal.queue.DatagramQueue;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatagramTest extends SocketTest {
    @Test
    void datagramsUpToTheLimitGoBothWaysAndAreCopied() {
        Pair pair = pair(Scheme.QUIC);

        for (Connection from : List.of(pair.atClient(), pair.atHost())) {
            Connection to = from == pair.atHost() ? pair.atClient() : pair.atHost();
            int limit = from.maxDatagramBytes();
            byte[] bytes = new byte[limit + 1];
            new Random(1).nextBytes(bytes);
            ByteBuffer expected = ByteBuffer.wrap(bytes.clone(), 1, limit);

            from.sendDatagram(bytes, 1, limit);
            Arrays.fill(bytes, (byte) 0);

            assertThat(limit).isBetween(1_100, 1_200);
            assertThat(next(to::receiveDatagram)).isEqualTo(expected);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> from.sendDatagram(bytes, 0, limit + 1))
                    .withMessageContaining((limit + 1) + " bytes is over the limit of " + limit);
        }
    }

    @Test
    void datagramsBeforeTheHandshakeAndAfterTheEndAreDropped() throws IOException {
        UdpProxy proxy = closeLater(new UdpProxy(listen(Scheme.QUIC).address()));
        proxy.rule = (towards, packet) -> List.of();
        Connection connecting = connect(proxy.address()).poll();
        Pair ended = pair(Scheme.QUIC);
        ended.host().close();

        for (Connection connection : List.of(connecting, ended.atHost(), ended.atClient())) {
            send(connection, 1, 100);

            assertThat(connection.receiveDatagram()).isNull();
            assertThat(connection.queuedBytes()).isZero();
        }
        assertThat(connecting.maxDatagramBytes()).isZero();
    }

    @Test
    void unreadDatagramsTakeBoundedMemoryAndTheNewestStay() {
        Pair pair = pair(Scheme.QUIC);

        for (int i = 0; i < 500; i++) {
            send(pair.atClient(), i, 1_000);
            if (i % 5 == 0) {
                exchangeMessages(pair);
            }
        }
        exchangeMessages(pair);

        List<Integer> kept = drain(pair.atHost());
        assertThat(kept).hasSizeBetween(100, DatagramQueue.BOUND / 1_000).allMatch(number -> number > 100);
    }

    @Test
    void datagramsForADeadLineAreDroppedAndTheConnectionOutlivesIt() throws IOException {
        Endpoint host = listen(Scheme.QUIC);
        UdpProxy proxy = closeLater(new UdpProxy(host.address()));
        Pair pair = join(host, proxy);
        AtomicInteger lost = new AtomicInteger();
        proxy.rule = (towards, packet) -> {
            lost.incrementAndGet();
            return List.of();
        };

        for (int i = 0; i < 20_000; i++) {
            send(pair.atHost(), i, 1_000);
        }
        await(() -> lost.get() > 5);
        proxy.rule = (towards, packet) -> List.of(packet);

        exchangeMessages(pair);
        assertThat(drain(pair.atClient())).hasSizeLessThan(200);
    }

    @Test
    void smallDatagramsOfOneTickSharePackets() throws IOException {
        Endpoint host = listen(Scheme.QUIC);
        UdpProxy proxy = closeLater(new UdpProxy(host.address()));
        Pair pair = join(host, proxy);
        AtomicInteger packets = new AtomicInteger();
        proxy.rule = (towards, packet) -> {
            packets.addAndGet(towards == Towards.CLIENT ? 1 : 0);
            return List.of(packet);
        };

        for (int tick = 0; tick < 20; tick++) {
            for (int i = 0; i < 20; i++) {
                send(pair.atHost(), i, 20);
            }
            for (int i = 0; i < 20; i++) {
                next(pair.atClient()::receiveDatagram);
            }
        }

        assertThat(packets.get()).isLessThan(400 / 4);
    }

    @Test
    void repeatedReorderedAndDamagedPacketsDeliverNothingTwiceOrWrong() throws IOException {
        Endpoint host = listen(Scheme.QUIC);
        UdpProxy proxy = closeLater(new UdpProxy(host.address()));
        Random random = new Random(3);
        Map<Towards, List<byte[]>> past = new EnumMap<>(Towards.class);
        proxy.rule = (towards, packet) -> {
            List<byte[]> seen = past.computeIfAbsent(towards, key -> new ArrayList<>());
            seen.add(packet);
            // A damaged first packet can spoil a handshake, which has no keys yet to tell.
            if (packet[0] < 0) {
                return List.of(packet, packet);
            }
            byte[] damaged = packet.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            List<byte[]> out = new ArrayList<>(List.of(damaged, Arrays.copyOf(packet, random.nextInt(packet.length))));
            out.add(seen.get(random.nextInt(seen.size())));
            out.add(seen.get(Math.max(0, seen.size() - 2)));
            // One in five comes only after the next.
            if (random.nextInt(5) > 0) {
                out.addAll(List.of(packet, packet));
            }
            Collections.shuffle(out, random);
            return out;
        };
        Pair pair = join(host, proxy);

        for (int i = 0; i < 40; i++) {
            send(pair.atClient(), i, 700);
            send(pair.atHost(), i, 700);
            exchangeMessages(pair);
        }

        for (Connection connection : List.of(pair.atClient(), pair.atHost())) {
            assertThat(drain(connection)).hasSizeGreaterThan(20).doesNotHaveDuplicates();
            assertThat(connection.receive()).isNull();
            assertThat(connection.ended()).isNull();
        }
        assertThat(host.poll()).isNull();
        proxy.rule = (towards, packet) -> List.of(packet);
    }

    private static void exchangeMessages(Pair pair) {
        send(pair.atClient(), "there");
        assertThat(receiveText(pair.atHost())).isEqualTo("there");
        send(pair.atHost(), "back");
        assertThat(receiveText(pair.atClient())).isEqualTo("back");
    }

    private static void send(Connection connection, int number, int size) {
        connection.sendDatagram(ByteBuffer.allocate(size).putInt(number).array(), 0, size);
    }

    /** The numbers of the datagrams that wait, each of which must be whole. */
    private static List<Integer> drain(Connection connection) {
        return Stream.generate(connection::receiveDatagram)
                .takeWhile(datagram -> datagram != null)
                .map(datagram -> {
                    int number = datagram.getInt();
                    assertThat(datagram).isEqualTo(ByteBuffer.allocate(datagram.remaining()));
                    return number;
                })
                .toList();
    }
}
