package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.FixedRateLoop;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The host's limits again, over real sockets, where the operating system's buffers and the I/O threads join in. */
class SocketsTest {
    private static final WorldSettings STRICT = WorldSettings.defaults().withRethrow(true);
    private static final NetworkSettings DEFAULTS = NetworkSettings.defaults();

    private final List<AutoCloseable> open = new ArrayList<>();
    private final List<String> hostsDiary = new ArrayList<>();
    private NettyTransport transport;
    private LabRoot host;
    private LabRoot ann;

    private void start(String scheme) {
        host = LabRoot.host(NettyTransport.of(scheme + "://:0"), DEFAULTS.withMaxQueuedBytes(1 << 20), STRICT);
        IntStream.range(0, 2000)
                .forEach(i -> host.world().network().spawn(host.createHero(null).object()));
        transport = NettyTransport.of(host.world().network().address());
        ann = LabRoot.join(transport, DEFAULTS.withPlayerName("Ann"), STRICT);
        open.addAll(List.of(ann.world(), host.world()));
        tickUntil(() -> ann.world().network().isConnected());
    }

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable each : open) {
            each.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws"})
    void floodOversizeAndNonsenseAreEachToldWhyAndCostOthersNothing(String scheme) {
        start(scheme);
        RawClient flooder = connect("Flooder");
        RawClient giant = connect("Giant");
        RawClient babbler = connect("Babbler");
        IntStream.range(0, 20_000)
                .forEach(i -> flooder.send(flooder.data().record(RawClient.CALL, Bytes.of(Ids.HERO, Ids.SAY, 0))));
        giant.send(new Bytes().raw(new byte[1 << 20]));
        babbler.send(new Bytes().text("nonsense"));
        tickUntil(() -> Stream.of(flooder, giant, babbler)
                        .map(RawClient::read)
                        .filter(Objects::nonNull)
                        .count()
                == 3);

        assertThat(flooder.farewell).startsWith("FLOOD");
        assertThat(giant.farewell).startsWith("TOO_LARGE");
        assertThat(babbler.farewell).startsWith("MALFORMED");
        assertAnnStillPlays();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws"})
    void clientThatStopsReadingNeverBlocksTheTick(String scheme) {
        start(scheme);
        RawClient deaf = connect("Deaf");
        tickUntil(() -> {
            deaf.send(deaf.data());
            // Ann sets the pace, so only the deaf one falls behind.
            if (host.samples().text.equals(ann.samples().text)) {
                host.samples().text = "x".repeat(200_000) + host.world().time();
            }
            return hostsDiary.stream().anyMatch(line -> line.startsWith("left Deaf NOT_READING"));
        });

        assertAnnStillPlays();
    }

    @Test
    void silentAndTruncatedConnectionsAreClosed() throws IOException {
        start("tcp");
        URI address = URI.create(host.world().network().address());
        try (Socket silent = new Socket(address.getHost(), address.getPort());
                Socket cutShort = new Socket(address.getHost(), address.getPort())) {
            cutShort.getOutputStream().write(new byte[] {100, 1, 2});
            cutShort.shutdownOutput();
            InputStream toSilent = new BufferedInputStream(silent.getInputStream());
            InputStream toCutShort = new BufferedInputStream(cutShort.getInputStream());
            tickUntil(() -> hasAnswer(toSilent) && hasAnswer(toCutShort));

            assertThat(new String(toSilent.readAllBytes(), StandardCharsets.UTF_8))
                    .contains("no hello in 5.0 s");
            assertThat(toCutShort.readAllBytes()[2]).isEqualTo((byte) Disconnect.Reason.CONNECTION_LOST.ordinal());
        }
        assertAnnStillPlays();
    }

    @Test
    void hitchInTheHostsLoopIsNoFloodOfItsClients() {
        start("tcp");
        // The host's thread is busy for three seconds, in which Ann makes calls at half the limit.
        host.world()
                .post(() -> IntStream.range(0, 300).forEach(i -> {
                    ann.hero().count("" + i);
                    ann.world().tick(0.01f);
                    LockSupport.parkNanos(10_000_000);
                }));
        new Runnable() {
            @Override
            public void run() {
                ann.world().tick(1f / 60);
                if (host.hero().health != 299 && host.world().time() < 30) {
                    host.world().schedule(0, this);
                } else {
                    closeHost();
                }
            }
        }.run();
        FixedRateLoop.run(host.world());

        assertThat(hostsDiary).anyMatch(line -> line.endsWith(">299")).noneMatch(line -> line.startsWith("left"));
    }

    private void closeHost() {
        hostsDiary.addAll(host.diary().take());
        host.world().close();
    }

    /** Steps over heartbeats. */
    private static boolean hasAnswer(InputStream in) {
        try {
            while (in.available() >= 2) {
                in.mark(2);
                if (in.read() != 0x80 || in.read() != 0) {
                    in.reset();
                    return true;
                }
            }
            return false;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private RawClient connect(String name) {
        RawClient client = new RawClient(transport);
        open.add(0, client.connection::close);
        client.send(RawClient.hello(name, ""));
        tickUntil(() -> hostsDiary.contains("joined " + name));
        return client;
    }

    private void assertAnnStillPlays() {
        ann.hero().count("7");
        tickUntil(
                () -> ann.hero().health == 7 && ann.world().network().players().size() == 1);
        assertThat(SessionTest.spawnedOn(ann)).hasSize(2000);
    }

    /** Game time runs at most three times as fast as the clock, so that no timeout depends on a quick machine. */
    private void tickUntil(BooleanSupplier done) {
        for (int ticks = 0; !done.getAsBoolean(); ticks++) {
            assertThat(ticks)
                    .as(
                            "ticks; the host saw %s",
                            hostsDiary.stream()
                                    .filter(line -> line.startsWith("left"))
                                    .toList())
                    .isLessThan(5000);
            host.world().tick(0.015f);
            ann.world().tick(0.015f);
            hostsDiary.addAll(host.diary().take());
            assertThat(ann.world().network().disconnect()).isNull();
            LockSupport.parkNanos(5_000_000);
        }
    }
}
