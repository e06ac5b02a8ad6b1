package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.ServerSettings;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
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
    void clientThatDiesWhileItWaitsFreesItsPlace() {
        Transport transport =
                new ClosingHook(NettyTransport.of("tcp://:0"), () -> {}, ServerPauseTest::silentForAnHour);
        start(transport, PATIENT, request -> {
            gate.pass();
            return null;
        });

        assertThat(visit().askFor("slow").farewell()).isEqualTo("TIMED_OUT: it was silent for 600.0 s");
    }

    @Test
    void worldInALongFrameHoldsUpAStopOnlyUntilItIsStuck() {
        start(PATIENT.withStuckSeconds(3));
        LabRoot player = join("red");
        worlds.get("red").world().post(gate::pass);
        await(gate::isReached);

        server.close();

        assertThat(farewellOf(player)).startsWith("HOST_CLOSED");
        assertThat(logged())
                .anyMatch(line -> line.contains("Stopping without the world 'red'") && line.contains("stuckSeconds"));
    }

    @Test
    void serversOwnPauseDoesNotUseUpTheTimeForAHello() throws InterruptedException {
        AtomicBoolean pause = new AtomicBoolean();
        AtomicInteger pollsSince = new AtomicInteger();
        UnaryOperator<Connection> onPoll = polled -> {
            if (pause.get()) {
                gate.pass();
                pollsSince.incrementAndGet();
            }
            return polled;
        };
        start(
                new ClosingHook(NettyTransport.of("tcp://:0"), () -> {}, onPoll),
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

    private static Connection silentForAnHour(Connection real) {
        InvocationHandler handler = (proxy, method, arguments) ->
                method.getName().equals("silentSeconds") ? 3600.0 : method.invoke(real, arguments);
        return real == null
                ? null
                : (Connection) Proxy.newProxyInstance(
                        Connection.class.getClassLoader(), new Class<?>[] {Connection.class}, handler);
    }

    private void startSlow(ServerSettings settings) {
        start(settings, request -> {
            gate.pass();
            return host(request);
        });
    }
}
