package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.test.TestNetwork;
import dev.scenewire.test.Traffic;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ConvergenceTest {
    @Test
    void allPeersAgreeAfterRandomPlay() {
        playEachSeed(ConvergenceTest::play);
    }

    @Test
    void allPeersAgreeAfterRandomPrediction() {
        playEachSeed(seed -> {
            try (TestNetwork<DuelRoot> net = TestNetwork.of(DuelRoot::host, DuelRoot::join)) {
                new RandomDuel(seed, net).play();
            }
        });
    }

    @Test
    void allPeersAgreeAndNoCallIsLostOrDoubledAcrossScenes() {
        playEachSeed(seed -> new RandomJourney(seed).play());
    }

    private static void playEachSeed(LongConsumer session) {
        long first = Long.getLong("net.seed", 0);
        Optional<AssertionError> failure = LongStream.range(first, first + Long.getLong("net.seeds", 200))
                .parallel()
                .mapToObj(seed -> failureOf(seed, session))
                .flatMap(Optional::stream)
                .findAny();
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    private static Optional<AssertionError> failureOf(long seed, LongConsumer session) {
        try {
            session.accept(seed);
            return Optional.empty();
        } catch (RuntimeException | AssertionError failure) {
            return Optional.of(
                    new AssertionError("Repeat with -Dnet.seed=" + seed + " -Dnet.seeds=1: " + failure, failure));
        }
    }

    @Test
    void oneSeedGivesOneSession() {
        assertThat(play(7)).isEqualTo(play(7)).isNotEqualTo(play(8));
    }

    private static Traffic play(long seed) {
        try (TestNetwork<LabRoot> net = TestNetwork.of(LabRoot::host, LabRoot::join)) {
            new RandomSession(seed, net).play();
            return net.traffic();
        }
    }
}
