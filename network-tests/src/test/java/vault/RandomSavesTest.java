package vault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import java.util.Random;
import java.util.stream.IntStream;
import lab.VaultRoot;
import org.junit.jupiter.api.Test;

/** A restored world equals the saved one, and plays on identically. {@code -Dsave.seeds} runs more of them. */
class RandomSavesTest {
    @Test
    void restoredWorldEqualsTheSavedOneAndPlaysOnIdentically() {
        int largest = 0;
        for (int seed = 0; seed < Integer.getInteger("save.seeds", 60); seed++) {
            Random random = new Random(seed);
            World saved = Worlds.played(seed, 0).world();
            for (int left = random.nextInt(200); left > 0; left--) {
                saved.tick(random.nextFloat() / 25);
            }
            // These leave objects that are still to be removed, and behaviours that have never updated.
            for (int left = random.nextInt(8); left > 0; left--) {
                saved.root(VaultRoot.class).strongroom().play();
            }

            World restored = Worlds.restored(saved.snapshot()).world();
            for (int round = 0; round < 4; round++) {
                assertThat(Worlds.describe(restored))
                        .as("seed %d, round %d", seed, round)
                        .isEqualTo(Worlds.describe(saved));
                for (int i = 0; i < 20; i++) {
                    float dt = random.nextFloat() / 25;
                    saved.tick(dt);
                    restored.tick(dt);
                }
            }
            largest = Math.max(largest, Worlds.describe(saved).size());
            saved.close();
            restored.close();
        }
        assertThat(largest).as("the worlds are not trivial").isGreaterThan(200);
    }

    @Test
    void updatesByClassKeepTheirOrder() {
        WorldSettings settings = Worlds.SETTINGS.withUpdatesByClass(true);
        try (World saved = VaultRoot.load(settings).world()) {
            saved.root(VaultRoot.class).strongroom().playing = true;
            IntStream.range(0, 300).forEach(i -> saved.tick(0.02f));
            try (World restored =
                    VaultRoot.load(settings.withRestore(saved.snapshot())).world()) {
                IntStream.range(0, 100).forEach(i -> saved.tick(0.02f));
                IntStream.range(0, 100).forEach(i -> restored.tick(0.02f));
                assertThat(Worlds.describe(restored)).isEqualTo(Worlds.describe(saved));
            }
        }
    }
}
