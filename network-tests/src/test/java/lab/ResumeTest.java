package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.MemoryKey;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest extends SessionTest {
    private static final NetworkSettings PATIENT = DEFAULTS.withResumeSeconds(20);

    private Hero hero;

    /** Ann has a spawned hero. */
    private void startMatch(NetworkSettings settings) {
        net.host(settings);
        start();
        hero = spawnHero(seatOf(ann));
        settleAndForget();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void clientCutMidMatchResumesWithItsHero(int seed) {
        net.withSeed(seed).withConditions(POOR);
        startMatch(PATIENT);
        Player player = seatOf(ann);
        Hero mine = spawnedOn(ann).get(0);
        mine.object().get(Runner.class).pace = 1;
        net.advance(2);
        net.cut(ann);
        net.advance(12);
        assertThat(player.isAway()).isTrue();
        assertThat(network(ann).isConnected()).isFalse();
        assertThat(network(host).stats().away()).isEqualTo(1);

        hero.secret = "told while away";
        net.restore(ann);
        net.advance(7);
        mine.object().get(Runner.class).pace = 0;
        mine.drink(5);
        assertSettlesInAgreement();

        assertThat(spawnedOn(ann)).containsExactly(mine);
        assertThat(hero.owner()).isSameAs(player);
        assertThat(List.of(mine.health, mine.secret)).containsExactly(55, "told while away");
        assertThat(hero.object().get(Runner.class).stride).isGreaterThan(3);
        assertThat(Stream.of(host, ann, bob))
                .allSatisfy(peer -> assertThat(peer.diary().take())
                        .filteredOn(line -> !line.startsWith("hero: "))
                        .containsExactly("away Ann", "back Ann"));
    }

    @Test
    void resumedClientHearsOnlyOfWhatChanged() {
        startMatch(PATIENT);
        MemoryKey<String> stale = MemoryKey.synced("stale", "");
        Hero doomed = spawnHero(null);
        host.memory().set(stale, "old");
        hero.items.add("kept");
        settleAndForget();
        net.cut(ann);
        net.drop(ann);
        net.tick();

        doomed.destroy();
        host.statue().destroy();
        host.memory().remove(stale);
        host.hero().health = 3;
        network(host).give(host.hero().object(), null);
        bob.world().close();
        bob = join("Cy");
        spawnHero(null).health = 9;
        net.restore(ann);
        assertSettlesInAgreement();

        assertThat(ann.diary().take())
                .containsExactly(
                        "away Ann",
                        "hero: start at 9",
                        "joined Cy",
                        "back Ann",
                        "Hero: owner Ann>null",
                        "Hero: health 80>3",
                        "hero: health 50>9",
                        "left Bob LEFT",
                        "hero: destroyed");
    }

    @Test
    void writesWhileAwayAreLostAndCallsAreNot() {
        startMatch(PATIENT);
        net.cut(ann);
        net.drop(ann);
        net.tick();
        ann.hero().x = 5;
        ann.hero().notes.add("lost");
        ann.hero().drink(1);
        net.restore(ann);
        assertSettlesInAgreement();

        assertThat(List.of(ann.hero().x, ann.hero().notes, host.hero().health)).containsExactly(0f, List.of(), 81);
    }

    @Test
    void newWorldTakesThePlaceWithTheTokenAndTheOldOneIsTold() {
        startMatch(PATIENT);
        LabRoot again = net.join(DEFAULTS.withResumeToken(network(ann).resumeToken()));
        net.settle();
        spawnedOn(again).get(0).x = 4;
        net.settle();

        net.assertAgreed();
        assertThat(hero.x).isEqualTo(4);
        assertThat(network(again).localPlayer().id()).isEqualTo(1);
        assertThat(network(again).localPlayer().name()).isEqualTo("Ann");
        assertThat(network(ann).disconnect()).hasToString("KICKED: the player has resumed on another connection");
    }

    @Test
    void wrongUsedAndExpiredTokensAreRefused() {
        startMatch(PATIENT);
        String first = network(ann).resumeToken();
        String bobs = network(bob).resumeToken();
        net.drop(ann);
        net.settle();
        String second = network(ann).resumeToken();
        assertThat(second).isNotEqualTo(first).matches("1\\.[\\w-]{22}");

        Stream.of(first, "1." + "A".repeat(22), "1" + bobs.substring(1), "0.", "99999999999.x", "nonsense")
                .forEach(this::assertRefused);
        assertThat(network(ann).isConnected()).isTrue();
        net.cut(ann);
        net.drop(ann);
        net.advance(21);
        assertRefused(second);
        assertThat(network(host).stats().drops()).containsEntry(Disconnect.Reason.BAD_TOKEN, 7L);
    }

    @Test
    void helloCannotBePlayedAgainEvenBeforeTheNewTokenIsConfirmed() {
        startMatch(PATIENT);
        String token = network(ann).resumeToken();
        List<RawClient> tries = new ArrayList<>();
        for (int attempt : new int[] {5, 5, 4, 6}) {
            RawClient client = new RawClient(net.transport());
            client.send(RawClient.hello("", "", "", token, attempt));
            net.tick();
            tries.add(client);
        }

        assertThat(tries)
                .extracting(client -> String.valueOf(client.read()).split(":")[0])
                .containsExactly("KICKED", "BAD_TOKEN", "BAD_TOKEN", "null");
    }

    @Test
    void storedTokenWorksThoughTheCrashedWorldHadTriedIt() {
        startMatch(PATIENT);
        String token = network(ann).resumeToken();
        new RawClient(net.transport()).send(RawClient.hello("", "", "", token, 9));
        net.tick();
        LabRoot again = net.join(DEFAULTS.withResumeToken(token));
        net.settle();

        assertThat(spawnedOn(again)).singleElement().matches(Hero::isOwner);
    }

    @Test
    void resumingOverAndOverIsSlowedDown() {
        startMatch(PATIENT);
        String token = network(ann).resumeToken();
        List<RawClient> tries = IntStream.rangeClosed(1, 20)
                .mapToObj(attempt -> {
                    RawClient client = new RawClient(net.transport());
                    client.send(RawClient.hello("", "", "", token, attempt));
                    net.tick();
                    return client;
                })
                .toList();

        assertThat(tries)
                .filteredOn(client -> String.valueOf(client.read()).startsWith("FULL"))
                .hasSize(16);
    }

    @Test
    void objectBetweenTheTwoRangesIsKept() {
        startMatch(PATIENT);
        Visibility visibility = network(host).visibility();
        visibility.setRange(10, 20);
        visibility.lookFrom(seatOf(ann), 0, 0);
        Hero scout = spawnHero(null);
        for (int distance : new int[] {5, 15}) {
            visibility.place(scout.object(), distance, 0);
            net.settle();
        }
        List<Hero> before = spawnedOn(ann);
        net.drop(ann);
        assertSettlesInAgreement();

        assertThat(spawnedOn(ann)).hasSize(2).isEqualTo(before);
    }

    @Test
    void kickHoldsThoughTheLineHasJustBroken() {
        startMatch(PATIENT.withMaxQueuedBytes(1000));
        Player player = seatOf(ann);
        net.cut(ann);
        for (int tick = 0; tick < 3; tick++) {
            hero.secret = String.valueOf(tick).repeat(2000);
            net.tick();
        }
        network(host).kick(player, "cheating");
        net.restore(ann);
        net.settle();

        assertThat(network(ann).disconnect().reason()).isEqualTo(Disconnect.Reason.BAD_TOKEN);
    }

    @Test
    void playerWhoDoesNotComeBackInTimeLeavesWithTheirObjects() {
        startMatch(PATIENT);
        net.cut(ann);
        net.drop(ann);
        net.advance(19);
        assertThat(hero.isDestroyed()).isFalse();

        net.advance(7);
        assertThat(hero.isDestroyed()).isTrue();
        assertThat(bob.diary().take()).contains("away Ann", "left Ann CONNECTION_LOST");
        assertThat(ann.diary().take())
                .containsExactly("away Ann", "disconnected CONNECTION_LOST: the connection broke");
    }

    @Test
    void awayPlayerKeepsTheirPlaceInAFullHostAndCanBeKicked() {
        startMatch(PATIENT.withMaxConnections(2));
        net.cut(ann);
        net.drop(ann);
        assertThat(network(join("Cy")).disconnect().reason()).isEqualTo(Disconnect.Reason.FULL);

        network(host).kick(seatOf(ann), "idle");
        net.restore(ann);
        net.settle();
        assertThat(network(ann).disconnect().reason()).isEqualTo(Disconnect.Reason.BAD_TOKEN);
        assertThat(host.diary().take()).contains("left Ann KICKED: idle");
    }

    @Test
    void hostKeepsNoPlacesUnlessItIsAskedTo() {
        startMatch(DEFAULTS);
        net.drop(ann);
        net.settle();

        assertThat(network(ann).resumeToken()).isEmpty();
        assertThat(network(ann).disconnect().reason()).isEqualTo(Disconnect.Reason.CONNECTION_LOST);
        assertThat(hero.isDestroyed()).isTrue();
    }

    @Test
    void clientThatSaysGoodbyeIsNotWaitedFor() {
        startMatch(PATIENT);
        String token = network(ann).resumeToken();
        ann.world().close();
        net.settle();

        assertThat(hero.isDestroyed()).isTrue();
        assertRefused(token);
    }

    private void assertRefused(String token) {
        LabRoot thief = net.join(DEFAULTS.withResumeToken(token));
        net.settle();
        assertThat(network(thief).disconnect().reason()).as(token).isEqualTo(Disconnect.Reason.BAD_TOKEN);
    }
}
