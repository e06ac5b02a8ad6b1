package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Visibility;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VisibilityTest extends SessionTest {
    private Visibility visibility;

    @BeforeEach
    void startWithRange() {
        start();
        visibility = network(host).visibility();
        visibility.setRange(10, 12);
    }

    @Test
    void hiddenObjectSendsNoByteAndEntersWithItsPresentState() {
        long idle = bytesTo(bob, () -> {});
        Set<Player> allowed = new HashSet<>(Set.of(seatOf(ann)));
        Hero spy = host.createHero(null);
        visibility.setRule(spy.object(), allowed::contains);
        network(host).spawn(spy.object());

        assertThat(bytesTo(bob, () -> {
                    spy.health++;
                    spy.items.add("knife");
                    spy.object().get(Runner.class).x++;
                    spy.cheer("psst");
                }))
                .isEqualTo(idle);
        assertThat(spawnedOn(ann)).hasSize(1);

        allowed.add(seatOf(bob));
        assertSettlesInAgreement();
        assertThat(bob.diary().take()).startsWith("hero: start at 80");
        assertThat(spawnedOn(bob).get(0).items).hasSize(30);
    }

    @Test
    void ownerOfADestroyedChildGetsNothingThatTheHiddenParentDoesAfterThatTick() {
        Hero spy = spawnHero(null);
        Hero pet = host.createHero(spy.object());
        network(host).spawn(pet.object(), seatOf(bob));
        visibility.setRule(spy.object(), player -> false);
        net.settle();
        Hero copy = spawnedOn(bob).get(0);
        // This takes the network tick that is due, so that the next short tick sends nothing.
        host.world().tick(0.001f);

        spy.health = 5;
        pet.destroy();
        host.world().tick(0.001f);
        spy.health = 6;
        assertSettlesInAgreement();

        assertThat(copy.health).isEqualTo(5);
        assertThat(spawnedOn(bob)).isEmpty();
    }

    @Test
    void spawnedObjectLeavesByBeingDestroyedWithNothingOfItsLastTick() {
        Hero spy = spawnHero(null);
        settleAndForget();
        Hero seen = spawnedOn(bob).get(0);
        spy.health = 1;
        hideFromBob(spy);
        assertSettlesInAgreement();

        assertThat(bob.diary().take()).containsExactly("hero: destroyed");
        assertThat(seen.object().isHidden()).isTrue();
        assertThat(seen.health).isEqualTo(50);
        assertThat(spawnedOn(ann).get(0).health).isEqualTo(1);
    }

    @Test
    void sceneObjectStaysButStopsUntilItIsShown() {
        visibility.setRule(host.runner().object(), player -> false);
        hideFromBob(host.hero());
        host.hero().health = 5;
        assertSettlesInAgreement();
        int updates = bob.runner().updates;
        net.tick();

        assertThat(bob.runner().updates).isEqualTo(updates);
        assertThat(bob.hero().object().find("Shadow").isHidden()).isTrue();
        assertThat(bob.diary().take()).containsExactly("Hero: hidden", "Hero: owner Ann>null");

        visibility.setRule(host.runner().object(), null);
        visibility.setRule(host.hero().object(), null);
        assertSettlesInAgreement();
        net.tick();
        assertThat(bob.runner().updates).isGreaterThan(updates);
        assertThat(bob.diary().take()).containsExactly("Hero: shown at 5", "Hero: owner null>Ann", "Hero: health 80>5");
    }

    @Test
    void referenceIsNullWhileItsTargetIsHidden() {
        Hero spy = spawnHero(null);
        Hero hero = host.hero();
        hero.target = spy;
        hero.followers.add(spy);
        hero.foes.add(spy);
        net.settle();
        hideFromBob(spy);
        assertSettlesInAgreement();

        assertThat(bob.hero().target).isNull();
        assertThat(bob.hero().followers).containsExactly((Hero) null);
        assertThat(bob.hero().foes).isEmpty();
        assertThat(ann.hero().target).isSameAs(spawnedOn(ann).get(0));
        bob.diary().take();
        hero.assign(null);
        visibility.setRule(spy.object(), null);
        assertSettlesInAgreement();
        assertThat(bob.hero().foes).containsExactly(bob.hero().target).isEqualTo(Set.copyOf(spawnedOn(bob)));
        assertThat(bob.diary().take()).contains("Hero: target hero with 50");
    }

    @Test
    void ownersReferenceComesBackWithItsTarget() {
        Hero spy = spawnHero(null);
        net.settle();
        ann.hero().aim = spawnedOn(ann).get(0);
        net.settle();
        visibility.setRule(spy.object(), player -> false);
        net.settle();
        assertThat(ann.hero().aim).isNull();
        assertThat(host.hero().aim).isSameAs(spy);

        visibility.setRule(spy.object(), null);
        net.settle();
        assertThat(ann.hero().aim).isSameAs(spawnedOn(ann).get(0));
    }

    @Test
    void clientCannotReachWhatIsHiddenFromIt() {
        hideFromBob(host.knight());
        bob.knight().say("found you");
        bob.hero().carry(0, 0, null, null, bob.knight(), null, null, null);
        host.knight().generous = true;
        network(bob).request(bob.knight().object());
        host.world().tick(0);
        assertSettlesInAgreement();

        assertThat(host.diary().take()).containsExactly("Hero: carry [0, 0.0, null, null, null, null, null, null]");
    }

    @Test
    void ownerAlwaysSeesTheirObjectAndWhatItLiesUnder() {
        Hero cart = spawnHero(null);
        Hero rider = host.createHero(cart.object());
        visibility.setRule(cart.object(), player -> false);
        network(host).spawn(rider.object(), seatOf(bob));
        assertSettlesInAgreement();
        assertThat(List.of(spawnedOn(ann).size(), spawnedOn(bob).size())).containsExactly(0, 1);

        network(host).give(rider.object(), seatOf(ann));
        assertSettlesInAgreement();
        assertThat(List.of(spawnedOn(ann).size(), spawnedOn(bob).size())).containsExactly(1, 0);
    }

    @Test
    void objectEntersAtTheNearRangeAndLeavesAtTheFarOne() {
        Hero scout = spawnHero(null);
        visibility.lookFrom(seatOf(bob), -3, 0);
        List<Boolean> seen = new ArrayList<>();
        for (double distance : new double[] {30, 11, 10, 11.9, 9, 12, 12.1, 10.1}) {
            visibility.place(scout.object(), distance - 3, 0);
            net.tick();
            seen.add(!spawnedOn(bob).isEmpty());
        }

        assertThat(seen).containsExactly(false, false, true, true, true, true, false, false);
        assertThat(spawnedOn(ann)).as("one who looks from nowhere").isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 30, 1e9, 1e300})
    void gridAgreesWithMeasuringEveryPair(double leap) {
        Random random = new Random(5);
        List<Hero> heroes = Stream.generate(() -> spawnHero(null)).limit(40).toList();
        double[][] places = new double[heroes.size() + 1][2];
        double[] eye = places[heroes.size()];
        boolean[] near = new boolean[heroes.size()];
        for (int round = 0; round < 300; round++) {
            for (double[] place : places) {
                int axis = random.nextInt(2);
                int kind = random.nextInt(8);
                place[axis] =
                        kind == 0 ? eye[axis] : place[axis] + (kind == 1 ? leap : kind % 2 * 3) * random.nextGaussian();
            }
            visibility.lookFrom(seatOf(bob), eye[0], eye[1]);
            IntStream.range(0, near.length)
                    .forEach(i -> visibility.place(heroes.get(i).object(), places[i][0], places[i][1]));
            for (int i = 0; i < near.length; i++) {
                near[i] = Math.hypot(places[i][0] - eye[0], places[i][1] - eye[1]) <= (near[i] ? 12 : 10);
                assertThat(visibility.sees(seatOf(bob), heroes.get(i).object())).isEqualTo(near[i]);
            }
        }
        assertSettlesInAgreement();
    }

    /** Whole numbers put many pairs exactly on a range, and most spots stand still while the others move. */
    @Test
    void gridAgreesWithMeasuringEveryPairAsRangesChangeAndObjectsLoseTheirPlaces() {
        Random random = new Random(6);
        List<Hero> heroes = Stream.generate(() -> spawnHero(null)).limit(30).toList();
        List<Player> players = List.of(seatOf(ann), seatOf(bob));
        int[][] places = new int[heroes.size() + players.size()][2];
        boolean[][] near = new boolean[heroes.size()][players.size()];
        int enter = 10;
        int leave = 12;
        for (int round = 0; round < 1_000; round++) {
            if (random.nextInt(10) == 0) {
                enter = 1 + random.nextInt(20);
                leave = enter + random.nextInt(6);
                visibility.setRange(enter, leave);
            }
            for (int i = 0; i < places.length; i++) {
                int[] place = places[i];
                int axis = random.nextInt(2);
                place[axis] = (place[axis] + (random.nextInt(4) == 0 ? random.nextInt(-6, 7) : 0)) % 25;
                if (i >= heroes.size()) {
                    visibility.lookFrom(players.get(i - heroes.size()), place[0], place[1]);
                    continue;
                } else if (random.nextInt(30) == 0) {
                    visibility.unplace(heroes.get(i).object());
                    near[i] = new boolean[players.size()];
                }
                visibility.place(heroes.get(i).object(), place[0], place[1]);
            }
            for (int pair = 0; pair < heroes.size() * players.size(); pair++) {
                int i = pair / players.size();
                int p = pair % players.size();
                int[] eye = places[heroes.size() + p];
                near[i][p] = Math.hypot(places[i][0] - eye[0], places[i][1] - eye[1]) <= (near[i][p] ? leave : enter);
                assertThat(visibility.sees(players.get(p), heroes.get(i).object()))
                        .isEqualTo(near[i][p]);
            }
        }
        assertSettlesInAgreement();
    }

    @Test
    void placeThatIsNotFiniteKeepsTheLastAndShowsNothingNew() {
        Hero near = spawnHero(null);
        Hero nowhere = spawnHero(null);
        visibility.lookFrom(seatOf(bob), 0, 0);
        visibility.place(near.object(), 1, 1);
        visibility.place(near.object(), Double.NaN, 1);
        visibility.place(nowhere.object(), 0, Double.POSITIVE_INFINITY);
        visibility.lookFrom(seatOf(bob), Double.NaN, Double.NaN);
        assertSettlesInAgreement();

        assertThat(spawnedOn(bob)).hasSize(1);
        assertThat(visibility.sees(seatOf(bob), near.object())).isTrue();
        assertThat(logged()).singleElement().asString().contains("(NaN, 1.0) of hero is not finite");
    }

    @Test
    void ruleIsFirstAskedAboutAJoinerOnceTheGameKnowsThem() {
        Map<Player, String> teams = new HashMap<>(Map.of(seatOf(ann), "red", seatOf(bob), "blue"));
        host.diary().onJoining = player -> teams.put(player, "red");
        visibility.setRule(host.knight().object(), player -> teams.get(player).equals("red"));
        LabRoot late = join("Cy");

        assertThat(late.knight().object().isHidden()).isFalse();
        assertThat(late.diary().take()).noneMatch(line -> line.contains("hidden") || line.contains("shown"));
    }

    @Test
    void rulesTakeTurnsSoThatTheirNumberDoesNotSetATicksCost() {
        int[] asked = {0};
        boolean[] open = {false};
        List<Pouch> pouches =
                Stream.generate(() -> host.createPouch(null)).limit(5000).toList();
        for (Pouch pouch : pouches) {
            visibility.setRule(pouch.object(), player -> ++asked[0] > 0 && open[0]);
            network(host).spawn(pouch.object());
        }
        net.tick();
        asked[0] = 0;
        net.tick();
        assertThat(asked[0]).isEqualTo(2048);

        open[0] = true;
        visibility.refresh(seatOf(bob));
        net.tick();
        assertThat(bob.world().objects()).hasSameSizeAs(host.world().objects());
        assertThat(ann.world().objects()).hasSizeLessThan(2000);
        net.advance(0.2);
        assertThat(ann.world().objects()).hasSameSizeAs(host.world().objects());
    }

    @ParameterizedTest
    @ValueSource(strings = {"destroyed at once", "far and destroyed at once", "another rule calls", "its rule asks"})
    void newObjectReachesNobodyBeforeItIsJudged(String how) {
        Hero secret = host.createHero(null);
        Hero master = host.createHero(null);
        secret.lastWords = true;
        Queue<Runnable> once =
                new ArrayDeque<>(how.contains("calls") ? List.<Runnable>of(host.hero()::wave) : List.of());
        visibility.setRule(host.statue().object(), player -> {
            Optional.ofNullable(once.poll()).ifPresent(Runnable::run);
            return true;
        });
        if (how.startsWith("far")) {
            visibility.place(secret.object(), 500, 0);
        } else {
            visibility.setRule(
                    secret.object(), player -> how.contains("asks") && visibility.sees(player, master.object()));
        }
        visibility.setRule(master.object(), player -> false);
        network(host).spawn(master.object());
        network(host).spawn(secret.object());
        if (how.contains("destroyed")) {
            secret.destroy();
        } else {
            host.hero().wave();
        }
        assertSettlesInAgreement();

        assertThat(bob.diary().take()).noneMatch(line -> line.startsWith("hero"));
    }

    @Test
    void importanceAloneHidesNothingFromAJoiner() {
        network(host).setImportance(host.hero().object(), 2);
        LabRoot late = net.join();
        late.hero().say("early");
        late.world().tick(1f / 30);
        net.settle();

        assertThat(host.diary().take()).contains("Hero: say early by Player 3");
    }

    @Test
    void ruleThatThrowsHides() {
        visibility.setRule(host.knight().object(), player -> player.name().charAt(9) == 'x');

        assertThatThrownBy(net::tick).isInstanceOf(StringIndexOutOfBoundsException.class);
        bob.world().tick(0);
        assertThat(bob.knight().object().isHidden()).isTrue();
    }

    @Test
    void whatOneRuleMakesAnotherWriteToAnObjectThatHasJustHiddenStaysSecret() {
        List<Hero> chain = List.of(spawnHero(null), spawnHero(null), spawnHero(null));
        boolean[] armed = {false};
        visibility.setRule(chain.get(0).object(), player -> !armed[0]);
        for (int i = 1; i < chain.size(); i++) {
            Hero earlier = chain.get(i - 1);
            visibility.setRule(chain.get(i).object(), player -> {
                earlier.health = armed[0] ? 777 : earlier.health;
                return true;
            });
        }
        settleAndForget();
        Hero secret = spawnedOn(bob).get(0);

        armed[0] = true;
        chain.get(2).health = 1;
        host.hero().wave();

        assertSettlesInAgreement();
        assertThat(secret.health).isEqualTo(50);
    }

    @Test
    void ruleThatCallsAndThenWritesIsNotAskedWithoutEnd() {
        Hero restless = spawnHero(null);
        int[] asksLeft = {0};
        visibility.setRule(restless.object(), player -> {
            if (asksLeft[0] > 0) {
                asksLeft[0]--;
                host.hero().wave();
                restless.health++;
            }
            return true;
        });
        net.settle();

        asksLeft[0] = 1000;
        restless.health++;
        host.hero().wave();

        assertThat(asksLeft[0]).isBetween(980, 999);
    }

    @Test
    void misuseNamesItsFix() {
        assertThatThrownBy(() -> visibility.setRange(5, 4)).hasMessageContaining("no smaller than the first");
        assertThatThrownBy(() -> visibility.setRange(Double.NaN, 4)).hasMessageContaining("must be finite");
        assertThatThrownBy(() -> visibility.place(bob.hero().object(), 0, 0)).hasMessageContaining("another world");
        assertThatThrownBy(() -> network(bob).visibility()).hasMessageContaining("ask isHost() first");
        LabRoot offline = LabRoot.load(WorldSettings.defaults().withoutMemoryFile());
        assertThatThrownBy(
                        () -> network(offline).visibility().place(offline.hero().object(), 0, 0))
                .hasMessageContaining("call setRange() first");
        offline.world().close();
    }

    private void hideFromBob(Hero hero) {
        Player barred = seatOf(bob);
        visibility.setRule(hero.object(), player -> player != barred);
    }
}
