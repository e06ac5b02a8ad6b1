package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PredictedSpawnsTest {
    private final List<Rocket> made = new ArrayList<>();

    private static Rocket launch(Duelist from, Player owner) {
        return ((DuelRoot) from.root()).spawnRocket(null, owner, rocket -> {
            rocket.x = from.x;
            rocket.serial = from.shots;
        });
    }

    private void arm(Duel duel, boolean owned) {
        duel.real.onShot = () -> launch(duel.real, owned ? duel.real.owner() : null);
        duel.own.onShot = () -> made.add(launch(duel.own, owned ? duel.own.owner() : null));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void spawnAppearsAtOnceAndIsTakenOverWithoutAJump(boolean owned) {
        try (Duel duel = new Duel(Duel.CLEAN_LINE, net -> net.withRollbackAudit(true))) {
            arm(duel, owned);
            duel.own.fire = true;
            duel.net.tick();
            Rocket rocket = made.get(0);
            long spawnedIn = duel.ann.world().network().step() - (60 - rocket.fuel);
            assertThat(rocket.spawns).isZero();
            assertThat(rocket.isOwner()).isEqualTo(owned);

            duel.play(25, tick -> {
                long flown = duel.ann.world().network().step() - spawnedIn;
                assertThat(Duel.all(duel.ann, Rocket.class)).containsExactly(rocket);
                assertThat(rocket.x).isCloseTo(flown * Duel.STEP * Rocket.SPEED, within(0.001f));
            });

            assertThat(List.of(rocket.starts, rocket.spawns, rocket.serial)).containsOnly(1);
            assertThat(made).containsOnly(rocket);
            duel.finish();
            assertThat(rocket.isDestroyed()).isTrue();
            assertThat(rocket.fuel).as("it ends at the host's last value").isZero();
            assertThat(rocket.x).isCloseTo(Rocket.SPEED, within(0.001f));
            assertThat(duel.corrections()).isZero();
        }
    }

    @Test
    void twoStepSpawnIsTakenOverToo() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            for (Duelist duelist : List.of(duel.real, duel.own)) {
                duelist.onShot = () -> {
                    Rocket rocket = ((DuelRoot) duelist.root()).createRocket(null);
                    rocket.x = duelist.x;
                    duelist.network().spawn(rocket.object(), duelist.owner());
                };
            }
            duel.own.fire = true;
            duel.real.x = 50;
            duel.net.tick();
            Rocket rocket = Duel.all(duel.ann, Rocket.class).get(0);

            duel.play(20, tick -> assertThat(Duel.all(duel.ann, Rocket.class)).containsExactly(rocket));

            assertThat(rocket.x).isGreaterThan(50);
            assertThat(rocket.spawns).isEqualTo(1);
        }
    }

    @Test
    void spawnThatTheHostDoesNotMakeIsDestroyed() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            arm(duel, true);
            duel.own.fire = true;
            duel.real.ammo = 0;
            duel.net.tick();
            assertThat(made.get(0).isDestroyed()).isFalse();

            duel.net.advance(0.4);

            assertThat(made.get(0).isDestroyed()).isTrue();
            duel.finish();
        }
    }

    @Test
    void spawnThatOnlyTheHostMakesIsInterpolated() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.real.onShot = () -> launch(duel.real, null);
            duel.own.fire = true;
            duel.net.advance(0.8);

            assertThat(Duel.all(duel.ann, Rocket.class).get(0).x)
                    .isPositive()
                    .isLessThan(Duel.all(duel.host, Rocket.class).get(0).x);
            duel.finish();
        }
    }

    @Test
    void whatAnothersObjectSpawnsIsLeftToTheHost() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            DuelRoot bob = duel.join();
            duel.network.setPredictedByAll(duel.real.object(), true);
            duel.net.advance(1);
            Duelist seen = Duel.all(bob, Duelist.class).get(0);
            seen.onStep = () -> made.add(launch(seen, null));

            duel.net.tick();

            assertThat(made).isNotEmpty().allMatch(rocket -> rocket.isDestroyed() && rocket.starts == 0);
            assertThat(Duel.all(bob, Rocket.class)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 0.02", "true, 0.3", "false, 0.02", "false, 0.1"})
    void noRocketIsDoubledOrReplacedOnABadLineWithCorrections(boolean datagrams, double loss) {
        try (Duel duel = new Duel(Duel.LINE, net -> net.withDatagrams(datagrams))) {
            duel.net.withConditions(Duel.LINE.withLoss(loss));
            arm(duel, true);
            Random random = new Random(2);
            duel.play(1800, tick -> {
                duel.own.moveX = random.nextInt(3) - 1;
                duel.own.fire |= random.nextInt(6) == 0;
                duel.real.x += tick % 17 == 0 ? 0.5f : 0;
                assertThat(made).containsAll(Duel.all(duel.ann, Rocket.class));
            });
            duel.finish();

            assertThat(Set.copyOf(made))
                    .hasSize(duel.real.shots)
                    .allMatch(rocket -> rocket.starts == 1 && rocket.spawns == 1 && rocket.isDestroyed());
            assertThat(duel.real.shots).isGreaterThan(150);
            assertThat(duel.corrections()).isGreaterThan(50);
        }
    }

    @Test
    void spawnOfAPlayerWhoHasJustDiedIsDestroyed() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.own.onShot = () -> duel.ann.spawnRocket(null, null, rocket -> {});
            duel.own.fire = true;
            duel.real.destroy();
            duel.net.advance(5);

            assertThat(Duel.all(duel.host, Rocket.class)).isEmpty();
            assertThat(Duel.all(duel.ann, Rocket.class)).isEmpty();
        }
    }

    @Test
    void pulseOnAPredictedSpawnCountsOnce() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            for (Duelist duelist : List.of(duel.real, duel.own)) {
                duelist.onShot = () -> ((DuelRoot) duelist.root()).spawnDuelist(null, duelist.owner(), made -> {});
            }
            duel.own.fire = true;
            duel.net.tick();
            Duelist drone = Duel.all(duel.ann, Duelist.class).get(1);
            List<Integer> heard = new ArrayList<>();
            drone.fired.subscribe(drone, heard::add);
            drone.fire = true;
            duel.net.advance(1);

            assertThat(heard).hasSize(1);
        }
    }

    @Test
    void ownersCallOnAPredictedSpawnReachesTheHost() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            for (Duelist duelist : List.of(duel.real, duel.own)) {
                duelist.onShot = () -> ((DuelRoot) duelist.root()).spawnDuelist(null, duelist.owner(), made -> {});
            }
            duel.own.fire = true;
            duel.net.tick();
            Duelist drone = Duel.all(duel.ann, Duelist.class).get(1);
            assertThat(drone.isOwner()).isTrue();
            drone.shoot(0);
            duel.net.advance(1);

            assertThat(Duel.all(duel.host, Duelist.class).get(1).calls).isEqualTo(1);
        }
    }

    @Test
    void newShotDoesNotGetTheRocketThatAReplayTookBack() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            List<Rocket> made = new ArrayList<>();
            duel.own.onShot = () -> {
                if (duel.own.aim == 2 || duel.own.x < 10) {
                    made.add(duel.ann.spawnRocket(null, null, rocket -> rocket.x = duel.own.x));
                }
            };
            duel.real.x = 50;
            duel.net.tick();
            duel.own.fire = true;
            while (duel.own.x < 10) {
                duel.net.tick();
            }
            duel.own.aim = 2;
            duel.own.fire = true;
            duel.net.tick();

            assertThat(made).hasSize(2);
            assertThat(made.get(1).x).isCloseTo(50, within(1f));
        }
    }

    @Test
    void replayForAViewerStartsNoProductAgain() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            Duelist bot = duel.host.spawnDuelist(null, null, made -> {});
            duel.network.setPredictedByAll(bot.object(), true);
            duel.net.advance(1);
            Duelist seen = Duel.all(duel.ann, Duelist.class).get(1);
            long due = duel.ann.world().network().step() + 3;
            int[] starts = {0};
            seen.onStep = () -> {
                if (seen.network().step() == due) {
                    Rocket rocket = duel.ann.createRocket(null);
                    seen.network().spawn(rocket.object(), null);
                    starts[0] += rocket.starts;
                }
            };
            duel.play(20, tick -> duel.real.x++);

            assertThat(starts[0]).isLessThanOrEqualTo(1);
        }
    }
}
