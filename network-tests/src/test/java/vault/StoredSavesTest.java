package vault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.SceneObject;
import dev.scenewire.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.VaultRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens saves as players have them stored. Later versions must open these files too, so they are never edited. */
class StoredSavesTest {
    private static byte[] stored(String name) throws IOException {
        try (InputStream file = StoredSavesTest.class.getResourceAsStream("/stored/format-1/" + name)) {
            return file.readAllBytes();
        }
    }

    /** The text beside each save describes the world that wrote it. UTF-8 has made half a surrogate pair a '?' there. */
    private static void assertIs(World world, String description) throws IOException {
        byte[] text = String.join("\n", Worlds.describe(world)).getBytes(StandardCharsets.UTF_8);
        assertThat(new String(text, StandardCharsets.UTF_8).lines())
                .containsExactlyElementsOf(new String(stored(description), StandardCharsets.UTF_8)
                        .lines()
                        .toList());
    }

    @Test
    void world() throws IOException {
        assertIs(Worlds.restored(stored("world.save")).world(), "world.txt");
    }

    @Test
    void product() throws IOException {
        VaultRoot root = Worlds.fresh();
        SceneObject convoy = root.world().restore(stored("product.save"), null);

        assertThat(convoy.get(Convoy.class).cooldown.remaining()).isEqualTo(3);
        assertThat(Worlds.teller(root, "convoy/Front").name).isEqualTo("Zoë \ud800");
        assertThat(Worlds.teller(root, "convoy/Front").friend).isSameAs(Worlds.teller(root, "Hall"));
        assertThat(convoy.find("Rear/Crate")).isNull();
    }

    @Test
    void memoryWithTheBuildsCodecs(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("game.memory"), stored("game.memory"));
        VaultRoot root = VaultRoot.load(Worlds.SETTINGS.withMemoryFile(file));

        assertThat(root.memory().get(Keys.LOADOUT)).isEqualTo(new Keys.Loadout("axe", Teller.Mood.GONE, List.of(1, 2)));
        assertThat(root.memory().get(Keys.SCORES)).containsExactly(3, -4);
        root.world().close();
    }
}
