package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.Root;
import dev.scenewire.SceneLoadException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Feeds damaged resources to a real generated root. {@code -Dfuzz.runs} makes it longer. */
class BakedSceneFuzzTest extends ProjectTest {
    private static final int RUNS = Integer.getInteger("fuzz.runs", 30_000);

    private byte[] good;
    private byte[] served;
    private ClassLoader loader;

    @BeforeEach
    void buildScene() throws IOException {
        project.source("Part", "public class Part extends Behaviour { public double weight; }")
                .source("Game", "public class Game extends Instance {}")
                .source("Thing", """
                        public class Thing extends Behaviour {
                            public enum Mode { A, B }
                            public record Tree(float size, List<Tree> kids) {}
                            public Map<String, long[]> table; @Serialized Mode mode; public Tree tree; public Boolean flag;
                            public SceneObject place; @Serialized Thing other; @WirePool Part part;
                        }""")
                .prefab("part", "components: {Part: {weight: 2.5}}")
                .prefab("thing", """
                        components:
                          Thing: {table: {a: [1, -300], b: []}, mode: b, tree: [1, [[2, []]]], flag: true, place: Child, other: .}
                        children: {Child: {active: false}}
                        """)
                .scene(
                        "objects: {A: {prefab: thing}, B: {prefab: thing}}\nglobals: [A]\npools: [part]\nfactories: [thing]")
                .build();
        good = Files.readAllBytes(project.project().classes().resolve("game/MainRoot.scenewire"));
        loader =
                new URLClassLoader(
                        new URL[] {project.project().classes().toUri().toURL()},
                        getClass().getClassLoader()) {
                    @Override
                    public InputStream getResourceAsStream(String name) {
                        return served == null ? null : new ByteArrayInputStream(served);
                    }
                };
    }

    private void play(byte[] resource) {
        served = resource;
        Root root = TestProject.load(loader);
        TestProject.call(root, "createThing", (Object) null);
        root.world().tick(1);
        root.world().close();
    }

    private void assertRefused(byte[] resource, String why) {
        assertThatThrownBy(() -> play(resource))
                .isInstanceOf(SceneLoadException.class)
                .hasMessageContainingAll("/game/MainRoot.scenewire", why);
    }

    @Test
    void everyFlippedBitAndEveryTruncationIsRefused() {
        play(good);
        for (int bit = 0; bit < good.length * 8; bit++) {
            byte[] flipped = good.clone();
            flipped[bit / 8] ^= (byte) (1 << bit % 8);
            assertRefused(flipped, bit / 32 == 1 ? "this runtime reads format 1" : "is damaged");
        }
        for (int length = 0; length < good.length; length++) {
            assertRefused(Arrays.copyOf(good, length), "is damaged");
        }
    }

    @Test
    void missingResourceAndOneFromAnotherBuildAreNamed() {
        assertRefused(null, "not on the class path");
        byte[] other = good.clone();
        other[15]++;
        assertRefused(withChecksum(other), "different builds");
    }

    @Test
    void nonsenseBehindAValidChecksumLoadsOrIsAClearError() {
        int refused = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            try {
                play(withChecksum(mutate(new Random(seed))));
            } catch (SceneLoadException clear) {
                refused++;
            } catch (RuntimeException | Error unclear) {
                throw new AssertionError("seed " + seed, unclear);
            }
        }
        assertThat(refused).isBetween(RUNS / 2, RUNS - 1);
    }

    private byte[] mutate(Random random) {
        int header = 20;
        byte[] bytes = Arrays.copyOf(
                good, random.nextInt(10) == 0 ? random.nextInt(header + 1, good.length + 9) : good.length);
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(header, bytes.length);
            int length = Math.min(random.nextInt(1, 12), bytes.length - at);
            switch (random.nextInt(4)) {
                case 0 -> bytes[at] = (byte) random.nextInt(256);
                case 1 -> bytes[at] = (byte) random.nextInt(10);
                case 2 -> Arrays.fill(bytes, at, at + length, (byte) 0xff);
                default -> System.arraycopy(bytes, random.nextInt(bytes.length - length), bytes, at, length);
            }
        }
        return bytes;
    }

    private static byte[] withChecksum(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 12, bytes.length - 12);
        return ByteBuffer.wrap(bytes).putInt(8, (int) checksum.getValue()).array();
    }
}
