package vault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.WorldRequest;
import dev.scenewire.server.WorldServer;
import java.nio.file.Files;
import java.nio.file.Path;
import lab.VaultRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server's rooms, each with a save of its own. */
class ServerSaveTest {
    @TempDir
    Path folder;

    private Root open(WorldRequest request) {
        Path file = folder.resolve(request.name() + ".save");
        VaultRoot root = VaultRoot.host(
                request.transport(),
                NetworkSettings.defaults(),
                Files.exists(file) ? Worlds.SETTINGS.withRestore(file) : Worlds.SETTINGS);
        root.world().saveOnClose(file);
        root.world().post(() -> {
            root.world().save(folder.resolve("autosave"));
            Worlds.teller(root, "Hall").gold++;
        });
        return root;
    }

    @Test
    void roomContinuesAfterARestart() throws InterruptedException {
        for (int visit = 1; visit <= 2; visit++) {
            try (WorldServer server = WorldServer.start(NettyTransport.of("tcp://:0"), this::open)) {
                VaultRoot client = VaultRoot.join(
                        NettyTransport.of(server.address()),
                        NetworkSettings.defaults().withWorld("red"),
                        Worlds.SETTINGS);
                for (int i = 0; i < 4000 && Worlds.teller(client, "Hall").gold == 0; i++) {
                    client.world().tick(0.005f);
                    Thread.sleep(5);
                }
                assertThat(Worlds.teller(client, "Hall").gold).isEqualTo(visit);
                client.world().close();
            }
            VaultRoot autosaved = VaultRoot.load(Worlds.SETTINGS.withRestore(folder.resolve("autosave")));
            assertThat(Worlds.teller(autosaved, "Hall").gold).isEqualTo(visit);
        }
    }
}
