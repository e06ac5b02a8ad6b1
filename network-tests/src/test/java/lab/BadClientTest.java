package lab;

import static lab.RawClient.CALL;
import static lab.RawClient.DATA;
import static lab.RawClient.RELEASE;
import static lab.RawClient.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Player;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each bad client is dropped with a reason, and the well-behaved ones beside it lose nothing. */
class BadClientTest extends SessionTest {
    private static final String FORGERY = "x\n[Scenewire] [Network] forged\r\u001b[2J\u2028";

    /** Eve owns the knight, and has read three messages. Its fields from the owner are in their first epoch. */
    private RawClient admitEve() {
        start();
        RawClient eve = new RawClient(net.transport());
        eve.send(RawClient.hello("Eve", ""));
        net.tick();
        network(host).give(host.knight().object(), network(host).players().get(2));
        settleAndForget();
        eve.read();
        return eve;
    }

    static Stream<Arguments> offences() {
        Bytes carry = Bytes.of(Ids.HERO, Ids.CARRY, 0).fixed(0);
        return Stream.of(
                whole("MALFORMED: a message ends too soon", new Bytes()),
                whole("MALFORMED: a message of kind 77", Bytes.of(77)),
                whole("MALFORMED: a message of kind 1 is out of place", RawClient.hello("Again", "")),
                whole("MALFORMED: a message of kind 3 is out of place", Bytes.of(RawClient.PART, 0)),
                whole("MALFORMED: a message is out of order", Bytes.of(DATA, 99)),
                whole("MALFORMED: a message ends too soon", Bytes.of(DATA, 2, CALL, 100, 1)),
                whole("MALFORMED: a message ends too soon", Bytes.of(DATA, 2, CALL, -1)),
                whole(
                        "MALFORMED: a number has more than 64 bits",
                        Bytes.of(DATA).fixed(-1).fixed(-1)),
                whole("TOO_LARGE: a message's size is 65537", new Bytes().raw(new byte[65_537])),
                record("MALFORMED: there is no record of kind 8", 8, Bytes.of(0)),
                record("MALFORMED: there has never been a shared behaviour with the id 500", CALL, Bytes.of(500, 0)),
                record("MALFORMED: there has never been a shared object with the id 500", RELEASE, Bytes.of(500)),
                record("MALFORMED: a call's number is 50", CALL, Bytes.of(Ids.HERO, 50)),
                record("MALFORMED: Hero.drink is overridden", CALL, Bytes.of(Ids.KNIGHT, Ids.DRINK, 2)),
                record("MALFORMED: a message ends too soon", CALL, Bytes.of(Ids.HERO, Ids.SAY, Integer.MAX_VALUE)),
                record(
                        "MALFORMED: 1 bytes are left over",
                        CALL,
                        Bytes.of(Ids.HERO, Ids.COUNT).string("1").varints(0)),
                record(
                        "MALFORMED: a value is no Point",
                        CALL,
                        carry.varints(1).fraction(Float.NaN).fraction(0)),
                record("MALFORMED: there has never been a player", CALL, Bytes.of(Ids.HERO, Ids.WAVE, 0, 1, 40)),
                record(
                        "FORBIDDEN: it called Hero.drink on Hero, which it does not own",
                        CALL,
                        Bytes.of(Ids.HERO, Ids.DRINK, 2)),
                record(
                        "FORBIDDEN: it called Hero.cheer, which only the host",
                        CALL,
                        Bytes.of(Ids.HERO, Ids.CHEER, 1, 0, 0)),
                record("FORBIDDEN: it released Hero", RELEASE, Bytes.of(Ids.HERO_OBJECT)),
                record(
                        "FORBIDDEN: it wrote Hero.x on Hero",
                        WRITE,
                        Bytes.of(Ids.HERO, Ids.X, 1).fraction(1)),
                record(
                        "FORBIDDEN: it wrote Hero.health, which only the host",
                        WRITE,
                        Bytes.of(Ids.KNIGHT, Ids.HEALTH, 1, 2)),
                record("MALFORMED: a field's number is 60", WRITE, Bytes.of(Ids.KNIGHT, 60, 1, 2)),
                record(
                        "MALFORMED: a write to Hero.x follows a correction",
                        WRITE,
                        Bytes.of(Ids.KNIGHT, Ids.X, 2).fraction(1)),
                record(
                        "MALFORMED: component 0 of Statue is no Hero",
                        WRITE,
                        Bytes.of(Ids.KNIGHT, Ids.AIM, 1, Ids.STATUE_OBJECT, 0)),
                record(
                        "MALFORMED: an operation reaches to item 5",
                        WRITE,
                        Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 3, 0, 0, 1, 2, 4, 1)),
                record("MALFORMED: a message ends too soon", WRITE, Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 0, 1 << 30)),
                record(
                        "MALFORMED: 0.125 was not sent as float in steps",
                        WRITE,
                        Bytes.of(Ids.KNIGHT, Ids.Y, 1, 0).fraction(0.125f)),
                record(
                        "MALFORMED: a value is no key: java.lang.NullPointerException",
                        WRITE,
                        Bytes.of(Ids.KNIGHT, Ids.TILES, 1, 0, 1, 1, 0, 0)),
                record("MALFORMED: a key is null", WRITE, Bytes.of(Ids.KNIGHT, Ids.MARKS, 1, 0, 1, 0, 0)));
    }

    private static Arguments whole(String reason, Bytes message) {
        return Arguments.of(reason, message);
    }

    private static Arguments record(String reason, int kind, Bytes body) {
        return whole(reason, Bytes.of(DATA, 3).record(kind, body));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("offences")
    void offenceDropsItsSenderAlone(String reason, Bytes message) {
        RawClient eve = admitEve();
        eve.send(message);
        eve.send(eve.data().record(CALL, Bytes.of(Ids.HERO, Ids.COUNT).string("0")));

        assertDropped(eve, reason);
        assertThat(host.knight().notes).isEmpty();
    }

    @Test
    void clientWrittenFromTheProtocolPlays() {
        RawClient eve = admitEve();
        eve.send(eve.data()
                .record(WRITE, Bytes.of(Ids.KNIGHT, Ids.X, 1).fraction(2.5f))
                .record(WRITE, Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 2, 0, 0).string("hi"))
                .record(CALL, Bytes.of(Ids.HERO, Ids.COUNT).string("3")));
        assertSettlesInAgreement();

        assertThat(List.of(bob.knight().x, bob.knight().notes, bob.hero().health))
                .containsExactly(2.5f, List.of("hi"), 3);
        Bytes state = Bytes.of(DATA, 8, 4 * Ids.KNIGHT, 1 << Ids.X | 1 << Ids.NOTES)
                .fraction(2.5f)
                .varints(2, 0, 0)
                .string("hi")
                .varints(2 * 3, 1 << Ids.HEALTH, 2 * 3, 0);
        assertThat(eve.connection.receive().array()).isEqualTo(state.array());
    }

    @Test
    void replayedMessageIsOutOfOrder() {
        RawClient eve = admitEve();
        eve.send(Bytes.of(DATA, 2));
        eve.send(Bytes.of(DATA, 1));

        assertDropped(eve, "MALFORMED: a message is out of order");
    }

    @Test
    void formerOwnerWhoKnowsIsForging() {
        RawClient eve = admitEve();
        network(host).give(host.knight().object(), null);
        net.settle();
        eve.read();
        eve.send(eve.data().record(WRITE, Bytes.of(Ids.KNIGHT, Ids.X, 2).fraction(1)));

        assertDropped(eve, "FORBIDDEN: it wrote Hero.x on Knight");
    }

    @Test
    void floodOfCallsRunsOnlyASecondsWorth() {
        RawClient eve = admitEve();
        Bytes flood = eve.data();
        IntStream.range(0, 5000)
                .forEach(i -> flood.record(CALL, Bytes.of(Ids.HERO, Ids.SAY).string("")));
        eve.send(flood);
        net.tick();

        assertThat(host.diary().take()).filteredOn(line -> line.contains("say")).hasSize(200);
        assertThat(eve.read()).isEqualTo("FLOOD: it sent more than 200 calls a second");
    }

    @Test
    void floodOfEmptyMessagesIsDropped() {
        RawClient eve = admitEve();
        IntStream.range(0, 10_000).forEach(i -> eve.send(eve.data()));

        assertDropped(eve, "FLOOD: it sent more than 262144 bytes a second");
    }

    @Test
    void smallWritesThatEachCostAPassOverALongListAreReadSlowly() {
        RawClient eve = admitEve();
        eve.send(eve.data()
                .record(WRITE, Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 0, 50_000).raw(new byte[50_000])));
        Bytes writes = eve.data();
        IntStream.range(0, 100).forEach(i -> writes.record(WRITE, Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 2, 2, 0, 1)));
        eve.send(writes);

        net.tick();
        assertThat(50_000 - host.knight().notes.size()).isBetween(30, 45);
        net.advance(2);
        assertThat(host.knight().notes).hasSize(49_900);
        assertThat(eve.read()).isNull();
    }

    @Test
    void keysChosenToCollideAreUndoneBeforeTheyAreStored() {
        RawClient eve = admitEve();
        Bytes write = Bytes.of(Ids.KNIGHT, Ids.TILES, 1, 0, 7000);
        IntStream.range(0, 7000).forEach(x -> write.varints(1, 2 * x).string(""));
        eve.send(eve.data().record(WRITE, write));

        net.settle();
        assertThat(host.knight().tiles).isEmpty();
        assertThat(logged()).singleElement().asString().contains("too many of its keys share a hash code");
    }

    @Test
    void smallOperationsThatForceAWholeResendCostTheWhole() {
        RawClient eve = admitEve();
        eve.send(eve.data()
                .record(
                        WRITE,
                        Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 0, 2)
                                .string("x".repeat(60_000))
                                .varints(0)));
        for (int tick = 0; tick < 30; tick++) {
            net.tick();
            Bytes write = Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 21);
            IntStream.range(0, 20).forEach(i -> write.varints(1, 1, 0));
            eve.send(eve.data().record(WRITE, write));
        }

        // A second's worth at once, and one more second's. Each of the 30 writes would cost 60,000.
        assertThat(net.traffic().byMember().get("Hero.notes")).isBetween(400_000L, 600_000L);
    }

    @Test
    void allowanceCannotBeSavedUpByStalling() {
        RawClient eve = admitEve();
        for (double silence : new double[] {8, 8, 8, 0.5, 0.5, 0.5, 0.5, 0.5}) {
            net.advance(silence);
            eve.read();
            eve.send(eve.data());
        }
        net.tick();
        Bytes flood = eve.data();
        IntStream.range(0, 300).forEach(i -> flood.record(CALL, Bytes.of(Ids.HERO, Ids.SAY, 0)));
        eve.send(flood);

        assertDropped(eve, "FLOOD: it sent more than 200 calls");
    }

    @Test
    void creditCannotBeSavedUpByReportingDatagramsThatWereNeverSent() {
        RawClient eve = admitEve();
        for (int second = 0; second < 5; second++) {
            eve.send(eve.data().record(RawClient.SPENT, Bytes.of(eve.callsGranted, 0)));
            net.advance(1.1);
            assertThat(eve.read()).isNull();
        }
        network(host).give(host.runner().object(), network(host).players().get(2));
        for (int number = 1; number <= 5; number++) {
            BadDatagramTest.steering(number, 200).sendAsDatagram(eve.connection);
            net.tick();
        }

        assertThat(host.runner().heard).hasSizeBetween(400, 430);
    }

    @Test
    void clientThatSaysItIsLeavingIsStillHeldToThePace() {
        RawClient eve = admitEve();
        Bytes flood = eve.data();
        IntStream.range(0, 5000).forEach(i -> flood.record(CALL, Bytes.of(Ids.HERO, Ids.SAY, 0)));
        eve.send(Bytes.of(RawClient.LEAVING));
        eve.send(flood);
        net.advance(2);

        assertThat(host.diary().take()).hasSizeBetween(590, 600);
    }

    @Test
    void leavingClientWhoseLastCallsComeSlowlyIsNotDroppedForNotReading() {
        RawClient eve = admitEve();
        eve.send(Bytes.of(RawClient.LEAVING));
        for (int second = 0; second < 20; second++) {
            host.hero().cheer("x".repeat(60_000));
            eve.send(eve.data().record(CALL, Bytes.of(Ids.HERO, Ids.SAY, 0)));
            net.advance(1);
        }

        assertThat(host.diary().take()).filteredOn(line -> line.contains("say")).hasSize(20);
    }

    @Test
    void listPastTheLimitIsRefused() {
        net.withSettings(DEFAULTS.withMaxCollectionSize(3));
        RawClient eve = admitEve();
        eve.send(eve.data().record(WRITE, Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 0, 3, 0, 0, 0)));
        eve.send(eve.data().record(WRITE, Bytes.of(Ids.KNIGHT, Ids.NOTES, 1, 2, 0, 0, 0)));

        assertDropped(eve, "TOO_LARGE: a collection's size is 4, and the limit is 3");
    }

    @Test
    void clientThatTalksButStopsReadingIsDroppedFromAnIdleWorld() {
        RawClient eve = admitEve();
        for (int second = 0; second < 13; second++) {
            eve.send(eve.data());
            net.advance(1);
        }

        assertDropped(eve, "NOT_READING: it read nothing for 10.0 s");
    }

    @Test
    void clientThatStopsReadingIsDroppedWhenItsQueueIsFull() {
        net.withSettings(DEFAULTS.withMaxQueuedBytes(50_000));
        RawClient eve = admitEve();
        for (int i = 0; i < 10; i++) {
            host.hero().cheer("x".repeat(10_000));
            net.tick();
        }

        assertDropped(eve, "NOT_READING: 60");
    }

    static Stream<Arguments> greetings() {
        return Stream.of(
                whole("TIMED_OUT: it sent no hello in 5.0 s", null),
                whole(
                        "MALFORMED: the first message is not a Scenewire client's hello",
                        new Bytes().text("GET / HTTP/1.1")),
                whole("MALFORMED: the first message is not", Bytes.of(DATA, 0)),
                whole(
                        "MALFORMED: a message ends too soon",
                        new Bytes().raw(Arrays.copyOf(RawClient.hello("", "").array(), 20))),
                whole(
                        "MISMATCH: the host speaks protocol 4 and the client protocol 5; build both with the same version",
                        RawClient.hello(5, 0)),
                whole(
                        "MISMATCH: the host speaks protocol 4 and the client protocol 3; build both with the same version",
                        RawClient.hello(3, 0)),
                whole(
                        "MISMATCH: the scene of LabRoot or one of its prefabs differs",
                        RawClient.hello(RawClient.VERSION, 0)),
                whole("TOO_LARGE: the length of a player's name is 65", RawClient.hello("n".repeat(65), "")),
                whole("TOO_LARGE: a message's size", RawClient.hello("", "c".repeat(70_000))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("greetings")
    void badGreetingIsRefusedAndToldNothing(String reason, Bytes greeting) {
        start();
        RawClient eve = new RawClient(net.transport());
        if (greeting != null) {
            eve.send(greeting);
        }
        net.advance(5.2);

        assertDropped(eve, reason);
        assertThat(eve.received).isOne();
    }

    @Test
    void silentConnectionsCannotLockTheDoor() {
        net.withSettings(DEFAULTS.withMaxConnections(3));
        start();
        List<RawClient> silent =
                Stream.generate(() -> new RawClient(net.transport())).limit(50).toList();

        assertThat(network(join("Cy")).isConnected()).isTrue();
        assertThat(silent.get(0).read()).isEqualTo("FULL: too many are connecting");
    }

    @Test
    void peersTextCannotForgeALogLine() {
        net.withWorldSettings(WorldSettings.defaults());
        start();
        net.join(DEFAULTS.withPlayerName(FORGERY).withCredentials("crash" + FORGERY));
        RawClient eve = new RawClient(net.transport());
        eve.send(RawClient.hello(FORGERY, ""));
        eve.send(eve.data().record(CALL, Bytes.of(Ids.HERO, Ids.COUNT).string(FORGERY)));
        eve.send(Bytes.of(RawClient.BYE, 11).text(FORGERY));
        net.settle();

        assertThat(logged())
                .filteredOn(line -> line.contains("x\\n[Scenewire] [Network] forged\\u000d\\u001b[2J\\u2028"))
                .hasSize(4);
        assertThat(logged())
                .noneMatch(
                        line -> Pattern.compile("[\\p{Cc}\u2028]").matcher(line).find());
        assertThat(appender.list)
                .filteredOn(event -> event.getThrowableProxy() != null)
                .map(event -> ThrowableProxyUtil.asString(event.getThrowableProxy()))
                .hasSize(2)
                .allMatch(trace -> trace.contains("at lab.") && !trace.contains("\n[Scenewire]"));
    }

    private void assertDropped(RawClient eve, String reason) {
        ann.hero().drink(1);
        ann.hero().motto = "unmoved";
        assertSettlesInAgreement();

        assertThat(eve.read()).startsWith(reason);
        assertThat(logged()).singleElement().asString().contains(reason);
        assertThat(List.of(bob.hero().health, bob.hero().motto)).containsExactly(81, "unmoved");
        assertThat(network(bob).players()).map(Player::name).containsExactly("Ann", "Bob");
    }
}
