package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a server refuses before any world sees it. */
class ServerLimitsTest extends ServerTest {
    @Test
    void worldPastTheLimitIsRefusedAndOpenOnesStillAdmit() {
        start(PATIENT.withMaxWorlds(1));
        join("red");

        assertThat(farewellOf(ask("blue"))).isEqualTo("FULL: the server has its 1 worlds");
        assertPlays(join("red"), "red");
    }

    @Test
    void clientPastTheLimitIsRefusedUntilAnotherLeaves() {
        start(PATIENT.withMaxConnections(2));
        LabRoot ann = join("red");
        join("blue");

        assertThat(farewellOf(ask("red"))).isEqualTo("FULL: the server has its 2 clients");
        assertThat(visit().resume("green", "token").farewell()).startsWith("BAD_TOKEN");
        await(() -> server.stats().connections() == 2);
        ann.world().close();
        await(() -> server.stats().connections() == 1);
        assertPlays(join("red"), "red");
    }

    @Test
    void floodOfSilentConnectionsLosesItsOldestAndLocksNobodyOut() {
        start(PATIENT.withMaxHandshakes(8));
        List<Visitor> flood = IntStream.range(0, 200).mapToObj(i -> visit()).toList();

        assertThat(flood.subList(0, 192)).extracting(Visitor::farewell).containsOnly("FULL: too many are connecting");
        await(() -> server.stats().drops().equals(Map.of(Disconnect.Reason.FULL, 192L)));
        assertThat(server.stats().handshakes()).isEqualTo(8);
        assertPlays(join("red"), "red");
    }

    @Test
    void floodOfNamesReachesTheFactoryAndTheLogOnlyAtTheirRates() {
        AtomicInteger calls = new AtomicInteger();
        long start = System.nanoTime();
        start(PATIENT.withMaxNewWorldsPerSecond(5), request -> {
            calls.incrementAndGet();
            return null;
        });
        List<Visitor> flood =
                IntStream.range(0, 300).mapToObj(i -> visit().askFor("w" + i)).toList();
        List<String> answers = flood.stream().map(Visitor::farewell).toList();
        server.close();
        double seconds = (System.nanoTime() - start) / 1e9;

        assertThat(calls.get()).isBetween(5, (int) (5 + 5 * seconds));
        assertThat(answers)
                .filteredOn(answer -> !answer.startsWith("REFUSED"))
                .hasSize(300 - calls.get())
                .containsOnly("FULL: the server opens at most 5 worlds a second");
        // Ten of each reason, then the 16th to the 256th, and the count of the rest.
        assertThat(logged()).hasSizeLessThanOrEqualTo(2 * 10 + 5 + 1);
        assertThat(logged().stream().mapToInt(ServerLimitsTest::refusalsIn).sum())
                .isEqualTo(300);
        assertThat(server.stats().connections()).isZero();
    }

    @Test
    void worldsWhoseClientsAreAllRefusedGiveTheirSlotsBackWithoutLingering() {
        start(PATIENT.withMaxWorlds(4).withMaxNewWorldsPerSecond(1000), request -> {
            LabRoot root = host(request);
            root.diary().password = request.name().equals("red") ? "" : "secret";
            return root;
        });
        List<Visitor> flood =
                IntStream.range(0, 100).mapToObj(i -> visit().askFor("w" + i)).toList();

        assertThat(flood)
                .extracting(Visitor::farewell)
                .contains("REFUSED: wrong password, Visitor")
                .isSubsetOf("REFUSED: wrong password, Visitor", "FULL: the server has its 4 worlds");
        await(() -> server.stats().opened() == worlds.size() && server.stats().worlds() == 0);
        assertPlays(join("red"), "red");
    }

