package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Pauses in real time, on every scheme at once. */
class SocketPausesTest {
    private static final NetworkSettings IMPATIENT =
            NetworkSettings.defaults().withIdleSeconds(2.5f).withHandshakeSeconds(2.5f);
    private static final Duration PAUSE = Duration.ofSeconds(4);

    private final List<World> hosts = new ArrayList<>();
    private final List<World> clients = new ArrayList<>();

    @AfterEach
    void closeAll() {
        clients.forEach(World::close);
        hosts.forEach(World::close);
    }

    @Test
    @Timeout(120)
    void worldsThatStopTickingDropNobodyAndJoinersWait() {
        for (String scheme : List.of("tcp", "ws", "quic")) {
            hosts.add(
                    LabRoot.host(NettyTransport.of(scheme + "://:0"), IMPATIENT).world());
        }
        joinEach();
        tickAllUntil(this::areAllIn);

        joinEach();
        tickFor(clients);
        tickAllUntil(this::areAllIn);
        tickFor(hosts);
        hosts.forEach(host -> host.find("Hero").get(Hero.class).health = 1);

        tickAllUntil(() -> areAllIn()
                && clients.stream().allMatch(client -> client.find("Hero").get(Hero.class).health == 1));
        assertThat(hosts)
                .allSatisfy(host -> assertThat(host.network().players()).hasSize(2));
    }

    private void joinEach() {
        hosts.forEach(host ->
                clients.add(LabRoot.join(NettyTransport.of(host.network().address()), IMPATIENT)
                        .world()));
    }

    private boolean areAllIn() {
        assertThat(clients).map(client -> client.network().disconnect()).containsOnlyNulls();
        return clients.stream().allMatch(client -> client.network().isConnected());
    }

    private void tickAllUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            tick(hosts);
            tick(clients);
        }
    }

    private static void tickFor(List<World> worlds) {
        for (long end = System.nanoTime() + PAUSE.toNanos(); System.nanoTime() < end; ) {
            tick(worlds);
        }
    }

    private static void tick(List<World> worlds) {
        worlds.forEach(world -> world.tick(0.01f));
        LockSupport.parkNanos(10_000_000);
    }
}
