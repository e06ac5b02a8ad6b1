package dev.scenewire.netty.internal.accept;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.RawQuic;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HandshakeFloodTest extends SocketTest {
    private static final int CAPACITY = 16;

    private List<String> logged;

    @BeforeEach
    void readTheLog() {
        logged = logOf(PendingHandshakes.class);
    }

    @Test
    void halfOpenTlsSocketsAreClosedOldestFirstAndAPlayerStillJoins() throws IOException {
        Endpoint host = listen(Scheme.WSS);
        List<RawPeer> flood = new ArrayList<>();

        for (int i = 0; i < 4 * CAPACITY; i++) {
            flood.add(dial(host));
        }

        for (RawPeer evicted : flood.subList(0, 3 * CAPACITY)) {
            evicted.readEnd();
        }
        assertThat(host.poll()).isNull();
        join(host);
        assertThat(logged.get(0)).contains("127.0.0.1:" + flood.get(0).localPort(), "FULL", "16 unfinished");
        assertThat(logged).hasSizeLessThan(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"WSS", "QUIC"})
    void clientWithoutThePinIsExplainedInTheLog(Scheme scheme) {
        connect(listen(scheme).address().split("#")[0]);

        await(() -> !logged.isEmpty());
        assertThat(logged)
                .singleElement()
                .asString()
                .contains("the client did not accept the certificate", "#sha256= pin");
    }

    @Test
    void plainTextOnATlsPortIsRefusedAndNotRepeatedInTheLog() throws IOException {
        Endpoint host = listen(Scheme.WSS);

        dial(host).write(RawPeer.UPGRADE.getBytes(UTF_8));

        await(() -> !logged.isEmpty());
        assertThat(logged.get(0)).endsWith("the other side does not speak TLS. Have it join with wss://");
        assertThat(host.poll()).isNull();
    }

    @Test
    void sendersThatHearNothingSoonGetOnlyRetriesAndAPlayerStillJoins() throws IOException {
        Endpoint host = listen(Scheme.QUIC);
        AtomicInteger retries = new AtomicInteger();
        // What a forged address is to the host.
        RawQuic deaf = closeLater(new RawQuic(host.address(), "scenewire", packet -> {
            retries.addAndGet(RawQuic.isRetry(packet) ? 1 : 0);
            return false;
        }));

        for (int i = 0; i < 4 * CAPACITY; i++) {
            deaf.connect();
        }

        await(() -> retries.get() >= 4 * CAPACITY - CAPACITY / 2);
        assertThat(logged).noneMatch(line -> line.contains("FULL"));
        assertThat(host.poll()).isNull();
        join(host);
    }

    @Test
    void provenAddressThatNeverFinishesLosesItsOldestHandshakesAndAPlayerStillJoins() throws IOException {
        Endpoint host = listen(Scheme.QUIC);
        AtomicInteger retries = new AtomicInteger();
        RawQuic staller = closeLater(new RawQuic(
                host.address(), "scenewire", packet -> RawQuic.isRetry(packet) && retries.incrementAndGet() > 0));

        for (int i = 0; i < 4 * CAPACITY; i++) {
            staller.connect();
        }

        await(() -> retries.get() >= 4 * CAPACITY - CAPACITY / 2 && !logged.isEmpty());
        assertThat(logged.get(0)).contains("FULL", "16 unfinished");
        assertThat(host.poll()).isNull();
        join(host);
    }

    @Test
    void nonsensePacketsDisturbNobodyAndShortOnesGetNoAnswer() throws IOException {
        Pair honest = pair(Scheme.QUIC);
        InetSocketAddress host = Address.parse(honest.host().address()).resolve();
        DatagramSocket socket = closeLater(new DatagramSocket(0, InetAddress.getLoopbackAddress()));
        socket.setSoTimeout((int) PATIENCE.toMillis());
        // An unknown version is answered with a list of the known ones, and the sender's id from byte 6 on.
        socket.send(new DatagramPacket(initial(0x0A0A0A0A, (byte) 1, 1_199), 1_199, host));
        socket.send(new DatagramPacket(initial(0x0A0A0A0A, (byte) 2, 1_200), 1_200, host));
        DatagramPacket answer = new DatagramPacket(new byte[1_500], 1_500);
        socket.receive(answer);
        assertThat(answer.getData()[6]).isEqualTo((byte) 2);

        Random random = new Random(5);
        for (int i = 0; i < 600; i++) {
            byte[] noise = new byte[i % 2 == 0 ? random.nextInt(1_400) : 1_200];
            random.nextBytes(noise);
            if (i % 2 == 1) {
                // Version 1 and an id of 8 bytes, so that it gets as far as its token or its decryption.
                ByteBuffer.wrap(noise).put((byte) 0xC0).putInt(1).put((byte) 8).put(14, (byte) 0);
                noise[15] = (byte) (i % 4 == 1 ? 0 : random.nextInt(64));
            }
            socket.send(new DatagramPacket(noise, noise.length, host));
        }

        send(honest.atClient(), "still here");
        assertThat(receiveText(honest.atHost())).isEqualTo("still here");
        assertThat(honest.host().poll()).isNull();
        join(honest.host());
    }

    @Test
    void busiestNetworkPaysForAFloodAndEveryHandshakeRunsOutOfTime() {
        EmbeddedChannel clock = new EmbeddedChannel();
        PendingHandshakes handshakes = new PendingHandshakes(clock.eventLoop(), CAPACITY);
        List<String> playersFate = new ArrayList<>();
        List<String> floodsFate = new ArrayList<>();

        handshakes.begin(new InetSocketAddress("2001:db8:0:1::1", 1), playersFate::add);
        for (int i = 0; i < 100; i++) {
            handshakes.begin(new InetSocketAddress("2001:db8:0:2::" + i, 1), floodsFate::add);
        }

        assertThat(playersFate).isEmpty();
        assertThat(floodsFate).hasSize(101 - CAPACITY);
        clock.advanceTimeBy(PendingHandshakes.TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
        clock.runScheduledPendingTasks();
        assertThat(playersFate).containsExactly("the handshake took more than 10 s");
        assertThat(floodsFate).hasSize(100);
        assertThat(handshakes.allowsUnproven()).isTrue();
    }

    @Test
    void eachNetworkHasARateOfItsOwnThatForgedAddressesCannotUseUp() {
        EmbeddedChannel clock = new EmbeddedChannel();
        clock.freezeTime();
        PendingHandshakes handshakes = new PendingHandshakes(clock.eventLoop(), 300);
        InetSocketAddress flooder = new InetSocketAddress("127.0.0.2", 1);

        assertThat(timesAllowed(handshakes::allowsUnproven)).isEqualTo(300);
        assertThat(timesAllowed(() -> handshakes.allows(flooder))).isEqualTo(300);
        assertThat(handshakes.allows(new InetSocketAddress("127.0.0.3", 1))).isTrue();
        clock.advanceTimeBy(1, TimeUnit.SECONDS);
        assertThat(timesAllowed(() -> handshakes.allows(flooder))).isEqualTo(50);
        assertThat(logged.get(0)).contains("127.0.0.2:1", "FLOOD", "more than 50 a second");
    }

    @Test
    void floodThatLastsADayIsLoggedInAFewLines() {
        EmbeddedChannel clock = new EmbeddedChannel();
        clock.freezeTime();
        PendingHandshakes handshakes = new PendingHandshakes(clock.eventLoop(), CAPACITY);

        for (int i = 0; i < 8_640; i++) {
            handshakes
                    .begin(new InetSocketAddress("127.0.0.2", 1), reason -> {})
                    .failed("nonsense");
            clock.advanceTimeBy(10, TimeUnit.SECONDS);
        }

        assertThat(logged)
                .hasSize(20)
                .last()
                .asString()
                .containsPattern(" 307[12] more were refused since the last such line$");
    }

    private static long timesAllowed(BooleanSupplier attempt) {
        return IntStream.range(0, 1_000).filter(i -> attempt.getAsBoolean()).count();
    }

    private static byte[] initial(int version, byte senderId, int length) {
        return ByteBuffer.allocate(length)
                .put((byte) 0xC0)
                .putInt(version)
                .put(new byte[] {1, 9, 1, senderId})
                .array();
    }
}
