package vault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.net.Player;
import dev.scenewire.net.Replay;
import dev.scenewire.test.TestNetwork;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.AnnexRoot;
import lab.VaultRoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves together with players who leave, and with replays. */
class SavesInSessionsTest {
    @TempDir
    Path folder;

    @Test
    void snapshotOfALeavingPlayersProductHasItsChildren() {
        try (TestNetwork<VaultRoot> net = TestNetwork.of(VaultRoot::host, VaultRoot::join)) {
            VaultRoot host = net.host();
            VaultRoot client = net.join();
            net.settle();
            Player ann = host.world().network().players().get(0);
            Convoy convoy = host.spawnConvoy(null, ann, made -> made.leavesWill = true);
            host.spawnTeller(convoy.object(), ann, made -> made.gold = 77);
            List<String> children =
                    convoy.object().children().stream().map(SceneObject::name).toList();
            net.settle();
            client.world().close();
            net.advance(1);

            SceneObject back = host.world().restore(convoy.will, null);
            net.advance(1);

            assertThat(children).contains("Front", "teller");
            assertThat(back.children()).extracting(SceneObject::name).isEqualTo(children);
        }
    }

    @Test
    void replayDescribesTheSceneOfARestoredProduct() throws IOException {
        byte[] teller;
        VaultRoot vault = Worlds.fresh();
        try (World world = vault.world()) {
            teller = world.snapshot(
                    vault.spawnTeller(null, null, made -> made.gold = 5).object());
        }
        Path file = folder.resolve("annex.replay");
        try (TestNetwork<AnnexRoot> net = TestNetwork.of(AnnexRoot::host, AnnexRoot::join)) {
            World host = net.host().world();
            host.network().record(file);
            net.advance(1);
            host.restore(teller, null);
            net.advance(1);
        }

        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("Pouch");
    }

    @Test
    void replayOfARestoredHostOpensWithoutWhatWasDestroyed() {
        byte[] save;
        try (World world = Worlds.fresh().world()) {
            world.find("Porch").destroy();
            world.tick(1);
            save = world.snapshot();
        }
        Path file = folder.resolve("vault.replay");
        try (TestNetwork<VaultRoot> net =
                TestNetwork.of(VaultRoot::host, VaultRoot::join).withWorldSettings(Worlds.SETTINGS.withRestore(save))) {
            net.host().world().network().record(file);
            net.advance(1);
        }

        Replay replay = Replay.open(file);
        try (World world = VaultRoot.join(replay).world()) {
            replay.seek(0);
            world.tick(0);
            world.tick(0);
            assertThat(world.objects())
                    .extracting(SceneObject::name)
                    .contains("Hall")
                    .doesNotContain("Porch");
        }
    }
}
