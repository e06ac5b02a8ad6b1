package lab;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.NettyTransport;
import dev.scenewire.server.ServerSettings;
import dev.scenewire.server.WorldFactory;
import dev.scenewire.server.WorldRequest;
import dev.scenewire.server.WorldServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.slf4j.LoggerFactory;

/** Gives each test a server of many worlds on loopback, clients that the test's thread ticks, and the log. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class ServerTest {
    /** No limit on time passes in a test unless the test sets it. */
    static final float NEVER = 600;

    static final ServerSettings PATIENT = ServerSettings.defaults()
            .withThreads(2)
            .withLingerSeconds(NEVER)
            .withDrainSeconds(NEVER)
            .withHandshakeSeconds(NEVER)
            .withStuckSeconds(NEVER);
    static final NetworkSettings NETWORK =
            NetworkSettings.defaults().withHandshakeSeconds(NEVER).withIdleSeconds(NEVER);
    static final WorldSettings UNSAVED = WorldSettings.defaults().withoutMemoryFile();

    /** The newest world of each name. */
    final Map<String, LabRoot> worlds = new ConcurrentHashMap<>();

    final List<ILoggingEvent> events = new CopyOnWriteArrayList<>();
    final Gate gate = new Gate();
    WorldServer server;
    String address;

    private final List<LabRoot> clients = new ArrayList<>();
    private final List<Visitor> visitors = new ArrayList<>();
    private final Logger logger = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            event.prepareForDeferredProcessing();
            events.add(event);
        }
    };

    /** The first hello asks a host for its members, and that refusal must not reach a test's log. */
    @BeforeAll
    static void prepareVisitors() {
        RawClient.hello("", "");
    }

    @BeforeEach
    void listen() {
        appender.start();
        logger.addAppender(appender);
    }

    @AfterEach
    void closeAll() {
        gate.open();
        visitors.forEach(Visitor::close);
        clients.forEach(client -> client.world().close());
        if (server != null) {
            server.close();
        }
        logger.detachAppender(appender);
    }

    void start(ServerSettings settings) {
        start(settings, this::host);
    }

    void start(ServerSettings settings, WorldFactory factory) {
        start(NettyTransport.of("tcp://:0"), settings, factory);
    }

    void start(Transport transport, ServerSettings settings, WorldFactory factory) {
        server = WorldServer.start(transport, settings, factory);
        address = server.address();
    }

    LabRoot host(WorldRequest request) {
        return host(request, request.transport(), UNSAVED);
    }

    LabRoot host(WorldRequest request, Transport transport, WorldSettings settings) {
        LabRoot root = LabRoot.host(transport, NETWORK, settings);
        worlds.put(request.name(), root);
        return root;
    }

    /** A client that has yet to be answered. */
    LabRoot ask(String world) {
        LabRoot client = LabRoot.join(NettyTransport.of(address), NETWORK.withWorld(world), UNSAVED);
        clients.add(client);
        return client;
    }

    LabRoot join(String world) {
        return admitted(ask(world));
    }

    LabRoot admitted(LabRoot client) {
        await(() -> client.world().network().isConnected()
                || client.world().network().disconnect() != null);
        assertThat(client.world().network().disconnect()).isNull();
        return client;
    }

    String farewellOf(LabRoot client) {
        await(() -> client.world().network().disconnect() != null);
        return client.world().network().disconnect().toString();
    }

    Visitor visit() {
        return visitFrom("127.0.0.1");
    }

    Visitor visitFrom(String ip) {
        Visitor visitor = new Visitor(address, ip);
        visitors.add(visitor);
        return visitor;
    }

    /** A change made in the world reaches its client. */
    void assertPlays(LabRoot client, String world) {
        LabRoot host = worlds.get(world);
        int health = client.hero().health + 1;
        host.world().post(() -> host.hero().health = health);
        await(() -> client.hero().health == health);
    }

    void await(BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - start > 30e9) {
                throw new AssertionError("Waited in vain, with " + (server == null ? "" : server.stats()) + logged());
            }
            clients.stream()
                    .filter(client -> !client.world().isClosed())
                    .forEach(client -> client.world().tick(0.004f));
            LockSupport.parkNanos(4_000_000);
        }
    }

    List<String> logged() {
        return events.stream().map(ILoggingEvent::getFormattedMessage).toList();
    }
}
