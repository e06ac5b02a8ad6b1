package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.Migration;
import dev.scenewire.SaveException;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestoredScenesTest {
    private static final WorldSettings UNSAVED = WorldSettings.defaults().withoutMemoryFile();

    @Test
    void rootOfAnotherSceneStillGivesTheWorldsMemoryAndLog() {
        try (World saved = FieldRoot.load(UNSAVED).world()) {
            FoyerRoot asked = FoyerRoot.load(UNSAVED.withRestore(saved.snapshot()));
            try (World world = asked.world()) {
                assertThat(asked.memory()).isSameAs(world.root(FieldRoot.class).memory());
                assertThat(asked.log())
                        .isNotNull()
                        .isSameAs(world.root(FieldRoot.class).log());
            }
        }
    }

    @Test
    void stateThatTheMachineLacksFailsTheLoadByName() {
        try (World saved = MatchRoot.load(UNSAVED).world()) {
            saved.tick(1);
            Migration renamed = Migration.none().convert("Visit", visit -> visit.put("state", "WARM_UP"));
            WorldSettings settings = UNSAVED.withRestore(saved.snapshot()).withMigration(renamed);

            assertThatThrownBy(() -> MatchRoot.load(settings))
                    .isInstanceOf(SaveException.class)
                    .hasMessageContaining("was saved in the state WARM_UP");
        }
    }

    @Test
    void loadThatOnStartRefusesClosesThePortAndKeepsTheFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("match.save");
        try (World saved = MatchRoot.load(UNSAVED).world()) {
            saved.tick(1);
            saved.save(file);
        }
        byte[] before = Files.readAllBytes(file);
        String address;
        try (World first =
                MatchRoot.host(NettyTransport.of("tcp://127.0.0.1:0")).world()) {
            address = first.network().address();
        }
        WorldSettings settings = UNSAVED.withRestore(file);
        WorldSettings unfit =
                settings.withMigration(Migration.none().convert("Visit", visit -> visit.put("state", "WARM_UP")));

        assertThatThrownBy(() -> MatchRoot.host(NettyTransport.of(address), NetworkSettings.defaults(), unfit))
                .isInstanceOf(SaveException.class);
        try (World again = MatchRoot.host(NettyTransport.of(address), NetworkSettings.defaults(), settings)
                .world()) {
            assertThat(again.wasRestored()).isTrue();
        }
        assertThat(file).hasBinaryContent(before);
    }
}
