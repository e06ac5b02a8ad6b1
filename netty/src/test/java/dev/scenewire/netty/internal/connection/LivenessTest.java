package dev.scenewire.netty.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.scenewire.net.Transport.Connection;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Heartbeats, and what counts as the other side's silence. */
class LivenessTest extends SocketTest {
    private static final double INTERVAL = 0.02;
    private static final byte[] HEARTBEAT = {(byte) 0x80, 0};

    @ParameterizedTest
    @EnumSource
    void heartbeatsEndASilenceWithNoWorldAtEitherEndAndAreNoMessages(Scheme scheme) {
        Pair pair = pair(scheme);
        await(() -> pair.atHost().silentSeconds() > 0.2 && pair.atClient().silentSeconds() > 0.2);

        pair.atHost().sendHeartbeats(INTERVAL);
        await(() -> pair.atClient().silentSeconds() == 0);
        pair.atClient().sendHeartbeats(INTERVAL);
        await(() -> pair.atHost().silentSeconds() == 0);

        send(pair.atHost(), "");
        send(pair.atClient(), "next");
        assertThat(receiveText(pair.atClient())).isEmpty();
        assertThat(receiveText(pair.atHost())).isEqualTo("next");
        assertThat(pair.atClient().receive()).isNull();
    }

    @Test
    void heartbeatsGoOnUntilALaterCallReplacesTheInterval() throws IOException {
        Raw raw = rawClient(Scheme.TCP);
        raw.connection().sendHeartbeats(600);
        await(() -> raw.connection().silentSeconds() > 0.2);
        assertThat(raw.peer().hasInput()).isFalse();

        raw.connection().sendHeartbeats(INTERVAL);

        for (int i = 0; i < 10; i++) {
            assertThat(raw.peer().readBytes(2)).isEqualTo(HEARTBEAT);
        }
        assertThatIllegalArgumentException().isThrownBy(() -> raw.connection().sendHeartbeats(Double.NaN));
    }

    @Test
    void heartbeatWaitsAWholeIntervalAfterAMessage() throws IOException {
        Raw raw = rawClient(Scheme.TCP);
        await(() -> raw.connection().silentSeconds() > 0.3);
        long start = System.nanoTime();
        send(raw.connection(), "news");

        raw.connection().sendHeartbeats(0.3);

        assertThat(raw.peer().readText()).isEqualTo("news");
        assertThat(raw.peer().readBytes(2)).isEqualTo(HEARTBEAT);
        assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(300_000_000);
    }

    @ParameterizedTest
    @EnumSource
    void heartbeatsNeverCutIntoMessages(Scheme scheme) {
        Pair pair = pair(scheme);
        pair.atHost().sendHeartbeats(0.001);
        Random random = new Random(1);

        for (int i = 0; i < 200; i++) {
            byte[] message = new byte[random.nextInt(1 << random.nextInt(17))];
            random.nextBytes(message);
            send(pair.atHost(), message);
            assertThat(receive(pair.atClient())).isEqualTo(message);
            LockSupport.parkNanos(random.nextInt(2_000_000));
        }
    }

