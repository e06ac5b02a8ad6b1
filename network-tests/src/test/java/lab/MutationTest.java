package lab;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import dev.scenewire.MemoryKey;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.TestNetwork;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/**
 * Damages the packets of a real client as it joins, plays and resumes, so each is nearly valid where it arrives. Nothing
 * may leave a tick, and a second client must lose nothing.
 */
class MutationTest {
    private static final long PACKETS = Long.getLong("fuzz.packets", 5000);
    private static final int PACKETS_PER_SESSION = 500;
    private static final float TICK = 1f / 30;
    private static final WorldSettings FORGIVING = WorldSettings.defaults().withoutMemoryFile();

    private final Logger logger = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final Set<String> runtimeFailures = new ConcurrentSkipListSet<>();

    /** These worlds log a callback's failure and go on, which would also hide a failure of the runtime's own code. */
    private final AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            if (event.getThrowableProxy() != null && !isThrownByTheGame(event.getThrowableProxy())) {
                runtimeFailures.add(ThrowableProxyUtil.asString(event.getThrowableProxy()));
            }
        }
    };

    @BeforeEach
    void listen() {
        appender.start();
        logger.addAppender(appender);
    }

    @AfterEach
    void stopListening() {
        logger.detachAppender(appender);
    }

    private static boolean isThrownByTheGame(IThrowableProxy failure) {
        return Stream.of(failure.getStackTraceElementProxyArray())
                .map(frame -> frame.getStackTraceElement().getClassName())
                .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk."))
                .findFirst()
                .filter(name -> name.startsWith("lab."))
                .isPresent();
    }

    @Test
    void bothSidesSurviveMutatedPackets() {
        long first = Long.getLong("fuzz.seed", 0);
        Map<Disconnect.Reason, Long> ends = new ConcurrentSkipListMap<>();
        long[] packets = LongStream.range(first, first + PACKETS / PACKETS_PER_SESSION)
                .parallel()
                .mapToObj(seed -> new Match(seed, ends).play())
                .reduce(new long[2], (one, other) -> new long[] {one[0] + other[0], one[1] + other[1]});

        System.out.println(
                "Mutated " + packets[0] + " packets to a host and " + packets[1] + " to a client; ends: " + ends);
        assertThat(runtimeFailures).isEmpty();
        assertThat(Math.min(packets[0], packets[1])).isGreaterThan(PACKETS / 4);
        assertThat(ends).containsKeys(Disconnect.Reason.MALFORMED, Disconnect.Reason.FORBIDDEN);
    }

    private static final class Match {
        private final long seed;
        private final Random random;
        private final Map<Disconnect.Reason, Long> ends;
        private final TestNetwork<LabRoot> net = TestNetwork.of(LabRoot::host, LabRoot::join);
        private final Mutator mutator;
        private final LabRoot host;
        private final Network network;
        private final Hero scout;
        private LabRoot eve;

        Match(long seed, Map<Disconnect.Reason, Long> ends) {
            this.seed = seed;
            this.ends = ends;
            random = new Random(new SplittableRandom(seed).nextLong());
            net.withAudit(false).withWorldSettings(FORGIVING).withDatagrams(random.nextInt(4) > 0);
            host = net.host(NetworkSettings.defaults()
                    .withResumeSeconds(2)
                    .withPlayingHost(random.nextBoolean())
                    .withSendBudget(random.nextInt(2) * 3000));
            network = host.world().network();
            mutator = new Mutator(net.transport(), random);
            scout = host.createHero(null);
            network.spawn(scout.object());
            network.visibility().setRange(5, 6);
        }

        /** Returns how many packets were damaged on their way to the host, and to the client. */
        long[] play() {
            try (net) {
                LabRoot ann = net.join();
                net.settle();
                network.visibility()
                        .lookFrom(network.players().get(network.players().size() - 1), 0, 0);
                host.diary().onJoining = this::equip;
                while (mutator.toHost + mutator.toClient < PACKETS_PER_SESSION) {
                    step();
                }
                eve.world().close();
                net.advance(3);
                net.settle();
                net.assertAgreed();
                assertThat(ann.world().network().isConnected()).isTrue();
                return new long[] {mutator.toHost, mutator.toClient};
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError(
                        "Repeat with -Dfuzz.seed=" + seed + " -Dfuzz.packets=500: " + failure, failure);
            }
        }

        private void equip(Player player) {
            network.give(host.hero().object(), player);
            network.give(host.runner().object(), player);
            network.visibility().lookFrom(player, 0, 0);
        }

        private void step() {
            Disconnect end = eve == null ? null : eve.world().network().disconnect();
            if (end != null) {
                ends.merge(end.reason(), 1L, Long::sum);
                eve.world().close();
            }
            if (eve == null || end != null) {
                eve = LabRoot.join(mutator, NetworkSettings.defaults().withHandshakeSeconds(0.5f), FORGIVING);
            }
            if (eve.world().network().isConnected() || random.nextInt(4) == 0) {
                mutator.arm();
            }
            if (random.nextInt(50) == 0) {
                mutator.hangUp();
            }
            actAsHost(random.nextInt(20));
            net.tick();
            host.world().preRender();
            eve.world().tick(TICK);
            if (eve.hero().isOwner() && eve.runner().isOwner() && !eve.hero().isDestroyed()) {
                actAsOwner(random.nextInt(20));
            }
        }

        private void actAsHost(int number) {
            host.runner().x++;
            switch (random.nextInt(9)) {
                case 0 -> network.visibility().place(scout.object(), number, 0);
                case 1 -> network.visibility().place(host.knight().object(), number, 0);
                case 2 -> host.hero().target = number < 10 ? scout : host.knight();
                case 3 -> host.runner().spark(number, scout, "");
                case 4 -> host.hero().cheer("hey");
                case 5 -> host.runner().at = new Point(number, 1);
                case 6 -> host.memory().set(MemoryKey.synced("key", 0), number);
                case 7 -> CollectionsTest.change(host.hero().camps, random);
                default -> host.runner().heading = number;
            }
        }

        /** None of this can pass a limit, whichever a damaged welcome has announced, so none of it may throw. */
        private void actAsOwner(int number) {
            eve.runner().stride = number;
            switch (random.nextInt(8)) {
                case 0 -> eve.runner().steer(number);
                case 1 -> eve.runner().gear = number;
                case 2 -> Optional.ofNullable(eve.runner().gaze).ifPresent(gaze -> gaze.x = number);
                case 3 -> eve.hero().aim = eve.knight();
                case 4 -> {
                    if (!eve.hero().marks.keySet().removeIf(key -> true)) {
                        eve.hero().marks.put(eve.knight(), number);
                    }
                }
                case 5 -> eve.hero().carry(1, 2, new Point(3, 4), null, eve.knight(), null, null, new byte[2]);
                case 6 -> eve.hero().wave();
                default -> eve.hero().x = number;
            }
        }
    }
}
