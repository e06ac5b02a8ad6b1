package lab;

import static java.util.Collections.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Behaviour;
import dev.scenewire.MemoryKey;
import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Recording;
import dev.scenewire.net.Replay;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Records one random session, from random moments on, and holds each replay to what the host had after each tick. */
final class RandomRecording {
    private static final int BURSTS = 16;
    private static final int SEEKS = 25;
    private static final MemoryKey<Integer> ROUND = MemoryKey.synced("round", 0);
    private static final List<Class<? extends Behaviour>> TYPES =
            List.of(Messenger.class, Pouch.class, Hero.class, Runner.class, Dummy.class);
    private static final List<TestNetwork.Starter<Root>> ENTRANCES =
            List.of(FoyerRoot::join, FieldRoot::join, LabRoot::join, AnnexRoot::join);

    /** @param atRest whether nothing has happened for so long that smooth values and spawns have caught up */
    private record Moment(double position, boolean atRest, List<String> world) {}

    private record Take(Path file, Recording recording, List<Moment> moments) {}

    private final Random random;
    private final Path folder;
    private final TestNetwork<Root> net;
    private final World host;
    private final Network network;
    private final List<Root> clients = new ArrayList<>();
    private final List<Take> takes = new ArrayList<>();
    private final List<Take> running = new ArrayList<>();
    private int numbers = 1000;
    private boolean over;

    RandomRecording(long seed, Path folder) {
        random = new Random(new SplittableRandom(seed).nextLong());
        this.folder = folder;
        net = TestNetwork.<Root>of(FoyerRoot::host, FoyerRoot::join)
                .withSeed(seed)
                .withAudit(random.nextInt(4) == 0)
                .withConditions(Conditions.perfect().withLatency(random.nextInt(3) * 0.04));
        host = net.host(NetworkSettings.defaults()
                        .withPlayingHost(random.nextBoolean())
                        .withResumeSeconds(2)
                        .withSendBudget(random.nextInt(3) == 0 ? 600 : 0))
                .world();
        network = host.network();
        network.visibility().setRange(10, 12);
        Journal.of(host).onStart = usher -> perhapsStartOrStop();
        Journal.of(host).onDestroy = usher -> perhapsStartOrStop();
    }

    void play() {
        try (net) {
            if (random.nextBoolean()) {
                startRecording();
            }
            for (int burst = 0; burst < BURSTS; burst++) {
                for (int left = random.nextInt(30); left > 0; left--) {
                    act();
                }
                if (running.isEmpty()) {
                    startRecording();
                }
                rest();
            }
            net.settle();
            net.assertAgreed();
            over = true;
        }
        takes.stream().filter(take -> !take.moments.isEmpty()).forEach(this::watch);
    }

    private void watch(Take take) {
        Replay replay = Replay.open(take.file);
        try (World viewer = pick(ENTRANCES)
                .start(replay, NetworkSettings.defaults().withAudit(random.nextBoolean()), FoyerTest.STRICT)
                .world()) {
            int at = 0;
            for (int seeks = 0; seeks <= SEEKS; seeks++) {
                int end = seeks == 0 && random.nextBoolean() ? take.moments.size() : at + random.nextInt(60);
                replay.setSpeed(pick(List.of(0.25, 1.0, 7.0)));
                for (; at < Math.min(end, take.moments.size()); at += 1 + random.nextInt(4)) {
                    viewer.tick(
                            (float) Math.max(0, (take.moments.get(at).position - replay.position()) / replay.speed()));
                    check(viewer, take.moments.get(at), "playing");
                }
                List<Moment> resting =
                        take.moments.stream().filter(Moment::atRest).toList();
                Moment goal = pick(resting.isEmpty() || random.nextInt(3) == 0 ? take.moments : resting);
                at = take.moments.indexOf(goal);
                replay.seek(goal.position);
                viewer.tick(0.01f);
                check(viewer, goal, "seeking");
            }
        }
    }

