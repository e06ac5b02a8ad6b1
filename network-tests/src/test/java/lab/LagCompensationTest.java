package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.World;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LagCompensationTest {
    /** The dummy covers this in about 6 ms. */
    private static final float RADIUS = 0.05f;

    private int shots;
    private int hits;

    private void judge(Duel duel, float aim, float target) {
        duel.network.asSeenBy(duel.player, () -> {
            shots++;
            hits += Math.abs(duel.host.dummy().x - aim) <= RADIUS && duel.host.dummy().stance == target ? 1 : 0;
        });
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, false", "true, true", "false, true"})
    void perfectlyAimedShotsHit(boolean datagrams, boolean byCall) {
        try (Duel duel = new Duel(Duel.LINE, net -> net.withDatagrams(datagrams))) {
            duel.host.dummy().speed = 8;
            Queue<Integer> stances = new ArrayDeque<>();
            duel.real.onShot = () -> judge(duel, duel.real.aim, stances.remove());
            duel.real.onCall = aim -> judge(duel, aim, stances.remove());
            duel.net.advance(1);
            duel.play(12_000, tick -> {
                if (tick % 4 == 0 && !duel.own.fire) {
                    stances.add(duel.ann.dummy().stance);
                    duel.own.aim = duel.ann.dummy().x;
                    duel.own.fire = !byCall;
                    if (byCall) {
                        duel.own.shoot(duel.ann.dummy().x);
                    }
                }
            });

            assertThat(shots).isGreaterThan(2900);
            assertThat(hits).isGreaterThanOrEqualTo(shots * 99 / 100);
        }
    }

    @Test
    void anotherPlayerIsRewoundAndTheShooterIsNot() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            DuelRoot bob = duel.join();
            Duelist target = duel.host.spawnDuelist(null, duel.playerOf(bob), made -> {});
            duel.net.advance(1);
            Duel.all(bob, Duelist.class).get(1).moveY = 1;
            duel.own.moveX = 1;
            duel.net.advance(1);
            float[] seen = new float[3];
            duel.real.onShot = () -> {
                float present = duel.real.x;
                duel.network.asSeenBy(duel.player, () -> {
                    seen[0] = target.y;
                    seen[1] = duel.real.x - present;
                    duel.real.x += 0;
                });
                seen[2] = target.y;
            };

            float shown = Duel.all(duel.ann, Duelist.class).get(1).y;
            duel.own.fire = true;
            duel.net.advance(0.5);

            assertThat(seen[0]).isCloseTo(shown, within(1e-4f));
            assertThat(seen[1]).isZero();
            assertThat(seen[2]).isGreaterThan(shown + 1);
        }
    }

    @Test
    void writeThrowsAndTheFieldsAreRestoredAllTheSame() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            Dummy dummy = duel.host.dummy();
            dummy.speed = 8;
            duel.net.advance(0.5);
            float present = dummy.x;

            assertThatThrownBy(() -> duel.network.asSeenBy(duel.player, () -> {
                        assertThat(dummy.x).isLessThan(present);
                        dummy.x = 0;
                    }))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("Dummy.x", "after asSeenBy");

            assertThat(dummy.x).isEqualTo(present);
            dummy.x = 0;
        }
    }

    @Test
    void callInsideSendsNoPastValueAndTheTaskGoesOnInThePast() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            Dummy dummy = duel.host.dummy();
            dummy.stance = 7;

            duel.network.asSeenBy(duel.player, () -> {
                duel.real.cheer();
                duel.network.asSeenBy(null, () -> assertThat(dummy.stance).isEqualTo(7));
                assertThat(dummy.stance).isZero();
            });

            duel.finish();
            assertThat(duel.ann.dummy().stance).isEqualTo(7);
        }
    }

    @Test
    void teleportIsNoPathThatCouldBeHit() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            Dummy dummy = duel.host.dummy();
            Set<Float> seen = new HashSet<>();
            duel.real.onStep = () -> duel.network.asSeenBy(duel.player, () -> seen.add(dummy.x));
            dummy.x = 100;
            duel.network.teleport(dummy.object());
            duel.net.advance(1);

            assertThat(seen).containsExactlyInAnyOrder(0f, 100f);
        }
    }

    @Test
    void hostGoesBackNoFurtherThanItsLimit() {
        NetworkSettings brief = NetworkSettings.defaults().withMaxRewindSeconds(0.1f);
        try (Duel duel = new Duel(Duel.CLEAN_LINE, net -> net.withSettings(brief))) {

            Duelist runner = duel.host.spawnDuelist(null, null, made -> made.moveX = 1);
            duel.net.advance(1);
            float present = runner.x;

            duel.network.asSeenBy(
                    duel.player, () -> assertThat(present - runner.x).isCloseTo(0.1f * Duelist.SPEED, within(0.02f)));
        }
    }

    @Test
    void clientWhoseShotsCannotBeRewoundSaysSoOnce() {
        try (Warnings warnings = new Warnings();
                Duel duel = new Duel(
                        Duel.CLEAN_LINE.withLatency(0.3),
                        net -> net.withSettings(NetworkSettings.defaults().withMaxPredictionSeconds(1)))) {
            duel.net.advance(10);

            assertThat(warnings.lines).singleElement().asString().contains("withMaxRewindSeconds");
        }
    }

    @Test
    void sendBudgetCostsNoHit() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.network.setSendBudget(duel.player, 100);
            duel.host.dummy().speed = 8;
            duel.real.onShot = () -> judge(duel, duel.real.aim, duel.real.moveY);
            duel.play(300, tick -> {
                duel.own.aim = duel.ann.dummy().x;
                duel.own.moveY = duel.ann.dummy().stance;
                duel.own.fire = true;
            });

            assertThat(hits).isEqualTo(shots).isGreaterThan(290);
        }
    }

    @ParameterizedTest
    @CsvSource({"30, true", "60, true", "144, true", "144, false"})
    void offlinePlayerHitsWhatWasDrawnOrElseRead(int framesASecond, boolean renders) {
        DuelRoot root = Duel.offline();
        try (World world = root.world()) {
            Network network = world.network();
            Duelist target = root.spawnDuelist(null, null, made -> made.moveX = 1);
            Duelist own = root.spawnDuelist(null, network.localPlayer(), made -> {});
            own.onShot = () -> network.asSeenBy(own.owner(), () -> hits += target.x == own.aim ? 1 : 0);
            for (int frame = 1; frame < 1005; frame++) {
                world.tick(1f / framesASecond);
                if (renders) {
                    world.preRender();
                }
                if (frame % 10 == 0) {
                    own.aim = renders ? target.drawnX : target.x;
                    own.fire = true;
                }
            }

            assertThat(hits).isEqualTo(100);
            assertThatThrownBy(() -> network.asSeenBy(own.owner(), () -> target.x = 1))
                    .isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void playingHostHitsWhatItWasShown() {
        try (Duel duel = new Duel(
                Duel.CLEAN_LINE,
                net -> net.withSettings(NetworkSettings.defaults().withPlayingHost(true)))) {
            Duelist hosts = duel.host.spawnDuelist(null, duel.network.localPlayer(), made -> {});
            duel.own.moveX = 1;
            duel.play(30, tick -> duel.host.world().preRender());
            float[] seen = {0};
            hosts.onShot = () -> duel.network.asSeenBy(hosts.owner(), () -> seen[0] = duel.real.x);

            duel.host.world().preRender();
            hosts.fire = true;
            duel.net.tick();

            assertThat(seen[0]).isCloseTo(duel.real.drawnX, within(0.05f));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shotsHitAtAHighFrameRateWhileTheStickIsWrittenInEachFrame(boolean steering) {
        assertThat(shareOfHits(Duel.LINE, NetworkSettings.defaults(), 144, steering))
                .isGreaterThan(0.99);
    }

    /** Without loss: at these rates, the line across a lost sample of this dummy's is further off than the radius. */
    @ParameterizedTest
    @ValueSource(ints = {10, 15})
    void shotsHitAtALowTickRate(int rate) {
        assertThat(shareOfHits(Duel.LINE.withLoss(0), NetworkSettings.defaults().withTickRate(rate), 60, false))
                .isGreaterThan(0.99);
    }

    /** At this ping, a shot whose first packet is lost arrives later than the default rewind reaches. */
    @Test
    void shotsHitAtAPingOf260() {
        Conditions far = Duel.LINE.withLatency(0.125);

        assertThat(shareOfHits(far.withLoss(0), NetworkSettings.defaults(), 60, true))
                .isOne();
        assertThat(shareOfHits(far, NetworkSettings.defaults().withMaxRewindSeconds(1), 60, true))
                .isGreaterThan(0.99);
    }

    /** A duel whose worlds run at this frame rate, whatever their network tick rate is. */
    private static double shareOfHits(Conditions line, NetworkSettings settings, int frameRate, boolean steering) {
        try (TestNetwork<DuelRoot> net = TestNetwork.of(
                (transport, unused, world) -> DuelRoot.host(transport, settings, world),
                (transport, unused, world) -> DuelRoot.join(transport, settings, world))) {
            net.withSeed(2).withSettings(settings.withTickRate(frameRate)).withConditions(line);
            DuelRoot host = net.host();
            DuelRoot ann = net.join();
            net.advance(2);
            Network network = host.world().network();
            Duelist real = host.spawnDuelist(null, network.players().get(0), made -> {});
            host.dummy().speed = 8;
            net.advance(3);
            Duelist own = Duel.all(ann, Duelist.class).get(0);
            real.onShot = () -> network.asSeenBy(
                    real.owner(), () -> real.hits += Math.abs(host.dummy().x - real.aim) <= 0.05f ? 1 : 0);
            Random random = new Random(1);
            for (int frame = 0; frame < 120 * frameRate; frame++) {
                if (steering) {
                    own.moveX = random.nextFloat(-1, 1);
                }
                if (frame % 17 == 0) {
                    own.aim = ann.dummy().x;
                    own.fire = true;
                }
                net.tick();
            }
            return (double) real.hits / real.shots;
        }
    }
}
