package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.SceneObject;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Random play with all of prediction, on a random line. At the end every peer has to agree. */
final class RandomDuel {
    private final Random random;
    private final TestNetwork<DuelRoot> net;
    private final DuelRoot host;
    private final Network network;
    private final List<DuelRoot> clients = new ArrayList<>();
    private final List<DuelRoot> paused = new ArrayList<>();

    RandomDuel(long seed, TestNetwork<DuelRoot> net) {
        this.net = net;
        random = new Random(new SplittableRandom(seed).nextLong());
        net.withSeed(seed)
                .withDatagrams(random.nextBoolean())
                .withRollbackAudit(random.nextInt(4) == 0)
                .withConditions(new Conditions(
                        random.nextDouble(0.2),
                        random.nextDouble(0.05),
                        random.nextDouble(0.15),
                        random.nextDouble(0.2),
                        random.nextDouble(0.1)));
        host = net.host(NetworkSettings.defaults()
                .withPlayingHost(random.nextBoolean())
                .withResumeSeconds(30)
                .withSendBudget(random.nextInt(2) * 1000));
        network = host.world().network();
    }

    /** The same rule on every peer: a shot spawns a rocket, and on the host also a bullet and a look at the past. */
    static void arm(DuelRoot root) {
        for (Duelist duelist : Duel.all(root, Duelist.class)) {
            duelist.onShot = () -> {
                root.spawnRocket(null, duelist.shots % 2 == 0 ? duelist.owner() : null, rocket -> rocket.x = duelist.x);
                duelist.network().asSeenBy(duelist.owner(), () -> {
                    duelist.hits += root.dummy().x > 0 ? 1 : 0;
                    root.spawnBullet(null, null, bullet -> bullet.colour = 1).whistle();
                });
            };
        }
    }

    static void steer(DuelRoot root, Random random) {
        for (Duelist duelist : Duel.all(root, Duelist.class)) {
            if (duelist.isOwner()) {
                duelist.moveX = random.nextInt(4) == 0 ? random.nextFloat(-1, 1) : duelist.moveX;
                duelist.fire |= random.nextInt(10) == 0;
            }
        }
        for (Cart cart : Duel.all(root, Cart.class)) {
            if (cart.isOwner()) {
                cart.throttle = random.nextDouble(3);
                cart.steering.x = random.nextInt(3) - 1;
                cart.order = Cart.Order.values()[random.nextInt(3)];
                cart.target = pick(root.world().objects(), random);
            }
        }
    }

    void play() {
        clients.add(net.join());
        clients.add(net.join());
        for (int tick = 0; tick < 300; tick++) {
            if (random.nextInt(3) == 0) {
                actAsHost();
            }
            if (random.nextInt(30) == 0) {
                disturb(pick(clients, random));
            }
            roots().forEach(RandomDuel::arm);
            roots().forEach(root -> steer(root, random));
            net.tick();
            roots().forEach(root -> root.world().preRender());
        }
        paused.forEach(net::unpause);
        host.dummy().speed = 0;
        // A client's object may be one that it has not heard of yet.
        for (int second = 0; second < 12; second++) {
            roots().forEach(RandomDuel::letGo);
            net.advance(1);
        }
        net.settle();
        net.assertAgreed();
        for (DuelRoot client : clients) {
            assertThat(client.world().network().disconnect()).isNull();
            assertThat(Duel.all(client, Rocket.class))
                    .as("rockets left over")
                    .hasSizeLessThanOrEqualTo(Duel.all(host, Rocket.class).size());
            assertThat(Duel.all(client, Bullet.class)).isEmpty();
        }
    }

    private static void letGo(DuelRoot root) {
        Duel.all(root, Duelist.class).stream().filter(Duelist::isOwner).forEach(duelist -> duelist.moveX = 0);
        Duel.all(root, Cart.class).stream().filter(Cart::isOwner).forEach(cart -> {
            cart.throttle = 0;
            cart.steering.x = 0;
        });
        if (root.puck().isOwner()) {
            root.puck().wind = 0;
        }
    }

    private List<DuelRoot> roots() {
        return Stream.concat(Stream.of(host), clients.stream()).toList();
    }

    private void disturb(DuelRoot client) {
        if (paused.remove(client)) {
            net.unpause(client);
        } else if (random.nextBoolean()) {
            paused.add(client);
            net.pause(client);
        } else if (client.world().network().isConnected()) {
            net.drop(client);
        }
    }

    private void actAsHost() {
        Player player = network.players().isEmpty() || random.nextInt(5) == 0 ? null : pick(network.players(), random);
        SceneObject object = pick(host.world().objects(), random);
        boolean spawned =
                object != host.puck().object() && object != host.dummy().object();
        switch (random.nextInt(11)) {
            case 0 -> host.spawnDuelist(null, player, made -> {});
            case 1 -> host.spawnCart(null, player, made -> {});
            case 2 -> network.give(object, player);
            case 3 -> network.setPredictedByAll(object, random.nextBoolean());
            case 4 -> network.visibility().setRule(object, random.nextBoolean() ? null : each -> each == player);
            case 5 -> host.dummy().speed = random.nextInt(9);
            case 6 -> Optional.ofNullable(object.get(Duelist.class)).ifPresent(duelist -> duelist.y += 3);
            case 7 -> network.teleport(object);
            case 8 ->
                host.spawnBullet(
                        random.nextBoolean() ? object : null, player, bullet -> bullet.steps = 1 + random.nextInt(9));
            case 9 -> Optional.of(host.puck()).filter(Puck::isOwner).ifPresent(puck -> puck.wind = random.nextInt(3));
            default -> Optional.of(object).filter(unused -> spawned).ifPresent(SceneObject::destroy);
        }
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
