package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.net.Visibility;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest extends SessionTest {
    private static final int BUDGET = 1500;

    private List<Hero> heroes;

    /** Each tick's changes are several times what Bob's budget allows. */
    private void startCrowd() {
        start();
        heroes = Stream.generate(() -> spawnHero(null)).limit(100).toList();
        net.settle();
        network(host).setSendBudget(seatOf(bob), BUDGET);
        net.advance(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void clientGetsItsBudgetAndNoMoreAndOthersAreNotHeldBack(boolean unreliable) {
        startCrowd();
        Runnable change = () -> heroes.forEach(hero -> {
            hero.health += unreliable ? 0 : 1;
            hero.object().get(Runner.class).ammo += unreliable ? 1 : 0;
        });

        for (int second = 0; second < 3; second++) {
            assertThat(bytesTo(bob, change)).isBetween(BUDGET * 9L / 10, BUDGET * 11L / 10);
        }
        assertThat(network(host).stats().lines())
                .extracting(line -> line.backlog() > 50)
                .containsExactly(false, true);
        assertThat(bytesTo(ann, change)).isGreaterThan(4 * BUDGET);
        assertSettlesInAgreement();
    }

    @Test
    void importantOwnedAndNearChangesGoMoreOftenAndNothingStarves() {
        startCrowd();
        Visibility visibility = network(host).visibility();
        visibility.setRange(100, 100);
        visibility.lookFrom(seatOf(bob), 0, 0);
        network(host).setImportance(heroes.get(0).object(), 50);
        network(host).give(heroes.get(1).object(), seatOf(bob));
        visibility.place(heroes.get(2).object(), 1, 0);
        visibility.place(heroes.get(3).object(), 99, 0);
        network(host).setImportance(heroes.get(4).object(), 0.1);
        net.settle();
        for (int tick = 0; tick < 300; tick++) {
            heroes.forEach(hero -> hero.object().get(Runner.class).ammo++);
            net.tick();
        }
        List<Integer> updates = spawnedOn(bob).stream()
                .map(hero -> hero.object().get(Runner.class).heard.size())
                .toList();
        int ordinary = updates.get(50);

        assertThat(updates.get(0)).isEqualTo(300);
        assertThat(updates.subList(1, 3)).allMatch(count -> count > 3 * ordinary);
        assertThat(updates.get(3)).isCloseTo(ordinary, within(3));
        assertThat(updates.get(4)).isBetween(1, ordinary / 4);
        assertThat(updates.subList(5, 100)).allMatch(count -> count >= 15);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void callsDoNotFlushUnreliableFieldsOnAnyLine(boolean datagrams) {
        net.withDatagrams(datagrams);
        startCrowd();

        assertThat(bytesTo(bob, () -> {
                    heroes.forEach(hero -> hero.object().get(Runner.class).x++);
                    host.hero().wave();
                }))
                .isLessThan(BUDGET * 11L / 10);
        assertSettlesInAgreement();
    }

    @Test
    void callStillComesAfterTheStateWrittenBeforeIt() {
        startCrowd();
        bob.diary().take();
        heroes.forEach(hero -> hero.health = 7);
        heroes.get(0).cheer("all");
        net.tick();

        assertThat(bob.diary().take()).hasSize(101).endsWith("hero: cheer all at 7 by Player 0");
    }

    @Test
    void stateGetsItsShareThoughCollectionsTakeMoreThanTheBudget() {
        startCrowd();
        heroes.forEach(hero -> hero.health = 7);
        IntStream.range(0, 2)
                .forEach(second -> bytesTo(bob, () -> host.hero().items.add("x".repeat(200))));

        net.assertAgreed();
    }

    @Test
    void backlogStaysWithinTheWorldAsObjectsComeAndGo() {
        net.host(DEFAULTS.withSendBudget(1));
        start();
        for (int round = 0; round < 200; round++) {
            Hero hero = spawnHero(null);
            net.tick();
            hero.health = 1;
            net.tick();
            hero.destroy();
        }

        assertThat(network(host).stats().lines()).allMatch(line -> line.backlog() < 40);
        assertThat(bob.diary().take()).filteredOn("hero: health 50>1"::equals).hasSizeGreaterThan(198);
    }
}
