package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.test.TestNetwork;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client that the test ticks by itself, at frame rates and speeds that the host does not expect. */
class StepClockTest {
    private static final float TICK = 1f / Duel.TICKS_PER_SECOND;

    private final TestNetwork<DuelRoot> net =
            TestNetwork.of(DuelRoot::host, DuelRoot::join).withConditions(Duel.CLEAN_LINE);
    private DuelRoot host;
    private DuelRoot client;
    private Duelist real;
    private Duelist own;

    private void start(WorldSettings settings) {
        host = net.host();
        client = DuelRoot.join(
                net.transport(),
                NetworkSettings.defaults(),
                settings.withRethrow(true).withoutMemoryFile());
        play(45, 1, TICK);
        real = host.spawnDuelist(null, host.world().network().players().get(0), made -> {});
        play(120, 1, TICK);
        own = Duel.all(client, Duelist.class).get(0);
    }

    @AfterEach
    void close() {
        client.world().close();
        net.close();
    }

    private void play(int frames, int ticksPerFrame, float frameSeconds) {
        for (int frame = 0; frame < frames; frame++) {
            net.advance(ticksPerFrame * TICK);
            client.world().tick(frameSeconds);
        }
    }

    private long lead() {
        return client.world().network().step() - host.world().network().step();
    }

    @Test
    void clientFollowsALineThatChangesByRunningAFewPercentOff() {
        start(WorldSettings.defaults());
        long before = lead();
        for (double latency : new double[] {0.13, 0.06}) {
            net.withConditions(Duel.CLEAN_LINE.withLatency(latency));
            for (int second = 0; second < 8; second++) {
                int steps = own.liveSteps;
                play(30, 1, TICK);
                assertThat(own.liveSteps - steps).isBetween(56, 64);
            }
            assertThat(lead()).isCloseTo(before + Math.round((latency - 0.06) * 60), within(2L));
        }
    }

    @Test
    void clockAtDoubleSpeedMovesNoFaster() {
        start(WorldSettings.defaults());
        own.moveX = 1;
        play(300, 1, 2 * TICK);

        assertThat(real.x).isBetween(9 * Duelist.SPEED, 10 * Duelist.SPEED);
        assertThat(lead()).isLessThanOrEqualTo(30);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 30})
    void lowFrameRateCausesNoSpiralOfReplays(int ticksPerFrame) {
        start(WorldSettings.defaults());
        for (int frame = 0; frame < 50; frame++) {
            int before = own.liveSteps + own.replayedSteps;
            int rollbacks = own.rollbacks;
            own.moveX = frame % 3 - 1;
            own.fire = true;
            real.y++;
            play(1, ticksPerFrame, ticksPerFrame * TICK);

            assertThat(own.rollbacks - rollbacks).isLessThanOrEqualTo(1);
            assertThat(own.liveSteps + own.replayedSteps - before).isLessThanOrEqualTo(30);
        }
        own.moveX = 0;
        play(90, 1, TICK);
        assertThat(own.x).isEqualTo(real.x);
        assertThat(real.shots).isEqualTo(own.shots).isGreaterThan(ticksPerFrame == 30 ? 20 : 45);
    }

    @Test
    void clientWaitsForAStalledHostAndThenFindsItsPlaceAgain() {
        start(WorldSettings.defaults());
        long before = lead();
        own.moveX = 1;
        net.pause(host);
        play(60, 1, TICK);
        assertThat(lead()).isEqualTo(30);

        net.unpause(host);
        play(300, 1, TICK);
        assertThat(lead()).isCloseTo(before, within(2L));
    }

    @Test
    void clientJumpsAfterItsOwnStallAndIsInTimeAtOnce() {
        start(WorldSettings.defaults());
        play(1, 90, 3);
        play(10, 1, TICK);
        long corrections = client.world().network().corrections();
        for (int frame = 0; frame < 60; frame++) {
            own.moveX = frame % 3;
            play(1, 1, TICK);
        }

        assertThat(client.world().network().corrections()).isEqualTo(corrections);
    }

    @Test
    void clientTakesTheHostsRateOfSteps() {
        start(WorldSettings.defaults().withFixedRate(25));
        own.moveX = 1;
        play(60, 1, TICK);

        assertThat(own.x).isCloseTo(2 * Duelist.SPEED, within(0.3f));
        assertThat(client.world().network().corrections()).isZero();
    }
}
