package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.test.TestNetwork;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Joins one real build to another. */
class FingerprintTest extends ProjectTest {
    private static final String NET = "import dev.scenewire.net.*; ";
    private static final String HERO = """
            public class Hero extends Behaviour {
                enum Mood { CALM, WILD }
                record Spot(int x, int y) {}
                @Sync public int health; @Sync float speed;
                @Sync Mood mood;
                @Sync Spot spot;
                @Rpc.Host void drink(int amount) { health += amount; }
            }""";
    private static final String SCENE = "objects: {Hero: {components: {Hero: {health: 5}}}}\nfactories: [coin]";

    private static TestProject fill(TestProject project, UnaryOperator<String> edit) {
        return project.source("Hero", NET + edit.apply(HERO))
                .source("Coin", NET + edit.apply("public class Coin extends Behaviour { @Sync public int value; }"))
                .prefab("coin", edit.apply("components: {Coin: {value: 1}}"))
                .scene(edit.apply(SCENE))
                .build();
    }

    private Disconnect joinWith(UnaryOperator<String> edit) {
        TestProject other = fill(new TestProject(temp.resolve("elsewhere")), edit);
        try (TestNetwork<Root> net =
                TestNetwork.of(starter(fill(project, text -> text), "host"), starter(other, "join"))) {
            Root client = net.join();
            net.settle();
            net.assertAgreed();
            return client.world().network().disconnect();
        }
    }

    private static TestNetwork.Starter<Root> starter(TestProject build, String method) {
        return (transport, network, settings) -> {
            try {
                return (Root) build.loader()
                        .loadClass("game.MainRoot")
                        .getMethod(method, Transport.class, NetworkSettings.class, WorldSettings.class)
                        .invoke(null, transport, network, settings);
            } catch (ReflectiveOperationException failure) {
                throw new AssertionError(failure);
            }
        };
    }

    @Test
    void commentsBodiesOtherMembersAndTheFolderDoNotCount() {
        assertThat(joinWith(text -> text.replace("health += amount;", "/* generous */ health += 2 * amount;")
                        .replace("@Sync float speed;", "int local; void help() {} @Sync float speed;")
                        .replace("\nfactories", "\r\n\r\n# what is dropped\r\nfactories")))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            float speed | double speed | game.Hero.speed is float on the host and double here
            @Sync float | @Sync(precision = 0.1) float | is float on the host and float in steps of 0.1 here
            @Sync float | float | game.Hero.speed is only on the host
            public int value; | public int value; @Sync int rust; | game.Coin.rust is not on the host
            float speed | float speed, a, b, c, d, e, f | game.Hero.e is not on the host; and more
            CALM, WILD | WILD, CALM | Hero.Mood[CALM, WILD] on the host and Hero.Mood[WILD, CALM] here
            int x, int y | int y, int x | Hero.Spot(y, x) of [int, int] here
            @Rpc.Host | @Rpc.Host(callers = Callers.ANYONE) | game.Hero.drink is a call to HOST by OWNER with [int] on the host
            @Sync public int health; @Sync float speed; | @Sync float speed; @Sync public int health; | game.Hero.health is declared in another order
            {value: 1} | {value: 2} | the scene of MainRoot or one of its prefabs differs
            """)
    void refusalSaysWhatDiffers(String before, String after, String difference) {
        assertThat(joinWith(text -> text.replace(before, after)).toString())
                .startsWith("MISMATCH: ")
                .contains(difference);
    }
}
