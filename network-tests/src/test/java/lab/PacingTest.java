package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.test.Conditions;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An honest client is slowed, and never dropped, for what it sends. */
class PacingTest extends PackSession {
    private List<String> said() {
        return host.diary().take().stream()
                .filter(line -> line.contains(": say "))
                .toList();
    }

    private static List<String> sayings(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "Hero: say " + i + " by Ann")
                .toList();
    }

    @Test
    void burstOfCallsWaitsItsTurnAndArrivesInOrder() {
        start();
        IntStream.range(0, 1000).forEach(i -> ann.hero().say("" + i));
        net.advance(2);
        List<String> early = said();
        assertThat(early).hasSizeBetween(550, 600);
        assertThat(network(ann).stats().lines().get(0).queuedBytes()).isGreaterThan(2000);

        assertSettlesInAgreement();
        assertThat(Stream.concat(early.stream(), said().stream())).isEqualTo(sayings(1000));
    }

    @Test
    void largeUploadArrivesWholeWhileMovementGoesOn() {
        start();
        network(host).give(host.runner().object(), seatOf(ann));
        net.settle();
        IntStream.range(0, 30).forEach(i -> ann.hero().say("x".repeat(60_000)));
        for (int gear = 1; gear <= 90; gear++) {
            ann.runner().gear = gear;
            net.tick();
        }

        assertThat(host.runner().heard).hasSizeGreaterThan(80);
        assertThat(host.diary().take()).hasSizeLessThan(20);
        assertSettlesInAgreement();
        assertThat(net.traffic().toHost()).isGreaterThan(30 * 60_000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void surplusUnreliableCallsAreShedAndTheRestKeepComing(boolean datagrams) {
        net.withDatagrams(datagrams);
        start();
        network(host).give(host.runner().object(), seatOf(ann));
        net.settle();
        net.withConditions(Conditions.perfect()
                .withLatency(0.05)
                .withLoss(datagrams ? 0.2 : 0)
                .withDuplication(0.3));
        for (int tick = 0; tick < 900; tick++) {
            if (tick == 600) {
                host.runner().heard.clear();
            }
            IntStream.range(0, 20).forEach(ann.runner()::steer);
            net.tick();
        }

        assertThat(host.runner().heard).hasSizeBetween(datagrams ? 1200 : 1900, 2200);
        ann.hero().say("0");
        assertSettlesInAgreement();
        assertThat(said()).isEqualTo(sayings(1));
    }

    @Test
    void fieldThatIsWrittenFasterThanThePaceSendsItsNewestValue() {
        start();
        for (int tick = 0; tick < 300; tick++) {
            ann.hero().motto = "x".repeat(50_000) + tick;
            net.tick();
        }
        net.advance(0.6);

        assertThat(bob.hero().motto).endsWith("x299");
        assertSettlesInAgreement();
    }

    @Test
    void fullQueueThrowsAtTheCallAndLosesNothingBefore() {
        net.withSettings(DEFAULTS.withMaxQueuedBytes(100_000));
        host = net.host();
        ann = net.join(DEFAULTS.withPlayerName("Ann").withMaxQueuedBytes(100_000));
        net.settle();
        IntStream.range(0, 2).forEach(i -> ann.hero().say("x".repeat(60_000)));

        assertThatThrownBy(() -> ann.hero().say("more"))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageStartingWith("Hero.say was not sent");
        net.settle();
        assertThat(said()).hasSize(2);
        assertThat(network(ann).isConnected()).isTrue();
    }

    @Test
    void callsMadeDuringAStallOfTheHostAreCaughtUpAtOnce() {
        start();
        net.pause(host);
        for (int i = 0; i < 3000; i++) {
            ann.hero().say("" + i);
            if (i % 5 == 0) {
                net.tick();
            }
        }
        net.unpause(host);
        net.advance(1);

        assertThat(said()).isEqualTo(sayings(3000));
        assertSettlesInAgreement();
    }

    @Test
    void callsThatStillWaitWhenTheClientClosesArrive() {
        start();
        IntStream.range(0, 500).forEach(i -> ann.hero().say("" + i));
        ann.world().close();
        net.settle();

        assertThat(host.diary().take()).containsSequence(sayings(500)).contains("left Ann LEFT");
    }

    @Test
    void waitingCallsOnAnObjectThatIsTakenAwayAreNoOffence() {
        start();
        IntStream.range(0, 1000).forEach(i -> ann.hero().drink(1));
        net.advance(0.5);
        network(host).give(host.hero().object(), seatOf(bob));

        assertSettlesInAgreement();
        assertThat(host.hero().health).isBetween(300, 400);
    }

    @Test
    void sortingALongListIsNoOffence() {
        start();
        ann.hero()
                .notes
                .addAll(IntStream.range(0, 20_000).mapToObj(i -> "" + i % 7).toList());
        net.settle();
        ann.hero().notes.sort(null);

        assertSettlesInAgreement();
        assertThat(bob.hero().notes).hasSize(20_000).isSorted();
    }

    @Test
    void unreliableValueTooLargeForADatagramDoesNotPileUp() {
        startWithPack();
        for (int tick = 0; tick < 300; tick++) {
            mine.sketch = "x".repeat(20_000) + tick;
            net.tick();
            assertThat(network(ann).stats().lines().get(0).queuedBytes()).isLessThan(100_000);
        }
        assertEverywhere(pack -> pack.sketch.substring(20_000), "299");
    }

    @Test
    void datagramsAreReadWhileTheStreamIsReadSlowly() {
        start();
        network(host).give(host.runner().object(), seatOf(ann));
        net.settle();
        ann.hero().notes.addAll(Collections.nCopies(20_000, ""));
        for (int tick = 0; tick < 300; tick++) {
            for (int frame = 0; frame < 4; frame++) {
                ann.hero().notes.set(0, tick + " " + frame);
                ann.runner().steer(frame);
            }
            net.tick();
        }

        assertSettlesInAgreement();
        assertThat(host.runner().heard).hasSize(1200);
    }
}
