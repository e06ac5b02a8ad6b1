package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.TestNetwork;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Damages the packets of a real client as it predicts, so each is nearly valid. No failure may leave either side's tick. */
class PredictionMutationTest {
    private static final long PACKETS = Long.getLong("fuzz.packets", 5000);
    private static final int PACKETS_PER_SESSION = 500;
    private static final WorldSettings STRICT =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    @Test
    void bothSidesSurviveMutatedPackets() {
        long first = Long.getLong("fuzz.seed", 0);
        long corrections = LongStream.range(first, first + PACKETS / PACKETS_PER_SESSION)
                .parallel()
                .map(PredictionMutationTest::play)
                .sum();

        assertThat(corrections).as("damaged states that were believed").isPositive();
    }

    private static long play(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        try (TestNetwork<DuelRoot> net = TestNetwork.of(DuelRoot::host, DuelRoot::join)) {
            DuelRoot host = net.withAudit(false)
                    .withDatagrams(random.nextBoolean())
                    .host(NetworkSettings.defaults().withResumeSeconds(1));
            Network network = host.world().network();
            network.setPredictedByAll(host.puck().object(), true);
            host.dummy().speed = 3;
            Mutator mutator = new Mutator(net.transport(), random);
            long corrections = 0;
            while (mutator.toHost + mutator.toClient < PACKETS_PER_SESSION) {
                DuelRoot eve = DuelRoot.join(mutator, NetworkSettings.defaults().withHandshakeSeconds(0.5f), STRICT);
                try (World world = eve.world()) {
                    for (int tick = 0; tick < 90 && world.network().disconnect() == null; tick++) {
                        if (tick == 3 && !network.players().isEmpty()) {
                            Player player =
                                    network.players().get(network.players().size() - 1);
                            host.spawnDuelist(null, player, made -> {});
                            host.spawnCart(null, player, made -> {});
                        } else if (tick > 5 && random.nextBoolean()) {
                            mutator.arm();
                        }
                        List.of(host, eve).forEach(RandomDuel::arm);
                        RandomDuel.steer(eve, random);
                        net.tick();
                        world.tick(1f / Duel.TICKS_PER_SECOND);
                        world.preRender();
                    }
                    corrections += world.network().corrections();
                }
            }
            return corrections;
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError("Repeat with -Dfuzz.seed=" + seed + " -Dfuzz.packets=500: " + failure, failure);
        }
    }
}