    private static void check(World viewer, Moment moment, String how) {
        viewer.preRender();
        assertThat(viewer.network().disconnect()).isNull();
        List<String> shown = describe(viewer, moment.atRest);
        if (shown.equals(moment.world)) {
            return;
        }
        // An object that went with a smooth one below it stays for as long as that does.
        for (int i = shown.size() - 1; i >= 0 && !moment.atRest; i--) {
            String line = shown.get(i);
            if (line.contains(" of ") && frequency(shown, line) > frequency(moment.world, line)) {
                shown.remove(i);
            }
        }
        assertThat(shown).as("after %s to %s", how, moment.position).isEqualTo(moment.world);
    }

    /** A player whose time to resume runs out takes their objects along, so the rest then starts again. */
    private void rest() {
        for (int left = 25; left > 0; left--) {
            List<Player> before = network.players();
            tick();
            left = network.players().equals(before) ? left : 25;
        }
        List<Player> before = network.players();
        net.tick();
        sample(network.players().equals(before));
    }

    private void tick() {
        net.tick();
        sample(false);
    }

    private void sample(boolean atRest) {
        List<String> world = describe(host, atRest);
        running.forEach(take -> take.moments.add(new Moment(take.recording.length(), atRest, world)));
    }

    private void startRecording() {
        Path file = folder.resolve(takes.size() + ".replay");
        takes.add(new Take(file, network.record(file), new ArrayList<>()));
        running.add(takes.get(takes.size() - 1));
    }

    /** The oldest recording goes on, so that one is long. */
    private void perhapsStartOrStop() {
        if (random.nextInt(6) == 0 && takes.size() < 3 && !over) {
            startRecording();
        } else if (random.nextInt(6) == 0 && running.size() > 1) {
            running.remove(1).recording.close();
        }
    }

    private void act() {
        int kind = random.nextInt(60);
        if (kind < 12) {
            tick();
        } else if (kind == 12) {
            host.tick(0.004f);
        } else if (kind == 13) {
            host.changeScene(pick(List.of(FoyerRoot.SCENE, FieldRoot.SCENE, LabRoot.SCENE)));
        } else if (kind < 20) {
            changePlayers();
        } else if (kind < 30) {
            spawn();
        } else if (kind < 40) {
            changeObject();
        } else {
            write();
        }
    }

    private void changePlayers() {
        Player player = anyPlayer();
        int kind = random.nextInt(6);
        if (kind < 3 && network.players().size() < 3) {
            clients.add(net.withDatagrams(random.nextBoolean()).join());
        } else if (kind == 3 && player != null && !player.isHost()) {
            network.kick(player, "out");
        } else if (kind == 4 && !clients.isEmpty()) {
            Root client = clients.remove(random.nextInt(clients.size()));
            net.drop(client);
            if (random.nextBoolean()) {
                client.world().close();
            }
        }
        LabRoot lab = host.root(LabRoot.class);
        if (lab != null) {
            lab.diary().onLeaving = left -> perhapsStartOrStop();
        }
    }

    private void spawn() {
        List<Behaviour> all = behaviours(host);
        SceneObject parent =
                all.isEmpty() || random.nextBoolean() ? null : pick(all).object();
        Behaviour product;
        if (host.root(FoyerRoot.class) != null) {
            product = host.root(FoyerRoot.class).spawnTeam(parent, anyPlayer(), made -> made.gold = ++numbers);
        } else if (host.root(FieldRoot.class) != null) {
            product = host.root(FieldRoot.class).spawnPouch(parent, anyPlayer(), made -> made.coins = ++numbers);
        } else {
            // A hero is typed to its scene, so it cannot be under what is kept.
            product = host.root(LabRoot.class).spawnHero(null, anyPlayer(), made -> {
                made.health = ++numbers;
                made.onDestroying = this::perhapsStartOrStop;
            });
        }
        if (!(product instanceof Hero) && random.nextBoolean()) {
            host.keepAcrossScenes(product.object());
        }
    }

    private void changeObject() {
        withAny(Behaviour.class, any -> {
            int parity = random.nextInt(3);
            switch (random.nextInt(5)) {
                case 0 -> network.give(any.object(), anyPlayer());
                case 1 -> network.visibility().setRule(any.object(), player -> player.id() % 2 == parity);
                case 2 -> network.visibility().place(any.object(), 1000, 0);
                default -> any.destroy();
            }
        });
    }

