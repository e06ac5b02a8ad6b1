package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Transport;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** What Jazzer calls. An input is a run of messages, each after a byte with its length. One that starts as a datagram does is sent as one. */
final class FuzzTargets {
    private FuzzTargets() {}

    /** The host's decoders, before and after a hello. A well-behaved client must lose nothing. */
    public static final class Host {
        public static void fuzzerTestOneInput(byte[] input) {
            try (TestNetwork<LabRoot> net = TestNetwork.of(LabRoot::host, LabRoot::join)) {
                LabRoot host = net.withAudit(false)
                        .withWorldSettings(WorldSettings.defaults())
                        .host(NetworkSettings.defaults().withResumeSeconds(1).withPlayingHost(true));
                Network network = host.world().network();
                LabRoot ann = net.join();
                RawClient eve = new RawClient(net.transport());
                eve.send(RawClient.hello("Eve", ""));
                net.tick();
                network.give(host.hero().object(), network.players().get(2));
                network.give(host.runner().object(), network.players().get(2));
                network.visibility().setRule(host.statue().object(), player -> false);
                net.tick();
                for (Bytes message : messagesIn(input)) {
                    send(message, eve.connection);
                    new RawClient(net.transport()).send(message);
                }
                net.tick();
                host.world().preRender();
                net.settle();
                net.assertAgreed();
                assertThat(ann.world().network().disconnect()).isNull();
            }
        }
    }

    /** The client's decoders. An empty message breaks the line, and the rest go to its next. Nothing may leave its tick. */
    public static final class Client {
        public static void fuzzerTestOneInput(byte[] input) {
            try (RawHost host = new RawHost(NetworkSettings.defaults(), WorldSettings.defaults())) {
                for (Bytes message : messagesIn(input)) {
                    if (message.array().length == 0) {
                        host.hangUp();
                    } else {
                        send(message, host.connection);
                    }
                    host.tick(0.05f);
                    // Writes that cannot pass a limit, whichever the host has announced.
                    host.client.hero().notes.removeIf(Objects::isNull);
                    host.client.hero().x++;
                }
                host.run(11);
                assertThat(host.client.world().network().isConnected())
                        .as("silence ends every connection")
                        .isFalse();
            }
        }
    }

    /** The host's reader of inputs, for a duelist and a cart that the sender owns. */
    public static final class PredictingHost {
        public static void fuzzerTestOneInput(byte[] input) {
            try (TestNetwork<DuelRoot> net = TestNetwork.of(DuelRoot::host, DuelRoot::join)) {
                DuelRoot host = net.withAudit(false).host();
                RawClient eve = new RawClient(net.transport());
                eve.send(RawClient.duelHello());
                net.tick();
                Player player = host.world().network().players().get(0);
                Duelist duelist = host.spawnDuelist(null, player, made -> {});
                host.spawnCart(null, player, made -> {});
                RandomDuel.arm(host);
                for (Bytes message : messagesIn(input)) {
                    net.tick();
                    send(message, eve.connection);
                }
                net.advance(0.2);

                assertThat((long) duelist.shots)
                        .isLessThan(host.world().network().step());
                assertThat(duelist.moveX).isFinite();
            }
        }
    }

    /** The host's readers of requests, answers and loading, around a change of scene. Its own request ends exactly once. */
    public static final class AnsweringHost {
        public static void fuzzerTestOneInput(byte[] input) {
            List<Object> endings;
            try (TestNetwork<FoyerRoot> net = TestNetwork.of(FoyerRoot::host, FoyerRoot::join)) {
                FoyerRoot host =
                        net.withAudit(false).host(NetworkSettings.defaults().withResumeSeconds(1));
                RawClient eve = new RawClient(net.transport());
                eve.send(RawClient.foyerHello());
                net.tick();
                Team team =
                        host.spawnTeam(null, host.world().network().players().get(0), made -> {});
                host.world().keepAcrossScenes(team.object());
                endings = FoyerTest.endingsOf(team.offer("gem"));
                for (Bytes message : messagesIn(input)) {
                    send(message, eve.connection);
                    net.tick();
                    host.world().changeScene(FieldRoot.SCENE);
                }
                net.tick();
            }
            assertThat(endings).hasSize(1);
        }
    }

    /** A client's readers of what it is to predict. It rethrows, so a failure of the runtime's own code shows. */
    public static final class PredictingClient {
        public static void fuzzerTestOneInput(byte[] input) {
            Transport transport = TestNetwork.of(DuelRoot::host, DuelRoot::join).transport();
            Transport.Endpoint door = transport.listen(new Transport.Limits(1 << 16, 1));
            DuelRoot client = DuelRoot.join(
                    transport,
                    NetworkSettings.defaults(),
                    WorldSettings.defaults().withRethrow(true).withoutMemoryFile());
            try (World world = client.world()) {
                Transport.Connection connection = door.poll();
                Bytes.of(RawClient.CREDIT, 1 << 20, 1 << 30).sendTo(connection);
                for (Bytes message : messagesIn(input)) {
                    send(message, connection);
                    RandomDuel.arm(client);
                    RandomDuel.steer(client, new Random(4096));
                    Duel.all(client, Duelist.class).forEach(duelist -> duelist.fire = true);
                    world.tick(0.05f);
                    world.preRender();
                }
                world.tick(11);
            }
        }
    }

    static byte[] inputOf(Bytes... messages) {
        Bytes input = new Bytes();
        for (Bytes message : messages) {
            input.raw(new byte[] {(byte) message.array().length}).raw(message.array());
        }
        return input.array();
    }

    private static void send(Bytes message, Transport.Connection connection) {
        if (message.array().length > 0 && message.array()[0] == RawClient.DATAGRAM) {
            message.sendAsDatagram(connection);
        } else {
            message.sendTo(connection);
        }
    }

    private static List<Bytes> messagesIn(byte[] input) {
        List<Bytes> messages = new ArrayList<>();
        for (int at = 0; at < input.length; ) {
            int end = Math.min(input.length, at + 1 + (input[at] & 0xff));
            messages.add(new Bytes().raw(Arrays.copyOfRange(input, at + 1, end)));
            at = end;
        }
        return messages;
    }
}
