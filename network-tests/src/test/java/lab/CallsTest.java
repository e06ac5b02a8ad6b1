package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CallsTest extends SessionTest {
    @Test
    void hostCallRunsThereAndItsCallerSurvivesANestedCall() {
        start();
        ann.hero().drink(5);
        assertThat(ann.diary().take()).isEmpty();
        net.settle();

        assertThat(host.diary().take())
                .containsExactly("Hero: health 80>85", "Hero: cheer drank at 85 by Player 0", "Hero: drink by Ann");
        assertThat(bob.diary().take()).containsExactly("Hero: health 80>85", "Hero: cheer drank at 85 by Player 0");
        assertThat(host.hero().caller()).isSameAs(network(host).localPlayer());
    }

    @Test
    void argumentsOfEveryKindArrive() {
        start();
        List<Point> path = Arrays.asList(new Point(1, 2), null);
        bob.hero()
                .carry(-1L, 0.5, new Point(3, 4), new Vector(), bob.knight(), playerOn(bob, ann), path, new byte[] {9});
        net.settle();

        assertThat(host.diary().take())
                .containsExactly("Hero: carry [-1, 0.5, Point[x=3.0, y=4.0], (0.0, 0.0), Knight, Ann,"
                        + " [Point[x=1.0, y=2.0], null], [9]]");
    }

    @Test
    void callWithoutTheRightDoesNothingAndLogsOnce() {
        start();
        bob.hero().drink(5);
        bob.hero().drink(5);
        ann.hero().cheer("me");
        ann.hero().whisper("me");
        ann.hero().smite();
        assertSettlesInAgreement();

        assertThat(Stream.of(host, ann, bob).flatMap(root -> root.diary().take().stream()))
                .isEmpty();
        assertThat(logged())
                .hasSize(4)
                .first()
                .asString()
                .contains("Hero.drink on Hero", "only the host and the owner");
    }

    @Test
    void ownerCallRunsOnTheOwnerOrElseTheHost() {
        start();
        host.hero().whisper("psst");
        host.knight().whisper("alone");
        bob.hero().poke();
        net.settle();

        assertThat(ann.diary().take()).containsExactly("Hero: whisper psst", "Hero: poke by Bob");
        assertThat(host.diary().take()).containsExactly("Knight: whisper alone");
        assertThat(bob.diary().take()).isEmpty();
    }

    @Test
    void clientsBroadcastRunsOnceEverywhereUnderItsRealName() {
        start();
        bob.hero().wave();
        net.settle();

        assertThat(Stream.of(host, ann, bob).map(root -> root.diary().take()))
                .containsOnly(List.of("Hero: wave by Bob"));
    }

    @Test
    void broadcastCanBeNarrowedByHostAndClient() {
        start();
        network(host).only(List.of(seatOf(bob)), () -> host.hero().wave());
        network(host).except(seatOf(bob), () -> host.knight().wave());
        network(bob).only(List.of(playerOn(bob, ann)), () -> bob.hero().wave());
        net.settle();

        assertThat(host.diary().take()).containsExactly("Knight: wave by Player 0");
        assertThat(ann.diary().take()).containsExactly("Knight: wave by Player 0", "Hero: wave by Bob");
        assertThat(bob.diary().take()).containsExactly("Hero: wave by Player 0");
    }

    @Test
    void narrowingDoesNotReachTheCallsThatABodyMakes() {
        start();
        network(host).only(List.of(), () -> host.hero().drink(0));
        net.settle();

        assertThat(bob.diary().take()).containsExactly("Hero: cheer drank at 80 by Player 0");
    }

    @Test
    void overrideThatCallsSuperSendsOneMessageAndRunsEachBodyOnce() {
        start();
        network(host).give(host.knight().object(), seatOf(ann));
        settleAndForget();
        Hero asBase = ann.knight();
        asBase.drink(1);
        net.settle();

        assertThat(List.of(bob.knight().armour, bob.knight().health)).containsExactly(1, 101);
        assertThat(bob.diary().take())
                .containsExactly("Knight: health 100>101", "Knight: salute", "Knight: cheer drank at 101 by Player 0");
        assertThat(net.traffic().byMember().keySet())
                .filteredOn(name -> name.endsWith("()"))
                .containsExactly("Knight.cheer()", "Knight.drink()");
    }

    @Test
    void superCallFromAnotherMethodNeverRunsAHostsBodyOnAClient() {
        start();
        network(host).give(host.knight().object(), seatOf(ann));
        settleAndForget();
        ann.knight().drinkAsAnyHero();
        assertSettlesInAgreement();

        assertThat(ann.diary().take()).isEmpty();
        assertThat(logged()).singleElement().asString().contains("a call through super is never sent");
    }

    @Test
    void recordThatLosesItsReferenceOnTheWayDropsNobody() {
        start();
        Hero guarded = spawnHero(null);
        host.knight().duty = new Duty(guarded);
        settleAndForget();
        net.cut(ann);
        ann.hero().duty = new Duty(spawnedOn(ann).get(0));
        ann.hero().assign(ann.hero().duty);
        guarded.destroy();
        net.settle();
        net.restore(ann);
        host.hero().assign(new Duty(guarded));
        LabRoot cy = join("Cy");

        assertThat(network(host).players()).hasSize(3);
        assertThat(Arrays.asList(ann.hero().duty, cy.knight().duty)).containsOnlyNulls();
        assertThat(bob.diary().take()).noneMatch(line -> line.contains("assign"));
        assertThat(logged()).hasSize(5).allMatch(line -> line.contains("because a value is no Duty(guarded)"));
    }

    @Test
    void wrapperAboveACallRunsAtTheCallerAndOneBelowWithTheBody() {
        start();
        bob.hero().kneel();
        net.settle();

        assertThat(bob.diary().take()).containsExactly("Hero: calling pray");
        assertThat(host.diary().take()).containsExactly("Hero: running pray", "Hero: pray");
    }

    @Test
    void spawnStateCallAndDespawnOfOneTickKeepTheirOrder() {
        start();
        Hero hero = spawnHero(null);
        hero.health = 1;
        hero.cheer("one");
        hero.health = 2;
        hero.lastWords = true;
        hero.destroy();
        net.settle();

        assertThat(ann.diary().take())
                .containsExactly(
                        "hero: start at 1",
                        "hero: health 50>1",
                        "hero: cheer one at 1 by Player 0",
                        "hero: health 1>0",
                        "hero: cheer farewell at 0 by Player 0",
                        "hero: destroyed");
    }

    @Test
    void ownersWritesReachTheHostBeforeItsCall() {
        start();
        ann.hero().x = 1;
        ann.hero().look.x = 2;
        ann.hero().say("here");
        ann.hero().x = 3;
        net.settle();

        assertThat(host.diary().take())
                .containsExactly(
                        "Hero: x 0.0>1.0",
                        "Hero: look (0.0, 0.0)>(2.0, 0.0)",
                        "Hero: say here by Ann",
                        "Hero: x 1.0>3.0");
    }

    @Test
    void callForAnObjectThatHasGoneIsDroppedAndReachesNoOther() {
        start();
        Hero first = spawnHero(seatOf(ann));
        net.settle();
        net.cut(ann);
        spawnedOn(ann).get(0).drink(5);
        first.destroy();
        net.tick();
        Hero second = spawnHero(seatOf(ann));
        first.cheer("too late");
        net.restore(ann);
        assertSettlesInAgreement();

        assertThat(second.health).isEqualTo(50);
        assertThat(bob.diary().take()).noneMatch(line -> line.contains("cheer"));
    }

    @Test
    void callAndWriteInFlightWhenTheObjectChangesHandsAreDroppedWithoutBlame() {
        start();
        net.cut(ann);
        ann.hero().x = 9;
        ann.hero().notes.add("mine");
        ann.hero().drink(5);
        network(host).give(host.hero().object(), seatOf(bob));
        net.advance(1);
        net.restore(ann);
        assertSettlesInAgreement();

        assertThat(List.of(ann.hero().health, ann.hero().x, ann.hero().notes)).containsExactly(80, 0f, List.of());
    }

    @Test
    void callThatIsTooBigFailsAtItsSenderWithTheHostsLimit() {
        net.withSettings(DEFAULTS.withMaxMessageBytes(2000));
        start();

        assertThatThrownBy(() -> ann.hero().say("x".repeat(1959)))
                .hasMessageStartingWith("The call Hero.say takes 2001 bytes, and the limit is 2000.");
        assertThatThrownBy(() -> host.hero().cheer("x".repeat(3000)))
                .hasMessageContaining("Hero.cheer takes 3042 bytes");
        for (int i = 0; i < 3; i++) {
            ann.hero().say("x".repeat(1958));
        }
        assertSettlesInAgreement();
        assertThat(host.diary().take()).hasSize(3);
    }

    @Test
    void callMadeBeforeTheWelcomeRunsAfterTheJoin() {
        start();
        net.join(DEFAULTS.withPlayerName("Cy")).hero().say("early");
        net.settle();

        assertThat(host.diary().take()).containsExactly("joined Cy", "Hero: say early by Cy");
    }

    @Test
    void rethrownFailureOfOneCallLosesNoOther() {
        start();
        ann.hero().count("many");
        ann.hero().count("3");

        assertThatThrownBy(net::settle).isInstanceOf(NumberFormatException.class);
        assertSettlesInAgreement();
        assertThat(bob.hero().health).isEqualTo(3);
    }
}
