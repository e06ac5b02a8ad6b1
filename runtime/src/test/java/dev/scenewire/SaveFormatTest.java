package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fixture stands for players' saves: never change it, and add another for each new format. */
class SaveFormatTest {
    private record Entry<T>(MemoryKey<T> key, T value) {
        Entry(String name, T fallback, T value) {
            this(MemoryKey.persistent(name, fallback), value);
        }

        void setIn(Memory memory) {
            memory.set(key, value);
        }
    }

    private static final List<Entry<?>> ENTRIES = List.of(
            new Entry<>("boolean", false, true),
            new Entry<>("byte", (byte) 0, Byte.MIN_VALUE),
            new Entry<>("char", ' ', Character.MAX_VALUE),
            new Entry<>("short", (short) 0, Short.MIN_VALUE),
            new Entry<>("int", 0, Integer.MIN_VALUE),
            new Entry<>("long", 0L, Long.MAX_VALUE),
            new Entry<>("float", 0f, 1.5f),
            new Entry<>("double", 0.0, -0.1),
            new Entry<>("grüße", "", "Zoë 🚀"),
            new Entry<>("bytes", new byte[0], new byte[] {0, '\r', '\n', -1}),
            new Entry<>(MemoryKey.persistent("codec", null, Spot.CODEC), new Spot(-3, 400)));

    private Path file;
    private byte[] fixture;

    @BeforeEach
    void readFixture(@TempDir Path temp) throws IOException {
        file = temp.resolve("game.memory");
        try (InputStream in = getClass().getResourceAsStream("/saves/format-1.memory")) {
            fixture = in.readAllBytes();
        }
    }

    @Test
    void formatOneStillOpens() throws IOException {
        Files.write(file, fixture);
        assertThat(ENTRIES)
                .allSatisfy(entry -> assertThat(SavedGame.read(file, entry.key)).isEqualTo(entry.value));
    }

    @Test
    void formatOneIsWhatIsWritten() {
        SavedGame.play(file, memory -> ENTRIES.forEach(entry -> entry.setIn(memory)));
        assertThat(file).hasBinaryContent(fixture);
    }

    @Test
    void everyFlippedBitAndEveryCutIsFound() throws IOException {
        for (int bit = 0; bit < 8 * fixture.length; bit++) {
            byte[] flipped = fixture.clone();
            flipped[bit / 8] ^= (byte) (1 << (bit % 8));
            assertRefusedAndKept(flipped, "is damaged");
        }
        for (int length = 0; length < fixture.length; length++) {
            assertRefusedAndKept(Arrays.copyOf(fixture, length), "is damaged");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            00000002 ffff; has format 2, and this game reads up to 1
            00000000 00; there is no format 0
            00000001 7f; ends too soon
            00000001 00 00; 1 bytes are left over
            00000001 01 0161 63; no type with the code 99
            00000001 02 0161 0100 0161 0101; 'a' is there twice
            00000001 01 01ff 0100; is not UTF-8
            00000001 01 0161 03 01; -1 is not a char
            """)
    void rightChecksumIsNotEnough(String afterMagic, String reason) throws IOException {
        byte[] body = HexFormat.of().parseHex("53574d4d" + afterMagic.replace(" ", ""));
        CRC32 crc = new CRC32();
        crc.update(body);
        ByteBuffer whole = ByteBuffer.allocate(body.length + 4).put(body).putInt((int) crc.getValue());
        assertRefusedAndKept(whole.array(), reason);
    }

    private void assertRefusedAndKept(byte[] bytes, String reason) throws IOException {
        Files.write(file, bytes);
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> SavedGame.play(file, ENTRIES.get(0)::setIn))
                .withMessageContainingAll(file.toString(), reason, "It is left as it is");
        assertThat(file).hasBinaryContent(bytes);
    }
}
