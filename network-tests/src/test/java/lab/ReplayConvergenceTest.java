package lab;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayConvergenceTest {
    private static final long FIRST_SEED = Long.getLong("replay.seed", 0);
    private static final long SEEDS = Long.getLong("replay.seeds", 12);

    @Test
    void replayHasTheHostsWorldAtEveryMomentByPlayingAndBySeeking(@TempDir Path folder) {
        for (long seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            try {
                new RandomRecording(seed, folder).play();
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("Run it again with -Dreplay.seeds=1 -Dreplay.seed=" + seed, failure);
            }
        }
    }
}
