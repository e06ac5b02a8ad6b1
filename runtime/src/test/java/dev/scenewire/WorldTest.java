package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldTest {
    private final TestRoot root = new TestRoot();
    private final World world = root.world();
    private final Probe probe = root.start(new Probe());

    @Test
    void tickRunsItsPhasesInOrder() {
        world.schedule(0, () -> probe.calls.add("delayed"));
        world.post(() -> probe.calls.add("posted"));
        world.preRender();
        probe.destroy();
        world.tick(2 / 60f);
        assertThat(probe.calls)
                .containsExactly("start", "render", "posted", "fixed", "fixed", "update", "delayed", "destroy");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 20, 30, 60, 120, 144})
    void oneSecondHasSixtyFixedStepsAtAnyFrameRate(int frames) {
        for (int i = 0; i < frames; i++) {
            world.tick(1f / frames);
        }
        assertThat(probe.count("fixed")).isEqualTo(60);
        assertThat(probe.count("update")).isEqualTo(frames);
    }

    @Test
    void stallIsCappedAndLeavesNoDebt() {
        TestRoot slow = new TestRoot(WorldSettings.defaults().withFixedRate(10).withMaxFixedSteps(3), null);
        Probe stepped = slow.start(new Probe());
        slow.world().tick(3600);
        slow.world().tick(0.1f);
        assertThat(stepped.count("fixed")).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
    void senselessTickLengthIsRefused(float dt) {
        assertThatIllegalArgumentException().isThrownBy(() -> world.tick(dt)).withMessageContaining(String.valueOf(dt));
    }

    @Test
    void tickCannotNest() {
        probe.duringUpdate = root::tick;
        assertThatIllegalStateException().isThrownBy(root::tick).withMessageContaining("own callbacks");
    }

    @Test
    void behaviourAddedDuringATickFirstRunsInTheNext() {
        List<Probe> added = new ArrayList<>();
        probe.duringFixedUpdate = () -> added.add(root.start(new Probe()));
        world.tick(2 / 60f);
        assertThat(added).hasSize(2).allSatisfy(late -> assertThat(late.calls).containsExactly("start"));
        root.tick();
        assertThat(added.get(0).calls).containsExactly("start", "fixed", "update");
    }

    @Test
    void failedCallbackIsLoggedWithItsPathAndTheTickGoesOn() {
        LogLines lines = new LogLines();
        TestRoot lenient = new TestRoot(WorldSettings.defaults(), new Log("Game"));
        Probe faulty = new Probe();
        faulty.duringStart = Probe::fail;
        faulty.duringUpdate = Probe::fail;
        lenient.start(lenient.object(null, "Hud"), "Score", faulty);
        Probe next = lenient.start(new Probe());
        lenient.world().post(Probe::fail);
        lenient.tick();
        assertThat(next.calls).endsWith("update");
        assertThat(lines.all())
                .containsExactly(
                        "ERROR [Scenewire] [Game] [Probe] onStart failed on Hud/Score: java.lang.IllegalStateException: boom",
                        "ERROR [Scenewire] [Game] [World] A posted task failed: java.lang.IllegalStateException: boom",
                        "ERROR [Scenewire] [Game] [Probe] onUpdate failed on Hud/Score: java.lang.IllegalStateException: boom");
    }

    @Test
    void worldStillTicksAfterARethrownFailure() {
        probe.duringUpdate = Probe::fail;
        assertThatIllegalStateException().isThrownBy(root::tick).withMessage("boom");
        probe.duringUpdate = () -> {};
        root.tick();
        assertThat(probe.count("update")).isEqualTo(2);
    }

    @Test
    void postedTasksRunOnTheTickingThread() throws InterruptedException {
        List<Thread> ranOn = new ArrayList<>();
        Thread poster = new Thread(() -> {
            for (int i = 0; i < 10_000; i++) {
                world.post(() -> ranOn.add(Thread.currentThread()));
            }
        });
        poster.start();
        while (poster.isAlive()) {
            world.tick(0);
        }
        poster.join();
        world.tick(0);
        assertThat(ranOn).hasSize(10_000).containsOnly(Thread.currentThread());
    }

    @Test
    void tasksMadeByTasksWaitForTheNextTick() {
        world.post(() -> world.post(() -> probe.calls.add("posted")));
        world.schedule(0, () -> world.schedule(0, () -> probe.calls.add("delayed")));
        root.tick();
        assertThat(probe.calls).doesNotContain("posted", "delayed");
        root.tick();
        assertThat(probe.calls).containsOnlyOnce("posted", "delayed");
    }

    @Test
    void delayedTasksRunByTimeAndDieWithTheirOwner() {
        List<String> ran = new ArrayList<>();
        world.schedule(1, () -> ran.add("second"));
        world.schedule(probe, 0.7f, () -> ran.add("orphan"));
        world.schedule(0.5f, () -> ran.add("half"));
        probe.destroy();
        for (int i = 0; i < 59; i++) {
            root.tick();
        }
        assertThat(ran).containsExactly("half");
        root.tick();
        assertThat(ran).containsExactly("half", "second");
    }

    @Test
    void findGivesTheOldestOfANameAndFollowsRemovals() {
        assertThat(world.find("Thing")).isSameAs(probe.object());
        assertThat(world.find("Other")).isNull();
        SceneObject twin = root.object(null, "Thing", "text");
        SceneObject other = root.object(null, "Other");
        assertThat(world.find("Other")).isSameAs(other);
        probe.destroy();
        root.tick();
        assertThat(world.find("Thing")).isSameAs(twin);
        assertThat(twin.get(CharSequence.class)).isEqualTo("text");
        assertThat(twin.get(Probe.class)).isNull();
        assertThat(twin.parent()).isNull();
        assertThat(world.find("")).isNull();
        assertThat(world.find("Thing/")).isNull();
    }

    @Test
    void randomSwitchingMatchesAPlainList() {
        for (int seed = 0; seed < 30; seed++) {
            checkRandomSwitching(seed);
        }
    }

    /** The model: those who may run, in the order in which they last became so. */
    private static void checkRandomSwitching(int seed) {
        Random random = new Random(seed);
        TestRoot subject = new TestRoot();
        List<Probe> all = new ArrayList<>();
        List<Probe> running = new ArrayList<>();
        List<Probe> ran = new ArrayList<>();
        for (int step = 0; step < 600; step++) {
            int action = all.isEmpty() ? 0 : random.nextInt(6);
            Probe chosen = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
            if (action <= 1) {
                Probe added = subject.start(null, "Thing", new Probe());
                subject.start(added.object(), "Idle", new Behaviour() {});
                added.duringUpdate = () -> ran.add(added);
                all.add(added);
                chosen = added;
            } else if (action == 2) {
                chosen.setEnabled(random.nextBoolean());
            } else if (action == 3) {
                chosen.object().setActive(random.nextBoolean());
            } else if (action == 4) {
                chosen.destroy();
            } else {
                ran.clear();
                subject.tick();
                assertThat(ran).as("seed %d, step %d", seed, step).isEqualTo(running);
                running.removeIf(Probe::isDestroyed);
            }
            if (!chosen.isEnabled() || !chosen.object().isActive() || chosen.isDestroyed()) {
                running.remove(chosen);
            } else if (!running.contains(chosen)) {
                running.add(chosen);
            }
        }
    }

    @Test
    void inactiveParentStopsItsChildrenUntilItReturns() {
        Probe child = root.start(probe.object(), "Child", new Probe());
        probe.object().setActive(false);
        root.tick();
        assertThat(child.calls).containsExactly("start");
        assertThat(child.object().isActive()).isTrue();
        probe.object().setActive(true);
        root.tick();
        assertThat(child.calls).containsExactly("start", "fixed", "update");
    }

    @Test
    void steadyTickAndEmitAllocateNothing() {
        class Emitter extends Behaviour implements UpdateSubscriber, FixedUpdateSubscriber {
            final Event<String> typed = new Event<>();
            int heard;

            @Override
            protected void onUpdate(float dt) {
                emit("named");
                typed.emit("payload");
            }
        }
        TestRoot quiet = new TestRoot();
        Emitter emitter = quiet.start(new Emitter());
        for (int i = 0; i < 8; i++) {
            emitter.subscribe(emitter, "named", () -> emitter.heard++);
            emitter.typed.subscribe(emitter, payload -> emitter.heard++);
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int i = 0; i < 100; i++) {
            quiet.tick();
        }
        // Every byte after the warm-up counts. The build turns off the optimising compiler, which would add its own.
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 900; i++) {
            quiet.tick();
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(allocated).isZero();
        assertThat(emitter.heard).isEqualTo(16_000);
    }
}
