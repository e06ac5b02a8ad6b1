package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Replay;
import dev.scenewire.net.ReplayException;
import dev.scenewire.test.TestNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs Jazzer on the reader of replays and the world that watches, from real recordings. */
class ReplayFuzzTest extends ReplayingTest {
    private static final long RUNS = Long.getLong("fuzz.runs", 1000);

    /** The packages whose coverage guides it. Instrumenting the whole runtime would take longer than the runs. */
    private static final List<String> GUIDES = List.of("replay", "replication.client", "session");

    /** What Jazzer calls. Most inputs get their checksums mended, so that the damage reaches the decoders. */
    public static final class Viewer {
        public static void fuzzerTestOneInput(byte[] input) throws IOException {
            boolean mend = input.length >= ReplayBlocks.HEADER_BYTES && input[input.length - 1] % 8 != 1;
            Path file = Files.write(Path.of("input.replay"), mend ? new ReplayBlocks(input).toBytes() : input);
            Replay replay;
            try {
                replay = Replay.open(file);
            } catch (ReplayException refusal) {
                assertThat(refusal).hasMessageContaining("input.replay");
                return;
            }
            try (World world = FoyerRoot.join(
                            replay, DEFAULTS, WorldSettings.defaults().withoutMemoryFile())
                    .world()) {
                world.tick(0.3f);
                for (double share : new double[] {0.9, 0.4, 0, 0.6}) {
                    replay.seek(share * replay.length());
                    world.tick(FRAME);
                    assertThat(replay.isSeeking()).isFalse();
                    world.tick(0.2f);
                    world.preRender();
                }
                assertThat(replay.position()).isBetween(0.0, replay.length());
            }
        }
    }

    @Test
    void viewerSurvivesAnyFile() throws Exception {
        Path corpus = Files.createDirectory(folder.resolve("corpus"));
        ReplayBlocks seed = new ReplayBlocks(recordSeed());
        Files.write(corpus.resolve("whole"), seed.toBytes());
        // Most of a short file is the members' names, where damage finds little.
        seed.blocks.removeIf(block -> block.kind() == ReplayBlocks.BUILD);
        Files.write(corpus.resolve("lean"), seed.toBytes());

        Fuzzer.run(Viewer.class, corpus, RUNS, GUIDES);
    }

    private byte[] recordSeed() throws IOException {
        TestNetwork<FoyerRoot> net = network(FoyerRoot::host, FoyerRoot::join);
        FoyerRoot foyer = net.host();
        World host = foyer.world();
        World ann = net.join().world();
        net.settle();
        Team team = foyer.spawnTeam(null, null, made -> made.friends.add(foyer.usher()));
        host.keepAcrossScenes(team.object());
        host.network().record(file);
        foyer.spawnTeam(team.object(), host.network().players().get(0), made -> made.guide = team);
        foyer.bench().destroy();
        team.x = 4;
        team.announce(1);
        net.advance(0.2);
        host.changeScene(FieldRoot.SCENE);
        net.advance(0.2);
        ann.close();
        team.x = 9;
        net.advance(0.2);
        net.close();
        return Files.readAllBytes(file);
    }
}
