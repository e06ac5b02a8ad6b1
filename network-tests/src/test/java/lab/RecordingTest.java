package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.World;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import dev.scenewire.net.Recording;
import dev.scenewire.net.Replay;
import dev.scenewire.net.ReplayException;
import dev.scenewire.net.Reply;
import dev.scenewire.test.TestNetwork;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class RecordingTest extends ReplayingTest {
    private final TestNetwork<LabRoot> net = network(LabRoot::host, LabRoot::join);

    @Test
    void fileHasWhatAllMaySeeAndNothingPrivate() throws IOException {
        LabRoot host = net.host(DEFAULTS.withResumeSeconds(30));
        Network network = host.world().network();
        host.diary().password = "open-sesame";
        host.hero().secret = "secret-before";
        network.record(file);
        LabRoot ann = net.join(DEFAULTS.withPlayerName("Annabel").withCredentials("open-sesame"));
        net.join(DEFAULTS.withPlayerName("Bobby").withCredentials("open-sesame"));
        net.settle();
        Player owner = network.players().get(0);
        String firstToken = ann.world().network().resumeToken();
        network.give(host.hero().object(), owner);
        network.visibility().setRule(host.hero().object(), player -> false);
        host.hero().secret = "secret-after";
        host.hero().hand.add("secret-card");
        host.hero().items.add("public-item");
        host.hero().whisper("secret-whisper");
        network.only(network.players(), () -> host.hero().cheer("secret-cheer"));
        network.except(owner, () -> host.hero().cheer("public-to-the-rest"));
        host.hero().cheer("public-cheer");
        ann.hero().say("secret-to-the-host");
        network.kick(network.players().get(1), "secret-reason");
        net.drop(ann);
        net.advance(12);
        String token = ann.world().network().resumeToken();
        host.world().close();

        assertThat(ann.hero().secret).isEqualTo("secret-after");
        assertThat(owner.address()).hasSizeGreaterThan(5);
        assertThat(textOfFile())
                .contains("Annabel", "public-item", "public-cheer", "public-to-the-rest")
                .doesNotContain("secret-", "open-sesame", owner.address(), firstToken, token);
    }

    @Test
    void repliesStayOut() throws IOException {
        TestNetwork<FoyerRoot> foyer = network(FoyerRoot::host, FoyerRoot::join);
        World host = foyer.host().world();
        FoyerRoot ann = foyer.join();
        foyer.settle();
        host.network().record(file);
        host.network()
                .give(foyer.host().usher().object(), host.network().players().get(0));
        foyer.settle();
        Journal.of(host).answers = item -> Reply.of(new Messenger.Receipt("secret-answer", 0, null));
        List<Object> bought = FoyerTest.endingsOf(ann.usher().buy("secret-wish"));
        List<Object> offered = FoyerTest.endingsOf(foyer.host().usher().offer("secret-offer"));
        foyer.settle();
        host.close();

        assertThat(bought).singleElement().isInstanceOf(Messenger.Receipt.class);
        assertThat(offered).singleElement().isInstanceOf(Messenger.Receipt.class);
        assertThat(textOfFile()).doesNotContain("secret-");
    }

    @Test
    void gameNeverMeetsTheSpectatorAndItTakesNoPlace() {
        LabRoot host = net.host(DEFAULTS.withMaxConnections(1));
        Network network = host.world().network();
        Set<Player> asked = new HashSet<>();
        network.visibility().setRule(host.statue().object(), player -> !asked.add(player));
        host.diary().take();
        network.record(file);
        net.advance(6);
        assertThat(network.stats().bytesSent()).isZero();

        LabRoot ann = net.join(DEFAULTS.withPlayerName("Ann"));
        net.settle();

        assertThat(ann.world().network().isConnected()).isTrue();
        assertThat(network.players()).hasSize(1).containsExactlyElementsOf(asked);
        assertThat(network.stats().lines()).hasSize(1);
        assertThat(host.diary().take()).containsExactly("joined Ann");
    }

    @Test
    void recordingHoldsJustTheCallsBetweenItsStartAndItsClose() {
        LabRoot host = net.host();
        net.tick();
        host.world().post(() -> {
            host.hero().cheer("before");
            try (Recording recording = host.world().network().record(file)) {
                host.hero().cheer("during");
                assertThat(recording.length()).isZero();
            }
            host.hero().cheer("after");
        });
        net.tick();
        host.world().close();

        LabRoot viewer = watch(LabRoot::join);
        run(viewer.world(), 1);

        assertThat(viewer.diary().take())
                .filteredOn(line -> line.contains("cheer"))
                .singleElement()
                .asString()
                .contains("during");
    }

    @Test
    void closingBetweenTicksLeavesAWholeFileInPlaceOfAnEarlierOne() {
        file = folder.resolve("new/folder/last.replay");
        Network network = net.host().world().network();
        net.tick();
        Recording first = network.record(file);
        net.advance(3);
        assertThatThrownBy(() -> network.record(file)).hasMessageContaining("already");
        net.host().world().post(first::close);
        net.tick();

        Recording second = network.record(file);
        net.advance(1);
        second.close();
        second.close();

        assertThat(first.finished()).succeedsWithin(Duration.ofSeconds(30));
        assertThat(second.finished()).isCompleted();
        assertThat(Replay.open(file).length()).isEqualTo(second.length()).isCloseTo(1, within(0.01));
    }

    @Test
    @Timeout(60)
    void whatIsRecordedReachesTheDiskWithoutAClose() throws InterruptedException {
        net.host().world().network().record(file);
        net.advance(10);

        double length = 0;
        while (length < 9.4) {
            Thread.sleep(10);
            try {
                length = Replay.open(file).length();
            } catch (ReplayException notYet) {
                assertThat(notYet).hasMessageMatching("There is no replay.*|.*has nothing to play.*");
            }
        }
        assertThat(length).isLessThan(10);
    }

    @Test
    void failedWriteIsLoggedOnceAndTheGameGoesOn() throws IOException {
        LabRoot host = net.host();
        net.join();
        Path blocked = Files.writeString(file, "in the way").resolve("match.replay");
        try (Warnings warnings = new Warnings()) {
            Recording recording = host.world().network().record(blocked);

            assertThat(recording.finished())
                    .failsWithin(Duration.ofSeconds(30))
                    .withThrowableThat()
                    .withCauseInstanceOf(ReplayException.class);
            host.hero().health = 3;
            net.advance(2);
            recording.close();

            assertThat(warnings.lines).singleElement().asString().contains(blocked + " has stopped", "Check the path");
            assertThat(recording.length()).isLessThan(0.1);
        }
        net.assertAgreed();
    }

    @Test
    @Timeout(60)
    @DisabledOnOs(OS.WINDOWS)
    void diskThatTakesNothingNeitherHoldsTheTickNorFillsMemory() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        LabRoot host = net.host(DEFAULTS.withMaxWorldBytes(1 << 20));
        try (Warnings warnings = new Warnings()) {
            Recording recording = host.world().network().record(pipe);
            for (int tick = 0; tick < 300; tick++) {
                host.hero().cheer("x".repeat(10_000));
                net.tick();
            }
            assertThat(warnings.lines).singleElement().asString().contains("the disk is too slow");

            try (var drained = Files.newInputStream(pipe)) {
                assertThat(Files.copy(drained, file)).isBetween(1L << 20, (1L << 20) + 100_000);
            }
            recording.close();
            assertThat(recording.finished()).isCompletedExceptionally();
        }
        assertThat(Replay.open(file).length()).isBetween(3.0, 4.0);
    }

    @Test
    void recordingThatStopsAsItsSceneEndsKeepsThatSceneWhole() {
        TestNetwork<FoyerRoot> foyer = network(FoyerRoot::host, FoyerRoot::join);
        World host = foyer.host().world();
        Recording recording = host.network().record(file);
        foyer.host().spawnTeam(null, null, team -> {});
        Journal.of(host).onDestroy = usher -> recording.close();
        foyer.advance(1);
        foyer.host().bench().coins = 9;
        host.changeScene(FieldRoot.SCENE);
        foyer.advance(1);
        host.close();

        FoyerRoot viewer = watch(FoyerRoot::join);
        run(viewer.world(), 5);

        assertThat(viewer.bench().coins).isEqualTo(9);
        assertThat(viewer.world().objects()).map(Object::toString).containsExactly("Usher", "Bench", "team");
    }

    @Test
    void largeWorldAtRestIsNotWrittenAgainAndAgain() throws IOException {
        LabRoot host = net.withAudit(false).host();
        List<String> items = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            items.add("x".repeat(100));
        }
        host.hero().items.addAll(items);
        try (Recording recording = host.world().network().record(file)) {
            net.advance(60);
            assertThat(recording.length()).isCloseTo(60, within(0.1));
        }
        assertThat(Files.size(file)).isBetween(200_000L, 250_000L);
    }

    @Test
    void onlyAnOpenHostRecords() {
        LabRoot ann = net.join();
        try (World offline = LabRoot.load(FoyerTest.STRICT).world()) {
            assertThatThrownBy(() -> offline.network().record(file)).hasMessageContaining("withPlayingHost(true)");
        }
        assertThatThrownBy(() -> ann.world().network().record(file)).hasMessageContaining("is for the host");
        net.host().world().close();
        assertThatThrownBy(() -> net.host().world().network().record(file)).hasMessageContaining("closed");
        assertThat(file).doesNotExist();
    }

    private String textOfFile() throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }
}