    @Test
    void browserThatOnlyListensIsPingedWhileMessagesFlowToIt() throws IOException {
        Raw raw = rawClient(Scheme.WS);
        send(raw.connection(), "state");
        raw.connection().sendHeartbeats(0.3);

        do {
            send(raw.connection(), "state");
            LockSupport.parkNanos(1_000_000);
        } while (raw.peer().readFrame().opcode() != RawPeer.PING);
        raw.peer().write(raw.peer().frame(RawPeer.FINAL | RawPeer.PONG, new byte[0]));

        await(() -> raw.connection().silentSeconds() == 0);
        assertThat(raw.connection().receive()).isNull();
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void partOfAMessageIsHeard(Scheme scheme) throws IOException {
        Raw raw = rawClient(scheme);
        await(() -> raw.connection().silentSeconds() > 0.1);

        raw.peer().write(raw.peer().header(MAX_MESSAGE));

        await(() -> write(raw.peer(), new byte[1]) && raw.connection().silentSeconds() == 0);
        assertThat(raw.connection().receive()).isNull();
    }

    @Test
    void datagramIsHeard() {
        Pair pair = pair(Scheme.QUIC);
        await(() -> pair.atHost().silentSeconds() > 0.1);

        await(() -> {
            pair.atClient().sendDatagram(new byte[1], 0, 1);
            return pair.atHost().silentSeconds() == 0;
        });
    }

    @Test
    void whatTheTickingThreadReadsIsHeard() throws IOException {
        Raw raw = rawClient(Scheme.TCP);
        Link link = linkOf(raw.connection());
        await(() -> write(raw.peer(), raw.peer().message("busy"))
                && receive(raw.connection()).length > 0
                && !link.isListening());

        link.idleTimer.step(0);
        link.idleTimer.step(TimeUnit.HOURS.toNanos(1));
        raw.peer().write(raw.peer().message("busy"));
        receive(raw.connection());

        assertThat(raw.connection().silentSeconds()).isLessThan(600);
    }

    @ParameterizedTest
    @EnumSource
    void stallOfTheIoThreadIsNoSilence(Scheme scheme) {
        Connection connection = pair(scheme).atHost();
        IoThread io = linkOf(connection).io;
        await(() -> connection.silentSeconds() > 0);
        CompletableFuture<Double> counted = new CompletableFuture<>();

        io.execute(() -> {
            double before = connection.silentSeconds();
            long start = System.nanoTime();
            await(() -> System.nanoTime() - start > 700_000_000);
            // After the step that is overdue, and before any but the next.
            io.executeAfter(0, () -> counted.complete(connection.silentSeconds() - before));
        });

        assertThat(counted.join()).isBetween(0.1, 0.31);
    }

    @ParameterizedTest
    @EnumSource
    void backPressureIsNoSilenceUntilItEnds(Scheme scheme) throws InterruptedException {
        Pair pair = pair(scheme);
        useUpReadAhead(pair.atHost());
        for (int i = 0; i < 3; i++) {
            send(pair.atClient(), new byte[MAX_MESSAGE]);
        }
        await(linkOf(pair.atHost()).inbox::isFull);

        Thread.sleep(500);

        assertThat(pair.atHost().silentSeconds()).isZero();
        for (int i = 0; i < 3; i++) {
            receive(pair.atHost());
        }
        await(() -> pair.atHost().silentSeconds() > 0);
    }

    @ParameterizedTest
    @EnumSource
    void dialThatGetsNoAnswerIsSilentSinceItsStart(Scheme scheme) throws IOException {
        long start = System.nanoTime();
        Connection connection = scheme == Scheme.QUIC
                ? dialMuteUdpSocket()
                : silentHost(scheme, "").connection();
        connection.sendHeartbeats(INTERVAL);

        await(() -> connection.silentSeconds() > 0.3);

        assertThat(connection.silentSeconds()).isLessThanOrEqualTo((System.nanoTime() - start) / 1e9);
        assertThat(connection.ended()).isNull();
    }

    @Test
    void closedConnectionStaysSilent() throws IOException {
        Raw raw = rawClient(Scheme.TCP);
        raw.peer().write(raw.peer().message("unread"));
        raw.peer().close();
        await(linkOf(raw.connection()).idleTimer::isClosed);
        double before = raw.connection().silentSeconds();

        await(() -> raw.connection().silentSeconds() > before + 0.2);
    }

    private Connection dialMuteUdpSocket() throws IOException {
        DatagramSocket mute = closeLater(new DatagramSocket(0, InetAddress.getLoopbackAddress()));
        return connect("quic://:" + mute.getLocalPort()).poll();
    }

    private static boolean write(RawPeer peer, byte[] bytes) {
        try {
            peer.write(bytes);
            return true;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
