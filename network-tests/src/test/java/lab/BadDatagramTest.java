package lab;

import static lab.RawClient.CALL;
import static lab.RawClient.DATAGRAM;
import static lab.RawClient.PULSE;
import static lab.RawClient.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkStats;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Datagrams that no line could have made of good ones end a connection. The rest are counted and passed over. */
class BadDatagramTest extends SessionTest {
    private static final int STATE = 8;
    private static final int RUN = 10;

    /** Eve owns the runner, whose fields from the owner are in their first epoch. */
    private RawClient admitEve() {
        start();
        RawClient eve = new RawClient(net.transport());
        eve.send(RawClient.hello("Eve", ""));
        net.tick();
        network(host).give(host.runner().object(), network(host).players().get(2));
        settleAndForget();
        eve.read();
        return eve;
    }

    static Stream<Arguments> fromClients() {
        return Stream.of(
                Arguments.of("MALFORMED: a message ends too soon", new Bytes()),
                Arguments.of("MALFORMED: a datagram of kind 2 is out of place", Bytes.of(RawClient.DATA, 1, 1)),
                Arguments.of("MALFORMED: a datagram's number is", Bytes.of(DATAGRAM, -1, 1)),
                Arguments.of("MALFORMED: a timestamp is", Bytes.of(DATAGRAM, 1, 1L << 60)),
                Arguments.of("MALFORMED: a loss in thousandths is 1001", Bytes.of(PULSE, 1, 1, 0, 0, 1001)),
                record("MALFORMED: a record of kind 36 has no place", RawClient.RELEASE, Bytes.of(Ids.RUNNER_OBJECT)),
                record("MALFORMED: Hero.say came in a datagram", CALL, Bytes.of(Ids.HERO, Ids.SAY, 0)),
                record("MALFORMED: Runner.gaze came in a datagram", WRITE, Bytes.of(Ids.RUNNER, Ids.GAZE, 1, 0, 0)),
                record("MALFORMED: a motion's age is", WRITE, Bytes.of(Ids.RUNNER, Ids.STRIDE, 1, 64, 1 << 20)),
                record("FORBIDDEN: it wrote Runner.ammo", WRITE, Bytes.of(Ids.RUNNER, Ids.AMMO, 1, 2)));
    }

    static Stream<Arguments> fromHosts() {
        return Stream.of(
                Arguments.of("MALFORMED: a datagram of kind 9", Bytes.of(9)),
                Arguments.of(
                        "MALFORMED: a record of kind 6 has no place", Bytes.of(DATAGRAM, 1, 1, 6, Ids.HERO_OBJECT)),
                Arguments.of(
                        "MALFORMED: Hero.health came in a datagram",
                        Bytes.of(DATAGRAM, 1, 1, STATE, 4 * Ids.HERO, 1, 1, 2, 0)),
                Arguments.of("MALFORMED: a message ends too soon", Bytes.of(DATAGRAM, 1, 1, STATE, 4 * 900, 1, 50)),
                record("MALFORMED: Hero.wave came in a datagram", RUN, Bytes.of(Ids.HERO, Ids.WAVE, 0)));
    }

    private static Arguments record(String reason, int kind, Bytes body) {
        return Arguments.of(reason, Bytes.of(DATAGRAM, 1, 1).record(kind, body));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("fromClients")
    void nonsenseDropsItsSenderAlone(String reason, Bytes datagram) {
        RawClient eve = admitEve();
        datagram.sendAsDatagram(eve.connection);
        assertSettlesInAgreement();

        assertThat(eve.read()).startsWith(reason);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("fromHosts")
    void nonsenseFromAHostEndsTheConnection(String reason, Bytes datagram) {
        try (RawHost raw = new RawHost(DEFAULTS, WorldSettings.defaults().withRethrow(true))) {
            RawHost.welcomeWithClock().sendTo(raw.connection);
            datagram.sendAsDatagram(raw.connection);

            assertThat(raw.tick(0.1f)).asString().startsWith(reason);
        }
    }

    @Test
    void repeatedStaleAndAimlessDatagramsAreCountedAndChangeNothing() {
        RawClient eve = admitEve();
        Bytes elsewhere = Bytes.of(DATAGRAM, 1001, 60).record(WRITE, Bytes.of(Ids.HERO, Ids.Y, 1, 3));
        for (Bytes datagram :
                List.of(gear(1000, 50, 5), gear(1000, 70, 6), gear(999, 40, 7), gear(3, 80, 8), elsewhere)) {
            datagram.sendAsDatagram(eve.connection);
            net.tick();
        }
        assertSettlesInAgreement();

        assertThat(eve.read()).isNull();
        assertThat(host.runner().heard).containsExactly(5);
        assertThat(network(host).stats().discards())
                .isEqualTo(Map.of(
                        NetworkStats.Discard.DUPLICATE,
                        1L,
                        NetworkStats.Discard.STALE,
                        2L,
                        NetworkStats.Discard.NO_TARGET,
                        1L));
    }

    @Test
    void floodOfDatagramsCountsLikeAnyOther() {
        RawClient eve = admitEve();
        steering(1, 201).sendAsDatagram(eve.connection);
        assertSettlesInAgreement();

        assertThat(eve.read()).startsWith("FLOOD");
        assertThat(host.runner().heard).hasSize(200);
    }

    @Test
    void ownersWildStampsCannotStallOtherReaders() {
        RawClient eve = admitEve();
        long[] stamps = {5, 1L << 51, 1L << 52};
        for (int i = 0; i < stamps.length; i++) {
            Bytes.of(DATAGRAM, i + 1, stamps[i])
                    .record(
                            WRITE,
                            Bytes.of(Ids.RUNNER, Ids.STRIDE, 1, 127, 10_000).fraction(i + 1))
                    .sendAsDatagram(eve.connection);
            net.tick();
        }
        net.advance(1.5);

        assertThat(bob.runner().stride).isEqualTo(3);
    }

    static Bytes steering(int number, int calls) {
        Bytes datagram = Bytes.of(DATAGRAM, number, 1);
        IntStream.range(0, calls).forEach(i -> datagram.record(CALL, Bytes.of(Ids.RUNNER, Ids.STEER, 2)));
        return datagram;
    }

    private static Bytes gear(long number, long stamp, int gear) {
        return Bytes.of(DATAGRAM, number, stamp).record(WRITE, Bytes.of(Ids.RUNNER, Ids.GEAR, 1, 2L * gear));
    }
}
