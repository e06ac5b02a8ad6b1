package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.MemoryKey;
import dev.scenewire.SceneObject;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Plays one session of random writes, calls, spawns, changes of owner and of visibility, joins, leaves, cuts and pauses. */
final class RandomSession {
    private static final int STEPS = 300;
    private static final int MOST_CLIENTS = 4;
    private static final int CALLS_A_SECOND = 20;
    private static final Set<Disconnect.Reason> LOSSES =
            Set.of(Disconnect.Reason.TIMED_OUT, Disconnect.Reason.CONNECTION_LOST, Disconnect.Reason.BAD_TOKEN);

    private final Random random;
    private final TestNetwork<LabRoot> net;
    private final LabRoot host;
    private final Network network;
    private final boolean hides;

    private final RandomSight sight;
    private final List<LabRoot> clients = new ArrayList<>();
    private final Set<LabRoot> mayTimeOut = new HashSet<>();
    private final Set<LabRoot> cut = new LinkedHashSet<>();
    private final List<Hero> unspawned = new ArrayList<>();
    private final Set<LabRoot> paused = new LinkedHashSet<>();
    private final Set<Integer> kicked = new HashSet<>();
    private final RandomPacks packs;

    /** How many numbered calls each client has made. */
    private final Map<LabRoot, Integer> said = new LinkedHashMap<>();

    /** For each value that an object held only after it hid, the id of the player that it hid from. */
    private final Map<Integer, Integer> secrets = new HashMap<>();

    RandomSession(long seed, TestNetwork<LabRoot> net) {
        // Neighbouring seeds of Random start alike.
        random = new Random(new SplittableRandom(seed).nextLong());
        this.net = net.withSeed(seed)
                .withAudit(random.nextInt(4) == 0)
                .withConditions(new Conditions(
                        random.nextInt(4) * 0.05, random.nextInt(3) * 0.03, random.nextInt(3) * 0.05, 0.1, 0.05));
        hides = random.nextInt(4) > 0;

        host = net.host(NetworkSettings.defaults()
                .withPlayingHost(random.nextBoolean())
                .withMaxCallsPerSecond(CALLS_A_SECOND)
                .withResumeSeconds(random.nextInt(4) > 0 ? 30 : 0)
                .withSendBudget(random.nextInt(3) == 0 ? 600 : 0));
        network = host.world().network();
        sight = new RandomSight(random, network);
        packs = new RandomPacks(random);
        host.diary().onPacking = pack -> {
            if (random.nextInt(3) == 0) {
                host.spawnPouch(pack.object(), null, pouch -> pouch.coins = 1);
                pack.unpack(List.of());
                pack.greet();
            }
        };
    }

    void play() {
        clients.add(net.join());
        for (int step = 0; step < STEPS; step++) {
            int kind = random.nextInt(34);
            if (kind == 33) {
                strain();
            } else if (kind >= 26) {
                changePack();
            } else if (kind >= 23) {
                LabRoot peer = clients.isEmpty() || random.nextBoolean() ? host : pick(clients);
                run(peer, heroOf(peer));
            } else if (kind >= 20 && hides) {
                Hero hero = anyHero();
                sight.change(anyPartOf(hero), anyPlayer());
            } else if (kind < 5 || kind >= 20) {
                tick();
            } else if (kind < 9) {
                actAsHost(heroOf(host));
            } else if (kind < 16) {
                LabRoot peer = clients.isEmpty() || random.nextInt(5) == 0 ? host : pick(clients);
                actAsPlayer(peer, heroOf(peer));
            } else if (kind < 19) {
                changeObjects(heroOf(host));
            } else {
                changePlayers();
            }
        }
        cut.forEach(net::restore);
        paused.forEach(net::unpause);
        clients.add(net.join());
        net.settle();
        net.assertAgreed();
        sight.assertHolds(
                objectsOf(host).stream().filter(object -> !isUnspawned(object)).toList());
        for (LabRoot client : clients) {
            Disconnect cause = client.world().network().disconnect();
            boolean excused = cause == null
                    || cause.reason() == Disconnect.Reason.KICKED
                    || (LOSSES.contains(cause.reason()) && mayTimeOut.contains(client));
            assertThat(excused)
                    .as("a client that kept the rules ended with %s", cause)
                    .isTrue();
        }
        assertCallsArrived();
        assertSecretsKept();
    }

    private void assertCallsArrived() {
        List<String> heard = host.diary().take();
        said.forEach((client, count) -> {
            Network own = client.world().network();
            if (!mayTimeOut.contains(client)
                    && !kicked.contains(own.localPlayer().id())) {
                String suffix = " by " + own.localPlayer();
                assertThat(heard)
                        .filteredOn(line -> line.startsWith("Hero: say ") && line.endsWith(suffix))
                        .isEqualTo(IntStream.range(0, count)
                                .mapToObj(i -> "Hero: say " + i + suffix)
                                .toList());
            }
        });
    }

