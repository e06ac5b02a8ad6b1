package dev.scenewire;

import static dev.scenewire.SavedGame.play;
import static dev.scenewire.SavedGame.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves from real processes that are killed, run out of room or share a file. */
@DisabledOnOs(OS.WINDOWS)
class SaveProcessTest {
    private static final MemoryKey<Integer> ROUND = MemoryKey.persistent("round", 0);
    private static final MemoryKey<byte[]> MAP = MemoryKey.persistent("map", new byte[0]);
    private static final int KILLED = 128 + 9;
    private static final int SHARED_KEYS = 30;

    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path temp;

    private Path file;

    @BeforeEach
    void placeFile() {
        file = temp.resolve("game.memory");
    }

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void killLeavesTheLastWholeSave() throws Exception {
        int runs = Integer.getInteger("kill.runs", 5);
        SplittableRandom random = new SplittableRandom(1);
        int drafts = 0;
        for (int run = 0; run < runs; run++) {
            Process game = start("", "forever");
            int confirmed = 0;
            try (BufferedReader out = game.inputReader()) {
                // The first saves are spent loading classes.
                for (int i = 0; i < 3; i++) {
                    confirmed = Integer.parseInt(out.readLine());
                }
                LockSupport.parkNanos(random.nextLong(30_000_000));
                game.toHandle().destroyForcibly();
                assertThat(game.waitFor()).isEqualTo(KILLED);
                confirmed = out.lines().mapToInt(Integer::parseInt).max().orElse(confirmed);
            }
            int round = read(file, ROUND);
            assertThat(round).as("run %d", run).isBetween(confirmed, confirmed + 2);
            assertThat(read(file, MAP)).as("run %d", run).isEqualTo(mapOf(round));
            drafts += Files.exists(temp.resolve("game.memory.draft")) ? 1 : 0;
        }
        System.out.println(drafts + " of " + runs + " kills came while the new file was being written");
    }

    /** A limit on a file's size fails a write part of the way through, as a full disk does. */
    @Test
    void fullDiskIsReportedAndKeepsTheLastSave() throws Exception {
        play(file, memory -> memory.set(ROUND, 7));
        byte[] before = Files.readAllBytes(file);

        assertThat(outputOf(start("ulimit -f 16;", "once")))
                .contains("close() threw: Memory could not be saved to " + file, "Check that the disk has room");
        assertThat(file).hasBinaryContent(before);
        assertThat(temp.resolve("game.memory.draft")).doesNotExist();
    }

    @Test
    void processesOnOneFileLoseNothing() throws Exception {
        List<String> names = List.of("a", "b", "c");
        for (String name : names) {
            start("", name);
        }
        for (Process game : started) {
            assertThat(outputOf(game)).isEmpty();
        }
        for (String name : names) {
            assertThat(IntStream.range(0, SHARED_KEYS)).allMatch(i -> read(file, flag(name, i)));
        }
    }

