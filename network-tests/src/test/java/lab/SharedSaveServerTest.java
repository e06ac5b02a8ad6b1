package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Memory;
import dev.scenewire.MemoryKey;
import dev.scenewire.WorldSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rooms of a server, all saving to one file. */
class SharedSaveServerTest extends ServerTest {
    private static final MemoryKey<Integer> DEPOSITS = MemoryKey.persistent("deposits", 0);

    private final AtomicInteger made = new AtomicInteger();

    @TempDir
    Path temp;

    private WorldSettings saved;

    @BeforeEach
    void startServer() {
        saved = WorldSettings.defaults().withMemoryFile(temp.resolve("bank"));
        start(PATIENT.withThreads(4), request -> host(request, request.transport(), saved));
    }

    @Test
    void roomsThatTickAtOnceLoseNoDeposit() {
        List.of("a", "b", "c", "d").forEach(this::join);
        worlds.values().forEach(room -> deposit(room, 10));
        await(() -> made.get() == 40);
        server.close();

        assertThat(savedDeposits()).isEqualTo(40);
    }

    @Test
    void roomsWaitForOneThatIsSlowAfterADeposit() {
        List.of("slow", "good").forEach(this::join);
        LabRoot slow = worlds.get("slow");
        slow.world().post(() -> {
            slow.memory().set(DEPOSITS, slow.memory().get(DEPOSITS) + 1);
            gate.pass();
        });
        await(gate::isReached);
        deposit(worlds.get("good"), 10);
        await(() -> logged().stream().anyMatch(line -> line.contains("has waited 2 s for the tick")));
        assertThat(made).hasValue(0);
        gate.open();
        await(() -> made.get() == 10);
        server.close();

        assertThat(savedDeposits()).isEqualTo(11);
    }

    @Test
    void roomWhoseLastSaveFailsIsLoggedAndCounted() throws IOException {
        Files.createDirectory(temp.resolve("bank.lock"));
        join("a");
        deposit(worlds.get("a"), 1);
        await(() -> made.get() == 1);
        server.close();

        assertThat(server.stats().failures()).isEqualTo(1);
        assertThat(logged())
                .anyMatch(line -> line.contains("failed as it closed") && line.contains("could not be saved"));
    }

    /** One in each tick. */
    private void deposit(LabRoot room, int times) {
        room.world().post(() -> {
            Memory memory = room.memory();
            int before = memory.get(DEPOSITS);
            LockSupport.parkNanos(2_000_000);
            memory.set(DEPOSITS, before + 1);
            made.incrementAndGet();
            if (times > 1) {
                deposit(room, times - 1);
            }
        });
    }

    private int savedDeposits() {
        LabRoot root = LabRoot.load(saved);
        int deposits = root.memory().get(DEPOSITS);
        root.world().close();
        return deposits;
    }
}
