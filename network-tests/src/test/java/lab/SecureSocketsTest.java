package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game over the encrypted transports, on a perfect line and a bad one. */
class SecureSocketsTest {
    private static final WorldSettings STRICT = WorldSettings.defaults().withRethrow(true);
    private static final NetworkSettings PATIENT =
            NetworkSettings.defaults().withHandshakeSeconds(60).withIdleSeconds(60);
    private static final int HEROES = 500;

    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private LabRoot host;
    private LabRoot ann;

    @AfterEach
    void closeAll() throws Exception {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"quic", "wss"})
    void hostsAddressIsAllThatAPlayerNeedsAndTheGoodbyeArrives(String scheme) {
        join(host(scheme));
        assertAnnPlays(7);

        host.world().close();

        assertThat(annsEnd().reason()).isEqualTo(Disconnect.Reason.HOST_CLOSED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quic", "wss"})
    void addressWithoutItsPinIsUntrusted(String scheme) {
        join(host(scheme).replaceAll("#.*", ""));

        assertThat(annsEnd().toString()).startsWith("UNTRUSTED").contains("unknown issuer", "pin");
        assertThat(host.world().network().players()).isEmpty();
    }

    @Test
    void gameGoesOnOverABadLineAndThroughACut() {
        LossyRelay relay = new LossyRelay(host("quic"), 1, LossyRelay.Line.BAD);
        open.addLast(relay);
        join(relay.address());
        assertAnnPlays(7);

        relay.cut();
        long lostBefore = relay.lostPackets();
        ann.hero().count("8");
        tickUntil(() -> relay.lostPackets() > lostBefore + 3);
        relay.mend();

        tickUntil(() -> ann.hero().health == 8);
        relay.setLine(LossyRelay.Line.PERFECT);
    }

    private String host(String scheme) {
        host = LabRoot.host(NettyTransport.of(scheme + "://:0"), PATIENT, STRICT);
        open.push(host.world());
        IntStream.range(0, HEROES)
                .forEach(i -> host.world().network().spawn(host.createHero(null).object()));
        return host.world().network().address();
    }

    private void join(String address) {
        ann = LabRoot.join(NettyTransport.of(address), PATIENT.withPlayerName("Ann"), STRICT);
        open.push(ann.world());
    }

    private void assertAnnPlays(int health) {
        tickUntil(() -> ann.world().network().isConnected());
        ann.hero().count("" + health);
        tickUntil(() -> ann.hero().health == health);
        assertThat(SessionTest.spawnedOn(ann)).hasSize(HEROES);
    }

    private Disconnect annsEnd() {
        tickUntil(() -> ann.world().network().disconnect() != null);
        return ann.world().network().disconnect();
    }

    private void tickUntil(BooleanSupplier done) {
        for (int ticks = 0; !done.getAsBoolean(); ticks++) {
            assertThat(ticks).as("ticks").isLessThan(6000);
            assertThat(ann.world().network().disconnect()).isNull();
            if (!host.world().isClosed()) {
                host.world().tick(0.01f);
            }
            ann.world().tick(0.01f);
            LockSupport.parkNanos(10_000_000);
        }
    }
}
