package dev.scenewire;

import static dev.scenewire.SavedGame.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real processes that end without closing their world. */
@Timeout(120)
class SaveAtExitTest {
    private static final MemoryKey<Integer> GOLD = MemoryKey.persistent("gold", 0);

    enum Ending {
        RETURN_AFTER_A_TICK,
        RETURN_AFTER_A_SET,
        EXIT_INSIDE_A_TICK,
        EXIT_DURING_ANOTHER_THREADS_TICK,
        SET_IN_A_SHUTDOWN_HOOK,
        UPDATE_IN_A_HOOK_AFTER_AN_EXIT_INSIDE_A_TICK,
        UPDATE_IN_A_HOOK_DURING_A_TICK,
        TICK_IN_A_SHUTDOWN_HOOK,
        EXIT_DURING_A_FIXED_RATE_LOOP
    }

    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource
    void lastChangeIsSaved(Ending ending) throws Exception {
        assertThat(run(ending)).isEmpty();
        assertThat(read(temp.resolve("game.memory"), GOLD)).isEqualTo(100);
    }

    @ParameterizedTest
    @EnumSource(names = {"RETURN_AFTER_A_SET", "SET_IN_A_SHUTDOWN_HOOK", "EXIT_DURING_A_FIXED_RATE_LOOP"})
    void failedSaveIsLoggedAndTheProcessEnds(Ending ending) throws Exception {
        Files.createDirectory(temp.resolve("game.memory.lock"));
        assertThat(run(ending)).contains("ERROR", "Memory could not be saved");
    }

    @Test
    void exitWaitsForASlowTick() throws Exception {
        assertThat(run("slow")).doesNotContain("ERROR");
        assertThat(read(temp.resolve("game.memory"), GOLD)).isEqualTo(1);
    }

    @Test
    void tickThatNeverEndsIsLoggedAsLostAndTheProcessEnds() throws Exception {
        assertThat(run("stall")).contains("ERROR", "saves none of its changes", "the JVM's exit");
        assertThat(temp.resolve("game.memory")).doesNotExist();
    }

    private String run(Object mode) throws IOException, InterruptedException {
        Path output = temp.resolve("output");
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Game.class.getName(),
                        temp.resolve("game.memory").toString(),
                        mode.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(game.waitFor()).as(Files.readString(output)).isZero();
        } finally {
            game.destroyForcibly();
        }
        return Files.readString(output);
    }

    static final class Game {
        public static void main(String[] arguments) {
            Path file = Path.of(arguments[0]);
            if (arguments[1].equals("stall")) {
                exitDuringTick(new SavedGame(file, 1), new CompletableFuture<>()::join);
            }
            SavedGame game = new SavedGame(file);
            Runnable earn = () -> game.memory.set(GOLD, 100);
            Thread doubling = new Thread(() -> game.memory.update(GOLD, gold -> 2 * gold));
            if (arguments[1].equals("slow")) {
                exitDuringTick(game, () -> LockSupport.parkNanos(3_000_000_000L));
            }
            switch (Ending.valueOf(arguments[1])) {
                case RETURN_AFTER_A_TICK -> {
                    // The next save then has to wait for the pause between saves.
                    game.memory.set(GOLD, 1);
                    game.memory.flush();
                    game.tick(earn);
                }
                case RETURN_AFTER_A_SET -> earn.run();
                case EXIT_INSIDE_A_TICK ->
                    game.tick(() -> {
                        earn.run();
                        System.exit(0);
                    });
                case EXIT_DURING_ANOTHER_THREADS_TICK ->
                    exitDuringTick(game, () -> {
                        LockSupport.parkNanos(200_000_000);
                        earn.run();
                    });
                case SET_IN_A_SHUTDOWN_HOOK -> Runtime.getRuntime().addShutdownHook(new Thread(earn));
                case UPDATE_IN_A_HOOK_AFTER_AN_EXIT_INSIDE_A_TICK -> {
                    Runtime.getRuntime().addShutdownHook(doubling);
                    game.tick(() -> {
                        game.memory.set(GOLD, 50);
                        System.exit(0);
                    });
                }
                case UPDATE_IN_A_HOOK_DURING_A_TICK -> {
                    Runtime.getRuntime().addShutdownHook(doubling);
                    exitDuringTick(game, () -> {
                        LockSupport.parkNanos(200_000_000);
                        game.memory.set(GOLD, 50);
                    });
                }
                case TICK_IN_A_SHUTDOWN_HOOK -> Runtime.getRuntime().addShutdownHook(new Thread(() -> game.tick(earn)));
                case EXIT_DURING_A_FIXED_RATE_LOOP -> {
                    game.root.start(new Probe()).duringDestroy = earn;
                    game.root.world().post(Game::exitOnAnotherThread);
                    FixedRateLoop.run(game.root.world());
                }
            }
        }

        private static void exitDuringTick(SavedGame game, Runnable rest) {
            game.tick(() -> {
                game.memory.set(GOLD, 1);
                exitOnAnotherThread();
                rest.run();
            });
            new CompletableFuture<>().join();
        }

        private static void exitOnAnotherThread() {
            new Thread(() -> System.exit(0)).start();
        }
    }
}
