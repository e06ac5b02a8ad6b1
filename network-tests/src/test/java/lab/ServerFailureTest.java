package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.MemoryKey;
import dev.scenewire.WorldSettings;
import dev.scenewire.server.ServerSettings;
import dev.scenewire.server.WorldFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A world named {@code bad} fails in each way there is, beside one named {@code good}. */
class ServerFailureTest extends ServerTest {
    private static final String FAILED = "HOST_CLOSED: the world failed";
    private static final MemoryKey<Integer> SCORE = MemoryKey.persistent("score", 0);

    private LabRoot bystander;

    static List<Throwable> failures() {
        return List.of(new IOException("secret"), new StackOverflowError("secret"), new OutOfMemoryError("secret"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void failureInTheFactory(Throwable failure) {
        startWith(PATIENT, request -> raise(failure));

        assertThat(farewellOf(ask("bad"))).isEqualTo(FAILED);
        assertOnlyBadFailed("in the factory: " + failure);
    }

    @ParameterizedTest
    @MethodSource("failures")
    void failureThatLeavesATickStillSaves(Throwable failure, @TempDir Path temp) {
        WorldSettings saved = WorldSettings.defaults().withMemoryFile(temp.resolve("bad"));
        startWith(PATIENT, request -> host(request, request.transport(), saved.withRethrow(true)));
        LabRoot player = join("bad");
        LabRoot bad = worlds.get("bad");
        bad.world().post(() -> {
            bad.memory().set(SCORE, 7);
            raise(failure);
        });

        assertThat(farewellOf(player)).isEqualTo(FAILED);
        assertOnlyBadFailed("in a tick: " + failure);
        join("bad");
        server.close();
        assertThat(LabRoot.load(saved).memory().get(SCORE)).isEqualTo(7);
    }

    @ParameterizedTest
    @MethodSource("failures")
    void failureInTheCloseFreesTheName(Throwable failure) {
        startWith(
                PATIENT.withLingerSeconds(0),
                request -> host(request, new ClosingHook(request.transport(), () -> raise(failure)), UNSAVED));
        join("bad").world().close();

        assertOnlyBadFailed("as it closed: " + failure);
        assertPlays(join("bad"), "bad");
    }

    @Test
    void factoryThatIgnoresTheTransportIsToldSo() {
        startWith(PATIENT, request -> LabRoot.load(UNSAVED));

        assertThat(farewellOf(ask("bad"))).isEqualTo(FAILED);
        assertOnlyBadFailed("in the factory: java.lang.IllegalStateException: The factory's world is not hosted on"
                + " request.transport()");
    }

    @Test
    void worldThatAllowsLongerMessagesThanTheServerIsToldSo() {
        startWith(PATIENT, request -> LabRoot.host(request.transport(), NETWORK.withMaxMessageBytes(1 << 20), UNSAVED));

        assertThat(farewellOf(ask("bad"))).isEqualTo(FAILED);
        assertThat(logged()).anyMatch(line -> line.endsWith("Raise maxMessageBytes in ServerSettings."));
    }

    @Test
    void failuresWordsCannotForgeALine() {
        startWith(PATIENT, request -> raise(new IOException("one\ntwo")));
        farewellOf(ask("bad"));

        assertOnlyBadFailed("in the factory: java.io.IOException: one\\ntwo");
        assertThat(events.get(0).getThrowableProxy().getMessage()).doesNotContain("\n");
    }

    @Test
    void worldThatClosesAsItOpensIsNotOpenedAgainAndAgain() {
        startWith(PATIENT, request -> {
            LabRoot root = host(request);
            root.world().close();
            return root;
        });

        assertThat(farewellOf(ask("bad"))).isEqualTo("HOST_CLOSED: the world closed as it opened");
        server.close();
        assertThat(server.stats().opened()).isEqualTo(2);
    }

    @Test
    void slowTickDoesNotTakeTheOnlyThreadFromTheOthers() {
        startWith(PATIENT.withThreads(1), this::host);
        LabRoot player = join("bad");
        worlds.get("bad").world().post(gate::pass);
        await(gate::isReached);

        assertPlays(bystander, "good");
        gate.open();
        assertPlays(player, "bad");
        await(() ->
                server.stats().ticks().max() >= 0.1 && server.stats().ticks().overruns() > 0);
    }

    @Test
    void stuckWorldLosesItsPlayersAndKeepsItsNameUntilItReturns() {
        start(PATIENT.withStuckSeconds(2));
        LabRoot player = join("bad");
        LabRoot bad = worlds.get("bad");
        bad.world().post(gate::pass);

        assertThat(farewellOf(player)).isEqualTo(FAILED);
        assertThat(visit().askFor("bad").farewell()).isEqualTo(FAILED);
        assertThat(events.get(0).getThrowableProxy().getStackTraceElementProxyArray())
                .anyMatch(frame -> frame.toString().contains("Gate.pass"));
        gate.open();
        await(() -> bad.world().isClosed() && server.stats().worlds() == 0);
        assertThat(server.stats().failures()).isEqualTo(1);
        assertPlays(join("bad"), "bad");
    }

    @Test
    void stuckWorldDoesNotKeepTheServerFromStopping() {
        start(PATIENT.withDrainSeconds(0).withStuckSeconds(3), request -> {
            gate.pass();
            return host(request);
        });
        Visitor waiting = visit().askFor("bad");
        await(gate::isReached);
        server.drain();

        assertThat(waiting.farewell()).isEqualTo("HOST_CLOSED: the server is shutting down");
        server.close();
        assertThat(logged()).anyMatch(line -> line.contains("Stopping without the world 'bad'"));
        gate.open();
        await(() -> worlds.containsKey("bad") && worlds.get("bad").world().isClosed());
    }

    private void startWith(ServerSettings settings, WorldFactory bad) {
        start(settings, request -> request.name().equals("bad") ? bad.open(request) : host(request));
        bystander = join("good");
    }

    private void assertOnlyBadFailed(String how) {
        await(() -> server.stats().failures() == 1 && server.stats().worlds() == 1);
        assertThat(logged()).containsOnlyOnce("[Scenewire] [WorldServer] The world 'bad' failed " + how);
        assertPlays(bystander, "good");
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> LabRoot raise(Throwable failure) throws T {
        throw (T) failure;
    }
}
