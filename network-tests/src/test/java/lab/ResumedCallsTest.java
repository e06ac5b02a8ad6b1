package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Reply;
import dev.scenewire.test.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumedCallsTest extends FoyerTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void purchaseIsChargedAndAnsweredOnceWheneverTheLineBreaks(int ticks) {
        net.withConditions(Conditions.perfect().withLatency(0.1));
        start(PATIENT);
        Team own = teamOn(ann);
        List<Integer> goldAtAnswer = new ArrayList<>();
        own.buy("rifle").then(receipt -> goldAtAnswer.add(own.gold));
        List<Object> offered = endingsOf(team.offer("gem"));
        net.advance(ticks / 30.0);
        net.drop(ann);
        assertSettlesInAgreement();

        assertThat(goldAtAnswer).containsExactly(70);
        assertThat(team.gold).isEqualTo(70);
        assertThat(offered).containsExactly(new Messenger.Receipt("gem", 0, null));
    }

    @Test
    void callsOfALongAbsenceArriveInOrderAndNoReplyTimesOut() {
        net.withDatagrams(false);
        start(PATIENT);
        teamOn(ann).murmur();
        teamOn(ann).tell(-1);
        takeAway(ann);
        net.tick();
        List<Object> asked = endingsOf(teamOn(ann).echo(-2));
        List<Object> offered = endingsOf(team.offer("gem"));
        teamOn(ann).murmur();
        team.nudge(1);
        usherOn(host).announce(2);
        host.network().only(List.of(playerOf(bob)), () -> team.announce(3));
        net.advance(60);
        bringBack(ann);
        net.drop(ann);
        assertSettlesInAgreement();

        assertThat(calls(ann)).containsExactly(1, 2);
        assertThat(calls(host)).containsExactly(2, -1, -2);
        assertThat(journal(host)).doesNotContain("murmur");
        assertThat(asked).containsExactly(-2);
        assertThat(offered).hasSize(1).first().isInstanceOf(Messenger.Receipt.class);
    }

    @Test
    void lastCallsOfWhatWentMeanwhileRunBeforeItsOnDestroy() {
        start(PATIENT);
        takeAway(ann);
        net.tick();
        for (Messenger each : List.of(team, usherOn(host))) {
            each.shout("bye", each);
            each.destroy();
        }
        net.advance(1);
        bringBack(ann);

        assertThat(journal(ann))
                .containsExactly(
                        "Player 0 shouts 3 about team",
                        "Player 0 shouts 3 about Usher",
                        "foyer: destroyed",
                        "team: destroyed");
    }

    @Test
    void callsAroundAChangeOfSceneRunEachInItsOwn() {
        start(PATIENT);
        Team own = teamOn(ann);
        takeAway(ann);
        team.announce(1);
        usherOn(host).announce(2);
        host.changeScene(FieldRoot.SCENE);
        net.advance(1);
        usherOn(host).announce(3);
        team.announce(4);
        bringBack(ann);
        assertSettlesInAgreement();

        assertThat(calls(ann)).containsExactly(1, 2, 3, 4);
        assertThat(teamOn(ann)).isSameAs(own);
        assertThat(journal(ann))
                .containsExactly(
                        "foyer: destroyed",
                        "field: start",
                        "field: joined Ann",
                        "field: joined Bob",
                        "field: spawned",
                        "field: connected");
        assertThat(journal(host)).endsWith("field: loaded Ann");
    }

    @Test
    void callerAndArgumentsMayHaveComeAndGone() {
        start(PATIENT);
        takeAway(ann);
        World cy = join("Cy");
        Team passing = host.root(FoyerRoot.class).spawnTeam(null, playerOf(cy), made -> {});
        net.settle();
        usherOn(cy).shout("hi", all(cy, Team.class).get(1));
        cy.close();
        net.settle();
        bringBack(ann);
        assertSettlesInAgreement();

        assertThat(passing.isDestroyed()).isTrue();
        assertThat(journal(ann)).containsExactly("Player 3 shouts 2 about null");
    }

    @Test
    void whatWasHiddenFromAnAbsentPlayerStaysSecret() {
        start(PATIENT);
        Usher usher = usherOn(host);
        takeAway(ann);
        net.tick();
        host.network().visibility().setRule(usher.object(), player -> !player.isAway());
        usher.announce(1);
        team.shout("", usher);
        bringBack(ann);
        assertSettlesInAgreement();

        assertThat(calls(ann)).isEmpty();
        assertThat(journal(ann)).containsExactly("Player 0 shouts 0 about null");
    }

    @Test
    void callForAnObjectThatWasLostMeanwhileIsNoOffence() {
        start(PATIENT);
        takeAway(ann);
        net.tick();
        List<Object> endings = endingsOf(teamOn(ann).buy("gem"));
        host.network().give(team.object(), playerOf(bob));
        bringBack(ann);
        assertSettlesInAgreement();

        assertThat(endings).containsExactly(Reply.Reason.NO_RIGHT);
    }

    @Test
    void resumeFailsOnceMoreWaitsForAPlayerThanTheHostKeeps() {
        start(PATIENT.withMaxQueuedBytes(100_000));
        takeAway(ann);
        for (int call = 0; call < 11; call++) {
            net.tick();
            team.shout("x".repeat(10_000), null);
        }
        net.tick();
        bringBack(ann);

        assertThat(journal(host)).contains("foyer: left Ann TOO_LARGE");
        assertThat(ann.network().disconnect().reason()).isEqualTo(Disconnect.Reason.BAD_TOKEN);
        assertThat(journal(ann)).isEmpty();
    }

    @Test
    void resumeFailsIfMoreWasOnItsWayThanTheHostKeeps() {
        start(PATIENT.withMaxQueuedBytes(100_000));
        for (int call = 0; call < 11; call++) {
            team.shout("x".repeat(10_000), null);
        }
        net.drop(ann);
        net.settle();

        assertThat(ann.network().disconnect().reason()).isEqualTo(Disconnect.Reason.TOO_LARGE);
        assertThat(journal(ann)).isEmpty();
        assertThat(journal(bob)).filteredOn(line -> line.contains("shouts")).hasSize(11);
    }

    @Test
    void clientGivesUpOnceMoreWaitsThanItKeeps() {
        start(PATIENT);
        World cy = beginToJoin(DEFAULTS.withMaxQueuedBytes(100_000));
        net.settle();
        takeAway(cy);
        net.tick();
        List<Object> endings = endingsOf(usherOn(cy).echo(1));
        for (int call = 0; call < 11; call++) {
            usherOn(cy).shout("x".repeat(10_000), null);
        }
        bringBack(cy);

        assertThat(cy.network().disconnect())
                .hasToString(
                        "TOO_LARGE: the calls that waited for the resume passed 100000 bytes, which is maxQueuedBytes");
        assertThat(endings).containsExactly(Reply.Reason.DISCONNECTED);
        assertThat(calls(host)).isEmpty();
    }

    @Test
    void newWorldWithTheTokenGetsNothingThatWasMeantForTheOld() {
        start(PATIENT);
        CompletableFuture<Messenger.Receipt> late = new CompletableFuture<>();
        Journal.of(host).answers = item -> Reply.from(late);
        teamOn(ann).buy("old");
        net.settle();
        takeAway(ann);
        team.nudge(1);
        List<Object> offered = endingsOf(team.offer("gem"));
        World again = beginToJoin(DEFAULTS.withResumeToken(ann.network().resumeToken()));
        net.settle();
        late.complete(null);
        List<Object> echoed = endingsOf(teamOn(again).echo(2));
        team.nudge(3);
        net.settle();

        assertThat(offered).containsExactly(Reply.Reason.DISCONNECTED);
        assertThat(echoed).containsExactly(2);
        assertThat(calls(again)).containsExactly(3);
    }

    @Test
    void forwardedReplyWaitsForAnOwnerWhoIsAway() {
        start(PATIENT);
        host.network().give(usherOn(host).object(), playerOf(bob));
        net.settle();
        Journal.of(host).answers = team::offer;
        takeAway(ann);
        List<Object> endings = endingsOf(usherOn(bob).buy("gem"));
        net.advance(60);
        bringBack(ann);

        assertThat(endings).containsExactly(new Messenger.Receipt("gem", 0, null));
    }

    @Test
    void noCallOvertakesAnAnswerAcrossAChangeOfScene() {
        net.withConditions(Conditions.perfect().withLatency(0.1));
        start(PATIENT);
        teamOn(ann).echo(7).then(calls(ann)::add);
        while (calls(host).isEmpty()) {
            net.tick();
        }
        takeAway(ann);
        team.announce(8);
        usherOn(host).announce(9);
        host.changeScene(FieldRoot.SCENE);
        net.advance(1);
        bringBack(ann);

        assertThat(calls(ann)).containsExactly(7, 8);
    }
}
