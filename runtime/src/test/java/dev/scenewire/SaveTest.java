package dev.scenewire;

import static dev.scenewire.SavedGame.onDisk;
import static dev.scenewire.SavedGame.play;
import static dev.scenewire.SavedGame.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** When and what persistent memory saves. */
@Timeout(120)
class SaveTest {
    private static final MemoryKey<Integer> GOLD = MemoryKey.persistent("gold", 0);
    private static final MemoryKey<Integer> LEVEL = MemoryKey.persistent("level", 0);

    private final LogLines log = new LogLines();

    @TempDir
    Path temp;

    private Path file;

    @BeforeEach
    void placeFile() {
        file = temp.resolve("my saves/game.memory");
    }

    @Test
    void closeSavesWhatOnDestroyWroteEvenWhenInterrupted() {
        play(file, memory -> memory.set(LEVEL, 1));
        try (SavedGame game = new SavedGame(file)) {
            game.root.start(new Probe()).duringDestroy = () -> game.memory.set(GOLD, 5);
            Thread.currentThread().interrupt();
        }
        assertThat(Thread.interrupted()).isTrue();
        assertThat(read(file, GOLD)).isEqualTo(5);
    }

    @Test
    void tickSavesWithoutAClose() throws Exception {
        try (SavedGame game = new SavedGame(file)) {
            game.memory.set(GOLD, 5);
            tickUntil(game, () -> Files.exists(file));
            assertThat(onDisk(file, GOLD)).isEqualTo(5);
        }
    }

    @Test
    void setBetweenTicksIsSavedWithoutATick() throws Exception {
        try (SavedGame game = new SavedGame(file)) {
            game.memory.set(GOLD, 5);
            while (!Files.exists(file)) {
                Thread.sleep(5);
            }
            assertThat(onDisk(file, GOLD)).isEqualTo(5);
        }
    }

    @Test
    void flushSavesAtOnceEvenInsideATick() {
        try (SavedGame game = new SavedGame(file)) {
            game.memory.set(GOLD, 5);
            game.memory.flush();
            assertThat(onDisk(file, GOLD)).isEqualTo(5);
            game.tick(() -> {
                game.memory.update(GOLD, gold -> gold + 1);
                game.memory.flush();
                assertThat(onDisk(file, GOLD)).isEqualTo(6);
            });
        }
    }

