package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.WorldSettings;
import dev.scenewire.internal.loop.Pace;
import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.test.Conditions;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JoiningTest extends SessionTest {
    @Test
    void pauseOfAWholeProcessIsNotTheOtherSidesSilence() {
        start();
        for (LabRoot paused : List.of(host, ann)) {
            new Pace(paused.world(), 0).tick(30_000_000_000L);
        }

        assertSettlesInAgreement();
    }

    @Test
    void gamesOwnCheckAcceptsOrRefusesCredentials() {
        host = net.host();
        host.diary().password = "sesame";
        host.hero().health = 1;
        LabRoot good = net.join(DEFAULTS.withCredentials("sesame"));
        LabRoot bad = net.join(DEFAULTS.withPlayerName("Eve").withCredentials("barley"));
        bad.diary().take();
        bad.hero().count("9");
        net.settle();

        assertThat(network(good).isConnected()).isTrue();
        assertThat(network(good).localPlayer().credentials()).isEmpty();
        assertThat(bad.diary().take()).containsExactly("disconnected REFUSED: wrong password, Eve");
        assertThat(List.of(bad.hero().health, host.hero().health)).containsExactly(80, 1);
        assertThat(network(host).players()).hasSize(1);
    }

    @Test
    void checkThatThrowsRefuses() {
        net.withWorldSettings(WorldSettings.defaults());
        LabRoot client = net.join(DEFAULTS.withCredentials("crash"));
        net.settle();

        assertThat(network(client).disconnect()).hasToString("REFUSED: the host could not check the request");
    }

    @Test
    void fullHostRefusesAndAdmitsAgainOnceThereIsRoom() {
        net.withSettings(DEFAULTS.withMaxConnections(2));
        start();
        assertThat(network(join("Cy")).disconnect()).hasToString("FULL: the host has its 2 clients");

        bob.world().close();
        net.settle();
        assertThat(network(join("Di")).isConnected()).isTrue();
    }

    @Test
    void crowdJoinsAtOnce() {
        List<LabRoot> crowd = Stream.generate(net::join).limit(40).toList();
        net.settle();
        net.assertAgreed();

        assertThat(crowd).allMatch(client -> network(client).players().size() == 40);
    }

    @Test
    void worldFarLargerThanAMessageAndTheSendQueueJoinsOverASlowLine() {
        host = net.withAudit(false).host(DEFAULTS.withMaxMessageBytes(1024).withMaxQueuedBytes(10_000));
        host.samples().text = "long".repeat(100_000);
        host.hero().items.addAll(Collections.nCopies(50_000, "stone"));
        IntStream.range(0, 3000).forEach(i -> spawnHero(null).health = i);
        net.withConditions(Conditions.perfect().withLatency(1.5));
        LabRoot client = join("Ann");
        net.advance(15);
        net.assertAgreed();

        assertThat(network(client).isConnected()).isTrue();
        assertThat(spawnedOn(client)).hasSize(3000);
    }

    @Test
    void oneTicksChangesLargerThanTheSendQueueReachAClientThatReads() {
        net.withSettings(DEFAULTS.withMaxQueuedBytes(10_000));
        start();
        net.withConditions(Conditions.perfect().withLatency(0.2));
        host.samples().text = "level".repeat(200_000);
        for (int tick = 0; tick < 10; tick++) {
            host.hero().health++;
            net.tick();
        }

        assertSettlesInAgreement();
    }

    @Test
    void playerWhoIsStoredWhileAskingResolvesEverywhereOnceAdmitted() {
        start();
        host.diary().onAsking = player -> {
            host.hero().grudges.put(player, 1);
            host.samples().leader = player;
            host.hero().wave();
        };
        LabRoot cy = join("Cy");
        assertSettlesInAgreement();

        assertThat(ann.samples().leader).isSameAs(playerOn(ann, cy));
    }

    @Test
    void kickingOneWhoIsStillAskingDoesNotAdmitThem() {
        host = net.withWorldSettings(WorldSettings.defaults()).host();
        host.diary().onAsking = player -> network(host).kick(player, "no");

        assertThat(network(join("Cy")).disconnect().reason()).isEqualTo(Reason.REFUSED);
    }

    @Test
    void connectedComesAfterAllThatTheHostDidAboutTheJoin() {
        host = net.host();
        host.diary().onJoining = player -> {
            host.hero().wave();
            spawnHero(player);
        };

        assertThat(join("Ann").diary().take()).endsWith("hero: start at 50", "hero: owner null>Ann", "connected");
    }

    @Test
    void kickedClientGetsWhatItWasOwedAndOthersHearOnlyTheKind() {
        start();
        host.hero().whisper("goodbye");
        network(host).kick(seatOf(ann), "idling");
        net.settle();

        assertThat(ann.diary().take()).containsExactly("Hero: whisper goodbye", "disconnected KICKED: idling");
        assertThat(host.diary().take()).contains("left Ann KICKED: idling");
        assertThat(bob.diary().take()).contains("left Ann KICKED");
    }

    @Test
    void closingHostSendsItsLastStateAndLeavesTheClientsWorldStanding() {
        start();
        host.hero().health = 1;
        host.world().close();
        net.settle();

        assertThat(ann.diary().take())
                .containsExactly(
                        "Hero: health 80>1",
                        "disconnected HOST_CLOSED: the host has ended the game. Join again when it hosts another");
        ann.hero().drink(1);
        ann.hero().x = 2;
        net.settle();
        assertThat(List.of(ann.hero().health, network(ann).isConnected())).containsExactly(1, false);
    }

    @Test
    void longCutEndsBothSidesAndAShortOneLosesNothing() {
        start();
        net.cut(ann);
        net.cut(bob);
        // Five seconds of calls at half the limit arrive together.
        for (int i = 0; i < 150; i++) {
            IntStream.range(0, 3).forEach(each -> bob.hero().say("hello?"));
            net.tick();
        }
        net.restore(bob);
        net.advance(6);

        assertThat(network(ann).disconnect().reason()).isEqualTo(Reason.TIMED_OUT);
        assertThat(network(bob).isConnected()).isTrue();
        assertThat(host.diary().take())
                .contains("left Ann TIMED_OUT: the client was silent for 10.0 s")
                .filteredOn(line -> line.contains("hello?"))
                .hasSize(450);
    }

    @Test
    void settingsRefuseWhatMakesNoSense() {
        assertThatThrownBy(() -> DEFAULTS.withMaxMessageBytes(10))
                .hasMessage("The limit on a message is 10; it must be from 1024 to 1073741824");
        assertThatThrownBy(() -> DEFAULTS.withIdleSeconds(Float.NaN)).hasMessageContaining("idle time is NaN");
        assertThatThrownBy(() -> DEFAULTS.withPlayerName("x".repeat(65))).hasMessageContaining("from 0 to 64");
    }
}
