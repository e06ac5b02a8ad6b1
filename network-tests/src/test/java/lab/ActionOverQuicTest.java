package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.netty.NettyTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A fast game over real QUIC, through a relay that adds 150 ms, 30 ms of jitter and 10% loss each way. */
class ActionOverQuicTest {
    private static final WorldSettings STRICT = WorldSettings.defaults().withRethrow(true);
    private static final NetworkSettings PATIENT = NetworkSettings.defaults()
            .withHandshakeSeconds(60)
            .withIdleSeconds(60)
            .withResumeSeconds(120);

    /** Game time never runs ahead of real time, so a busy machine only makes the line look quicker. */
    private static final float FRAME = 1f / 60;

    private final List<LabRoot> roots = new ArrayList<>();
    private LossyRelay relay;
    private LabRoot host;

    @AfterEach
    void closeAll() throws Exception {
        relay.setLine(LossyRelay.Line.PERFECT);
        roots.forEach(root -> root.world().close());
        relay.close();
    }

    @Test
    void movementIsSmoothAndMonotonicAndEndsInAgreement() {
        host(PATIENT);
        LabRoot ann = join(PATIENT.withPlayerName("Ann"));
        LabRoot bob = join(PATIENT);
        playUntil(() -> isMeasured(ann) && isMeasured(bob));
        host.world().network().give(host.runner().object(), SessionTest.playerOn(host, ann));
        playUntil(ann.runner()::isOwner);

        Trace hosts = new Trace(5);
        Trace owners = new Trace(3);
        host.runner().speed = 5;
        ann.runner().pace = 3;
        for (int frame = 0; frame < 300; frame++) {
            frame();
            hosts.add(bob.runner().x, FRAME);
            owners.add(bob.runner().stride, FRAME);
        }
        host.runner().speed = 0;
        ann.runner().pace = 0;
        playUntil(() -> roots.stream()
                .allMatch(root -> root.runner().x == host.runner().x && root.runner().stride == ann.runner().stride));

        hosts.assertSmooth(4, 0.8);
        owners.assertSmooth(4, 0.8);
        assertThat(bob.runner().x).isCloseTo(25, within(0.01f));
        assertThat(bob.runner().stride).isCloseTo(15, within(0.01f));
        assertThat(bob.world().network().stats().lines().get(0).loss())
                .as("datagrams were lost")
                .isPositive();
    }

    @Test
    void clientCutMidMatchResumesWithItsHero() {
        host(PATIENT.withIdleSeconds(3));
        LabRoot ann = join(PATIENT.withIdleSeconds(3));
        playUntil(ann.world().network()::isConnected);
        Player player = SessionTest.playerOn(host, ann);
        Hero hero = host.createHero(null);
        host.world().network().spawn(hero.object(), player);
        playUntil(() -> !SessionTest.spawnedOn(ann).isEmpty());
        Hero mine = SessionTest.spawnedOn(ann).get(0);
        mine.object().get(Runner.class).pace = 1;
        playUntil(() -> hero.object().get(Runner.class).stride > 0);

        relay.cut();
        playUntil(() -> player.isAway() && !ann.world().network().isConnected());
        float strideAtTheCut = hero.object().get(Runner.class).stride;
        hero.health = 12;
        relay.mend();
        playUntil(() -> mine.health == 12 && hero.object().get(Runner.class).stride > strideAtTheCut);

        assertThat(SessionTest.spawnedOn(ann)).containsExactly(mine);
        assertThat(hero.owner()).isSameAs(player);
    }

    private void host(NetworkSettings settings) {
        host = LabRoot.host(NettyTransport.of("quic://:0"), settings, STRICT);
        roots.add(host);
        relay = new LossyRelay(host.world().network().address(), 3, LossyRelay.Line.BAD);
    }

    private LabRoot join(NetworkSettings settings) {
        roots.add(0, LabRoot.join(NettyTransport.of(relay.address()), settings, STRICT));
        return roots.get(0);
    }

    private static boolean isMeasured(LabRoot client) {
        return client.world().network().stats().lines().stream().anyMatch(line -> line.roundTrip() > 0);
    }

    private void playUntil(BooleanSupplier done) {
        for (int frames = 0; !done.getAsBoolean(); frames++) {
            assertThat(frames).as("frames").isLessThan(6000);
            frame();
        }
    }

    private void frame() {
        for (LabRoot root : roots) {
            root.world().tick(FRAME);
            assertThat(root.world().network().disconnect()).isNull();
        }
        LockSupport.parkNanos((long) (FRAME * 1e9));
    }
}
