package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.LaggyTransport;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.netty.NettyTransport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Over loopback sockets. Times are checked only from below, which a busy machine cannot break. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LaggyTransportTest {
    private static final Transport.Limits LIMITS = new Transport.Limits(1 << 16, 4);
    private static final WorldSettings STRICT = WorldSettings.defaults().withRethrow(true);
    private static final double HOUR = 3600;

    private final List<AutoCloseable> open = new ArrayList<>();
    private Transport.Endpoint laggyEndpoint;
    private Connection laggy;
    private Connection plain;

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable each : open) {
            each.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"tcp,true", "tcp,false", "quic,true", "quic,false"})
    void eitherSideDelaysBothDirections(String scheme, boolean wrapHost) {
        connect(scheme, wrapHost, transport -> transport.withLatency(0.1));

        assertThat(secondsFor(() -> send(laggy, 1, 4), plain::receive)).isGreaterThanOrEqualTo(0.1);
        assertThat(secondsFor(() -> send(plain, 1, 4), laggy::receive)).isGreaterThanOrEqualTo(0.1);
        if (scheme.equals("quic")) {
            assertThat(secondsFor(() -> sendDatagram(laggy, 1), plain::receiveDatagram))
                    .isGreaterThanOrEqualTo(0.1);
            assertThat(secondsFor(() -> sendDatagram(plain, 1), laggy::receiveDatagram))
                    .isGreaterThanOrEqualTo(0.1);
        }
    }

    @ParameterizedTest
    @CsvSource({"tcp,true", "quic,false"})
    void lostMessageIsLateAndHoldsUpThoseBehindIt(String scheme, boolean outwards) {
        connect(scheme, false, transport -> transport.withJitter(0.01).withLoss(0.1));
        Connection receiver = outwards ? plain : laggy;
        List<Integer> received = new ArrayList<>();
        long start = System.nanoTime();

        IntStream.range(0, 300).forEach(i -> send(outwards ? laggy : plain, i, 4));
        pollUntil(() -> drain(receiver::receive, received) == 300);

        assertThat(received).isEqualTo(upTo(300));
        assertThat(secondsSince(start)).isGreaterThanOrEqualTo(0.2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void datagramsAreLostAndReordered(boolean outwards) {
        connect("quic", false, transport -> transport.withJitter(0.05).withLoss(0.5));
        Connection receiver = outwards ? plain : laggy;
        List<Integer> received = new ArrayList<>();
        int[] sent = {0};

        pollUntil(() -> {
            sendDatagram(outwards ? laggy : plain, sent[0]++);
            return drain(receiver::receiveDatagram, received) >= 400;
        });

        List<Integer> sorted = received.stream().sorted().toList();
        assertThat(received).doesNotHaveDuplicates().isNotEqualTo(sorted);
        // The first 200 are long past the jitter, so those that are missing among them were lost.
        assertThat(sorted.get(200)).isGreaterThan(300);
    }

    @Test
    void datagramThatCannotBeSentThrowsAtItsSender() {
        connect("quic", false, transport -> transport.withLatency(HOUR));
        int tooLong = laggy.maxDatagramBytes() + 1;
        assertThatIllegalArgumentException().isThrownBy(() -> laggy.sendDatagram(new byte[tooLong], 0, tooLong));

        connect("tcp", false, transport -> transport.withLatency(HOUR));
        assertThatThrownBy(() -> sendDatagram(laggy, 1)).isInstanceOf(UnsupportedOperationException.class);
    }

    @ParameterizedTest
    @CsvSource({"tcp,true", "tcp,false", "quic,true", "quic,false"})
    void heldMessagesCountAsQueuedAndLeaveAtAClose(String scheme, boolean wholeEndpoint) {
        connect(scheme, false, transport -> transport.withLatency(HOUR));
        pollUntil(() -> laggy.queuedBytes() == 0);
        IntStream.range(0, 10).forEach(i -> send(laggy, i, 100));
        assertThat(laggy.queuedBytes()).isEqualTo(1000);

        if (wholeEndpoint) {
            laggyEndpoint.close();
        } else {
            laggy.close();
        }

        assertThat(receiveToTheEnd(plain)).isEqualTo(upTo(10));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "quic"})
    void endComesAfterTheLastHeldMessage(String scheme) {
        connect(scheme, true, transport -> transport.withLatency(0.3));
        IntStream.range(0, 10).forEach(i -> send(plain, i, 4));

        plain.close();

        assertThat(receiveToTheEnd(laggy)).isEqualTo(upTo(10));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void holdsAtMostAMegabyteInEachDirection(boolean outwards) {
        connect("tcp", false, transport -> transport.withLatency(HOUR));
        Connection receiver = outwards ? plain : laggy;
        List<Integer> received = new ArrayList<>();

        IntStream.range(0, 100).forEach(i -> send(outwards ? laggy : plain, i, 50_000));
        pollUntil(() -> drain(receiver::receive, received) >= 80);

        assertThat(received).isEqualTo(upTo(80));
    }

    @ParameterizedTest
    @CsvSource({"tcp,true", "tcp,false", "quic,true", "quic,false"})
    void worldsPlayThroughItAndHearTheLastCallAndTheGoodbye(String scheme, boolean wrapHost) {
        UnaryOperator<Transport> lag = transport ->
                LaggyTransport.of(transport).withLatency(0.06).withJitter(0.01).withLoss(0.02);
        Transport listening = NettyTransport.of(scheme + "://:0");
        LabRoot host = LabRoot.host(wrapHost ? lag.apply(listening) : listening, NetworkSettings.defaults(), STRICT);
        Transport joining = NettyTransport.of(host.world().network().address());
        LabRoot ann = LabRoot.join(
                wrapHost ? joining : lag.apply(joining),
                NetworkSettings.defaults().withPlayerName("Ann"),
                STRICT);
        open.addAll(List.of(ann.world(), host.world()));
        tickUntil(() -> ann.world().network().isConnected(), host, ann);

        long start = System.nanoTime();
        ann.hero().count("7");
        tickUntil(() -> ann.hero().health == 7, host, ann);
        assertThat(secondsSince(start)).isGreaterThanOrEqualTo(0.12);

        if (wrapHost) {
            host.hero().cheer("last");
            host.world().close();
            tickUntil(() -> ann.world().network().disconnect() != null, ann);
            assertThat(ann.world().network().disconnect().reason()).isEqualTo(Disconnect.Reason.HOST_CLOSED);
            assertThat(ann.diary().take()).anyMatch(line -> line.contains("cheer last"));
        } else {
            ann.hero().say("last");
            ann.world().close();
            tickUntil(() -> host.world().network().players().isEmpty(), host);
            assertThat(host.diary().take()).contains("left Ann LEFT").anyMatch(line -> line.contains("say last"));
        }
    }

    @Test
    void isAsConfidentialAsWhatItWraps() {
        assertThat(LaggyTransport.of(NettyTransport.of("tcp://:7777")).isConfidential())
                .isTrue();
        assertThat(LaggyTransport.of(new Unencrypted()).isConfidential()).isFalse();
    }

    @Test
    void refusesValuesOutOfRange() {
        LaggyTransport transport = LaggyTransport.of(NettyTransport.of("tcp://:0"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> transport.withLatency(-1))
                .withMessage("The latency is -1.0; it must be finite and at least 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> transport.withJitter(Double.NaN))
                .withMessage("The jitter is NaN; it must be finite and at least 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> transport.withLoss(2))
                .withMessage("The loss is 2.0; it must be from 0 to below 1");
    }

    private static final class Unencrypted implements Transport {
        @Override
        public Endpoint listen(Limits limits) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Endpoint connect(Limits limits) {
            throw new UnsupportedOperationException();
        }
    }

    /** A wrapped client's first message leaves without a poll, or this would not end. */
    private void connect(String scheme, boolean wrapHost, UnaryOperator<LaggyTransport> lag) {
        Transport listening = NettyTransport.of(scheme + "://:0");
        Transport.Endpoint host = (wrapHost ? lag.apply(LaggyTransport.of(listening)) : listening).listen(LIMITS);
        Transport joining = NettyTransport.of(host.address());
        Transport.Endpoint client = (wrapHost ? joining : lag.apply(LaggyTransport.of(joining))).connect(LIMITS);
        open.addAll(List.of(client, host));
        Connection dialled = client.poll();
        send(dialled, 0, 4);
        Connection accepted = await(host::poll);
        await(accepted::receive);
        laggyEndpoint = wrapHost ? host : client;
        laggy = wrapHost ? accepted : dialled;
        plain = wrapHost ? dialled : accepted;
    }

    private double secondsFor(Runnable sending, Supplier<ByteBuffer> receiving) {
        long start = System.nanoTime();
        sending.run();
        pollUntil(() -> receiving.get() != null);
        return secondsSince(start);
    }

    private List<Integer> receiveToTheEnd(Connection connection) {
        List<Integer> received = new ArrayList<>();
        pollUntil(() -> {
            drain(connection::receive, received);
            return connection.ended() != null;
        });
        return received;
    }

    private void pollUntil(BooleanSupplier done) {
        await(() -> {
            laggy.queuedBytes();
            return done.getAsBoolean() ? true : null;
        });
    }

    private static void tickUntil(BooleanSupplier done, LabRoot... roots) {
        await(() -> {
            for (LabRoot root : roots) {
                root.world().tick(0.002f);
            }
            return done.getAsBoolean() ? true : null;
        });
    }

    private static <T> T await(Supplier<T> source) {
        T value = source.get();
        while (value == null) {
            assertThat(Thread.interrupted()).as("timed out").isFalse();
            LockSupport.parkNanos(1_000_000);
            value = source.get();
        }
        return value;
    }

    /** Adds the numbers that have arrived, and returns how many there are in all. */
    private static int drain(Supplier<ByteBuffer> source, List<Integer> received) {
        for (ByteBuffer next = source.get(); next != null; next = source.get()) {
            received.add(next.getInt());
        }
        return received.size();
    }

    private static void send(Connection connection, int number, int size) {
        connection.send(ByteBuffer.allocate(size).putInt(number).array(), 0, size);
    }

    private static void sendDatagram(Connection connection, int number) {
        connection.sendDatagram(ByteBuffer.allocate(4).putInt(number).array(), 0, 4);
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
