package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Behaviour;
import dev.scenewire.Root;
import dev.scenewire.SceneHold;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Reply;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Plays one session of random changes of scene, with joins, holds, drops and resumes in the middle of them, and numbered calls. */
final class RandomJourney {
    private static final int STEPS = 250;
    private static final int MOST_CLIENTS = 4;
    private static final List<TestNetwork.Starter<Root>> ENTRANCES =
            List.of(FoyerRoot::join, FieldRoot::join, AnnexRoot::join);

    /** One client, and the calls that it has made and been sent. */
    private static final class Traveller {
        final Root entrance;
        final World world;
        final List<SceneHold> holds = new ArrayList<>();
        final List<Integer> made = new ArrayList<>();
        final List<Integer> sent = new ArrayList<>();
        final Map<Integer, List<Object>> endings = new LinkedHashMap<>();

        Traveller(Root entrance) {
            this.entrance = entrance;
            world = entrance.world();
        }
    }

    private final Random random;
    private final TestNetwork<Root> net;
    private final World host;
    private final Network network;
    private final List<Traveller> clients = new ArrayList<>();

    /** It is kept and never hidden or destroyed, so no call on it may be lost. */
    private final Team anchor;

    /** The calls on other objects, which are dropped where those have gone. */
    private final Set<Integer> mayBeDropped = new HashSet<>();

    private final List<List<Object>> offers = new ArrayList<>();
    private int numbers;

    RandomJourney(long seed) {
        // Neighbouring seeds of Random start alike.
        random = new Random(new SplittableRandom(seed).nextLong());
        net = TestNetwork.<Root>of(
                        FoyerRoot::host,
                        (transport, own, world) -> pick(ENTRANCES).start(transport, own, world))
                .withSeed(seed)
                .withAudit(random.nextInt(4) == 0)
                .withConditions(new Conditions(
                        random.nextInt(4) * 0.05, random.nextInt(3) * 0.03, random.nextInt(3) * 0.05, 0.1, 0.05));
        host = net.host(NetworkSettings.defaults()
                        .withPlayingHost(random.nextBoolean())
                        .withResumeSeconds(600)
                        .withMaxCallsPerSecond(10)
                        .withSendBudget(random.nextInt(3) == 0 ? 600 : 0))
                .world();
        network = host.network();
        anchor = host.root(FoyerRoot.class).spawnTeam(null, null, made -> made.gold = Integer.MIN_VALUE);
        host.keepAcrossScenes(anchor.object());
        Journal.of(host).onStart = usher -> {
            if (random.nextBoolean()) {
                broadcast(usher);
            }
        };
        Journal.of(host).onDestroy = usher -> broadcast(random.nextBoolean() ? usher : anchor);
    }

    void play() {
        try (net) {
            for (int step = 0; step < STEPS; step++) {
                int kind = random.nextInt(20);
                if (kind < 5) {
                    tick();
                } else if (kind == 5) {
                    host.changeScene(random.nextBoolean() ? FoyerRoot.SCENE : FieldRoot.SCENE);
                } else if (kind < 9 || clients.isEmpty()) {
                    changePlayers();
                } else if (kind < 12) {
                    changeObjects();
                } else if (kind < 16) {
                    actAsHost();
                } else {
                    actAsPlayer(pick(clients));
                }
            }
            finish();
        }
    }

    private void finish() {
        for (Traveller client : clients) {
            Journal.of(client.world).onStart = usher -> {};
            client.holds.forEach(SceneHold::close);
            net.restore(client.entrance);
        }
        net.advance(2);
        Stream.concat(Stream.of(host), clients.stream().map(client -> client.world))
                .forEach(world -> FoyerTest.all(world, Duelist.class).stream()
                        .filter(Duelist::isOwner)
                        .forEach(duelist -> duelist.moveX = 0));
        net.settle();
        net.assertAgreed();
        List<Integer> onHost = FoyerTest.calls(host);
        List<String> journal = FoyerTest.journal(host);
        List<String> inLastScene =
                journal.subList(journal.lastIndexOf(FoyerTest.usherOn(host).place + ": start"), journal.size());
        for (Traveller client : clients) {
            assertThat(client.world.network().disconnect()).isNull();
            assertArrivedOnceInOrder(
                    client.made, onHost.stream().filter(client.made::contains).toList());
            assertArrivedOnceInOrder(client.sent, FoyerTest.calls(client.world));
            client.endings.forEach((number, endings) -> assertThat(endings)
                    .as("the reply to %d", number)
                    .containsExactly(onHost.contains(number) ? number : Reply.Reason.OBJECT_GONE));
            assertThat(inLastScene)
                    .containsOnlyOnce(FoyerTest.usherOn(host).place + ": loaded "
                            + client.world.network().localPlayer());
        }
        assertThat(offers)
                .allSatisfy(endings -> assertThat(endings).containsExactly(new Messenger.Receipt("gem", 0, null)));
    }

    private void assertArrivedOnceInOrder(List<Integer> sent, List<Integer> arrived) {
        assertThat(arrived)
                .isEqualTo(sent.stream()
                        .filter(number -> !mayBeDropped.contains(number) || arrived.contains(number))
                        .toList());
    }

    /** A host's frames are often shorter than its network tick, so some end with nothing sent. */
    private void tick() {
        if (random.nextInt(5) == 0) {
            host.tick(0.001f);
        } else {
            net.advance(random.nextInt(8) == 0 ? 0.5 : 0.04);
        }
        clients.forEach(client -> client.world.preRender());
    }

