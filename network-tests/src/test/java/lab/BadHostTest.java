package lab;

import static lab.RawHost.MEMORY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.test.TestNetwork;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A client outlives whatever its host does, and says why it left. */
class BadHostTest {
    private static final int JOINED = 2;
    private static final int SPAWN = 4;
    private static final int DESPAWN = 6;
    private static final int STATE = 8;
    private static final int RUN = 10;
    private static final int SPAWNS = 18;

    private final RawHost host = new RawHost(
            NetworkSettings.defaults()
                    .withMaxWorldBytes(50_000)
                    .withMaxSpawnedObjects(1)
                    .withMaxQueuedBytes(100_000),
            WorldSettings.defaults().withRethrow(true));

    @AfterEach
    void close() {
        host.close();
    }

    static Stream<Arguments> offences() {
        return Stream.of(
                Arguments.of("MALFORMED: a message ends too soon", new Bytes()),
                Arguments.of("MALFORMED: the first message is not", Bytes.of(RawClient.DATA, STATE, 0)),
                Arguments.of("MALFORMED: a message of kind 72", new Bytes().raw(Bytes.utf8("HTTP/1.1 400"))),
                Arguments.of("MALFORMED: a reason's code is 99", Bytes.of(RawClient.BYE, 99, 0)),
                Arguments.of("KICKED: a\\nb", Bytes.of(RawClient.BYE, 2).text("a\nb")),
                Arguments.of("TOO_LARGE: a message's size is 16385", new Bytes().raw(new byte[16_385])),
                Arguments.of("MALFORMED: the host's limits leave no room", RawHost.welcome(1023, 9)),
                Arguments.of("MALFORMED: the host's limits leave no room", RawHost.welcome(1024, 0)),
                after("MALFORMED: a record of kind 1 is out of place", Bytes.of(1)),
                after("MALFORMED: a list of spawns has named no prefab 0", Bytes.of(SPAWNS, 1)),
                after("MALFORMED: a list of spawns has named no prefab 2", Bytes.of(SPAWNS, 4)),
                after(
                        "MALFORMED: a list of spawns steps out of the range of ids",
                        Bytes.of(SPAWNS, 3).text("pouch").varints(1, 1, 0, 1, 100, 0)),
                after(
                        "MALFORMED: a spawn uses the ids from 50 again",
                        Bytes.of(SPAWNS, 3).text("pouch").varints(0, 0, 0, 100, 100, 2, 0)),
                after(
                        "TOO_LARGE: the number of spawned objects",
                        Bytes.of(SPAWNS, 3).text("pouch").varints(1, 1, 0, 100, 100, 2, 0)),
                after(
                        "MALFORMED: the player's id 1 is out of turn",
                        Bytes.of(2, 1).text("Twin")),
                after("MALFORMED: there has never been a shared behaviour", Bytes.of(STATE, 4 * 900, 1, 0, 0)),
                after("MALFORMED: the host's tick rate is 5000", Bytes.of(13, 5000, 0)),
                after(
                        "MALFORMED: the time to resume is NaN",
                        Bytes.of(14).text("t").fraction(Float.NaN)),
                after("MALFORMED: there has never been a player", Bytes.of(15, 7, 1)),
                after("MALFORMED: there has never been a shared object", Bytes.of(16, 900)),
                after("MALFORMED: a mask names a field", Bytes.of(STATE, 4 * Ids.HERO, 1L << 40, 0)),
                after(
                        "MALFORMED: a message ends too soon",
                        Bytes.of(STATE, 4 * Ids.SAMPLES, 1 << 9, Integer.MAX_VALUE)),
                after("MALFORMED: the code of an enum constant is 3", Bytes.of(STATE, 4 * Ids.SAMPLES, 1 << 10, 3, 0)),
                after("MALFORMED: a value is no UUID", Bytes.of(STATE, 4 * Ids.SAMPLES, 1 << 15, 2, 0, 0)),
                after("MALFORMED: an operation reaches", Bytes.of(STATE, 4 * Ids.HERO, 1 << Ids.ITEMS, 2, 1, 0, 0, 0)),
                after(
                        "TOO_LARGE: a collection's size is 10",
                        Bytes.of(STATE, 4 * Ids.HERO, 1 << Ids.ITEMS, 0, 10).raw(new byte[11])),
                after("TOO_LARGE: a collection's size is 10", grudges(3 * 9 + 1)),
                after("MALFORMED: Hero.say runs only on the host", Bytes.of(RUN, Ids.HERO, Ids.SAY, 0, 0)),
                after(
                        "MALFORMED: a record is for a behaviour that has gone",
                        Bytes.of(DESPAWN, Ids.KNIGHT_OBJECT, STATE, 4 * Ids.KNIGHT, 0, 0)),
                after("MALFORMED: there has never been a shared object with the id 0", Bytes.of(DESPAWN, 0)),
                after(
                        "MALFORMED: no factory has the prefab 'dragon'",
                        Bytes.of(SPAWN).text("dragon").varints(0, 50, 50)),
                after(
                        "MALFORMED: a spawn uses the ids from 2 again",
                        Bytes.of(SPAWN).text("pouch").varints(0, 2, 50)),
                after(
                        "TOO_LARGE: the number of spawned objects",
                        Bytes.of(SPAWN).text("hero").varints(0, 50, 50)),
                after("MALFORMED: a message ends too soon", Bytes.of(MEMORY, 1 << 30)),
                after("MALFORMED: the length of a key's name is 256", Bytes.of(MEMORY, 1, 256)),
                after("MALFORMED: a key's name is empty", Bytes.of(MEMORY, 1, 0, 0)),
                after("MALFORMED: memory has no type with the code 12", key().varints(12, 0)),
                after("MALFORMED: 32768 is not a short", key().varints(4, 65_536)),
                after("MALFORMED: a message ends too soon", key().varints(10, Integer.MAX_VALUE)),
                after("TOO_LARGE: the number of synced keys is 10", keys(0, 10, 0)));
    }

