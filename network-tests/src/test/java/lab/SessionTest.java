package lab;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.slf4j.LoggerFactory;

/** Gives each test a network, and what its worlds log. */
abstract class SessionTest {
    static final NetworkSettings DEFAULTS = NetworkSettings.defaults();

    /** 150 ms each way, 30 ms of jitter, and one packet in ten lost. */
    static final Conditions POOR =
            Conditions.perfect().withLatency(0.15).withJitter(0.03).withLoss(0.1);

    final TestNetwork<LabRoot> net = TestNetwork.of(LabRoot::host, LabRoot::join);
    final ListAppender<ILoggingEvent> appender = new ListAppender<>();
    private final Logger logger = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    LabRoot host;
    LabRoot ann;
    LabRoot bob;

    /** The first hello asks a host for its members, and that refusal must not reach a test's log. */
    @BeforeAll
    static void prepareRawClients() {
        RawClient.hello("", "");
    }

    @BeforeEach
    void listen() {
        appender.start();
        logger.addAppender(appender);
    }

    @AfterEach
    void closeNetwork() {
        net.close();
        logger.detachAppender(appender);
    }

    /** A host with two clients, of whom Ann owns the scene's hero. Their diaries are blank. */
    void start() {
        host = net.host();
        ann = join("Ann");
        bob = join("Bob");
        network(host).give(host.hero().object(), seatOf(ann));
        settleAndForget();
    }

    void settleAndForget() {
        net.settle();
        Stream.of(host, ann, bob).forEach(root -> root.diary().take());
    }

    LabRoot join(String name) {
        LabRoot client = net.join(DEFAULTS.withPlayerName(name));
        net.settle();
        return client;
    }

    /** A client's player, as the host knows them. */
    Player seatOf(LabRoot client) {
        return playerOn(host, client);
    }

    static Player playerOn(LabRoot world, LabRoot client) {
        int id = network(client).localPlayer().id();
        return network(world).players().stream()
                .filter(player -> player.id() == id)
                .findFirst()
                .orElseThrow();
    }

    static Network network(LabRoot root) {
        return root.world().network();
    }

    Hero spawnHero(Player owner) {
        Hero hero = host.createHero(null);
        network(host).spawn(hero.object(), owner);
        return hero;
    }

    static List<Hero> spawnedOn(LabRoot root) {
        return root.world().objects().stream()
                .filter(object -> object.name().equals("hero"))
                .map(object -> object.get(Hero.class))
                .toList();
    }

    void assertSettlesInAgreement() {
        net.settle();
        net.assertAgreed();
        assertThat(Stream.of(ann, bob).map(client -> network(client).disconnect()))
                .containsOnlyNulls();
    }

    /** What the host sends over the next second. */
    long bytesTo(LabRoot client, Runnable eachTick) {
        long before = network(client).stats().bytesReceived();
        for (int tick = 0; tick < 30; tick++) {
            eachTick.run();
            net.tick();
        }
        return network(client).stats().bytesReceived() - before;
    }

    List<String> logged() {
        return appender.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
    }
}
