package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.test.Conditions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ListAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnreliableTest extends SessionTest {
    private static final Conditions WILD =
            POOR.withLoss(0.3).withReordering(0.5).withDuplication(0.3);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void newestValueWinsAndTheLastAlwaysArrives(int seed) {
        startWith(WILD, seed);
        for (int number = 1; number <= 100; number++) {
            host.runner().ammo = number;
            net.tick();
        }
        assertSettlesInAgreement();
        assertSomeInOrder(bob.runner().heard).endsWith(100);

        host.runner().heard.clear();
        for (int number = 1; number <= 100; number++) {
            ann.runner().gear = number;
            net.tick();
        }
        assertSettlesInAgreement();
        assertSomeInOrder(host.runner().heard).endsWith(100);
    }

    @Test
    void lastValueArrivesThoughEveryDatagramIsLost() {
        startWith(Conditions.perfect(), 0);
        net.cut(bob);
        host.runner().ammo = 7;
        net.tick();
        net.restore(bob);
        net.tick();
        assertThat(List.of(ann.runner().ammo, bob.runner().ammo)).containsExactly(7, 0);

        net.advance(0.1);
        assertThat(bob.runner().ammo).isEqualTo(7);
    }

    @Test
    void lostMessageHoldsUpNoDatagram() {
        startWith(Conditions.perfect().withLatency(2), 0);
        host.hero().health = 1;
        net.tick();
        net.withConditions(Conditions.perfect());
        host.runner().ammo = 5;
        net.tick();

        assertThat(List.of(bob.hero().health, bob.runner().ammo)).containsExactly(80, 5);
    }

    @Test
    void callsMayBeLostButNeverRepeatOrComeLate() {
        startWith(WILD, 0);
        IntStream.range(0, 100).forEach(number -> {
            host.runner().spark(number, host.hero(), "");
            net.tick();
        });
        net.settle();
        assertSomeInOrder(bob.runner().heard);

        host.runner().heard.clear();
        IntStream.range(0, 100).forEach(number -> {
            ann.runner().steer(number);
            net.tick();
        });
        net.settle();
        assertSomeInOrder(host.runner().heard);
        assertThat(network(host).stats().discards())
                .containsKeys(NetworkStats.Discard.DUPLICATE, NetworkStats.Discard.STALE);
    }

    @Test
    void withoutDatagramsTheSameCodeIsReliableAndInOrder() {
        net.withDatagrams(false);
        startWith(WILD, 0);
        for (int number = 1; number < 100; number += 2) {
            host.runner().ammo = number;
            host.runner().spark(number + 1, null, "");
            net.tick();
        }
        assertSettlesInAgreement();

        assertThat(bob.runner().heard)
                .isEqualTo(IntStream.rangeClosed(1, 100).boxed().toList());
    }

    /** The test kit's line refuses a datagram that is too long. */
    @Test
    void manyChangesAreSpreadOverDatagramsAndOneTooLargeTakesTheStream() {
        startWith(Conditions.perfect(), 0);
        List<Hero> heroes = Stream.generate(() -> spawnHero(null)).limit(500).toList();
        net.settle();
        heroes.forEach(hero -> hero.object().get(Runner.class).banner = "a flag");
        host.runner().banner = "x".repeat(5000);
        host.runner().spark(1, null, "y".repeat(5000));
        net.tick();

        net.assertAgreed();
        assertThat(bob.runner().heard).containsExactly(1);
    }

    @Test
    void secretGoesToTheOwnerAloneAndValidatorCorrectsIt() {
        startWith(POOR, 0);
        host.runner().radar = 3;
        ann.runner().gear = -4;
        assertSettlesInAgreement();

        assertThat(List.of(ann.runner().radar, bob.runner().radar, ann.runner().gear))
                .containsExactly(3, 0, 0);
    }

    @Test
    void lastWriteCountsThoughItsWriterLetsGoOrLeavesAtOnce() {
        startWith(Conditions.perfect(), 0);
        ann.runner().gear = 4;
        network(ann).release(ann.runner().object());
        net.settle();
        assertThat(bob.runner().gear).isEqualTo(4);

        network(host).give(host.runner().object(), seatOf(ann));
        net.settle();
        ann.runner().gear = 6;
        ann.world().close();
        net.settle();
        assertThat(bob.runner().gear).isEqualTo(6);

        host.runner().ammo = 9;
        network(host).kick(seatOf(bob), "bye");
        net.settle();
        assertThat(bob.runner().ammo).isEqualTo(9);
    }

    @Test
    void figuresShowTheLine() {
        startWith(POOR, 0);
        host.runner().speed = 1;
        ann.runner().pace = 1;
        net.advance(30);
        NetworkStats stats = network(host).stats();

        assertThat(stats.lines()).extracting(NetworkStats.Line::player).containsExactly(1, 2);
        assertThat(List.of(stats.lines().get(0), network(ann).stats().lines().get(0)))
                .allSatisfy(line -> {
                    assertThat(line.roundTrip()).isBetween(0.3, 0.42);
                    assertThat(line.loss()).isBetween(0.05, 0.18);
                });
        assertThat(stats.bytesSent()).isEqualTo(net.traffic().fromHost());
        assertThat(stats.bytesReceived())
                .isBetween(net.traffic().toHost() * 8 / 10, net.traffic().toHost());
        network(host).kick(seatOf(bob), "");
        net.tick();
        assertThat(network(host).stats().drops()).isEqualTo(Map.of(Disconnect.Reason.KICKED, 1L));
    }

    private void startWith(Conditions conditions, int seed) {
        start();
        network(host).give(host.runner().object(), seatOf(ann));
        net.settle();
        net.withSeed(seed).withConditions(conditions);
    }

    private static ListAssert<Integer> assertSomeInOrder(List<Integer> heard) {
        return assertThat(heard).hasSizeBetween(20, 90).isSorted().doesNotHaveDuplicates();
    }
}