    private void assertSecretsKept() {
        for (LabRoot client : clients) {
            String heard = client.diary().take().toString();
            secrets.forEach((secret, player) -> {
                if (player == client.world().network().localPlayer().id()) {
                    assertThat(heard).doesNotContain(String.valueOf(secret));
                }
            });
        }
    }

    private void changePack() {
        LabRoot peer = clients.isEmpty() || random.nextInt(5) < 2 ? host : pick(clients);
        Pack pack = heroOf(peer).object().get(Pack.class);
        Hero other = peer == host ? anyHero() : pick(heroesOf(peer));
        if (pack != null && peer == host && random.nextInt(4) > 0) {
            packs.changeAsHost(pack, other, anyPlayer());
        } else if (pack != null) {
            packs.changeAsPlayer(pack, other);
        }
    }

    /** A pause, more calls than the pace allows, or a write just after an object has hidden. */
    private void strain() {
        LabRoot peer = clients.isEmpty() || random.nextInt(4) == 0 ? host : pick(clients);
        int kind = random.nextInt(6);
        if (kind == 0) {
            net.pause(peer);
            paused.add(peer);
            net.advance(random.nextInt(8) == 0 ? 12 : 0);
        } else if (kind < 3) {
            paused.forEach(net::unpause);
            paused.clear();
        } else if (kind == 3 && peer != host && !hides && peer.world().network().isConnected()) {
            for (int left = random.nextInt(2 * CALLS_A_SECOND); left > 0; left--) {
                peer.hero().say("" + (said.merge(peer, 1, Integer::sum) - 1));
            }
        } else {
            writeSecret(heroOf(host), anyPlayer());
        }
    }

    /** A host's frames are often shorter than its network tick, so some end with nothing sent. */
    private void tick() {
        if (random.nextInt(5) == 0 && !paused.contains(host)) {
            host.world().tick(0.001f);
        } else {
            net.tick();
        }
    }

    private void writeSecret(Hero hero, Player player) {
        if (sight.hideSilently(hero.object(), player)) {
            hero.health = 7_654_000 + secrets.size();
            secrets.put(hero.health, player.id());
            host.hero().wave();
            hero.health = 0;
        }
    }

    private void actAsHost(Hero hero) {
        Hero other = anyHero();
        switch (random.nextInt(17)) {
            case 0 -> hero.health = random.nextInt(5);
            case 1 -> hero.target = other;
            case 2 -> hero.secret = "s" + random.nextInt(5);
            case 3 -> CollectionsTest.change(hero.hand, random);
            case 4 -> CollectionsTest.change(hero.items, random);
            case 5 -> CollectionsTest.change(hero.camps, random);
            case 6 -> hero.followers.add(random.nextInt(hero.followers.size() + 1), other);
            case 7 -> hero.foes.add(other);
            case 8 -> hero.foes.removeIf(foe -> random.nextBoolean());
            case 9 -> hero.grudges.compute(anyPlayer(), (player, before) -> random.nextBoolean() ? null : 1);
            case 10 -> hero.grudges.put(anyPlayer(), 2);
            case 11 -> hero.pouch.coins++;
            case 12 -> {
                host.samples().wind = random.nextBoolean() ? new Vector() : host.samples().wind;
                host.samples().wind.x = random.nextInt(2);
            }
            case 13 -> host.memory().set(anyKey(), "v".repeat(random.nextInt(3)));
            case 14 -> host.memory().seed(anyKey(), "seed");
            case 15 -> host.memory().remove(anyKey());
            default -> hero.cheer("now");
        }
    }

    /** Much of this lacks the authority, or will by the time that it arrives. */
    private void actAsPlayer(LabRoot peer, Hero hero) {
        switch (random.nextInt(16)) {
            case 0, 1 -> hero.x = random.nextInt(8) * 25 - 50;
            case 2 -> hero.y += random.nextFloat() * 0.03f;
            case 3 -> hero.aim = peer == host ? anyHero() : heroOf(peer);
            case 4 -> hero.plan = random.nextInt(5);
            case 5 -> hero.look.x = random.nextInt(80);
            case 6, 7 -> CollectionsTest.change(hero.notes, random);
            case 8 -> hero.notes.add("rude");
            case 9 -> hero.marks.put(heroOf(peer), random.nextInt(3));
            case 10 -> hero.marks.keySet().removeIf(key -> random.nextBoolean());
            case 11 -> hero.drink(1);
            case 12 -> hero.poke();
            case 13 -> peer.world().network().request(hero.object());
            case 14 -> peer.memory().set(anyKey(), "mine");
            default -> peer.world().network().release(hero.object());
        }
    }

