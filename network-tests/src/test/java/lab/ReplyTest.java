package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Reply;
import dev.scenewire.net.Reply.Reason;
import dev.scenewire.test.Conditions;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lab.Messenger.Receipt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReplyTest extends FoyerTest {
    private static final int USHER = 1;
    private static final int ECHO = 4;

    @Test
    void answerComesAfterTheStateThatTheBodyWrote() {
        net.withConditions(SessionTest.POOR);
        start(DEFAULTS.withSendBudget(1));
        Journal.of(host).answers = item -> Reply.of(new Receipt(item, 30, usherOn(host)));
        Team own = teamOn(ann);
        List<Object> seen = new ArrayList<>();
        own.buy("rifle").then(seen::add).then(receipt -> seen.add(own.gold)).onFailure(seen::add);
        assertSettlesInAgreement();

        assertThat(seen).containsExactly(new Receipt("rifle", 30, usherOn(ann)), 70);
    }

    @Test
    void ownCallIsAnsweredInsideALaterTick() {
        FoyerRoot foyer = FoyerRoot.load(STRICT);
        try (World world = foyer.world()) {
            Reply<Integer> shared = foyer.usher().echo(1);
            List<Object> local = endingsOf(foyer.createTeam(null).echo(2));
            assertThat(calls(world)).containsExactly(1, 2);
            assertThat(shared.isDone() || !local.isEmpty()).isFalse();
            world.tick(0);

            assertThat(endingsOf(shared)).as("a callback that is added late").containsExactly(1);
            assertThat(local).containsExactly(2);
        }
    }

    @Test
    void behaviourInNoWorldReturnsItsBodysReply() {
        assertThat(endingsOf(new Messenger().weigh(1))).containsExactly((Object) null);
    }

    @Test
    void laterAnswerFromAnotherThreadReachesTheCallersTick() throws Exception {
        start(DEFAULTS);
        CompletableFuture<Receipt> database = new CompletableFuture<>();
        Journal.of(host).answers = item -> Reply.from(database);
        List<Thread> threads = new ArrayList<>();
        Stream.of(team, teamOn(ann))
                .forEach(each -> each.buy("rifle").then(receipt -> threads.add(Thread.currentThread())));
        net.advance(5);
        CompletableFuture.runAsync(() -> database.complete(new Receipt("rifle", 1, null)))
                .get();
        assertThat(threads).isEmpty();
        net.settle();

        assertThat(threads).containsExactly(Thread.currentThread(), Thread.currentThread());
    }

    @Test
    void ownerAnswersTheHostAndOtherClients() {
        start(DEFAULTS);
        Journal.of(ann).answers = item -> item.isEmpty() ? Reply.failed("no") : Reply.of(new Receipt(item, 2, null));
        List<List<Object>> endings = Stream.of(host, ann, bob)
                .map(world -> endingsOf(teamOn(world).offer("gem")))
                .toList();
        List<Object> refused = endingsOf(teamOn(bob).offer(""));
        assertSettlesInAgreement();

        assertThat(endings).containsOnly(List.of(new Receipt("gem", 2, null)));
        assertThat(refused).containsExactly(Reason.REFUSED);
    }

    @Test
    void bodyMayReturnAnotherCallsReply() {
        start(DEFAULTS);
        host.network().give(usherOn(host).object(), playerOf(bob));
        Journal.of(host).answers = usherOn(host)::offer;
        List<Object> endings = endingsOf(teamOn(ann).buy("gem"));
        net.settle();

        assertThat(endings).containsExactly(new Receipt("gem", 0, null));
    }

    @Test
    void refusalCarriesItsReasonAndAnExceptionsTextStaysOnTheHost() {
        net.withWorldSettings(WorldSettings.defaults());
        start(DEFAULTS.withMaxMessageBytes(1024));
        Journal.of(host).answers = item -> switch (item) {
            case "refused" -> Reply.failed("too\ndear");
            case "later" -> Reply.from(CompletableFuture.failedFuture(new IOException("secret")));
            case "null" -> null;
            case "huge" -> Reply.of(new Receipt("secret".repeat(999), 0, null));
            default -> throw new IllegalStateException("secret");
        };
        List<String> failures = new ArrayList<>();
        Stream.of("refused", "thrown", "null", "huge", "later")
                .forEach(item -> teamOn(ann).buy(item).onFailure(failure -> failures.add(failure.toString())));
        assertSettlesInAgreement();

        assertThat(failures).hasSize(5).first().isEqualTo("REFUSED: too\\ndear");
        assertThat(failures.subList(1, 5))
                .containsOnly("THREW: the call failed where it ran, and that peer's log says why");
    }

    @Test
    void callThatIsNotRunSaysWhy() {
        net.withConditions(Conditions.perfect().withLatency(0.1));
        start(DEFAULTS);
        Team own = teamOn(ann);
        Usher usher = usherOn(ann);
        List<Object> notOwned = endingsOf(teamOn(bob).buy("gem"));
        List<Object> notFinite = endingsOf(own.weigh(Float.NaN));
        List<Object> takenAway = endingsOf(own.buy("gem"));
        List<Object> destroyed = endingsOf(usher.echo(1));
        host.network().give(team.object(), null);
        usherOn(host).destroy();
        assertSettlesInAgreement();
        List<Object> longGone = endingsOf(usher.echo(2));
        net.tick();

        assertThat(List.of(notOwned, takenAway)).containsOnly(List.of(Reason.NO_RIGHT));
        assertThat(notFinite).containsExactly(Reason.REFUSED);
        assertThat(List.of(destroyed, longGone)).containsOnly(List.of(Reason.OBJECT_GONE));
        assertThat(team.gold).isEqualTo(100);
    }

    @Test
    void ownersAnswerThatIsNotFiniteIsRefused() {
        start(DEFAULTS);
        Journal.of(ann).answers = item -> Reply.of(new Receipt(item, Float.NaN, null));
        List<Object> endings = endingsOf(team.offer("gem"));
        assertSettlesInAgreement();

        assertThat(endings).containsExactly(Reason.REFUSED);
    }

    @Test
    void answerThatNeverComesTimesOutOnceAndALateOneIsPassedOver() {
        start(DEFAULTS.withReplySeconds(5));
        CompletableFuture<Receipt> never = new CompletableFuture<>();
        Stream.of(host, ann).forEach(world -> Journal.of(world).answers = item -> Reply.from(never));
        List<List<Object>> endings = Stream.of(teamOn(ann).buy(""), team.buy(""), team.offer(""))
                .map(FoyerTest::endingsOf)
                .toList();
        net.advance(4.8);
        assertThat(endings).containsOnly(List.of());
        net.advance(0.5);
        never.complete(null);
        assertSettlesInAgreement();

        assertThat(endings).containsOnly(List.of(Reason.TIMED_OUT));
    }

    @Test
    void pausedHostCausesNoTimeout() {
        start(DEFAULTS);
        net.pause(net.host());
        List<Object> endings = endingsOf(teamOn(ann).echo(1));
        net.advance(60);
        net.unpause(net.host());
        net.settle();

        assertThat(endings).containsExactly(1);
    }

    @Test
    void endOfTheSessionEndsEveryReply() {
        start(DEFAULTS);
        Stream.of(host, ann, bob)
                .forEach(world -> Journal.of(world).answers = item -> Reply.from(new CompletableFuture<>()));
        host.network().give(usherOn(host).object(), playerOf(bob));
        List<List<Object>> endings = new ArrayList<>();
        Stream.of(
                        teamOn(ann).buy(""),
                        team.offer(""),
                        team.buy(""),
                        usherOn(host).offer(""))
                .forEach(reply -> endings.add(endingsOf(reply)));
        net.settle();
        net.drop(ann);
        net.settle();
        endings.add(endingsOf(teamOn(ann).echo(1)));
        endings.add(endingsOf(usherOn(bob).buy("")));
        World joiner = beginToJoin(DEFAULTS);
        endings.add(endingsOf(usherOn(joiner).echo(2)));
        joiner.close();
        net.tick();
        bob.close();
        host.close();

        assertThat(endings).containsOnly(List.of(Reason.DISCONNECTED));
    }

    @Test
    void waitingRepliesAreBoundedForEachPlayer() {
        start(DEFAULTS.withMaxWaitingReplies(10));
        Stream.of(host, ann)
                .forEach(world -> Journal.of(world).answers = item -> Reply.from(new CompletableFuture<>()));
        List<List<Object>> bought = IntStream.range(0, 12)
                .mapToObj(i -> endingsOf(teamOn(ann).buy("")))
                .toList();
        List<List<Object>> offered =
                IntStream.range(0, 12).mapToObj(i -> endingsOf(team.offer(""))).toList();
        List<Object> bobs = endingsOf(usherOn(bob).echo(1));
        assertSettlesInAgreement();

        for (List<List<Object>> endings : List.of(bought, offered)) {
            assertThat(endings.subList(0, 10)).containsOnly(List.of());
            assertThat(endings.subList(10, 12)).containsOnly(List.of(Reason.REFUSED));
        }
        assertThat(team.gold).isEqualTo(100 - 10 * 30);
        assertThat(bobs).containsExactly(1);
    }

    @Test
    void failingCallbackDoesNotStopTheNext() {
        net.withWorldSettings(WorldSettings.defaults());
        start(DEFAULTS);
        List<Object> endings = endingsOf(teamOn(ann).echo(1).then(number -> {
            throw new IllegalStateException();
        }));
        assertSettlesInAgreement();

        assertThat(endings).containsExactly(1);
    }

    static Stream<Arguments> offences() {
        Bytes flood = new Bytes();
        IntStream.range(0, 500).forEach(i -> flood.record(RawClient.ASK, Bytes.of(i, USHER, ECHO, 0)));
        return Stream.of(
                Arguments.of("FLOOD: it sent more than 200 calls a second", flood),
                Arguments.of(
                        "MALFORMED: it answered request 0, which was never made",
                        new Bytes().record(RawClient.ANSWER, Bytes.of(0, 0, 0))),
                Arguments.of(
                        "MALFORMED: it called Messenger.echo with the wrong kind of record",
                        new Bytes().record(RawClient.CALL, Bytes.of(USHER, ECHO, 0))),
                Arguments.of(
                        "MALFORMED: it called Messenger.tell with the wrong kind of record",
                        new Bytes().record(RawClient.ASK, Bytes.of(0, USHER, 0, 0))),
                Arguments.of(
                        "MALFORMED: it has taken 9 calls, and was sent only 0",
                        new Bytes().record(RawClient.TAKEN, Bytes.of(9))),
                Arguments.of(
                        "MALFORMED: a scene's number is 1, and can be at most 0",
                        new Bytes().record(RawClient.LOADED, Bytes.of(1, 1))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("offences")
    void clientThatBreaksTheRulesIsDroppedAndHoldsUpNobody(String farewell, Bytes records) {
        start(PATIENT);
        RawClient eve = new RawClient(net.transport());
        eve.send(RawClient.foyerHello());
        net.tick();
        eve.read();
        eve.send(eve.data().raw(records.array()));
        List<Object> endings = endingsOf(teamOn(ann).echo(7));
        net.advance(0.2);

        assertThat(eve.read()).isEqualTo(farewell);
        assertThat(endings).containsExactly(7);
    }

    @Test
    void oneClientsRequestsToAnotherLeaveRoomForEveryoneElse() {
        start(DEFAULTS);
        Journal.of(ann).answers = item -> Reply.of(new Receipt("y".repeat(60_000), 0, null));
        List<List<Object>> flood = IntStream.range(0, 1000)
                .mapToObj(i -> endingsOf(teamOn(bob).offer("")))
                .toList();
        net.advance(5);
        teamOn(ann).tell(1);
        assertSettlesInAgreement();
        assertThat(flood).allSatisfy(endings -> assertThat(endings).hasSize(1));
        assertThat(calls(host)).containsExactly(1);

        Journal.of(ann).answers = item -> item.isEmpty() ? Reply.from(new CompletableFuture<>()) : Reply.of(null);
        IntStream.range(0, 1024).forEach(i -> teamOn(bob).offer(""));
        net.advance(6);
        List<Object> hosts = endingsOf(team.offer("gem"));
        net.settle();
        assertThat(hosts).containsExactly((Object) null);
    }

    @Test
    void replyThatManyRequestsShareLetsGoOfThoseThatTimeOut() {
        FoyerRoot foyer = FoyerRoot.load(STRICT);
        try (World world = foyer.world()) {
            CompletableFuture<Receipt> slow = new CompletableFuture<>();
            Reply<Receipt> shared = Reply.from(slow);
            Journal.of(world).answers = item -> shared;
            WeakReference<Object> first = new WeakReference<>(foyer.usher().buy(""));
            for (int second = 0; second < 600; second++) {
                IntStream.range(0, 30).forEach(i -> foyer.usher().buy(""));
                world.tick(1);
            }
            List<Object> last = endingsOf(foyer.usher().buy(""));
            System.gc();
            assertThat(first.get()).isNull();

            slow.complete(null);
            world.tick(0);
            assertThat(last).containsExactly((Object) null);
        }
    }
}
