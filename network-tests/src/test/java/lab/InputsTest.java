package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.World;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.test.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {

    @ParameterizedTest
    @ValueSource(ints = {0, 8})
    void thereIsUnderOneCorrectionAMinuteThoughEveryInputDiffers(int targetSpeed) {
        try (Duel duel = new Duel(Duel.LINE)) {
            duel.host.dummy().speed = targetSpeed;
            Random random = new Random(1);
            duel.play(60 * 60 * Duel.TICKS_PER_SECOND, tick -> {
                duel.own.moveX = random.nextFloat(-1, 1);
                duel.own.moveY = random.nextFloat(-1, 1);
                duel.own.fire = random.nextInt(10) == 0;
            });
            duel.host.dummy().speed = 0;
            duel.finish();

            assertThat(duel.corrections()).as("in an hour").isLessThan(60);
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 0.02", "true, 0.4", "false, 0.02", "false, 0.1"})
    void noPulseIsLostOrDoubledAndNoEffect(boolean datagrams, double loss) {
        try (Duel duel = new Duel(Duel.LINE, net -> net.withDatagrams(datagrams))) {
            duel.net.withConditions(Duel.LINE.withLoss(loss).withReordering(0.1).withDuplication(0.1));
            List<Integer> heard = new ArrayList<>();
            duel.own.fired.subscribe(duel.own, heard::add);
            Random random = new Random(1);
            int[] pressed = {0};
            duel.play(1800, tick -> {
                duel.own.moveX = random.nextInt(3) - 1;
                if (!duel.own.fire && random.nextInt(4) == 0) {
                    duel.own.fire = true;
                    pressed[0]++;
                }
                duel.real.y += tick % 20 == 0 ? 1 : 0;
            });
            duel.finish();

            assertThat(duel.real.shots).isEqualTo(pressed[0]).isGreaterThan(300);
            assertThat(heard).hasSize(pressed[0]);
            assertThat(duel.own.replayedSteps).isPositive();
        }
    }

    @Test
    void pulseInEveryStepLeavesNoLastingDelayAfterAStall() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            int[] pressed = {0};
            duel.own.fired.subscribe(duel.own, shot -> pressed[0]++);
            duel.ann.dummy().onFixed = () -> {
                duel.own.fire = true;
                duel.own.moveX = duel.ann.world().network().step() % 20 / 20f;
            };
            duel.net.cut(duel.ann);
            duel.net.advance(0.2);
            duel.net.restore(duel.ann);
            duel.net.advance(1);
            long corrections = duel.corrections();
            duel.net.advance(5);

            assertThat(duel.corrections()).isEqualTo(corrections).isPositive();
            duel.ann.dummy().onFixed = () -> {};
            duel.finish();
            assertThat(duel.real.shots).isEqualTo(pressed[0]);
        }
    }

    @Test
    void pulseSurvivesBeingWrittenBackBeforeItsStep() {
        DuelRoot root = Duel.offline();
        try (World world = root.world()) {
            Duelist unshared = root.createDuelist(null);
            Cart cart = root.spawnCart(null, null, made -> {});
            for (int frame = 0; frame < 1000; frame++) {
                unshared.fire = frame % 10 == 0;
                cart.order = frame % 10 == 0 ? Cart.Order.LOAD : Cart.Order.NONE;
                world.tick(1f / 144);
            }

            assertThat(unshared.shots).isEqualTo(100);
            assertThat(cart.cargo).hasSize(100);
        }
    }

    @Test
    void threeFloatsAndAFlagCostUnderOneAndAHalfKilobytesASecond() {
        try (Duel duel = new Duel(Duel.LINE)) {

            long before = duel.net.traffic().toHost();

            duel.ann.dummy().onFixed = () -> {
                double time = duel.ann.world().network().step() * Duel.STEP;
                duel.own.moveX = (float) Math.cos(time);
                duel.own.moveY = (float) Math.sin(time);
                duel.own.aim = (float) (time * 0.7 % 6);
                duel.own.fire = duel.ann.world().network().step() % 30 == 0;
            };
            duel.host.dummy().speed = 3;
            duel.net.advance(60);
            assertThat((duel.net.traffic().toHost() - before) / 60).isLessThan(1500);
            assertThat(duel.real.shots).isGreaterThan(115);
        }
    }

    @Test
    void validatorLimitsWhatTheHostRuns() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.host.spawnCart(null, duel.player, made -> {});
            duel.net.advance(1);
            Cart own = Duel.all(duel.ann, Cart.class).get(0);
            own.throttle = 1000;
            duel.net.advance(1);
            own.throttle = 0;
            duel.finish();

            assertThat(own.distance).isCloseTo(2, within(0.15));
        }
    }

    @Test
    void hostRepeatsTheLastInputForAQuarterOfASecond() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.own.moveX = 1;
            duel.net.advance(1);
            duel.net.pause(duel.ann);
            duel.net.advance(2);

            assertThat(duel.real.x).isCloseTo(duel.own.x + 0.25f * Duelist.SPEED, within(0.001f));
            assertThat(duel.real.moveX).isZero();

            duel.own.moveX = 0;
            duel.own.fire = true;
            duel.net.unpause(duel.ann);
            duel.finish();
            assertThat(duel.real.shots).isEqualTo(1);
        }
    }

    @Test
    void inputClampedInOnSimulateIsClampedOnlineAsItIsOffline() {
        float[] seen = new float[2];
        DuelRoot root = Duel.offline();
        try (World world = root.world()) {
            Duelist alone = root.spawnDuelist(null, world.network().localPlayer(), made -> {});
            alone.onStep = () -> {
                alone.aim = Math.min(alone.aim, 1);
                seen[0] = alone.aim;
            };
            alone.aim = 1000;
            world.tick(Duel.STEP);
        }
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.real.onStep = () -> {
                duel.real.aim = Math.min(duel.real.aim, 1);
                seen[1] = duel.real.aim;
            };
            duel.own.aim = 1000;
            duel.net.advance(1);
        }

        assertThat(seen[1]).isEqualTo(seen[0]);
    }

    @Test
    void numberThatIsNotFiniteCountsAsTheStartingValueOfflineToo() {
        DuelRoot root = Duel.offline();
        try (World world = root.world()) {
            Duelist duelist = root.spawnDuelist(null, world.network().localPlayer(), made -> {});
            duelist.moveX = Float.NaN;
            world.tick(Duel.STEP);

            assertThat(duelist.x).isZero();
        }
    }

    @Test
    void latePulseRunsWhileAnotherIsHeld() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            Cart real = duel.host.spawnCart(null, duel.player, made -> made.cargo = "x");
            duel.net.advance(1);
            Cart own = Duel.all(duel.ann, Cart.class).get(0);
            duel.ann.dummy().onFixed = () -> own.order = own.order == Cart.Order.NONE ? Cart.Order.LOAD : own.order;
            duel.net.advance(1);
            duel.net.cut(duel.ann);
            duel.net.advance(0.07);
            own.order = Cart.Order.DUMP;
            duel.net.advance(0.13);
            duel.net.restore(duel.ann);
            duel.net.advance(5);

            assertThat(real.cargo).as("the one DUMP has run").doesNotContain("x");
        }
    }

    @Test
    void noPulseIsLostInACutOfASecond() {
        try (Duel duel = new Duel(Conditions.perfect().withLatency(0.01).withLoss(0.2))) {
            for (int round = 0; round < 100; round++) {
                duel.net.cut(duel.ann);
                duel.own.fire = true;
                duel.net.advance(1);
                duel.net.restore(duel.ann);
                duel.net.advance(2);
            }

            assertThat(duel.real.shots).isEqualTo(100);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1})
    void pulseThatTheOwnerHasSeenSurvivesAResume(double away) {
        try (Duel duel = new Duel(
                Duel.CLEAN_LINE,
                net -> net.withSettings(NetworkSettings.defaults().withResumeSeconds(10)))) {
            duel.net.cut(duel.ann);
            duel.own.fire = true;
            duel.net.advance(away);
            assertThat(duel.own.shots).isEqualTo(1);
            duel.net.drop(duel.ann);
            duel.net.restore(duel.ann);
            duel.net.advance(5);

            assertThat(duel.real.shots).isEqualTo(1);
        }
    }

    @Test
    void inputsOfAnObjectThatHasHiddenDoNotGetOut() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            Duelist bot = duel.host.spawnDuelist(null, null, made -> {});
            boolean[] shown = {true};
            duel.network.setPredictedByAll(bot.object(), true);
            duel.network.visibility().setRule(bot.object(), player -> shown[0]);
            duel.net.advance(1);
            Duelist seen = Duel.all(duel.ann, Duelist.class).get(1);
            for (int i = 0; i < 20_000; i++) {
                Bullet other = duel.host.createBullet(null);
                other.steps = 0;
                duel.network.visibility().setRule(other.object(), player -> false);
                duel.network.spawn(other.object(), null);
            }
            duel.net.advance(0.4);
            List<Float> aims = new ArrayList<>();
            seen.onStep = () -> aims.add(seen.aim);

            shown[0] = false;
            bot.aim = 42;
            duel.net.advance(1);

            assertThat(aims).isNotEmpty().doesNotContain(42f);
        }
    }
}