    private void changePlayers() {
        Traveller client = clients.isEmpty() ? null : pick(clients);
        int kind = client == null ? 0 : random.nextInt(10);
        // Until it has its token, a client that loses its line is out.
        boolean mayResume =
                client != null && !client.world.network().resumeToken().isEmpty();
        if (kind < 2 && clients.size() < MOST_CLIENTS) {
            join();
        } else if (kind == 2) {
            client.holds.add(client.world.holdSceneChange());
        } else if (kind < 5) {
            client.holds.forEach(SceneHold::close);
        } else if (kind < 7 && mayResume) {
            net.drop(client.entrance);
        } else if (kind == 7 && mayResume) {
            net.cut(client.entrance);
            net.advance(random.nextInt(10) == 0 ? 11 : 0);
        } else {
            net.restore(client.entrance);
        }
    }

    private void join() {
        Traveller client =
                new Traveller(net.withDatagrams(random.nextInt(4) > 0).join());
        clients.add(client);
        Journal.of(client.world).onStart = usher -> {
            if (random.nextInt(4) == 0) {
                client.holds.add(client.world.holdSceneChange());
            }
        };
    }

    private void changeObjects() {
        Messenger any = pick(FoyerTest.all(host, Messenger.class));
        SceneObject parent = random.nextBoolean() ? null : any.object();
        FoyerRoot foyer = host.root(FoyerRoot.class);
        switch (random.nextInt(7)) {
            case 0, 1 ->
                keepPerhaps(
                        foyer == null
                                ? host.root(FieldRoot.class).spawnPouch(parent, anyPlayer(), made -> made.coins = 3)
                                : foyer.spawnTeam(parent, anyPlayer(), made -> made.guide = any));
            case 2 ->
                keepPerhaps(
                        foyer == null
                                ? host.root(FieldRoot.class).spawnDuelist(parent, anyPlayer(), made -> {})
                                : foyer.spawnWalker(parent, anyPlayer(), made -> {}));
            case 3 -> network.give(any.object(), anyPlayer());
            case 4 -> {
                int parity = random.nextInt(3);
                if (any != anchor) {
                    network.visibility().setRule(any.object(), player -> player.id() % 2 != parity);
                }
            }
            case 5 -> pick(FoyerTest.all(host, Pouch.class)).coins++;
            default -> {
                if (any != anchor && any instanceof Team) {
                    any.destroy();
                }
            }
        }
    }

    private void keepPerhaps(Behaviour product) {
        if (random.nextBoolean()) {
            host.keepAcrossScenes(product.object());
        }
    }

    private void actAsHost() {
        Team team = pick(FoyerTest.all(host, Team.class));
        Messenger any = pick(FoyerTest.all(host, Messenger.class));
        switch (random.nextInt(9)) {
            case 0 -> team.guide = any;
            case 1 -> team.friends.add(any);
            case 2 -> team.debts.put(any, random.nextInt(9));
            case 3 -> team.x = random.nextInt(100);
            case 4 -> broadcast(any);
            case 5 -> broadcast(anchor);
            case 6 -> {
                number(anchor);
                clients.stream()
                        .filter(client -> playerOf(client) != null && playerOf(client) == anchor.owner())
                        .forEach(client -> client.sent.add(numbers));
                anchor.nudge(numbers);
            }
            case 7 -> offers.add(FoyerTest.endingsOf(anchor.offer("gem")));
            default -> FoyerTest.usherOn(host).gold = random.nextInt(100);
        }
    }

    private void broadcast(Messenger target) {
        int number = number(target);
        List<Traveller> audience =
                clients.stream().filter(client -> playerOf(client) != null).toList();
        audience.forEach(client -> client.sent.add(number));
        network.only(audience.stream().map(this::playerOf).toList(), () -> target.announce(number));
    }

    private void actAsPlayer(Traveller client) {
        List<Messenger> all = FoyerTest.all(client.world, Messenger.class);
        if (all.isEmpty()) {
            return;
        }
        Messenger target = pick(all);
        switch (random.nextInt(7)) {
            case 0, 1 -> {
                client.made.add(number(target));
                target.tell(numbers);
            }
            case 2, 3 -> {
                client.made.add(number(target));
                client.endings.put(numbers, FoyerTest.endingsOf(target.echo(numbers)));
            }
            case 4 -> target.murmur();
            case 5 ->
                FoyerTest.all(client.world, Duelist.class).stream()
                        .filter(Duelist::isOwner)
                        .forEach(duelist -> duelist.moveX = random.nextInt(3) - 1);
            default -> {
                if (target instanceof Team team && team.isOwner()) {
                    team.plan = random.nextInt(9);
                }
            }
        }
    }

    /** The number of the next call. */
    private int number(Messenger target) {
        numbers++;
        if (target.gold != Integer.MIN_VALUE) {
            mayBeDropped.add(numbers);
        }
        return numbers;
    }

    /** Null until the client knows its id. */
    private Player playerOf(Traveller client) {
        int id = client.world.network().localPlayer().id();
        return network.players().stream()
                .filter(player -> player.id() == id)
                .findFirst()
                .orElse(null);
    }

    private Player anyPlayer() {
        List<Player> known =
                clients.stream().map(this::playerOf).filter(Objects::nonNull).toList();
        return known.isEmpty() || random.nextInt(5) == 0 ? null : pick(known);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
