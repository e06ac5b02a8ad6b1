package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.LaggyTransport;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.NettyTransport;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** A duel at 120 ms of ping, 10 ms of jitter and 2% loss: over real QUIC through the relay, and over real TCP. */
class PredictionOverSocketsTest {
    private static final WorldSettings STRICT =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();
    private static final NetworkSettings PATIENT =
            NetworkSettings.defaults().withHandshakeSeconds(60).withIdleSeconds(60);
    private static final LossyRelay.Line LINE = new LossyRelay.Line(Duration.ofMillis(60), Duration.ofMillis(5), 0.02);
    private static final int FRAMES = Integer.getInteger("duel.frames", 720);
    private static final float RADIUS = 0.25f;

    /** What one stall of a busy machine may cost in shots or corrections, on top of the rates. Long runs drown it out. */
    private static final int ONE_STALL = 8;

    private DuelRoot host;
    private DuelRoot ann;
    private int hits;

    @Test
    void overQuic() throws Exception {
        host = DuelRoot.host(NettyTransport.of("quic://:0"), PATIENT, STRICT);
        try (World hosted = host.world();
                LossyRelay relay = new LossyRelay(hosted.network().address(), 3, LINE)) {
            long[] figures = duel(NettyTransport.of(relay.address()));

            assertThat(relay.lostPackets()).isPositive();
            assertThat(figures[0]).as("corrections").isLessThanOrEqualTo(FRAMES / 3600 + ONE_STALL);
            assertThat(figures[1]).as("bytes a second").isLessThan(1500);
        }
    }

    @Test
    void overTcp() {
        host = DuelRoot.host(NettyTransport.of("tcp://127.0.0.1:0"), PATIENT, STRICT);
        try (World hosted = host.world()) {
            duel(LaggyTransport.of(NettyTransport.of(hosted.network().address()))
                    .withLatency(0.055)
                    .withJitter(0.01)
                    .withLoss(0.02));
        }
    }

    /** Returns the corrections, and the bytes a second that the client sent. */
    private long[] duel(Transport transport) {
        ann = DuelRoot.join(transport, PATIENT, STRICT);
        try (World world = ann.world()) {
            Network client = world.network();
            playUntil(client::isConnected);
            Duelist real =
                    host.spawnDuelist(null, host.world().network().players().get(0), made -> {});
            real.onShot = () -> real.network()
                    .asSeenBy(real.owner(), () -> hits += Math.abs(host.dummy().x - real.aim) < RADIUS ? 1 : 0);
            host.dummy().speed = 8;
            host.dummy().stanceRate = 0;
            playUntil(() -> !Duel.all(ann, Duelist.class).isEmpty()
                    && client.stats().lines().get(0).roundTrip() > 0);
            Duelist own = Duel.all(ann, Duelist.class).get(0);
            long start = client.step();
            playUntil(() -> client.step() > start + 120);

            long corrections = client.corrections();
            long bytes = client.stats().bytesSent();
            int pressed = play(own);
            long[] figures = {
                client.corrections() - corrections, (client.stats().bytesSent() - bytes) * 60 / FRAMES
            };
            own.moveX = 0;
            own.moveY = 0;
            playUntil(() -> real.shots >= pressed && own.x == real.x && real.moveX == 0);

            System.out.println(hits + " of " + pressed + " shots hit; corrections and bytes a second: "
                    + Arrays.toString(figures));
            assertThat(real.shots).isEqualTo(pressed);
            assertThat(hits).isGreaterThanOrEqualTo(pressed * 99 / 100 - ONE_STALL);
            return figures;
        }
    }

    /** Steers in a circle and shoots, and returns how often. */
    private int play(Duelist own) {
        int pressed = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            own.moveX = (float) Math.cos(frame / 60.0);
            own.moveY = (float) Math.sin(frame / 60.0);
            own.aim = ann.dummy().x;
            if (frame % 10 == 0 && !own.fire) {
                own.fire = true;
                pressed++;
            }
            float before = own.x;
            int steps = own.liveSteps;
            frame();
            assertThat(own.liveSteps == steps || own.x != before)
                    .as("moved in the frame's step")
                    .isTrue();
        }
        return pressed;
    }

    private void playUntil(BooleanSupplier done) {
        for (int frames = 0; !done.getAsBoolean(); frames++) {
            assertThat(frames).as("frames").isLessThan(3000);
            frame();
        }
    }

    /** Game time never runs ahead of real time, so a busy machine only makes the line look quicker. */
    private void frame() {
        host.world().tick(Duel.STEP);
        ann.world().tick(Duel.STEP);
        assertThat(ann.world().network().disconnect()).isNull();
        LockSupport.parkNanos((long) (Duel.STEP * 1e9));
    }
}