    private void write() {
        switch (random.nextInt(11)) {
            case 0 -> withAny(Pouch.class, pouch -> pouch.coins = ++numbers);
            case 1 -> withAny(Team.class, team -> team.x = ++numbers);
            case 2 -> withAny(Team.class, team -> withAny(Messenger.class, other -> team.guide = other));
            case 3 -> withAny(Team.class, team -> withAny(Messenger.class, team.friends::add));
            case 4 -> withAny(Team.class, team -> withAny(Messenger.class, other -> team.debts.put(other, ++numbers)));
            case 5 -> withAny(Hero.class, hero -> hero.items.add("item " + ++numbers));
            case 6 ->
                withAny(Hero.class, hero -> network.players().forEach(player -> hero.grudges.put(player, ++numbers)));
            case 7 -> withAny(Runner.class, runner -> runner.ammo = ++numbers);
            case 8 -> withAny(Dummy.class, dummy -> dummy.x = ++numbers);
            case 9 -> withAny(Messenger.class, messenger -> messenger.announce(++numbers));
            default -> rootOf(host).memory().set(ROUND, ++numbers);
        }
        for (Root client : clients) {
            if (!client.world().isClosed() && random.nextInt(4) == 0) {
                FoyerTest.all(client.world(), Team.class).stream()
                        .filter(Team::isOwner)
                        .forEach(team -> team.plan++);
            }
        }
    }

    private <T> void withAny(Class<T> type, Consumer<T> action) {
        List<T> all = behaviours(host).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
        if (!all.isEmpty()) {
            action.accept(pick(all));
        }
    }

    private Player anyPlayer() {
        return network.players().isEmpty() || random.nextInt(3) == 0 ? null : pick(network.players());
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private static Root rootOf(World world) {
        return world.root();
    }

    private static List<Behaviour> behaviours(World world) {
        List<SceneObject> objects = new ArrayList<>(world.objects());
        List<Behaviour> found = new ArrayList<>();
        for (int i = 0; i < objects.size(); i++) {
            SceneObject object = objects.get(i);
            objects.addAll(object.children());
            for (Class<? extends Behaviour> type : TYPES) {
                if (object.get(type) != null) {
                    found.add(object.get(type));
                }
            }
        }
        return found;
    }

    /** Unless the world is at rest, this leaves out what is shown a little late: all that is or lies under a smooth object. */
    private static List<String> describe(World world, boolean atRest) {
        List<String> lines = new ArrayList<>();
        for (Behaviour behaviour : behaviours(world)) {
            if (atRest || !isSmooth(behaviour.object())) {
                lines.add(nameOf(behaviour) + " of " + behaviour.owner()
                        + (behaviour.object().isHidden() ? " hidden " : " ") + fieldsOf(behaviour));
            }
        }
        lines.sort(null);
        lines.add(
                rootOf(world).getClass() + " in round " + rootOf(world).memory().get(ROUND));
        world.network().players().forEach(player -> lines.add(player + (player.isAway() ? " away" : "")));
        return lines;
    }

    private static boolean isSmooth(SceneObject object) {
        return object != null
                && (Stream.of(Team.class, Runner.class, Dummy.class).anyMatch(type -> object.get(type) != null)
                        || isSmooth(object.parent()));
    }

    private static String nameOf(Behaviour behaviour) {
        return behaviour == null || behaviour.isDestroyed()
                ? "null"
                : behaviour.object().path() + (behaviour instanceof Messenger messenger ? " " + messenger.gold : "");
    }

    private static List<Object> fieldsOf(Behaviour behaviour) {
        if (behaviour instanceof Team team) {
            return List.of(
                    team.x,
                    team.plan,
                    nameOf(team.guide),
                    team.friends.stream().map(RandomRecording::nameOf).toList(),
                    team.debts.entrySet().stream()
                            .map(debt -> Map.entry(nameOf(debt.getKey()), debt.getValue()))
                            .toList());
        } else if (behaviour instanceof Hero hero) {
            return List.of(hero.health, hero.items, hero.grudges);
        } else if (behaviour instanceof Runner runner) {
            return List.of(runner.ammo);
        } else if (behaviour instanceof Dummy dummy) {
            return List.of(dummy.x);
        }
        return behaviour instanceof Pouch pouch ? List.of(pouch.coins) : List.of();
    }
}
