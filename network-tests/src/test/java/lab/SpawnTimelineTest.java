package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawnTimelineTest {
    private static final float FRAME = 1f / 240;

    /** Ticks a client of its own eight times in each network tick, and returns where it found the one bullet. */
    private static List<Float> watch(Duel duel, Runnable fire) {
        DuelRoot viewer = DuelRoot.join(
                duel.net.transport(),
                NetworkSettings.defaults(),
                WorldSettings.defaults().withRethrow(true).withoutMemoryFile());
        List<Float> drawn = new ArrayList<>();
        try (World world = viewer.world()) {
            for (int tick = 0; tick < 90; tick++) {
                duel.host.dummy().onFixed = tick == 60 ? once(fire) : () -> {};
                duel.net.tick();
                for (int frame = 0; frame < 8; frame++) {
                    world.tick(FRAME);
                    Duel.all(viewer, Bullet.class).forEach(bullet -> drawn.add(bullet.x));
                }
            }
            assertThat(Duel.all(viewer, Bullet.class)).isEmpty();
        }
        return drawn;
    }

    private static Runnable once(Runnable work) {
        Queue<Runnable> left = new ArrayDeque<>(List.of(work));
        return () -> Optional.ofNullable(left.poll()).ifPresent(Runnable::run);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "7, false", "20, false", "1, true", "7, true"})
    void bulletIsDrawnOverItsWholeFlight(int steps, boolean guarded) {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            List<Float> drawn = watch(
                    duel,
                    () -> duel.host.spawnBullet(null, null, bullet -> {
                        bullet.steps = steps + 1;
                        bullet.x = 10;
                        if (guarded) {
                            duel.network.visibility().setRule(bullet.object(), player -> true);
                        }
                    }));

            float perFrame = Bullet.SPEED * FRAME;

            assertThat(drawn).isSorted();
            assertThat(drawn.get(0)).isCloseTo(10, within(1.5f * perFrame));
            assertThat(drawn.get(drawn.size() - 1)).isCloseTo(11 + steps, within(1.5f * perFrame));
            // The host starts to move it in the tick after its spawn, and removes it at the end of a tick.
            assertThat(drawn.size() * FRAME / Duel.STEP)
                    .as("steps for which it is there")
                    .isBetween(steps + 0.9f, steps + 3.1f);
        }
    }

    @Test
    void hooksRunInTheirUsualOrderAtTheSpawnsOwnMoment() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.host.spawnBullet(null, null, bullet -> bullet.colour = 3);
            duel.net.advance(0.13);
            assertThat(Duel.all(duel.ann, Bullet.class)).isEmpty();
            assertThat(duel.ann.world().find("bullet")).isNull();

            duel.net.advance(0.07);
            Bullet bullet = duel.ann.world().find("bullet").get(Bullet.class);
            duel.finish();

            assertThat(bullet.heard).containsExactly("start", "colour 3", "spawned", "destroyed");
        }
    }

    @Test
    void callAndReferenceFindAnObjectBeforeItsMoment() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.host.spawnBullet(null, null, bullet -> bullet.steps = 0).whistle();
            duel.host.dummy().incoming = duel.host.spawnBullet(null, null, bullet -> bullet.steps = 0);
            duel.net.advance(0.13);

            Bullet called = duel.ann.dummy().lastWhistle;
            Bullet referred = duel.ann.dummy().incoming;
            assertThat(called.heard).containsExactly("start", "spawned", "whistle");
            assertThat(referred.heard).containsExactly("start", "spawned");
            assertThat(called.object().isActiveInHierarchy()).isFalse();

            duel.finish();
            assertThat(Duel.all(duel.ann, Bullet.class)).containsExactly(called, referred);
            assertThat(called.object().isActiveInHierarchy()).isTrue();
        }
    }

    @Test
    void ownerWaitsForWhatItInterpolatesAndNotForWhatItPredicts() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.host.spawnBullet(null, duel.player, bullet -> bullet.steps = 0);
            duel.host.spawnRocket(null, duel.player, rocket -> {});
            duel.net.advance(0.1);

            assertThat(Duel.all(duel.ann, Bullet.class)).isEmpty();
            assertThat(Duel.all(duel.ann, Rocket.class)).hasSize(1);
        }
    }

    @Test
    void closingAWorldDestroysAnObjectThatIsEarly() {
        try (Duel duel = new Duel(Duel.CLEAN_LINE)) {
            duel.host.spawnBullet(null, null, bullet -> bullet.steps = 0).whistle();
            duel.net.advance(0.13);
            Bullet bullet = duel.ann.dummy().lastWhistle;

            duel.ann.world().close();

            assertThat(bullet.heard).containsExactly("start", "spawned", "whistle", "destroyed");
        }
    }
}
