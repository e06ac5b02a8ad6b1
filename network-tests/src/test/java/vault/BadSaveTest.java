package vault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.scenewire.SaveException;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import lab.Fuzzer;
import lab.VaultRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves that are missing, damaged, huge or newer. */
class BadSaveTest {
    private static final long FUZZ_RUNS = Long.getLong("fuzz.runs", 1500);

    @TempDir
    Path folder;

    private final byte[] save = Worlds.played(3, 60).world().snapshot();

    private String failureOf(byte[] content) throws IOException {
        Path file = Files.write(folder.resolve("game.save"), content);
        String message = failureOf(file);
        assertThat(file).hasBinaryContent(content);
        return message;
    }

    private static String failureOf(Path file) {
        Transport unopened = new Transport() {
            @Override
            public Endpoint listen(Limits limits) {
                throw new AssertionError("a failed restore has opened the transport");
            }

            @Override
            public Endpoint connect(Limits limits) {
                throw new AssertionError("a host has connected");
            }
        };
        NetworkSettings few = NetworkSettings.defaults().withMaxSpawnedObjects(1);
        Throwable failure = catchThrowable(() -> VaultRoot.host(unopened, few, Worlds.SETTINGS.withRestore(file)));
        assertThat(failure).isInstanceOf(SaveException.class).hasMessageStartingWith("The save " + file);
        return failure.getMessage();
    }

    @Test
    void eachFailureSaysWhichItIs() throws IOException {
        byte[] flipped = save.clone();
        flipped[save.length / 2] ^= 1;
        byte[] newer = save.clone();
        newer[7] = 2;

        assertThat(failureOf(folder.resolve("absent"))).contains("is missing");
        assertThat(failureOf(folder)).contains("cannot be read");
        assertThat(failureOf(new byte[0])).contains("is damaged: it is cut short");
        assertThat(failureOf(Arrays.copyOf(save, save.length - 1))).contains("is damaged: it is cut short");
        assertThat(failureOf("some text of another kind".getBytes(StandardCharsets.UTF_8)))
                .contains("does not start as the save of a world does");
        assertThat(failureOf(flipped)).contains("is damaged: its checksum is wrong");
        assertThat(failureOf(newer)).contains("is damaged: its checksum is wrong");
        assertThat(failureOf(Worlds.sealed(newer))).contains("is from a newer version: it has format 2");
        assertThat(failureOf(save)).contains("Raise maxSpawnedObjects");
    }

    @Test
    void hugeFileIsRefusedByItsHeader() throws IOException {
        Path file = Files.write(folder.resolve("huge"), save);
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(3L << 30);
            assertThat(failureOf(file)).contains("it has 3221225472 bytes where its header says " + save.length);
            sparse.seek(8);
            sparse.writeInt(3 << 30);
            assertThat(failureOf(file)).contains("has 3221225472 bytes, and this game reads up to");
        }
    }

    @Test
    void saveThatIsCutShortAnywhereFailsEvenWithItsChecksumMended() {
        for (int length = 16; length < save.length; length += 7) {
            byte[] cut = Worlds.sealed(Arrays.copyOf(save, length));
            assertThatThrownBy(() -> Worlds.restored(cut))
                    .isInstanceOf(SaveException.class)
                    .hasMessageContaining("is damaged");
        }
    }

    @Test
    void readerSurvivesAnyBytes() throws Exception {
        VaultRoot root = Worlds.played(5, 90);
        Convoy convoy = root.spawnConvoy(null, null, made -> made.cooldown.start(3));
        root.createTeller(convoy.object()).friend =
                convoy.object().find("Front").get(Teller.class);
        Files.write(folder.resolve("world"), root.world().snapshot());
        Files.write(folder.resolve("product"), root.world().snapshot(convoy.object()));
        Fuzzer.run(SaveFuzzTarget.class, folder, FUZZ_RUNS, List.of("snapshot", "stored"));
    }
}
