package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Reply;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a network that starts in the foyer, and whose peers are worlds, as those outlive their roots. */
abstract class FoyerTest {
    static final NetworkSettings DEFAULTS = NetworkSettings.defaults();
    static final NetworkSettings PATIENT = DEFAULTS.withResumeSeconds(120);
    static final WorldSettings STRICT =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    /** Which root the next client joins through. */
    TestNetwork.Starter<Root> entrance = FoyerRoot::join;

    final TestNetwork<Root> net =
            TestNetwork.of(FoyerRoot::host, (transport, network, world) -> entrance.start(transport, network, world));

    World host;
    World ann;
    World bob;

    /** Ann's, and kept. */
    Team team;

    @AfterEach
    void closeNetwork() {
        net.close();
    }

    void start(NetworkSettings settings) {
        host = net.host(settings).world();
        ann = join("Ann");
        bob = join("Bob");
        team = host.root(FoyerRoot.class).spawnTeam(null, playerOf(ann), made -> {});
        host.keepAcrossScenes(team.object());
        settleAndForget();
    }

    World join(String name) {
        World client = beginToJoin(DEFAULTS.withPlayerName(name));
        net.settle();
        return client;
    }

    World beginToJoin(NetworkSettings settings) {
        return net.join(settings).world();
    }

    /** Breaks a client's connection, and keeps it from making another. */
    void takeAway(World client) {
        net.cut(client);
        net.drop(client);
    }

    void bringBack(World client) {
        net.restore(client);
        net.settle();
    }

    void settleAndForget() {
        net.settle();
        Stream.of(host, ann, bob).forEach(FoyerTest::journal);
    }

    /** A client's player, as the host knows them. */
    Player playerOf(World client) {
        int id = client.network().localPlayer().id();
        return host.network().players().stream()
                .filter(player -> player.id() == id)
                .findFirst()
                .orElseThrow();
    }

    static List<String> journal(World world) {
        return Journal.of(world).take();
    }

    static List<Integer> calls(World world) {
        return Journal.of(world).calls;
    }

    static Usher usherOn(World world) {
        FoyerRoot foyer = world.root(FoyerRoot.class);
        return foyer == null ? world.root(FieldRoot.class).usher() : foyer.usher();
    }

    static Team teamOn(World world) {
        return all(world, Team.class).get(0);
    }

    static <T> List<T> all(World world, Class<T> type) {
        List<SceneObject> objects = new ArrayList<>(world.objects());
        for (int i = 0; i < objects.size(); i++) {
            objects.addAll(objects.get(i).children());
        }
        return objects.stream()
                .map(object -> object.get(type))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Each way in which a reply ends, as it does. */
    static List<Object> endingsOf(Reply<?> reply) {
        List<Object> endings = new ArrayList<>();
        reply.then(endings::add).onFailure(failure -> endings.add(failure.reason()));
        return endings;
    }

    void assertSettlesInAgreement() {
        net.settle();
        net.assertAgreed();
        assertThat(Stream.of(ann, bob).map(client -> client.network().disconnect()))
                .containsOnlyNulls();
    }
}
