package dev.scenewire;

import static dev.scenewire.SavedGame.onDisk;
import static dev.scenewire.SavedGame.play;
import static dev.scenewire.SavedGame.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Worlds of one process that save to one file. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharedSaveTest {
    private static final MemoryKey<Integer> GOLD = MemoryKey.persistent("gold", 0);
    private static final MemoryKey<Integer> GEMS = MemoryKey.persistent("gems", 0);
    private static final MemoryKey<Integer> LEVEL = MemoryKey.persistent("level", 0);
    private static final Executor NEW_THREAD = task -> new Thread(task).start();

    private final LogLines log = new LogLines();

    @TempDir
    Path temp;

    private Path file;

    @BeforeEach
    void placeFile() {
        file = temp.resolve("game.memory");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void worldsSeeEachOthersWritesHoweverTheyNameTheFile() throws IOException {
        Path link = Files.createSymbolicLink(temp.resolve("link"), temp);
        try (SavedGame red = new SavedGame(temp.resolve("new/game.memory"));
                SavedGame blue = new SavedGame(link.resolve("new/./game.memory"))) {
            assertThat(blue.memory.has(GOLD)).isFalse();
            red.tick(() -> red.memory.set(GOLD, 100));
            blue.memory.set(GOLD, blue.memory.get(GOLD) + 5);
            assertThat(red.memory.get(GOLD)).isEqualTo(105);
            red.memory.remove(GOLD);
            assertThat(blue.memory.has(GOLD)).isFalse();
        }
    }

    @Test
    void ticksThatUseKeysInOppositeOrdersLoseNothing() {
        onThreads(4, number -> {
            MemoryKey<Integer> first = number % 2 == 0 ? GOLD : GEMS;
            MemoryKey<Integer> second = number % 2 == 0 ? GEMS : GOLD;
            try (SavedGame game = new SavedGame(file)) {
                for (int i = 0; i < 200; i++) {
                    game.tick(() -> {
                        int firstValue = game.memory.get(first);
                        int secondValue = game.memory.get(second);
                        LockSupport.parkNanos(100_000);
                        game.memory.set(first, firstValue + 1);
                        game.memory.set(second, secondValue + 1);
                    });
                    game.memory.update(first, value -> value + 1);
                }
            }
        });
        assertThat(read(file, GOLD)).isEqualTo(1200);
        assertThat(read(file, GEMS)).isEqualTo(1200);
    }

    @Test
    void onDestroyLosesNothingWhileWorldsCloseTogether() {
        onThreads(4, number -> {
            try (SavedGame game = new SavedGame(file)) {
                game.root.start(new Probe()).duringDestroy = () -> addSlowly(game.memory);
            }
        });
        assertThat(read(file, GOLD)).isEqualTo(4);
    }

    @Test
    void startUpLosesNothingWhileWorldsLoadTogether() {
        onThreads(4, number -> {
            try (SavedGame game = new SavedGame(file)) {
                Probe probe = new Probe();
                probe.duringStart = () -> addSlowly(game.memory);
                game.root.object(null, "Bank", probe);
                SceneStartup startup = new SceneStartup(game.root, null, Map.of("all", List.of(probe)));
                startup.construct("all");
                startup.startInstance(new Instance() {
                    @Override
                    protected void onInstanceStart() {
                        addSlowly(game.memory);
                    }
                });
            }
        });
        assertThat(read(file, GOLD)).isEqualTo(8);
    }

    @Test
    void subscribersHearAnotherWorldInTheirOwnNextTick() {
        List<Object> heard = new ArrayList<>();
        try (SavedGame game = new SavedGame(file)) {
            Probe listener = game.root.start(new Probe());
            game.memory.subscribe(listener, GOLD, gold -> heard.addAll(List.of(gold, Thread.currentThread())));
            game.memory.subscribeToAll(listener, heard::add);
            onThreads(1, number -> play(file, other -> List.of(1, 2).forEach(gold -> other.set(GOLD, gold))));
            assertThat(heard).isEmpty();
            game.root.tick();
            assertThat(heard).containsExactly(2, Thread.currentThread(), "gold");

            heard.clear();
            game.memory.set(GEMS, 1);
            game.root.tick();
            assertThat(heard).containsExactly("gems");
        }
    }

    @Test
    void slowTickIsWaitedForAndNeitherWorldLosesAChange() {
        List<CompletableFuture<Void>> others = new ArrayList<>();
        try (SavedGame slow = new SavedGame(file)) {
            slow.memory.set(GEMS, 100);
            slow.tick(() -> {
                int gold = slow.memory.get(GOLD);
                slow.memory.set(GEMS, 90);
                others.add(CompletableFuture.runAsync(
                        () -> play(file, other -> other.update(GOLD, now -> now + 1)), NEW_THREAD));
                while (log.all().isEmpty()) {
                    LockSupport.parkNanos(10_000_000);
                }
                assertThat(slow.memory.has(GOLD)).isFalse();
                assertThat(onDisk(file, GEMS)).isEqualTo(100);
                slow.memory.set(GOLD, gold + 10);
            });
            others.forEach(CompletableFuture::join);
        }
        assertThat(List.of(read(file, GOLD), read(file, GEMS))).containsExactly(11, 90);
        assertThat(log.all()).singleElement().asString().contains("WARN", "has waited 2 s", "up to 60 s");
    }

    @Test
    void tickPastTheLimitIsRolledBackWholeAndSaysSo() {
        try (SavedGame stuck = new SavedGame(file, 1)) {
            stuck.memory.set(GEMS, 100);
            stuck.tick(() -> {
                int gold = stuck.memory.get(GOLD);
                stuck.memory.update(GEMS, gems -> gems - 10);
                onThreads(1, number -> play(file, other -> other.update(GOLD, now -> now + other.get(GEMS))));
                assertThat(stuck.memory.get(GOLD)).isEqualTo(100);
                assertThatExceptionOfType(SaveException.class)
                        .isThrownBy(() -> stuck.memory.set(GOLD, gold + 10))
                        .withMessageContaining("saves none of its changes");
                assertThatExceptionOfType(SaveException.class).isThrownBy(stuck.memory::flush);
            });
            stuck.tick(() -> stuck.memory.set(LEVEL, 1));
        }
        assertThat(List.of(read(file, GOLD), read(file, GEMS), read(file, LEVEL)))
                .containsExactly(100, 100, 1);
        assertThat(log.all()).singleElement().asString().contains("ERROR", "kept another world waiting for 1 s");
    }

    @Test
    void closeThatIsRolledBackThrows() {
        SavedGame stuck = new SavedGame(file, 1);
        stuck.root.start(new Probe()).duringDestroy = () -> {
            stuck.memory.set(GOLD, 1);
            onThreads(1, number -> play(file, other -> other.set(LEVEL, 7)));
        };
        assertThatExceptionOfType(SaveException.class).isThrownBy(stuck::close);
        assertThat(List.of(read(file, GOLD), read(file, LEVEL))).containsExactly(0, 7);
    }

    @Test
    void threadThatDoesNotTickIsToldToPost() {
        try (SavedGame game = new SavedGame(file)) {
            Memory memory = game.memory;
            List<Runnable> uses = List.of(
                    () -> memory.get(GOLD),
                    () -> memory.set(GOLD, 1),
                    () -> memory.update(GOLD, gold -> gold + 1),
                    () -> memory.remove(GOLD),
                    memory::flush);
            Runnable worker = () -> onThreads(
                    1,
                    number -> uses.forEach(use -> assertThatIllegalStateException()
                            .isThrownBy(use::run)
                            .withMessageContaining("world.post")));
            game.tick(worker);
            worker.run();
        }
        assertThat(file).doesNotExist();
    }

    @Test
    void threadMayTakeOverFromOneThatHasEnded() throws InterruptedException {
        try (SavedGame game = new SavedGame(file)) {
            Thread first = new Thread(() -> game.tick(() -> game.memory.set(GOLD, 1)));
            first.start();
            first.join();
            game.memory.update(GOLD, gold -> gold + 1);
        }
        assertThat(read(file, GOLD)).isEqualTo(2);
    }

    @Test
    void updatesOfThreadsThatSetAWorldUpAreAtomic() {
        play(
                file,
                memory -> onThreads(4, number -> {
                    for (int i = 0; i < 100; i++) {
                        memory.update(GOLD, gold -> gold + 1);
                    }
                }));
        assertThat(read(file, GOLD)).isEqualTo(400);
    }

    @Test
    void nextWorldSeesTheUnsavedChangesOfOneThatWasCollected() throws Exception {
        Path obstacle = Files.createDirectory(temp.resolve("game.memory.lock"));
        WeakReference<World> dropped = setAndDrop();
        while (dropped.get() != null) {
            System.gc();
            Thread.sleep(10);
        }
        try (SavedGame next = new SavedGame(file)) {
            int gold = next.memory.get(GOLD);
            Files.delete(obstacle);
            next.memory.set(GOLD, gold + 100);
        }
        assertThat(read(file, GOLD)).isEqualTo(110);
    }

    @Test
    void tickMayRunAnotherWorldOfTheSameFile() {
        try (SavedGame outer = new SavedGame(file)) {
            outer.tick(() -> {
                outer.memory.update(GOLD, gold -> gold + 1);
                play(file, inner -> inner.update(GOLD, gold -> gold + 10));
                outer.memory.set(GOLD, outer.memory.get(GOLD) + 100);
            });
        }
        assertThat(read(file, GOLD)).isEqualTo(111);
        assertThat(log.all()).isEmpty();
    }

    @Test
    void updateIsRefusedIfItsKeyChangesWhileTheFunctionRuns() {
        play(
                file,
                memory -> assertThatExceptionOfType(SaveException.class)
                        .isThrownBy(() -> memory.update(GOLD, gold -> {
                            play(file, other -> other.set(GOLD, 10));
                            return gold + 1;
                        }))
                        .withMessageContaining("changed while the function ran"));
        assertThat(read(file, GOLD)).isEqualTo(10);
    }

    @Test
    void worldThatDoesNotTickHoldsNobodyUp() {
        try (SavedGame paused = new SavedGame(file)) {
            assertThat(paused.memory.get(GOLD)).isZero();
            onThreads(1, number -> play(file, other -> other.set(GOLD, 5)));
            paused.memory.set(GOLD, 3);
        }
        assertThat(read(file, GOLD)).isEqualTo(3);
        assertThat(log.all()).isEmpty();
    }

    @Test
    void worldThatIsNeverClosedCanBeCollected() throws InterruptedException {
        try (SavedGame kept = new SavedGame(file)) {
            WeakReference<World> dropped = listenAndDrop();
            assertThat(kept.memory.get(GOLD)).isEqualTo(1);
            while (dropped.get() != null) {
                System.gc();
                Thread.sleep(10);
            }
        }
    }

    private WeakReference<World> setAndDrop() {
        SavedGame game = new SavedGame(file);
        game.tick(() -> game.memory.set(GOLD, 10));
        return new WeakReference<>(game.root.world());
    }

    private WeakReference<World> listenAndDrop() {
        SavedGame game = new SavedGame(file);
        game.memory.subscribeToAll(game.root.start(new Probe()), name -> {});
        game.memory.set(GOLD, 1);
        game.memory.flush();
        return new WeakReference<>(game.root.world());
    }

    private static void addSlowly(Memory memory) {
        int gold = memory.get(GOLD);
        LockSupport.parkNanos(150_000_000);
        memory.set(GOLD, gold + 1);
    }

    private static void onThreads(int count, IntConsumer work) {
        IntStream.range(0, count)
                .mapToObj(number -> CompletableFuture.runAsync(() -> work.accept(number), NEW_THREAD))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
