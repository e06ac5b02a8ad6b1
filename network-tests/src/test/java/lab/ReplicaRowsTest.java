package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Behaviour;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows move as their tables close the holes that destroyed objects leave. */
class ReplicaRowsTest extends SessionTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void writesReachTheRightObjectsThroughHeavyChurn(boolean audit) {
        net.withAudit(audit);
        start();
        Random random = new Random(7);
        List<Pouch> pouches = new ArrayList<>();
        List<Hero> owned = new ArrayList<>();
        for (int tick = 0; tick < 120; tick++) {
            for (int more = random.nextInt(tick % 40 < 20 ? 600 : 10); more > 0; more--) {
                pouches.add(host.spawnPouch(null, null, pouch -> {}));
            }
            owned.add(spawnHero(seatOf(ann)));
            destroySome(pouches, random, pouches.size() / 12);
            destroySome(owned, random, tick % 30 == 29 ? 24 : 0);
            pouches.stream().filter(pouch -> random.nextInt(9) == 0).forEach(pouch -> pouch.coins = random.nextInt());
            spawnedOn(ann).forEach(hero -> hero.plan++);
            // Half a network tick, so that rows also move while they are dirty.
            net.advance(1 / 60f);
        }

        assertSettlesInAgreement();
        assertThat(owned)
                .allSatisfy(hero -> assertThat(hero.level).isZero())
                .anySatisfy(hero -> assertThat(hero.plan).isPositive());
    }

    @Test
    void writeToABehaviourThatHasGoneTouchesNoOtherRow() {
        start();
        Pouch gone = host.spawnPouch(null, null, pouch -> {});
        gone.destroy();
        net.settle();
        host.spawnPouch(null, null, pouch -> {});
        net.settle();
        long before = net.traffic().byMember().get("Pouch.coins");

        gone.coins = 5;

        assertSettlesInAgreement();
        assertThat(net.traffic().byMember().get("Pouch.coins")).isEqualTo(before);
    }

    private static void destroySome(List<? extends Behaviour> all, Random random, int count) {
        for (int left = count; left > 0; left--) {
            all.remove(random.nextInt(all.size())).destroy();
        }
    }
}
