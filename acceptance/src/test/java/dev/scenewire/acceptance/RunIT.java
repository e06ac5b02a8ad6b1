package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** How the command starts and stops a game. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RunIT {
    @TempDir
    Path temp;

    @Test
    void serverGetsItsWholeDefaultDrainAndSaves() throws Exception {
        Shell shell = project(temp, """
                var key = dev.scenewire.MemoryKey.persistent("closed", false);
                if (MainRoot.load().memory().get(key)) {
                    System.out.println("saved");
                    return;
                }
                var server = WorldServer.start(NettyTransport.of("tcp://127.0.0.1:0"), r -> MainRoot.host(r.transport()));
                var player = MainRoot.join(NettyTransport.of(server.address())).world();
                for (boolean told = false; ; Thread.sleep(10)) {
                    player.tick(0.01f);
                    if (!told && player.network().isConnected()) {
                        System.out.println("playing");
                        told = true;
                    }
                }""");
        Process command = shell.command("run").start();
        try (BufferedReader out = command.inputReader()) {
            assertThat(out.readLine()).isEqualTo("playing");
            command.toHandle().destroy();
            assertThat(command.errorReader().lines()).anyMatch(line -> line.startsWith("Waiting for the game"));
            assertThat(command.waitFor()).isEqualTo(143);
        } finally {
            command.descendants().forEach(ProcessHandle::destroyForcibly);
            command.destroyForcibly();
        }
        assertThat(shell.scenewire("run").out()).isEqualTo("saved\n");
    }

    @Test
    void projectAndInstallationMayHaveAColonInTheirPaths() throws Exception {
        Shell shell = project(temp.resolve("12:30"), "System.out.println(MainRoot.load().world().objects().size());");
        shell.ok("mkdir ../installed ../../tmp && cd \"$SCENEWIRE/cli/target\""
                + " && cp -R bin lib game sockets logging scenewire-cli.jar \"$OLDPWD/../installed\"");
        assertThat(shell.with("TMPDIR", temp.resolve("tmp")).type("sh ../installed/bin/scenewire run"))
                .isEqualTo(new Shell.Result(0, "1\n", ""));
        assertThat(temp.resolve("tmp")).isEmptyDirectory();
    }

    private static Shell project(Path folder, String main) throws IOException {
        return new Shell(folder)
                .write(
                        "src/main/scenewire/scenewire.yaml",
                        "package: game\nscenes: [main]\nmain: game.Main\nmemory: {file: game.memory}")
                .write("src/main/scenewire/main.scene.yaml", "objects: {Room: {components: {Room: }}}")
                .write("src/main/java/game/Room.java", """
                        package game;
                        public class Room extends MainBehaviour {
                            protected void onDestroy() {
                                if (isHost()) root().memory().set(dev.scenewire.MemoryKey.persistent("closed", false), true);
                            }
                        }""")
                .write("src/main/java/game/Main.java", """
                        package game;
                        import dev.scenewire.netty.NettyTransport;
                        import dev.scenewire.server.WorldServer;
                        public class Main { public static void main(String[] a) throws Exception { %s } }""".formatted(main));
    }
}
