package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.net.Player;
import dev.scenewire.test.Conditions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TestKitTest extends SessionTest {
    @Test
    void latencyHoldsAMessageBack() {
        start();
        net.withConditions(Conditions.perfect().withLatency(0.49));
        host.hero().health = 1;
        net.advance(0.5);
        assertThat(ann.hero().health).isEqualTo(80);

        net.tick();
        assertThat(ann.hero().health).isOne();
    }

    static List<Conditions> unevenLines() {
        Conditions perfect = Conditions.perfect();
        return List.of(perfect.withJitter(0.1), perfect.withLoss(0.3), perfect.withReordering(0.3));
    }

    @ParameterizedTest
    @MethodSource("unevenLines")
    void unevenLineDelaysButNeitherDropsNorSwaps(Conditions conditions) {
        start();
        net.withConditions(conditions);
        Set<Integer> lags = new HashSet<>();
        for (int health = 81; health <= 130; health++) {
            host.hero().health = health;
            host.hero().whisper("" + health);
            net.tick();
            lags.add(health - ann.hero().health);
        }
        net.settle();

        assertThat(lags).hasSizeGreaterThan(2);
        assertThat(ann.diary().take())
                .filteredOn(line -> line.contains("whisper"))
                .isEqualTo(IntStream.rangeClosed(81, 130)
                        .mapToObj(i -> "Hero: whisper " + i)
                        .toList());
    }

    @Test
    void disagreementAboutPlayersObjectsAndOwnersIsNamed() {
        start();
        net.cut(bob);
        network(host).give(host.hero().object(), null);
        net.settle();
        assertThatThrownBy(net::assertAgreed)
                .hasMessage("Client 2 disagrees about the owner of Hero: nobody on the host, Ann (1) on the client");

        spawnHero(null);
        net.settle();
        assertThatThrownBy(net::assertAgreed)
                .hasMessageStartingWith("Client 2 disagrees about the number of shared objects");

        join("Cy");
        assertThatThrownBy(net::assertAgreed).hasMessageStartingWith("Client 2 disagrees about the players");
    }

    @Test
    void mapThatStillHasADepartedPlayerIsADisagreement() {
        start();
        Player departed = seatOf(bob);
        bob.world().close();
        net.settle();
        net.assertAgreed();

        host.hero().grudges.put(departed, 1);
        assertThatThrownBy(net::assertAgreed)
                .hasMessage("Client 1 disagrees about Hero.grudges on Hero: {Bob=1} on the host, {} on the client");
    }

    @Test
    void trafficCountsEachFieldThatADescriptorWritesInOneGo() {
        start();
        long before = net.traffic().byMember().get("Hero.x");

        host.knight().x = 2.5f;
        net.settle();

        assertThat(net.traffic().byMember().get("Hero.x")).isEqualTo(before + Float.BYTES);
    }

    @Test
    void gameThatNeverRestsCannotSettleAndIsToldWhatItSends() {
        start();
        new Runnable() {
            @Override
            public void run() {
                ann.hero().y++;
                ann.world().schedule(0, this);
            }
        }.run();

        assertThatThrownBy(net::settle)
                .hasMessageContaining("use advance()")
                .hasMessageFindingMatch("to it\n +\\d+  Hero.y\n");
    }
}