    private void run(LabRoot peer, Hero hero) {
        Runner runner = Objects.requireNonNullElse(hero.object().get(Runner.class), peer.runner());
        float number = random.nextInt(30) == 0 ? Float.POSITIVE_INFINITY : random.nextInt(400);
        switch (random.nextInt(14)) {
            case 0, 1 -> runner.x = number;
            case 2, 3 -> runner.stride = number;
            case 4 -> runner.heading = number;
            case 5 -> runner.at = random.nextInt(5) == 0 ? null : new Point(1, number);
            case 6 -> runner.gaze.x = number;
            case 7 -> runner.ammo++;
            case 8 -> runner.banner = "b".repeat(random.nextInt(3) * 700);
            case 9 -> runner.radar++;
            case 10 -> runner.gear = random.nextInt(9) - 2;
            case 11 -> runner.spark(0, hero, "");
            case 12 -> runner.steer(0);
            default -> peer.world().network().teleport(runner.object());
        }
    }

    private void changeObjects(Hero hero) {
        SceneObject object = hero.object();
        switch (random.nextInt(9)) {
            case 0 -> spawn(host.createHero(random.nextBoolean() ? null : object));
            case 1 ->
                host.spawnHero(random.nextBoolean() ? null : object, anyPlayer(), made -> made.target = anyHero());
            case 2 -> unspawned.add(host.createHero(null));
            case 3 -> {
                if (!unspawned.isEmpty()) {
                    spawn(unspawned.remove(0));
                }
            }
            case 4 -> {
                hero.lastWords = random.nextBoolean();
                // The scene's hero stays, so that each peer always has one to pick.
                (hero == host.hero() ? host.statue() : random.nextBoolean() ? hero : hero.pouch).destroy();
            }
            case 5 -> hero.generous = true;
            default -> network.give(object, random.nextInt(5) == 0 ? null : anyPlayer());
        }
    }

    private void spawn(Hero hero) {
        hero.x = random.nextInt(9);
        hero.target = anyHero();
        network.spawn(hero.object(), anyPlayer());
        network.setDestroyedWithOwner(hero.object(), random.nextBoolean());
    }

    private void changePlayers() {
        int kind = random.nextInt(16);
        if (kind < 5 || clients.isEmpty()) {
            if (clients.size() < MOST_CLIENTS) {
                clients.add(net.withDatagrams(random.nextInt(4) > 0).join());
                net.advance(random.nextInt(3) * 0.2);
            }
        } else if (kind == 5) {
            clients.remove(random.nextInt(clients.size())).world().close();
        } else if (kind == 6) {
            Optional.of(anyPlayer()).filter(player -> !player.isHost()).ifPresent(player -> {
                kicked.add(player.id());
                network.kick(player, "");
            });
        } else if (kind < 9) {
            LabRoot client = pick(clients);
            net.cut(client);
            cut.add(client);
            mayTimeOut.add(client);
            net.advance(random.nextInt(10) == 0 ? 11 : 0);
        } else if (kind < 12) {
            LabRoot client = pick(clients);
            net.drop(client);
            mayTimeOut.add(client);
        } else if (kind == 12) {
            network.setSendBudget(anyPlayer(), random.nextInt(3) * 400);
        } else {
            cut.forEach(net::restore);
            cut.clear();
        }
    }

    private MemoryKey<String> anyKey() {
        return MemoryKey.synced("key" + random.nextInt(3), "");
    }

    private Player anyPlayer() {
        return network.players().isEmpty() ? network.localPlayer() : pick(network.players());
    }

    private SceneObject anyPartOf(Hero hero) {
        List<SceneObject> children = hero.object().children();
        return children.isEmpty() || random.nextInt(3) > 0 ? hero.object() : pick(children);
    }

    private Hero anyHero() {
        return unspawned.isEmpty() || random.nextInt(3) > 0 ? heroOf(host) : pick(unspawned);
    }

    /** A shared hero, and more often than not one that the peer owns. */
    private Hero heroOf(LabRoot peer) {
        List<Hero> heroes = heroesOf(peer);
        List<Hero> owned = heroes.stream().filter(Hero::isOwner).toList();
        return pick(peer == host || owned.isEmpty() || random.nextInt(5) == 0 ? heroes : owned);
    }

    private List<Hero> heroesOf(LabRoot peer) {
        return objectsOf(peer).stream()
                .map(object -> object.get(Hero.class))
                .filter(hero -> hero != null && !unspawned.contains(hero))
                .toList();
    }

    private static List<SceneObject> objectsOf(LabRoot peer) {
        List<SceneObject> objects = new ArrayList<>(peer.world().objects());
        for (int i = 0; i < objects.size(); i++) {
            objects.addAll(objects.get(i).children());
        }
        return objects;
    }

    private boolean isUnspawned(SceneObject object) {
        return object != null && (unspawned.contains(object.get(Hero.class)) || isUnspawned(object.parent()));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
