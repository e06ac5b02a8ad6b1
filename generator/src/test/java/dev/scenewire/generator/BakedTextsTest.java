package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.SceneLoadException;
import dev.scenewire.Translations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Gives a real generated root the wrong texts. */
class BakedTextsTest extends LanguageProjectTest {
    private static final int HEADER_SIZE = 12;

    private Path resource;
    private byte[] good;
    private ClassLoader loader;

    @BeforeEach
    void buildTexts() throws IOException {
        list("en", "es");
        language("en", "\"a\": \"One\", \"b\": \"Two\"");
        language("es", "\"a\": \"Uno\", \"b\": \"Dos\"");
        loader = project.build().loader();
        resource = project.project().classes().resolve("game/Language.scenewire-text");
        good = Files.readAllBytes(resource);
    }

    private void assertRefused(String why) {
        assertThatThrownBy(() -> TestProject.load(loader))
                .isInstanceOf(SceneLoadException.class)
                .hasMessageContainingAll("/game/Language.scenewire-text", why);
    }

    @Test
    void loadSaysWhatIsWrongWithTheResource() throws IOException {
        Files.delete(resource);
        assertRefused("not on the class path");
        Files.write(resource, new byte[0]);
        assertRefused("does not start as baked texts do");
        Files.write(resource, Arrays.copyOf(good, good.length - 1));
        assertRefused("checksum");
        Files.write(resource, ByteBuffer.wrap(good.clone()).putInt(4, 2).array());
        assertRefused("format 2");
        list("es", "en");
        loader = project.build().loader();
        Files.write(resource, good);
        assertRefused("different builds");
    }

    @Test
    void damageBehindAGoodChecksumIsRefusedOnLoadingOrHarmless() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int run = 0; run < 1_000; run++) {
            byte[] bytes = good.clone();
            bytes[HEADER_SIZE + random.nextInt(bytes.length - HEADER_SIZE)] = (byte) random.nextInt();
            CRC32 checksum = new CRC32();
            checksum.update(bytes, HEADER_SIZE, bytes.length - HEADER_SIZE);
            Files.write(
                    resource,
                    ByteBuffer.wrap(bytes).putInt(8, (int) checksum.getValue()).array());
            Translations translations;
            try {
                translations = TestProject.load(loader).translations();
            } catch (SceneLoadException expected) {
                refused++;
                continue;
            }
            translations.setLanguage("es");
            assertThat(translations.translate("b")).isNotNull();
        }
        assertThat(refused).isBetween(1, 999);
    }
}
