package com.example.skirmish.lwjgl3;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.skirmish.Options;
import com.example.skirmish.rules.SkirmishRoot;
import com.example.skirmish.server.ServerLauncher;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server and two clients, each in a process, go from the lobby through both maps. Then the server is killed. */
class ServerRestartIT {
    private static final String SERVER =
            "--host tcp://:0 --bots 0 --score 1 --save ../game.save --record ../last.replay";
    private static final String LAST_STATE = "Docks, Blue 1 {Ann=40}, Red 0 {Bob=100}";

    @TempDir
    Path temp;

    @Test
    void killedServerGoesOnFromItsSave() throws Exception {
        try (Program server = server("first-server");
                Program ann = join(server, "Ann", "first");
                Program bob = join(server, "Bob", "first")) {
            ann.type("ready");
            bob.type("ready");
            bob.awaitLog("Yard, Blue 0 {Ann=100}, Red 0 {Bob=100}");
            bob.type("blow up");
            ann.awaitLog("Docks, Blue 1 {Ann=100}, Red 0 {Bob=100}");
            ann.type("buy armour");
            ann.awaitLog("Receipt[item=armour, moneyLeft=40]");
            bob.awaitLog(LAST_STATE);
            server.await("a save of " + LAST_STATE, () -> saved().equals(LAST_STATE));
            server.await("the replay", () -> Files.exists(temp.resolve("last.replay")));

            assertThat(server.log()).doesNotContain(" left", " is away");
            assertThat(server.log() + ann.log() + bob.log()).doesNotContain("Exception", "WARN", "ERROR");
            server.close();
        }
        assertThat(endOfReplay()).isEqualTo("Yard, Blue 1 {Ann=100}, Red 0 {Bob=100}");

        // A server that had forgotten its teams would put Bob, who is first now, in Blue.
        try (Program server = server("second-server");
                Program bob = join(server, "Bob", "second");
                Program ann = join(server, "Ann", "second")) {
            bob.awaitLog(LAST_STATE);
            ann.awaitLog(LAST_STATE);
            bob.type("buy armour");
            ann.awaitLog("Docks, Blue 1 {Ann=40}, Red 0 {Bob=40}");
            assertThat(server.log() + ann.log() + bob.log()).doesNotContain("Exception", "WARN", "ERROR");
        }
    }

    private Program server(String folder) throws IOException {
        return new Program(temp.resolve(folder), "", ServerLauncher.class, SERVER);
    }

    /** Returns once the player is in, as the order of joining decides the teams. */
    private Program join(Program server, String name, String run) throws Exception {
        String options = server.joinOption() + " --name " + name;
        Program player = new Program(temp.resolve(run + "-" + name), "", HeadlessPlayer.class, options);
        player.awaitLog(name + "=");
        return player;
    }

    private String saved() {
        WorldSettings settings = WorldSettings.defaults().withRestore(temp.resolve("game.save"));
        try (World world = SkirmishRoot.load(settings).world()) {
            return HeadlessPlayer.describe(world);
        }
    }

    private String endOfReplay() {
        try (World world = new Options("--watch", temp.resolve("last.replay").toString()).play()) {
            world.tick(0);
            world.network().replay().seek(Double.MAX_VALUE);
            world.tick(0);
            return HeadlessPlayer.describe(world);
        }
    }
}
