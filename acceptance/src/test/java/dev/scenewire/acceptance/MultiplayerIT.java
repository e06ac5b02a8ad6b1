package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the arena between real processes. */
class MultiplayerIT {
    private Shell shell;
    private Processes peers;

    @BeforeEach
    void writeALongerMatch(@TempDir Path temp) throws IOException {
        shell = new Shell(temp).withArena().replace("src/main/scenewire/arena.scene.yaml", "rounds: 3", "rounds: 6");
        peers = new Processes(temp);
    }

    @AfterEach
    void killAll() {
        peers.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws"})
    void fourProcessesFinishWithTheSameScoresThoughOneJoinedLateAndAFifthWasKilled(String scheme) throws Exception {
        peers.start("host", shell.command("run", "--", "host", scheme + "://:0", "3"));
        String address = peers.await("host", "Waiting for 3 at (\\S+)\n").group(1);
        for (String name : List.of("Ann", "Bob", "Doomed")) {
            join(address, name);
        }
        peers.await("Doomed", "Round 1 of");
        join(address, "Late");
        peers.await("Doomed", "After round 1");
        peers.kill("Doomed");

        for (String name : List.of("host", "Ann", "Bob", "Late")) {
            assertThat(peers.awaitStatus(name)).as(peers.err(name)).isZero();
            assertThat(peers.out(name)).isEqualTo(peers.out("host"));
            assertThat(peers.err(name)).doesNotContain("ERROR", "changed nothing", "did nothing");
        }
        assertThat(peers.out("host"))
                .matches("Final scores\n(  \\w+ +\\d+\n){7}")
                .containsPattern("(Ann|Bob|Late) +[1-9]");
        assertThat(peers.err("host"))
                .containsPattern("(?s)Round 1 of.*Late joined")
                .containsPattern("Dropped Doomed at \\S+ CONNECTION_LOST");
    }

    @Test
    void clientSaysWhyItCannotPlay() throws Exception {
        peers.start("host", shell.command("run", "--", "host", "tcp://:0", "2"));
        String address = peers.await("host", "Waiting for 2 at (\\S+)\n").group(1);
        join(address, "Magpie");
        join(address.replace("tcp", "ws"), "Lost");
        join(address, "Ann");
        peers.await("host", "Ann joined");
        peers.await("Magpie", "REFUSED: the name Magpie is taken");
        peers.await("Lost", "Disconnected from ws://");
        peers.kill("host");
        peers.await("Ann", "CONNECTION_LOST");

        for (String name : List.of("Magpie", "Lost", "Ann")) {
            assertThat(peers.awaitStatus(name)).isOne();
        }
    }

    /** The host's command has built the classes by now. */
    private void join(String address, String name) throws IOException {
        peers.start(name, shell.arena(shell.folder.resolve("target/classes"), "join", address, name));
    }
}
