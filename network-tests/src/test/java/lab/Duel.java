package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** A host and the client Ann, who owns a duelist, on a simulated line. */
final class Duel implements AutoCloseable {
    /** 120 ms of ping, 10 ms of jitter and 2% loss. */
    static final Conditions LINE =
            Conditions.perfect().withLatency(0.055).withJitter(0.01).withLoss(0.02);

    static final Conditions CLEAN_LINE = Conditions.perfect().withLatency(0.06);
    static final float STEP = 1f / 60;
    static final int TICKS_PER_SECOND = 30;

    final TestNetwork<DuelRoot> net;
    final DuelRoot host;
    final Network network;
    final DuelRoot ann;
    final Player player;

    /** Ann's duelist on the host, and on her client. */
    final Duelist real;

    final Duelist own;

    Duel(Conditions line) {
        this(line, net -> {});
    }

    Duel(Conditions line, Consumer<TestNetwork<DuelRoot>> options) {
        net = TestNetwork.of(DuelRoot::host, DuelRoot::join).withConditions(line);
        options.accept(net);
        host = net.host();
        network = host.world().network();
        ann = net.join();
        net.settle();
        player = playerOf(ann);
        real = host.spawnDuelist(null, player, made -> {});
        net.settle();
        own = all(ann, Duelist.class).get(0);
        net.advance(3);
    }

    static DuelRoot offline() {
        return DuelRoot.load(WorldSettings.defaults().withRethrow(true).withoutMemoryFile());
    }

    static <T> List<T> all(Root root, Class<T> type) {
        return root.world().objects().stream()
                .map(object -> object.get(type))
                .filter(Objects::nonNull)
                .toList();
    }

    Player playerOf(DuelRoot client) {
        int id = client.world().network().localPlayer().id();
        return network.players().stream()
                .filter(each -> each.id() == id)
                .findFirst()
                .orElseThrow();
    }

    DuelRoot join() {
        DuelRoot client = net.join();
        net.advance(2);
        return client;
    }

    long corrections() {
        return ann.world().network().corrections();
    }

    /** Runs {@code frame} before each of this many ticks. */
    void play(int ticks, IntConsumer frame) {
        for (int tick = 0; tick < ticks; tick++) {
            frame.accept(tick);
            net.tick();
        }
    }

    /** Lets go of the stick, and checks that all peers end up with the same state. */
    void finish() {
        own.moveX = 0;
        own.moveY = 0;
        net.settle();
        net.assertAgreed();
        assertThat(ann.world().network().disconnect()).isNull();
    }

    @Override
    public void close() {
        net.close();
    }
}
