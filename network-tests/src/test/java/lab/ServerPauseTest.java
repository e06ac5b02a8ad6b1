package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.ServerSettings;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Worlds that are slow to open, or in a long frame. */
class ServerPauseTest extends ServerTest {
    @Test
    void clientOfASlowWorldGetsHeartbeatsPastTheTimeForAHello() throws IOException {
        startSlow(PATIENT.withHandshakeSeconds(1));

        assertThat(visit().askFor("slow").getsHeartbeats(6)).isTrue();
        gate.open();
        await(() -> server.stats().players() == 1);
        assertThat(server.stats().drops()).isEmpty();
    }

    @Test
    void clientOfAWorldInALongFrameGetsHeartbeatsAndThenJoins() throws IOException {
        start(PATIENT.withHandshakeSeconds(1));
        LabRoot player = join("red");
        worlds.get("red").world().post(gate::pass);
        await(gate::isReached);

        assertThat(visit().askFor("red").getsHeartbeats(6)).isTrue();
        gate.open();
        await(() -> server.stats().players() == 2);
        assertPlays(player, "red");
    }

    @Test
    void waitForASlowWorldHasALimit() {
        startSlow(PATIENT.withStuckSeconds(0.5f));

        assertThat(visit().askFor("slow").farewell()).isEqualTo("TIMED_OUT: the world was not ready in 0.5 s");
    }

    @Test
    void clientThatGivesUpOnASlowWorldFreesItsPlace() {
        startSlow(PATIENT);
        Visitor impatient = visit().askFor("slow");
        await(() -> server.stats().connections() == 1);

        impatient.close();

        await(() -> server.stats().connections() == 0);
        assertThat(server.stats().drops()).isEqualTo(Map.of(Disconnect.Reason.CONNECTION_LOST, 1L));
    }

    @Test
    void worldInALongFrameHoldsUpAStopOnlyForTheTimeToClose() {
        start(PATIENT.withCloseSeconds(0.2f));
        LabRoot player = join("red");
        worlds.get("red").world().post(gate::pass);
        await(gate::isReached);

        server.close();

        assertThat(farewellOf(player)).startsWith("HOST_CLOSED");
        assertThat(logged()).anyMatch(line -> line.contains("Stopping without the world 'red'"));
    }

    @Test
    void serversOwnPauseDoesNotUseUpTheTimeForAHello() throws InterruptedException {
        AtomicBoolean pause = new AtomicBoolean();
        AtomicInteger pollsSince = new AtomicInteger();
        Runnable beforePoll = () -> {
            if (pause.get()) {
                gate.pass();
                pollsSince.incrementAndGet();
            }
        };
        start(
                new ClosingHook(NettyTransport.of("tcp://:0"), () -> {}, beforePoll),
                PATIENT.withHandshakeSeconds(2),
                this::host);
        Visitor visitor = visit();
        await(() -> server.stats().handshakes() == 1);
        pause.set(true);
        Thread.sleep(2_100);
        gate.open();
        await(() -> pollsSince.get() > 1);

        visitor.askFor("red");

        await(() -> server.stats().players() == 1);
    }

    private void startSlow(ServerSettings settings) {
        start(settings, request -> {
            gate.pass();
            return host(request);
        });
    }
}
