package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.SceneObject;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpawnListTest extends SessionTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void joinerGetsSpawnsWithGapsParentsAndAbsentChildren(int seed) {
        Random random = new Random(seed);
        host = net.host();
        List<SceneObject> spawned = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            SceneObject parent = i > 0 && random.nextInt(4) == 0 ? spawned.get(random.nextInt(i)) : null;
            spawned.add((random.nextBoolean() ? host.createHero(parent) : host.createPouch(parent)).object());
            network(host).spawn(spawned.get(i));
        }
        for (SceneObject object : spawned) {
            SceneObject doomed = random.nextBoolean() ? object : object.find("Shadow");
            if (doomed != null && random.nextInt(4) == 0) {
                doomed.destroy();
            }
        }
        net.settle();

        ann = join("Ann");
        bob = join("Bob");
        assertSettlesInAgreement();
        assertThat(pathsBelow(ann.world().objects()))
                .hasSizeGreaterThan(40)
                .isEqualTo(pathsBelow(host.world().objects()));
    }

    @Test
    void joinerIsSentEachPrefabsNameOnce() {
        host = net.host();
        for (int i = 0; i < 20; i++) {
            network(host).spawn(host.createPouch(null).object());
        }

        assertThat(timesNamedToAJoiner()).isEqualTo(1);
    }

    private long timesNamedToAJoiner() {
        net.settle();
        RawClient client = new RawClient(net.transport());
        client.send(RawClient.hello("", ""));
        net.tick();
        net.tick();
        assertThat(client.connection.receive().get()).isEqualTo((byte) RawClient.CREDIT);
        ByteBuffer snapshot = client.connection.receive();
        client.connection.close();
        return Pattern.compile("pouch")
                .matcher(StandardCharsets.ISO_8859_1.decode(snapshot))
                .results()
                .count();
    }

    private static List<String> pathsBelow(List<SceneObject> objects) {
        List<String> paths = new ArrayList<>();
        for (SceneObject object : objects) {
            paths.add(object.path());
            paths.addAll(pathsBelow(object.children()));
        }
        return paths;
    }
}
