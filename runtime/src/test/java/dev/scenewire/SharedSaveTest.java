package dev.scenewire;

import static dev.scenewire.SavedGame.onDisk;
import static dev.scenewire.SavedGame.play;
import static dev.scenewire.SavedGame.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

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
    void stalledTickNeitherStopsOthersNorIsSavedInPart() {
        try (SavedGame stalled = new SavedGame(file)) {
            stalled.tick(() -> {
                stalled.memory.set(GOLD, 1);
                onThreads(1, number -> play(file, other -> other.set(LEVEL, 7)));
                assertThat(onDisk(file, LEVEL)).isEqualTo(7);
                assertThat(onDisk(file, GOLD)).isZero();
                stalled.memory.set(GEMS, 1);
            });
        }
        assertThat(List.of(read(file, GOLD), read(file, GEMS))).containsExactly(1, 1);
        assertThat(log.all()).singleElement().asString().contains("WARN", "waited 2 s for another world's tick");
    }

    @Test
    void stalledTickKeepsItsWritesAndCannotUndoThoseOfOthers() {
        try (SavedGame stalled = new SavedGame(file)) {
            stalled.tick(() -> {
                stalled.memory.set(GOLD, stalled.memory.get(GOLD) + 1);
                int gems = stalled.memory.get(GEMS);
                onThreads(
                        1,
                        number -> play(file, other -> {
                            other.update(GOLD, gold -> gold + 10);
                            other.set(GEMS, 1);
                        }));
                assertThatExceptionOfType(SaveException.class)
                        .isThrownBy(() -> stalled.memory.set(GEMS, gems + 1))
                        .withMessageContaining("'gems' was not changed, as another world has changed it");
                stalled.memory.set(GEMS, stalled.memory.get(GEMS) + 1);
            });
        }
        assertThat(read(file, GOLD)).isEqualTo(11);
        assertThat(read(file, GEMS)).isEqualTo(2);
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
