package vault;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import lab.VaultRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that end in the middle of a save. {@code -Dkill.runs} kills more of them. */
class KilledSaveTest {
    @TempDir
    Path folder;

    private Strongroom read() {
        return VaultRoot.load(Worlds.SETTINGS.withRestore(folder.resolve("game.save")))
                .strongroom();
    }

    @Test
    void killLeavesTheLastWholeSave() throws Exception {
        int runs = Integer.getInteger("kill.runs", 3);
        SplittableRandom random = new SplittableRandom(1);
        int drafts = 0;
        for (int run = 0; run < runs; run++) {
            Process game = SavingProcess.java(
                            SavingProcess.class.getName(),
                            folder.resolve("game.save").toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            long confirmed;
            try (BufferedReader out = game.inputReader()) {
                confirmed = Long.parseLong(out.readLine());
                LockSupport.parkNanos(random.nextLong(20_000_000));
                game.toHandle().destroyForcibly();
                assertThat(game.waitFor()).isNotZero();
                confirmed = out.lines().mapToLong(Long::parseLong).max().orElse(confirmed);
            } finally {
                game.destroyForcibly();
            }
            Strongroom room = read();
            assertThat(room.digest).as("run %d", run).isBetween(confirmed, confirmed + 1);
            assertThat(Arrays.equals(room.ledger, SavingProcess.ledgerOf(room.digest)))
                    .as("run %d", run)
                    .isTrue();
            drafts += Files.exists(folder.resolve("game.save.draft")) ? 1 : 0;
        }
        System.out.println(drafts + " of " + runs + " kills came while the new file was being written");
    }

    @Test
    void exitWaitsForTheSave() throws Exception {
        Process game = SavingProcess.java(
                        SavingProcess.class.getName(),
                        folder.resolve("game.save").toString(),
                        "once")
                .redirectErrorStream(true)
                .start();

        assertThat(game.inputReader().lines()).isEmpty();
        assertThat(game.waitFor()).isZero();
        assertThat(read().digest).isEqualTo(1);
    }
}
