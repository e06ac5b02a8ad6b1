package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.scenewire.Log;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Transport.Connection;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What is settled at the handshake: limits, addresses and credentials. */
class AdmissionTest extends SessionTest {
    @Test
    void clientFollowsTheHostsLimitOnCollections() {
        host = net.host(DEFAULTS.withMaxCollectionSize(200_000));
        ann = join("Ann");
        host.hero().items.addAll(Collections.nCopies(70_000, ""));
        bob = join("Bob");

        assertSettlesInAgreement();
        assertThat(List.of(ann.hero().items.size(), bob.hero().items.size())).containsOnly(70_000);
    }

    @Test
    void clientWithLessRoomThanTheHostIsRefusedBeforeTheGameHearsOfIt() {
        host = net.host(DEFAULTS.withMaxSpawnedObjects(300_000));
        host.diary().onAsking = player -> fail("asked about " + player);

        assertThat(network(join("Ann")).disconnect())
                .hasToString(
                        "TOO_LARGE: maxSpawnedObjects is 300000 on the host and only 250000 on the client; raise the client's");
        LabRoot small = net.join(DEFAULTS.withMaxSpawnedObjects(300_000).withMaxWorldBytes(1 << 20));
        net.settle();
        assertThat(network(small).disconnect()).asString().startsWith("TOO_LARGE: maxWorldBytes");
    }

    @Test
    void oneAddressCannotTakeEveryPlaceThoughManyShareIt() {
        Disguised transport = new Disguised(net.transport());
        try (World world = LabRoot.host(transport).world()) {
            transport.address = "192.0.2.1";
            List<RawClient> crowd = new ArrayList<>();
            for (int i = 0; i < 256; i++) {
                crowd.add(knock(world));
            }
            assertThat(world.network().players()).hasSize(192);
            assertThat(crowd.get(192).read()).startsWith("FULL").contains("maxConnectionsPerAddress");

            transport.address = "192.0.2.2";
            assertThat(knock(world).read()).isNull();
            assertThat(world.network().players()).hasSize(193);
        }
    }

    @Test
    void silentConnectionsOfOneAddressDoNotPushOutAnothers() {
        Disguised transport = new Disguised(net.transport());
        try (World world = LabRoot.host(transport).world()) {
            transport.address = "192.0.2.2";
            RawClient slow = new RawClient(net.transport());
            world.tick(0.01f);
            transport.address = "192.0.2.1";
            IntStream.range(0, 1000).forEach(i -> new RawClient(net.transport()));
            world.tick(0.01f);
            slow.send(RawClient.hello("Slow", ""));
            world.tick(0.01f);

            assertThat(world.network().players()).map(Player::name).containsExactly("Slow");
            assertThat(logged()).hasSizeBetween(1, 10);
        }
    }

    private RawClient knock(World world) {
        RawClient client = new RawClient(net.transport());
        client.send(RawClient.hello("", ""));
        world.tick(0.001f);
        return client;
    }

    static Stream<NetworkSettings> secrets() {
        return Stream.of(DEFAULTS.withCredentials("hunter2"), DEFAULTS.withResumeToken("1.hunter2"));
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void secretsAreNotSentWhereOthersCanReadThem(NetworkSettings settings) {
        Transport.Endpoint listener = net.transport().listen(new Transport.Limits(1 << 16, 2));
        try (World careful =
                LabRoot.join(new Disguised(net.transport()), settings).world()) {
            careful.tick(0.1f);
            assertThat(careful.network().disconnect())
                    .asString()
                    .startsWith("UNTRUSTED")
                    .contains("withPlaintextCredentials");
            assertThat(listener.poll().receive()).isNull();
        }

        try (World willing = LabRoot.join(new Disguised(net.transport()), settings.withPlaintextCredentials(true))
                .world()) {
            assertThat(StandardCharsets.ISO_8859_1
                            .decode(listener.poll().receive())
                            .toString())
                    .contains("hunter2");
            assertThat(willing.network().disconnect()).isNull();
        }
    }

    @Test
    void failureThatAClientRepeatsIsLoggedInBoundedSpace() {
        net.withWorldSettings(WorldSettings.defaults());
        start();
        host.log().setEnabled(Log.Side.GAME, Log.Level.INFO, false);
        for (int tick = 0; tick < 30 * 400; tick++) {
            ann.hero().count("no number " + tick);
            net.tick();
        }

        assertThat(logged()).hasSize(12).last().asString().containsPattern("\\(54\\d\\d like this so far");
        assertSettlesInAgreement();
    }

    /** A transport that others can read, and whose clients come from whichever address the test says. */
    private static final class Disguised implements Transport {
        String address = "";
        private final Transport real;
        private int port = 1024;

        Disguised(Transport real) {
            this.real = real;
        }

        @Override
        public Endpoint connect(Limits limits) {
            return real.connect(limits);
        }

        @Override
        public Endpoint listen(Limits limits) {
            Endpoint endpoint = real.listen(limits);
            return answering(Endpoint.class, endpoint, "poll", () -> disguise(endpoint.poll()));
        }

        private Connection disguise(Connection connection) {
            String from = address + ":" + port++;
            return connection == null ? null : answering(Connection.class, connection, "remoteAddress", () -> from);
        }

        private static <T> T answering(Class<T> type, T target, String name, Supplier<Object> answer) {
            InvocationHandler handler = (proxy, method, arguments) ->
                    method.getName().equals(name) ? answer.get() : method.invoke(target, arguments);
            return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
        }
    }
}