    @Test
    void failedFlushThrowsAndKeepsTheChanges() throws IOException {
        Path obstacle = Files.createDirectories(file.resolveSibling("game.memory.lock"));
        try (SavedGame game = new SavedGame(file)) {
            game.memory.set(GOLD, 5);
            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(game.memory::flush)
                    .withMessageContainingAll("could not be saved to " + file, "game.memory.lock");
            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> game.memory.update(GOLD, gold -> gold + 1))
                    .withMessageContaining("could not be updated");
            Files.delete(obstacle);
            game.memory.flush();
            assertThat(onDisk(file, GOLD)).isEqualTo(5);
        }
    }

    @Test
    void failedLastSaveThrowsOnlyInTheWorldThatLosesChanges() throws IOException {
        Files.createDirectories(file.resolveSibling("game.memory.lock"));
        SavedGame reader = new SavedGame(file);
        SavedGame writer = new SavedGame(file);
        writer.memory.set(GOLD, reader.memory.get(GOLD) + 5);
        writer.root.world().post(writer::close);
        assertThatExceptionOfType(SaveException.class).isThrownBy(() -> FixedRateLoop.run(writer.root.world()));
        assertThat(writer.root.world().isClosed()).isTrue();
        writer.close();
        reader.close();
        assertThat(read(file, GOLD)).isZero();
    }

    @Test
    void newWorldSeesAFileThatWasReplacedWhileAnotherIsOpen() throws IOException {
        Path backup = temp.resolve("backup");
        play(backup, memory -> memory.set(GOLD, 9));
        play(file, memory -> memory.set(GOLD, 1));
        try (SavedGame game = new SavedGame(file)) {
            assertThat(game.memory.get(GOLD)).isEqualTo(1);
            Files.write(file, Files.readAllBytes(backup));
            assertThat(read(file, GOLD)).isEqualTo(9);
        }
    }

    @Test
    void worldThatChangesNoPersistentKeyMakesNoFile() {
        play(file, memory -> {
            memory.set(MemoryKey.ephemeral("a", 0), 1);
            memory.set(MemoryKey.synced("b", 0), memory.get(GOLD));
        });
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void writeAfterCloseIsRefused() {
        SavedGame game = new SavedGame(file);
        game.close();
        assertThatIllegalStateException()
                .isThrownBy(() -> game.memory.set(GOLD, 1))
                .withMessageContaining("its world is closed");
    }

    @Test
    void keysThatTheGameDoesNotKnowAreKept() {
        MemoryKey<Spot> camp = MemoryKey.persistent("camp", null, Spot.CODEC);
        play(file, memory -> memory.set(camp, new Spot(1, 2)));
        play(file, memory -> memory.set(GOLD, 5));
        assertThat(read(file, camp)).isEqualTo(new Spot(1, 2));
    }

    @Test
    void valueOfAnotherTypeIsKeptUntilItIsRemoved() {
        MemoryKey<Long> wider = MemoryKey.persistent("gold", 0L);
        play(file, memory -> memory.set(GOLD, 5));
        play(file, memory -> {
            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> memory.get(wider))
                    .withMessageContainingAll("'gold'", file.toString(), "it is an int");
            assertThatExceptionOfType(SaveException.class).isThrownBy(() -> memory.set(wider, 0L));
            long gold = memory.get(GOLD);
            memory.remove(GOLD);
            memory.set(wider, gold);
        });
        assertThat(read(file, wider)).isEqualTo(5L);
    }

    @Test
    void saveThatWouldPassTheLimitIsRefusedAtTheWrite() {
        MemoryKey<byte[]> replay = MemoryKey.persistent("replay", new byte[0]);
        play(file, memory -> {
            memory.set(GOLD, 5);
            assertThatIllegalStateException()
                    .isThrownBy(() -> memory.set(replay, new byte[64 << 20]))
                    .withMessageContaining("the limit is 67108864");
        });
        assertThat(read(file, GOLD)).isEqualTo(5);
    }

    @Test
    void saveKeepsWhatAnotherProcessWroteAndASeedYieldsToIt() throws IOException {
        Path others = temp.resolve("others");
        play(others, memory -> {
            memory.set(GOLD, 5);
            memory.set(LEVEL, 9);
        });
        byte[] othersSave = Files.readAllBytes(others);
        Files.delete(others);
        try (SavedGame late = new SavedGame(others)) {
            late.tick(() -> {
                late.memory.seed(GOLD, 1);
                late.memory.set(LEVEL, 2);
                assertThatNoException().isThrownBy(() -> Files.write(others, othersSave));
            });
            late.memory.flush();
            assertThat(late.memory.get(GOLD)).isEqualTo(5);
        }
        assertThat(read(others, GOLD)).isEqualTo(5);
        assertThat(read(others, LEVEL)).isEqualTo(2);
    }

    @Test
    void writeThatMatchesAStaleCopyStillWins() throws IOException {
        Path others = temp.resolve("others");
        play(others, memory -> {
            memory.set(GOLD, 5);
            memory.set(LEVEL, 9);
        });
        play(file, memory -> memory.set(GOLD, 1));
        try (SavedGame game = new SavedGame(file)) {
            assertThat(game.memory.get(GOLD)).isEqualTo(1);
            Files.write(file, Files.readAllBytes(others));
            game.tick(() -> {
                game.memory.set(GOLD, 1);
                game.memory.remove(LEVEL);
            });
        }
        assertThat(List.of(read(file, GOLD), read(file, LEVEL))).containsExactly(1, 0);
    }

    @Test
    void writeThatMatchesTheFileNeitherLocksNorRewritesIt() throws IOException {
        play(file, memory -> memory.set(GOLD, 1));
        Files.createDirectories(file.resolveSibling("game.memory.draft/obstacle"));
        play(file, memory -> memory.update(GOLD, gold -> gold));
        Path lock = file.resolveSibling("game.memory.lock");
        Files.delete(lock);
        play(file, memory -> memory.set(GOLD, 1));
        play(file, memory -> memory.remove(LEVEL));
        assertThat(lock).doesNotExist();
    }

    @Test
    void updateThatCannotLockTheFileTakesItsTicksOtherChangesWithIt() throws IOException {
        Path obstacle = Files.createDirectories(file.resolveSibling("game.memory.lock"));
        try (SavedGame game = new SavedGame(file)) {
            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> game.tick(() -> {
                        game.memory.set(GOLD, -10);
                        game.memory.update(LEVEL, level -> level + 1);
                    }));
            assertThat(game.memory.get(GOLD)).isZero();
            Files.delete(obstacle);
        }
        assertThat(file).doesNotExist();
        assertThat(log.all()).singleElement().asString().contains("ERROR", "one of its updates failed");
    }

    @Test
    void worldsOnManyThreadsLoseNothing() {
        IntStream.range(0, 40).parallel().forEach(i -> play(file, memory -> memory.set(numbered(i), i)));
        assertThat(IntStream.range(0, 40)).allMatch(i -> read(file, numbered(i)).equals(i));
        assertThat(log.all()).isEmpty();
    }

    @Test
    void failedSaveIsLoggedOnceAndMadeUpFor() throws Exception {
        play(file, memory -> memory.set(GOLD, 1));
        Path obstacle = Files.createDirectories(file.resolveSibling("game.memory.draft/obstacle"));
        try (SavedGame game = new SavedGame(file)) {
            game.memory.set(GOLD, 2);
            tickUntil(game, () -> log.all().size() == 1);
            assertThat(onDisk(file, GOLD)).isEqualTo(1);
            game.memory.set(LEVEL, 3);
            game.root.tick();
            Files.delete(obstacle);
            tickUntil(game, () -> log.all().size() == 2);
        }
        assertThat(log.all())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("ERROR").contains(file + ". ", "The last save is kept"),
                        line -> assertThat(line).startsWith("INFO").endsWith("again."));
        assertThat(read(file, GOLD)).isEqualTo(2);
        assertThat(read(file, LEVEL)).isEqualTo(3);
    }

    @Test
    void fileThatIsDamagedDuringPlayIsNotOverwritten() throws IOException {
        play(file, memory -> memory.set(GOLD, 1));
        SavedGame game = new SavedGame(file);
        assertThat(game.memory.get(GOLD)).isEqualTo(1);
        Files.writeString(file, "not a save any more");
        game.memory.set(GOLD, 2);
        assertThatExceptionOfType(SaveException.class).isThrownBy(game::close).withMessageContaining("is damaged");
        assertThat(file).hasContent("not a save any more");
    }

    @Test
    void gameGoesOnOnceADamagedFileIsMovedAway() throws IOException {
        Files.createDirectories(file.getParent());
        Files.createFile(file);
        try (SavedGame game = new SavedGame(file)) {
            assertThatExceptionOfType(SaveException.class).isThrownBy(() -> game.memory.get(GOLD));
            Files.move(game.memory.file(), temp.resolve("damaged"));
            game.memory.set(GOLD, 2);
        }
        assertThat(read(file, GOLD)).isEqualTo(2);
    }

    @Test
    void folderInPlaceOfTheFileIsAClearError() {
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> read(temp, GOLD))
                .withMessageStartingWith("The save " + temp + " cannot be read");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(temp.resolve("link"), file);
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> play(link, memory -> memory.set(GOLD, 1)))
                .withMessageContaining("could not be saved");
        play(file, memory -> memory.set(GOLD, 2));
        play(link, memory -> memory.set(GOLD, 3));
        assertThat(link).isSymbolicLink();
        assertThat(read(file, GOLD)).isEqualTo(3);
    }

    private static MemoryKey<Integer> numbered(int number) {
        return MemoryKey.persistent("key" + number, -1);
    }

    private static void tickUntil(SavedGame game, BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            game.root.tick();
            Thread.sleep(5);
        }
    }
}
