package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.MemoryKey;
import dev.scenewire.World;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionTest {
    @Test
    void ownerMovesInTheTickAfterTheInputAndTheHostFollowsExactly() {
        try (Duel duel = new Duel(Duel.LINE)) {
            duel.own.moveX = 1;
            duel.net.tick();

            assertThat(duel.own.x).isPositive();
            assertThat(duel.real.x).isZero();

            duel.net.advance(1);
            duel.finish();
            assertThat(duel.own.x).isEqualTo(duel.real.x).isCloseTo(6.2f, within(0.35f));
            assertThat(duel.corrections()).isZero();
        }
    }

    @Test
    void correctionRestoresTheHostsStateAndReplaysTheLaterInputs() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.own.moveX = 1;
            duel.net.advance(1);
            int rollbacks = duel.own.rollbacks;
            float predicted = duel.own.x;
            long step = duel.ann.world().network().step();

            duel.real.x += 100;
            duel.net.advance(0.5);

            float walked = (duel.ann.world().network().step() - step) * Duel.STEP * Duelist.SPEED;
            assertThat(duel.own.x).isCloseTo(predicted + walked + 100, within(0.001f));
            assertThat(duel.corrections()).isEqualTo(1);
            assertThat(duel.own.rollbacks).isEqualTo(rollbacks + 1);
            assertThat(duel.own.moveX).isEqualTo(1);
        }
    }

    @Test
    void hookRunsOnceForAPredictionAndOnceMoreOnlyIfTheValueReallyChanged() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.own.fire = true;
            duel.real.x = 5;
            duel.net.settle();
            assertThat(duel.own.shotChanges).containsExactly(1);
            assertThat(duel.corrections()).isEqualTo(1);

            duel.own.fire = true;
            duel.real.ammo = 0;
            duel.net.settle();
            assertThat(duel.own.shotChanges).containsExactly(1, 2, 1);
        }
    }

    @Test
    void replayRepeatsNoCallEventOrDelayedTask() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            List<String> heard = new ArrayList<>();
            duel.own.subscribe(duel.own, "bang", () -> heard.add("event"));
            int[] runs = {0};
            duel.own.onShot = () -> {
                runs[0]++;
                duel.own.shoot(0);
                duel.own.emit("bang");
                duel.ann.world().schedule(0, () -> heard.add("task"));
            };
            duel.own.fire = true;
            duel.real.x = 5;
            duel.finish();

            assertThat(runs[0]).isEqualTo(2);
            assertThat(heard).containsExactly("event", "task");
            assertThat(duel.real.calls).isEqualTo(1);
        }
    }

    @Test
    void whatOnlyTheHostMayDoIsSilentInsideAStepAndLoggedOutside() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE);
                Warnings warnings = new Warnings()) {
            Network client = duel.ann.world().network();
            duel.own.onShot = () -> {
                duel.own.hits++;
                duel.ann.puck().x = 3;
                duel.own.cheer();
                duel.own.destroy();
                duel.ann.memory().set(MemoryKey.synced("score", 0), 1);
                client.give(duel.own.object(), null);
                client.visibility().place(duel.own.object(), 1, 1);
                client.asSeenBy(duel.own.owner(), () -> duel.own.calls++);
            };
            duel.own.fire = true;
            duel.finish();

            assertThat(duel.own.shots).isEqualTo(1);
            assertThat(duel.own.calls).isZero();
            assertThat(warnings.lines).isEmpty();

            duel.own.x = 9;
            assertThat(duel.own.x).isZero();
            assertThat(warnings.lines).singleElement().asString().contains("Duelist.x", "write it in onSimulate");
        }
    }

    @Test
    void budgetCausesNoCorrectionAndNeitherDoesRounding() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.network.setSendBudget(duel.player, 100);
            duel.host.dummy().speed = 3;
            duel.play(600, tick -> {
                duel.own.moveX = 0.0123f * (tick % 7);
                duel.own.moveY = 0.0371f;
            });
            duel.host.dummy().speed = 0;
            duel.finish();

            assertThat(duel.own.y).isEqualTo(duel.real.y).isGreaterThan(4);
            assertThat(duel.corrections()).isZero();
        }
    }

    @Test
    void everyKindOfValueIsPredictedWithoutACorrection() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE, net -> net.withRollbackAudit(true))) {
            Cart real = duel.host.spawnCart(null, duel.player, made -> {});
            duel.net.advance(1);
            Cart own = Duel.all(duel.ann, Cart.class).get(0);
            Vector steering = own.steering;
            own.throttle = 1.1;
            own.gear = -3;
            own.target = duel.ann.dummy().object();
            duel.play(30, tick -> {
                steering.x = tick * 0.01f + 1;
                own.order = tick % 10 == 0 ? Cart.Order.LOAD : Cart.Order.NONE;
                duel.ann.world().preRender();
            });

            assertThat(own.steering).isSameAs(steering);
            assertThat(own.throttle).isEqualTo(1.1);
            assertThat(real.throttle).isEqualTo(1);
            assertThat(own.driftChanges)
                    .as("one for each step, and none for a rerun")
                    .isBetween(57, 63);
            assertThat(own.drawn.x()).isNegative();
            steering.x = 0;
            own.throttle = 0;
            duel.finish();
            assertThat(real.cargo).isEqualTo("ooo");
            assertThat(real.locked).isSameAs(duel.host.dummy().object());
            assertThat(own.spot).isEqualTo(real.spot);
            assertThat(duel.corrections()).isZero();
        }
    }

    @Test
    void everyClientPredictsWhatIsPredictedByAllWithTheLastKnownInputs() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            DuelRoot bob = duel.join();
            Puck puck = duel.host.puck();
            puck.wind = 2;
            duel.net.advance(1);
            assertThat(bob.puck().x).isLessThan(puck.x);
            assertThat(bob.puck().steps).isZero();

            duel.network.setPredictedByAll(puck.object(), true);
            duel.net.advance(2);
            for (DuelRoot client : List.of(duel.ann, bob)) {
                long ahead = client.world().network().step() - duel.network.step();
                assertThat(ahead).isBetween(3L, 16L);
                assertThat(client.puck().x).isCloseTo(puck.x + 2 * ahead * Duel.STEP, within(0.001f));
                assertThat(client.world().network().corrections()).isZero();
            }

            duel.network.setPredictedByAll(puck.object(), false);
            float[] last = {bob.puck().x};
            duel.play(60, tick -> {
                assertThat(bob.puck().x).isGreaterThanOrEqualTo(last[0]);
                last[0] = bob.puck().x;
            });
            assertThat(bob.puck().x).isLessThan(puck.x);
            puck.wind = 0;
            duel.finish();
        }
    }

    @Test
    void hiddenObjectIsNotPredictedUntilItIsShownAgain() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            Puck puck = duel.host.puck();
            duel.network.setPredictedByAll(puck.object(), true);
            puck.wind = 1;
            duel.net.advance(1);
            duel.network.visibility().setRule(puck.object(), player -> false);
            duel.net.advance(0.5);
            int steps = duel.ann.puck().steps;
            duel.net.advance(1);
            assertThat(duel.ann.puck().steps).isEqualTo(steps);

            duel.network.visibility().setRule(puck.object(), null);
            duel.net.advance(0.5);
            assertThat(duel.ann.puck().x).isGreaterThan(puck.x);
            puck.wind = 0;
            duel.finish();
        }
    }

    @Test
    void handoverEndsTheOldOwnersInputAndStartsTheNewOnes() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            DuelRoot bob = duel.join();
            Duelist bobs = Duel.all(bob, Duelist.class).get(0);
            duel.own.moveX = 1;
            duel.net.advance(1);

            duel.network.give(duel.real.object(), duel.playerOf(bob));
            float handedOverAt = duel.real.x;
            duel.net.settle();
            assertThat(duel.real.x).isEqualTo(handedOverAt);
            assertThat(duel.own.moveX).isZero();
            duel.net.assertAgreed();

            bobs.fire = true;
            bobs.moveX = -1;
            duel.net.tick();
            assertThat(bobs.x).isLessThan(handedOverAt);
            bobs.moveX = 0;
            duel.net.settle();
            duel.net.assertAgreed();
            assertThat(duel.own.shots).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void predictionAndALostPulseGoOnAfterAResume(boolean datagrams) {
        try (Duel duel = new Duel(
                Duel.CLEAN_LINE,
                net -> net.withDatagrams(datagrams)
                        .withSettings(NetworkSettings.defaults().withResumeSeconds(10)))) {
            duel.own.moveX = 1;
            duel.own.fire = true;
            duel.net.tick();
            duel.net.drop(duel.ann);
            duel.net.advance(3);
            long corrections = duel.corrections();
            duel.net.advance(3);

            assertThat(duel.own.x).isGreaterThan(duel.real.x);
            assertThat(duel.corrections()).isEqualTo(corrections);
            duel.finish();
            assertThat(duel.real.shots).isEqualTo(1);
        }
    }

    @Test
    void sameCodeRunsOfflineWithNoDelay() {
        DuelRoot root = Duel.offline();
        try (World world = root.world()) {
            Duelist duelist = root.spawnDuelist(null, world.network().localPlayer(), made -> {});
            duelist.moveX = 1;
            duelist.fire = true;
            world.tick(Duel.STEP / 2);
            assertThat(duelist.fire).isTrue();

            world.tick(3 * Duel.STEP);

            assertThat(world.network().step()).isEqualTo(3);
            assertThat(duelist.x).isCloseTo(0.3f, within(1e-6f));
            assertThat(duelist.shots).isEqualTo(1);
            assertThat(duelist.fire).isFalse();
        }
    }

    @Test
    void fieldThatAStepChangesAndChangesBackIsNotSent() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            for (Duelist duelist : List.of(duel.real, duel.own)) {
                duelist.onStep = () -> {
                    duelist.y -= 1;
                    duelist.y = Math.max(duelist.y, 0);
                };
            }
            DuelRoot bob = duel.join();
            duel.finish();

            duel.real.y = -5;
            duel.real.cheer();
            duel.finish();
            assertThat(Duel.all(bob, Duelist.class).get(0).y).isZero();
        }
    }

    @Test
    void referenceToWhatHasGoneCausesNoCorrectionAndIsNotRestored() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE, net -> net.withRollbackAudit(true))) {
            Cart target = duel.host.spawnCart(null, duel.player, made -> {});
            duel.host.spawnCart(null, duel.player, made -> {});
            duel.net.advance(1);
            List<Cart> carts = Duel.all(duel.ann, Cart.class);
            carts.get(1).target = carts.get(0).object();
            duel.net.tick();
            carts.get(1).target = null;
            duel.net.advance(1);
            assertThat(carts.get(1).locked).isSameAs(carts.get(0).object());
            target.destroy();
            duel.finish();

            assertThat(duel.corrections()).isZero();
        }
    }

    @Test
    void auditNamesAFieldThatIsCorrectedAllTheTime() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE, net -> net.withRollbackAudit(true));
                Warnings warnings = new Warnings()) {
            duel.real.onStep = () -> duel.real.y += 1;
            duel.net.advance(10);

            assertThat(warnings.lines).singleElement().asString().contains("Duelist.y", "corrected all the time");
        }
    }

    @Test
    void auditNamesTheFirstFieldThatDiffers() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE, net -> net.withRollbackAudit(true))) {
            int[] hidden = {0};
            duel.own.onShot = () -> duel.own.ammo -= hidden[0]++;
            duel.own.fire = true;

            assertThatThrownBy(duel.net::tick)
                    .hasMessageContainingAll("Duelist.ammo", "999999", "999998", "does not roll back");
        }
    }

    @Test
    void replayRepeatsNoEventInASceneWithoutPredictedFields() {
        try (TestNetwork<DeskRoot> net = TestNetwork.of(DeskRoot::host, DeskRoot::join)) {
            net.withConditions(Duel.CLEAN_LINE);
            World host = net.host().world();
            Typist own = Duel.all(net.join(), Typist.class).get(0);
            net.advance(1);
            Network network = host.network();
            network.give(host.find("First"), network.players().get(0));
            net.advance(2);
            List<String> heard = new ArrayList<>();
            own.typed.subscribe(own, heard::add);

            own.line = "hello";
            network.give(host.find("Second"), network.players().get(0));
            net.advance(1);

            assertThat(heard).containsExactly("hello");
        }
    }
}