    @Test
    void updatesOfSeveralProcessesEachGetANumberOfTheirOwn() throws Exception {
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            start("", "count");
        }
        for (Process game : started) {
            for (int i = 0; i < 100; i++) {
                numbers.add(Integer.parseInt(game.inputReader().readLine()));
            }
        }
        for (Process game : started) {
            game.getOutputStream().close();
        }
        for (Process game : started) {
            outputOf(game).lines().map(Integer::parseInt).forEach(numbers::add);
        }
        assertThat(numbers.stream().sorted().toList())
                .isEqualTo(IntStream.rangeClosed(1, read(file, ROUND)).boxed().toList());
    }

    @Test
    void tickPastTheLimitIsRolledBackForAnotherProcessWhichWaitsThatLong() throws Exception {
        assertThat(start("", "stall").inputReader().readLine()).isEqualTo("1");
        play(
                file,
                memory -> assertThat(memory.update(ROUND, round -> round + 10)).isEqualTo(10));
    }

    @Test
    void processThatWasSuspendedWhileItWaitedKeepsNobodyOut() throws Exception {
        Path lockFile = temp.resolve("game.memory.lock");
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // The byte that a waiting process holds.
            lock.lock(1, 1, false);
            assertThat(outputOf(start("", "once"))).isEmpty();
        }
        assertThat(read(file, ROUND)).isEqualTo(1);
    }

    @Test
    void lockThatIsNeverReleasedCannotHoldAClose() throws Exception {
        Path lockFile = temp.resolve("game.memory.lock");
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            assertThat(outputOf(start("", "once"))).contains("Another process has held its lock");
        }
        assertThat(file).doesNotExist();
    }

    @Test
    void tildeIsTheUsersHome() throws Exception {
        assertThat(outputOf(start("", "home"))).isEmpty();
        assertThat(read(temp.resolve(".scenewire/game.memory"), ROUND)).isEqualTo(1);
    }

    /** The game's home is the test's folder. */
    private Process start(String shellPrefix, String mode) throws IOException {
        Process game = new ProcessBuilder(
                        "sh",
                        "-c",
                        shellPrefix + "exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-Duser.home=" + temp,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Game.class.getName(),
                        file.toString(),
                        mode)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        started.add(game);
        return game;
    }

    private static String outputOf(Process game) throws IOException, InterruptedException {
        try (BufferedReader out = game.inputReader()) {
            String output = String.join("\n", out.lines().toList());
            assertThat(game.waitFor()).as(output).isZero();
            return output;
        }
    }

    private static byte[] mapOf(int round) {
        byte[] map = new byte[200_000 + round % 1000];
        new SplittableRandom(round).nextBytes(map);
        return map;
    }

    private static MemoryKey<Boolean> flag(String name, int number) {
        return MemoryKey.persistent(name + number, false);
    }

    static final class Game {
        public static void main(String[] arguments) {
            Path file = Path.of(arguments[0]);
            switch (arguments[1]) {
                case "forever" -> {
                    // Its output fails once the test has gone.
                    while (!System.out.checkError()) {
                        System.out.print(playTwoRounds(file) + "\n");
                    }
                }
                case "once" -> {
                    try {
                        play(file, Game::nextRound);
                    } catch (SaveException unsaved) {
                        System.out.println("close() threw: " + unsaved.getMessage());
                    }
                }
                case "count" -> count(file);
                case "stall" -> {
                    // Longer than a process waits for one that is suspended.
                    SavedGame game = new SavedGame(file, 7);
                    game.tick(() -> {
                        System.out.println(game.memory.update(ROUND, round -> round + 1));
                        awaitInput();
                    });
                }
                case "home" -> {
                    TestRoot root = new TestRoot();
                    nextRound(new Memory(root, "~/.scenewire/game.memory"));
                    root.world().close();
                }
                default ->
                    IntStream.range(0, SHARED_KEYS)
                            .forEach(i -> play(file, memory -> memory.set(flag(arguments[1], i), true)));
            }
        }

        /** A tick hands over one, and the close the other. */
        private static int playTwoRounds(Path file) {
            try (SavedGame game = new SavedGame(file)) {
                game.tick(() -> nextRound(game.memory));
                game.root.start(new Probe()).duringDestroy = () -> nextRound(game.memory);
                return game.memory.get(ROUND) + 1;
            }
        }

        /** Prints the number that each update gave. It goes on until the test has seen every process get some. */
        private static void count(Path file) {
            Thread test = new Thread(Game::awaitInput);
            test.start();
            try (SavedGame red = new SavedGame(file);
                    SavedGame blue = new SavedGame(file)) {
                while (test.isAlive()) {
                    red.tick(() -> System.out.println(red.memory.update(ROUND, round -> round + 1)));
                    System.out.println(blue.memory.update(ROUND, round -> round + 1));
                    LockSupport.parkNanos(1_000_000);
                }
            }
        }

        private static void awaitInput() {
            try {
                System.in.read();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }

        private static int nextRound(Memory memory) {
            int round = memory.get(ROUND) + 1;
            memory.set(ROUND, round);
            memory.set(MAP, mapOf(round));
            return round;
        }
    }
}
