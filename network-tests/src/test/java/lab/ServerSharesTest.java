package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.scenewire.server.ServerSettings;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One address takes all that it can, and a player from another still gets in. */
class ServerSharesTest extends ServerTest {
    private static final String CROWD = "127.0.0.2";
    private static final ServerSettings FORTY_WORLDS = PATIENT.withMaxWorlds(40).withMaxNewWorldsPerSecond(1000);

    /** Linux has all of 127.0.0.0/8 on its loopback, and macOS only the first. */
    @BeforeAll
    static void needsASecondAddress() {
        try {
            new DatagramSocket(0, InetAddress.getByName(CROWD)).close();
        } catch (IOException none) {
            abort(CROWD + " is not an address of this machine");
        }
    }

    @Test
    void connections() {
        start(PATIENT.withMaxConnections(40));
        List<Visitor> crowd = fill(32, i -> "red");

        assertThat(visitFrom(CROWD).askFor("blue").farewell())
                .isEqualTo("FULL: the server has 32 clients from this address, which is its maxConnectionsPerAddress");
        assertThat(visitFrom(CROWD).resume("blue", "token").farewell()).startsWith("BAD_TOKEN");
        assertPlays(join("red"), "red");
        await(() -> server.stats().players() == 33);
        crowd.get(0).close();
        await(() -> server.stats().players() == 32);
        visitFrom(CROWD).askFor("red");
        await(() -> server.stats().players() == 33);
    }

    @Test
    void handshakesAndTheSocketsOfThoseThatAreRefused() {
        start(PATIENT.withMaxConnections(4).withMaxHandshakes(4));
        Visitor slow = visit();
        await(() -> server.stats().handshakes() == 1);

        // Many times the 24 sockets that the server may have, and none is closed from this side.
        IntStream.range(0, 200).forEach(i -> visitFrom(CROWD));

        slow.askFor("red");
        assertPlays(join("red"), "red");
        await(() -> server.stats().players() == 2);
    }

    @Test
    void worlds() {
        start(FORTY_WORLDS);
        List<Visitor> crowd = fill(32, i -> "w" + i);
        String refusal = "FULL: the server has 32 worlds with clients from this address";

        assertThat(visitFrom(CROWD).askFor("another").farewell()).isEqualTo(refusal);
        assertPlays(join("red"), "red");
        assertThat(visitFrom(CROWD).askFor("red").farewell()).isEqualTo(refusal);
        visitFrom(CROWD).askFor("w0");
        await(() -> server.stats().players() == 34);
        crowd.get(1).close();
        await(() -> server.stats().players() == 33);
        visitFrom(CROWD).askFor("another");
        await(() -> server.stats().players() == 34);
    }

    @Test
    void worldsThatWaitForAPlayerToResume() {
        start(FORTY_WORLDS, request -> LabRoot.host(request.transport(), NETWORK.withResumeSeconds(NEVER), UNSAVED));
        fill(32, i -> "w" + i).forEach(Visitor::close);
        await(() -> server.stats().away() == 32);

        assertThat(visitFrom(CROWD).askFor("another").farewell()).contains("32 worlds with clients from this address");
    }

    @Test
    void newWorldsASecond() {
        start(PATIENT, request -> null);
        List<Visitor> crowd =
                IntStream.range(0, 200).mapToObj(i -> visitFrom(CROWD)).toList();
        Visitor other = visit();
        await(() -> server.stats().handshakes() == 201);

        IntStream.range(0, 200).forEach(i -> crowd.get(i).askFor("w" + i));
        other.askFor("red");

        assertThat(other.farewell()).isEqualTo("REFUSED: there is no world 'red'");
        assertThat(crowd)
                .extracting(Visitor::farewell)
                .contains("FULL: the server opens at most 38 worlds a second for one address")
                .doesNotContain("FULL: the server opens at most 50 worlds a second");
    }

    @Test
    void proxyCanBeGivenEverything() {
        start(FORTY_WORLDS.withMaxConnections(41).withMaxConnectionsPerAddress(41));

        fill(41, i -> "w" + i % 40);

        assertThat(server.stats().worlds()).isEqualTo(40);
        assertThat(server.stats().drops()).isEmpty();
    }

    private List<Visitor> fill(int players, IntFunction<String> world) {
        List<Visitor> crowd = IntStream.range(0, players)
                .mapToObj(i -> visitFrom(CROWD).askFor(world.apply(i)))
                .toList();
        await(() -> server.stats().players() == players);
        return crowd;
    }
}
