package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.test.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandoverTest extends SessionTest {
    @ParameterizedTest
    @ValueSource(strings = {"release", "call", "leave"})
    void lastUnreliableWriteSurvives(String how) {
        start();
        net.withConditions(
                Conditions.perfect().withLatency(0.05).withJitter(0.05).withLoss(0.3));
        for (int gear = 1; gear <= (how.equals("leave") ? 1 : 30); gear++) {
            network(host).give(host.runner().object(), seatOf(ann));
            net.settle();
            ann.runner().gear = gear;
            net.advance(gear % 3 / 30.0);
            switch (how) {
                case "release" -> network(ann).release(ann.runner().object());
                case "call" -> ann.runner().passOn();
                default -> ann.world().close();
            }
            net.settle();

            assertThat(host.runner().owner()).isNull();
            assertThat(List.of(host.runner().gear, bob.runner().gear, ann.runner().gear))
                    .containsOnly(gear);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, true", "0.05, true", "0.15, true", "0.05, false", "0.15, false"})
    void formerOwnerSeesNoJumpBackwards(double latency, boolean toHost) {
        net.withConditions(Conditions.perfect().withLatency(latency));
        start();
        network(host).give(host.runner().object(), seatOf(ann));
        net.settle();
        List<Float> seen = new ArrayList<>();
        for (int tick = 0; tick < 150; tick++) {
            if (tick == 60) {
                network(host).give(host.runner().object(), toHost ? null : seatOf(bob));
            }
            Stream.of(host, ann, bob)
                    .map(LabRoot::runner)
                    .filter(Runner::isOwner)
                    .forEach(runner -> runner.stride++);
            net.tick();
            seen.add(ann.runner().stride);
        }

        assertThat(seen).isSorted();
        assertThat(seen.get(149)).isGreaterThan(115);
        assertSettlesInAgreement();
    }

    @Test
    void formerOwnerReturnsToAnObjectThatStopsAtTheHandover() {
        net.withConditions(Conditions.perfect().withLatency(0.1));
        start();
        network(host).give(host.runner().object(), seatOf(ann));
        net.settle();
        for (int tick = 0; ann.runner().isOwner(); tick++) {
            ann.runner().stride++;
            if (tick == 30) {
                network(host).give(host.runner().object(), null);
            }
            net.tick();
        }

        assertThat(ann.runner().stride).isGreaterThan(host.runner().stride);
        assertSettlesInAgreement();
    }
}