    @Test
    void worldThatHasBeenEmptyLongestGivesWayAndClosesBeforeTheNewOneOpens() {
        start(
                PATIENT.withMaxWorlds(3),
                request -> host(request, new ClosingHook(request.transport(), gate::pass), UNSAVED));
        LabRoot player = join("busy");
        playAndLeave("older", 1);
        playAndLeave("newer", 1);

        LabRoot newcomer = ask("new");
        await(() -> gate.isReached() && server.stats().connections() == 2);
        assertThat(server.stats().worlds()).isEqualTo(3);
        assertThat(worlds).doesNotContainKey("new");
        gate.open();

        assertPlays(admitted(newcomer), "new");
        assertThat(worlds.get("older").world().isClosed()).isTrue();
        assertThat(join("newer").hero().health).isEqualTo(81);
        assertPlays(player, "busy");
    }

    @Test
    void worldWithAPlayerWhoMayResumeDoesNotGiveWay() {
        start(
                PATIENT.withMaxWorlds(1),
                request -> LabRoot.host(request.transport(), NETWORK.withResumeSeconds(NEVER), UNSAVED));
        Visitor player = visit().askFor("red");
        await(() -> server.stats().players() == 1);
        player.close();
        await(() -> server.stats().away() == 1);

        assertThat(farewellOf(ask("blue"))).isEqualTo("FULL: the server has its 1 worlds");
    }

    @Test
    void worldThatWaitsForAStuckOnesSlotDoesNotKeepTheServerFromStopping() {
        start(
                PATIENT.withMaxWorlds(1).withStuckSeconds(3),
                request -> host(request, new ClosingHook(request.transport(), gate::pass), UNSAVED));
        playAndLeave("old", 0);
        Visitor waiting = visit().askFor("new");
        await(gate::isReached);

        server.drain();

        assertThat(waiting.farewell()).isEqualTo("HOST_CLOSED: the server is shutting down");
        server.close();
        assertThat(worlds).doesNotContainKey("new");
    }

    @Test
    void worldThatFailsAgainAndAgainIsLoggedEverLess() {
        start(PATIENT.withMaxNewWorldsPerSecond(1000), request -> {
            throw new IOException("no map for " + request.name());
        });

        IntStream.range(0, 70).forEach(i -> visit().askFor("w" + i).farewell());

        await(() -> server.stats().failures() == 70);
        assertThat(logged())
                .filteredOn(line -> line.contains("no map"))
                .hasSize(10)
                .last()
                .asString()
                .contains("10 like this");
    }

    @Test
    void silenceTimesOut() {
        start(PATIENT.withHandshakeSeconds(0.1f));

        assertThat(visit().farewell()).isEqualTo("TIMED_OUT: it sent no hello in 0.1 s");
    }

    @Test
    void badHellosAreEachToldWhyAndOpenNothing() {
        start(PATIENT);

        assertThat(visit().send(new Bytes().text("nonsense")).farewell()).startsWith("MALFORMED");
        assertThat(visit().send(new Bytes()).farewell()).startsWith("MALFORMED");
        assertThat(visit().send(RawClient.hello(99, 0)).farewell()).startsWith("MISMATCH");
        assertThat(visit().write(Bytes.of(1 << 20)).farewell()).startsWith("TOO_LARGE");
        for (String name : List.of("../save", "red\nforged", "x".repeat(65))) {
            assertThat(visit().askFor(name).farewell()).startsWith("MALFORMED: it asked for a world by a name");
        }
        assertThat(worlds).isEmpty();
        assertThat(logged()).hasSize(7).noneMatch(line -> line.contains("\n"));
    }

    private void playAndLeave(String world, int otherPlayers) {
        LabRoot client = join(world);
        assertPlays(client, world);
        await(() -> server.stats().players() == otherPlayers + 1);
        client.world().close();
        await(() -> server.stats().players() == otherPlayers);
        // The figures are taken just before the world finds that it is empty.
        AtomicInteger ticks = new AtomicInteger();
        worlds.get(world).world().post(ticks::incrementAndGet);
        await(() -> ticks.get() == 1);
    }

    private static int refusalsIn(String line) {
        return line.endsWith(" more connections") ? Integer.parseInt(line.replaceAll("\\D", "")) : 1;
    }
}
