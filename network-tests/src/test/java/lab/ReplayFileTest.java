package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.World;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Replay;
import dev.scenewire.net.ReplayException;
import dev.scenewire.test.TestNetwork;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import lab.ReplayBlocks.Block;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReplayFileTest extends ReplayingTest {
    /** Two seconds of the foyer, in which the bench gains a coin each tick, and then a moment of the field. */
    private byte[] whole;

    @BeforeEach
    void record() throws IOException {
        TestNetwork<FoyerRoot> net = network(FoyerRoot::host, FoyerRoot::join);
        FoyerRoot host = net.host();
        net.tick();
        host.world().network().record(file);
        for (int tick = 0; tick < 60; tick++) {
            host.bench().coins++;
            net.tick();
        }
        host.world().changeScene(FieldRoot.SCENE);
        net.advance(0.2);
        net.close();
        whole = Files.readAllBytes(file);
    }

    @Test
    void fileIsAsTheManualDescribesIt() {
        ReplayBlocks parsed = new ReplayBlocks(whole);

        assertThat(parsed.toBytes()).isEqualTo(whole);
        assertThat(parsed.format).isEqualTo(1);
        assertThat(parsed.blocks)
                .map(Block::kind)
                .filteredOn(kind -> kind != ReplayBlocks.TICKS)
                .containsExactly(
                        ReplayBlocks.BUILD,
                        ReplayBlocks.SCENE_KEYFRAME,
                        ReplayBlocks.BUILD,
                        ReplayBlocks.SCENE_KEYFRAME);
    }

    /** The fixture is of the manual's game, which this build is not. Whatever the protocol becomes, it has to say so. */
    @Test
    void fileOfTheFirstFormatOpensAndNamesWhatItNeeds() {
        file = Path.of("src/test/resources/replays/format-1.replay");

        Disconnect cause = causeOfEnd();

        assertThat(replay.length()).isCloseTo(10, within(0.1));
        assertThat(cause.reason()).isEqualTo(Disconnect.Reason.MISMATCH);
        assertThat(cause.detail()).contains(new ReplayBlocks(whole).protocol == 4 ? "RinkRoot" : "protocol 4");
    }

    @Test
    void fileThatIsCutAnywherePlaysItsWholeBlocks() throws IOException {
        List<Block> blocks = new ReplayBlocks(whole).blocks;
        int end =
                ReplayBlocks.HEADER_BYTES + blocks.get(0).size() + blocks.get(1).size();
        for (int size : new int[] {0, 3, 15, 16, 40, end - 1}) {
            Files.write(file, Arrays.copyOf(whole, size));
            assertThatThrownBy(() -> Replay.open(file)).hasMessageContaining("has nothing to play");
        }
        for (int i = 2; i < blocks.size(); end += blocks.get(i++).size()) {
            for (int more :
                    new int[] {0, 1, ReplayBlocks.HEAD_BYTES + 1, blocks.get(i).size() - 4}) {
                byte[] cut = Arrays.copyOf(whole, end + more);
                // A loss of power may leave zeros after the cut.
                Files.write(file, i % 2 == 0 ? cut : Arrays.copyOf(cut, whole.length));
                FoyerRoot viewer = watch(FoyerRoot::join);
                viewer.world().tick(5);

                assertThat(replay.length()).isEqualTo(blocks.get(i - 1).time() / 1000.0);
                assertThat(viewer.bench().coins).isEqualTo(Math.min(60, Math.round(30 * replay.length())));
                assertThat(viewer.world().network().isConnected()).isTrue();
                viewer.world().close();
            }
        }
    }

    @Test
    void anyFlippedBitIsFoundAndTheFileIsLeftAsItIs() throws IOException {
        for (int at = 0; at < whole.length; at += at < 100 ? 1 : 13) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) (1 << at % 8);
            Files.write(file, damaged);

            assertThatThrownBy(() -> Replay.open(file))
                    .isInstanceOf(ReplayException.class)
                    .hasMessageContainingAll(
                            file.toString(), at < 4 ? "is not a Scenewire replay" : "is damaged at byte");
            assertThat(file).hasBinaryContent(damaged);
        }
    }

    @Test
    void missingFileAndNewerFormatSayWhich() throws IOException {
        assertThatThrownBy(() -> Replay.open(folder.resolve("other"))).hasMessageContaining("There is no replay at");
        assertThatThrownBy(() -> Replay.open(folder)).isInstanceOf(ReplayException.class);
        rewrite(parsed -> parsed.format = 2);
        assertThatThrownBy(() -> Replay.open(file))
                .hasMessageContaining("has format 2, and this Scenewire reads up to 1");
    }

    @Test
    void anotherProtocolIsRefusedWithBothVersions() throws IOException {
        rewrite(parsed -> parsed.protocol = 999);

        assertThat(causeOfEnd().toString())
                .matches("MISMATCH: another build .* spoke protocol 999, and this one speaks \\d+");
    }

    @Test
    void anotherBuildIsRefusedByNameBeforeAnythingIsPlayed() throws IOException {
        editBuildOfField(text -> text.replace("FieldRoot", "FjordRoot"));
        assertThat(causeOfEnd().toString()).contains("MISMATCH", "FjordRoot, and this project links no such scene");

        editBuildOfField(text -> text.substring(0, 10) + "12345678" + text.substring(18));
        assertThat(causeOfEnd().toString())
                .contains("MISMATCH", "the scene of FieldRoot or one of its prefabs differs");

        editBuildOfField(
                text -> text.substring(0, 18) + "12345678" + text.substring(26).replace("Pouch.coins", "Pouch.corns"));
        assertThat(causeOfEnd().toString()).contains("MISMATCH", "FieldRoot", "lab.Pouch.corns is only on the host");
    }

    @Test
    void hugeLengthsTakeNoMemory() throws IOException {
        Files.write(file, ReplayBlocks.head(ReplayBlocks.TICKS, 9000, Integer.MAX_VALUE), StandardOpenOption.APPEND);
        assertThat(Replay.open(file).length()).isLessThan(3);

        rewrite(parsed -> parsed.blocks.add(new Block(ReplayBlocks.TICKS, 9000, new byte[2 << 20])));
        World viewer =
                watch(FoyerRoot::join, DEFAULTS.withMaxWorldBytes(1 << 20)).world();
        viewer.tick(9);
        assertThat(viewer.network().disconnect().toString()).contains("TOO_LARGE", "maxWorldBytes");
    }

    @Test
    void fileWithVeryManyKeyframesStillSeeks() throws IOException {
        rewrite(parsed -> {
            byte[] keyframe = parsed.blocks.get(1).body();
            parsed.blocks.subList(2, parsed.blocks.size()).clear();
            for (int second = 1; second <= 70_000; second++) {
                parsed.blocks.add(
                        new Block(ReplayBlocks.KEYFRAME, 1000L * second, second > 68_990 ? keyframe : new byte[0]));
            }
        });
        World viewer = watch(FoyerRoot::join).world();

        seek(viewer, 69_000);

        // Each of these keyframes has the same timestamp, so the clock tells how far back the chosen one was.
        assertThat(viewer.network().time()).isBetween(0.0, 5.0);
        assertThat(viewer.network().isConnected()).isTrue();
    }

    @Test
    void fileThatChangesWhileItIsWatchedEndsTheConnection() throws IOException {
        World viewer = watch(FoyerRoot::join).world();
        viewer.tick(FRAME);
        Files.write(file, new byte[whole.length]);

        viewer.tick(5);

        assertThat(viewer.network().disconnect().toString()).contains("MALFORMED", "has changed since it was opened");
    }

    private Disconnect causeOfEnd() {
        try (World viewer = watch(FoyerRoot::join).world()) {
            viewer.tick(FRAME);
            assertThat(FoyerTest.journal(viewer)).containsExactly("foyer: start");
            return viewer.network().disconnect();
        }
    }

    private void editBuildOfField(UnaryOperator<String> edit) throws IOException {
        rewrite(parsed -> parsed.blocks.replaceAll(block -> {
            String text = new String(block.body(), StandardCharsets.ISO_8859_1);
            return block.kind() == ReplayBlocks.BUILD && text.contains("FieldRoot")
                    ? new Block(block.kind(), block.time(), edit.apply(text).getBytes(StandardCharsets.ISO_8859_1))
                    : block;
        }));
    }

    private void rewrite(Consumer<ReplayBlocks> change) throws IOException {
        ReplayBlocks parsed = new ReplayBlocks(whole);
        change.accept(parsed);
        Files.write(file, parsed.toBytes());
    }
}