    /** Adds players, and then each of them to a map. A client allows three times the limit where keys are references. */
    private static Bytes grudges(int players) {
        Bytes records = new Bytes();
        IntStream.range(2, 2 + players)
                .forEach(id -> records.varints(JOINED, id).text(""));
        IntStream.range(2, 2 + players)
                .forEach(id -> records.varints(STATE, 4 * Ids.HERO, 1 << Ids.GRUDGES, 2, 0, id + 1, 0, 0));
        return records;
    }

    /** A record of one key, up to its value. */
    private static Bytes key() {
        return Bytes.of(MEMORY, 0, 1).text("k");
    }

    private static Bytes keys(int first, int count, int length) {
        Bytes record = Bytes.of(MEMORY, 0, count);
        IntStream.range(first, first + count)
                .forEach(i -> record.text("k" + i).varints(9).text("x".repeat(length)));
        return record;
    }

    private static Arguments after(String reason, Bytes records) {
        return Arguments.of(reason, RawHost.welcome(65_536, 9).raw(records.array()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("offences")
    void offenceEndsTheConnectionAndNotTheWorld(String reason, Bytes message) {
        message.sendTo(host.connection);

        assertThat(host.tick(0.1f).toString()).startsWith(reason);
        host.tick(0.1f);
        assertThat(host.client.diary().take())
                .filteredOn(line -> line.contains("connected"))
                .containsExactly("disconnected " + host.tick(0));
    }

    @Test
    void partsWithoutEndAreCutOff() {
        IntStream.range(0, 9)
                .forEach(i -> Bytes.of(RawClient.PART).raw(new byte[16_000]).sendTo(host.connection));

        assertThat(host.tick(0))
                .hasToString("TOO_LARGE: the size of what the host sent at once is 64000, and the limit is 50000");
    }

    @Test
    void syncedKeysCannotPileUpOverManyMessages() {
        RawHost.welcome().sendTo(host.connection);
        IntStream.range(0, 3)
                .forEach(i ->
                        Bytes.of(RawClient.DATA).raw(keys(i, 1, 9990).array()).sendTo(host.connection));

        assertThat(host.tick(0)).hasToString("TOO_LARGE: the size of synced memory is 30000, and the limit is 25000");
    }

    @Test
    void whatIsDespawnedGoesBeforeMoreIsSpawned() {
        try (RawHost roomy = new RawHost(NetworkSettings.defaults(), WorldSettings.defaults())) {
            roomy.client.diary().take();
            Bytes batch = RawHost.welcome();
            Stream.of(50, 60).forEach(id -> batch.varints(SPAWN).text("hero").varints(0, id, id, DESPAWN, id));
            batch.varints(SPAWN).text("hero").varints(0, 70, 70, 5, 70).sendTo(roomy.connection);

            assertThat(roomy.tick(0)).hasToString("MALFORMED: the host spawned hero and said that it is absent");
            assertThat(roomy.client.diary().take())
                    .filteredOn(line -> line.startsWith("hero"))
                    .containsExactly("hero: start at 50", "hero: destroyed", "hero: start at 50", "hero: destroyed");
        }
    }

    @Test
    void floodCannotHoldOneTick() {
        RawHost.welcome().sendTo(host.connection);
        IntStream.range(0, 5000).forEach(i -> Bytes.of(RawClient.DATA).sendTo(host.connection));

        assertThat(host.tick(0)).isNull();
        assertThat(host.connection.queuedBytes()).isGreaterThan(3000);
    }

    @Test
    void hostThatNeverAnswersTimesOut() {
        Transport transport = TestNetwork.of(LabRoot::host, LabRoot::join).transport();
        transport.listen(new Transport.Limits(1 << 16, 1));
        World client = LabRoot.join(transport).world();
        IntStream.range(0, 49).forEach(i -> client.tick(0.1f));
        assertThat(client.network().disconnect()).isNull();

        client.tick(0.2f);
        assertThat(client.network().disconnect())
                .hasToString(
                        "TIMED_OUT: the host was silent for 5.0 s. Check that it is running, that the address has its scheme and port, and that no firewall is in the way");
    }

    @Test
    void hostThatVanishesIsNoticed() {
        RawHost.welcome().sendTo(host.connection);
        assertThat(host.tick(0)).isNull();
        host.connection.close();

        assertThat(host.tick(0).reason()).isEqualTo(Disconnect.Reason.CONNECTION_LOST);
    }

    @Test
    void hostThatGrantsCreditAndReadsNothingCannotFillTheClientsMemory() {
        RawHost.welcome().sendTo(host.connection);

        assertThatThrownBy(() -> IntStream.range(0, 8).forEach(i -> {
                    host.client.hero().say("x".repeat(50_000));
                    host.tick(0.1f);
                }))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("already wait for the host, and the limit is 100000");
    }
}
