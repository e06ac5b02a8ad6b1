package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.scenewire.Migration;
import dev.scenewire.Root;
import dev.scenewire.SaveException;
import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Codec;
import dev.scenewire.net.WireReader;
import dev.scenewire.net.WireWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save of one version of a game, opened by the next. Both go through the real build. */
class SaveVersionsTest {
    private static final String NET = "import dev.scenewire.net.*; ";
    private static final WorldSettings SETTINGS =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    @TempDir
    Path folder;

    private TestProject version(String name) {
        return new TestProject(folder.resolve(name));
    }

    /** What the old version's behaviours hold once they have started and ticked. */
    private static byte[] saveOf(TestProject game) {
        try (World world = game.buildAndLoad().world()) {
            world.tick(0);
            return world.snapshot();
        }
    }

    static Root load(TestProject game, WorldSettings settings) throws ClassNotFoundException {
        Trace.clear();
        return (Root) TestProject.call(game.loader().loadClass("game.MainRoot"), "load", settings);
    }

    private static Root restore(TestProject game, byte[] save, Migration migration) throws ClassNotFoundException {
        return load(game, SETTINGS.withRestore(save).withMigration(migration));
    }

    /** The names that a failed restore lists. */
    static List<String> namesIn(Throwable failure) {
        assertThat(failure).isInstanceOf(SaveException.class).hasMessageContaining("has no place in this game");
        return failure.getMessage()
                .lines()
                .filter(line -> line.startsWith("  "))
                .map(line -> line.substring(2, line.indexOf(": ")))
                .toList();
    }

    @Test
    void conversionsSplitMergeAndRetypeValues() throws Exception {
        String codec = """
                public static class Vec { int n; }
                public static class VecCodec implements Codec<Vec> {
                    public void write(WireWriter out, Vec value) { out.writeInt(value.n); }
                    public Vec read(WireReader in) { Vec v = new Vec(); v.n = in.readInt(); return v; } }""";
        byte[] save = saveOf(version("old")
                .scene("objects: {A: {components: {Hero: {}}}}")
                .source("Hero", NET + """
                public class Hero extends Behaviour { %s
                    record Item(String name, String count) {}
                    @Saved float x = 1, y = 2; @Saved Vec vec = new Vec(); @Sync int coins = 3, glow = 4;
                    @Saved List<Item> bag = List.of(new Item("axe", "5")); @Saved int big = 16_777_217;
                    @Saved final int[] slots = {1, 2}; @Saved List<String> tags = List.of("a", "a");
                    protected void onStart() { vec.n = 6; } }""".formatted(codec)));
        TestProject next =
                version("new").scene("objects: {A: {components: {Hero: {}}}}").source("Hero", NET + """
                public class Hero extends Behaviour {
                    record Item(String name, long count, boolean cursed) {} record Spot(double x, double y, int z) {}
                    @Saved Spot spot = new Spot(0, 0, 9); @Saved int vec; @Sync(was = "coins") long gold;
                    @Sync int coins = -1; @Sync(saved = false) int glow; @Saved Item[] bag; @Saved float big;
                    @Saved final long[] slots = {0, 0, 7}; @Saved Set<String> tags;
                    public String toString() {
                        return Arrays.deepToString(new Object[] {spot, vec, gold, coins, glow, bag, slots, tags}); } }""");
        next.build();

        assertThat(namesIn(catchThrowable(() -> restore(next, save, Migration.none()))))
                .containsExactly("Hero.big", "Hero.tags", "Hero.vec", "Hero.x", "Hero.y", "Item.count");
        Migration migration = Migration.none()
                .drop("Hero.big", "Hero.tags")
                .convert("Item", item -> item.put("count", Integer.valueOf((String) item.get("count"))))
                .convert("Hero", hero -> {
                    hero.put("spot", Map.of("x", hero.remove("x"), "y", hero.remove("y")));
                    hero.put("vec", Migration.decode(hero.get("vec"), new IntCodec()));
                });
        assertThat(TestProject.main(restore(next, save, migration), "A"))
                .hasToString(
                        "[Spot[x=1.0, y=2.0, z=9], 6, 3, -1, 0, [Item[name=axe, count=5, cursed=false]], [1, 2, 7],"
                                + " null]");
        assertThatThrownBy(() -> restore(
                        next,
                        save,
                        migration.convert("Hero", hero -> hero.get("x").toString())))
                .hasMessageContaining("Hero: its conversion threw java.lang.NullPointerException")
                .hasCauseInstanceOf(NullPointerException.class);
    }

    private static final class IntCodec implements Codec<Integer> {
        @Override
        public void write(WireWriter out, Integer value) {
            out.writeInt(value);
        }

        @Override
        public Integer read(WireReader in) {
            return in.readInt();
        }
    }

    @Test
    void slotsFollowTheirHoldersAndObjectsTheirPaths() throws Exception {
        String valve = "public class Valve extends Behaviour { @Saved public int flow; }";
        String pump = "public class Pump extends Behaviour { @WirePool Valve valve; @Saved public SceneObject next; }";
        byte[] save = saveOf(version("old")
                .scene("""
                        objects:
                          Left: {components: {Pump: {valve: {flow: 1}, next: Marker}}}
                          Hall: {children: {Right: {components: {Pump: {valve: {flow: 2}}}}}}
                          Marker: {}
                          Shelf: {}
                          Decor: {children: {Vase: {}}}
                          Setup: {components: {Setup: {}}}
                        pools: [valve]
                        factories: [cart, toy]""")
                .prefab("valve", "components: {Valve: {}}")
                .prefab("toy", "components: {Valve: {}}")
                .prefab("cart", "components: {Valve: {flow: 3}}\nchildren: {Wheel: {components: {Valve: {flow: 4}}}}")
                .source("Valve", valve)
                .source("Pump", pump)
                .source("Setup", """
                        public class Setup extends MainBehaviour { protected void onStart() {
                            root().createCart(null); root().createToy(null);
                            root().createCart(root().world().find("Shelf")); } }"""));
        TestProject next = version("new")
                .scene("""
                        objects:
                          First: {components: {Pump: {valve: {flow: 9}}}}
                          Lobby: {children: {Right: {components: {Pump: {}}}}}
                          Left: {components: {Pump: {}}}
                        pools: [valve]
                        factories: [wagon]""")
                .prefab("valve", "components: {Valve: {}}")
                .prefab("wagon", "components: {Valve: {}}\nchildren: {Tyre: {components: {Valve: {}}}}")
                .source("Valve", valve)
                .behaviour("Pump", "@WirePool Valve valve; @Saved public SceneObject next;")
                .build();

        assertThat(namesIn(catchThrowable(() -> restore(next, save, Migration.none()))))
                .containsExactly("Hall/Right", "Hall/Right/#valve", "Marker", "Shelf", "cart", "toy");
        assertThat(Trace.lines()).as("nothing has started").isEmpty();
        Root root = restore(
                next,
                save,
                Migration.none()
                        .rename("Hall", "Lobby")
                        .rename("cart", "wagon")
                        .rename("cart/Wheel", "wagon/Tyre")
                        .drop("Marker", "Shelf", "toy"));
        assertThat(Stream.of("First", "Left", "Lobby/Right"))
                .map(path -> TestProject.read(TestProject.main(root, path), "valve.flow"))
                .containsExactly(9, 1, 2);
        assertThat(TestProject.read(TestProject.main(root, "wagon/Tyre"), "flow"))
                .isEqualTo(4);
        assertThat(root.world().objects())
                .map(SceneObject::name)
                .containsExactly("First", "Lobby", "Left", "Pool", "wagon");
    }

    @Test
    void hiddenFieldsAndMemoryKeepTheirValues() throws Exception {
        String scene = "objects: {A: {components: {Hero: {}}}}";
        WorldSettings settings = SETTINGS.withMemoryFile(folder.resolve("game.memory"));
        TestProject old = version("old")
                .scene(scene)
                .source("Base", "public class Base extends MainBehaviour { @Saved int moved = 1; }")
                .source("Hero", """
                        public class Hero extends Base { @Saved int level = 2; record Stats(int wins, int luck) {}
                            protected void onStart() {
                                root().memory().set(MemoryKey.persistent("stats", new Stats(0, 0)), new Stats(3, 4)); } }""")
                .build();
        World world = load(old, settings).world();
        byte[] save = world.snapshot();
        world.close();
        TestProject next = version("new")
                .scene(scene)
                .source("Base", "public class Base extends MainBehaviour { @Saved int level = -1; }")
                .source("Hero", """
                        public class Hero extends Base { @Saved int level, moved;
                            record Stats(String title, @Saved(was = "wins") long victories) {}
                            static final MemoryKey<Stats> STATS = MemoryKey.persistent("stats", new Stats("new", 0));
                            public String toString() {
                                return super.level + " " + level + " " + moved + " " + root().memory().get(STATS); } }""")
                .build();

        Root strict = load(next, settings.withRestore(save));
        assertThat(namesIn(catchThrowable(TestProject.main(strict, "A")::toString)))
                .containsExactly("Stats.luck");
        strict.world().close();
        Root root = load(
                next, settings.withRestore(save).withMigration(Migration.none().drop("Stats.luck")));
        assertThat(TestProject.main(root, "A")).hasToString("-1 2 1 Stats[title=new, victories=3]");
        root.world().close();
    }

    private TestProject hero(String name, String body) {
        return version(name)
                .scene("objects: {A: {components: {Hero: {}}}}")
                .source("Hero", NET + "public class Hero extends MainBehaviour { " + body + " }");
    }

    @Test
    void containersKeepEveryItemOrSayWhyNot() throws Exception {
        TestProject game = hero("old", """
                @Saved final TreeSet<String> rank = new TreeSet<>(Comparator.comparing(this::score));
                @Saved final PriorityQueue<String> next = new PriorityQueue<>(Comparator.comparing(this::score));
                @Saved final Map<String, Integer> scores = new TreeMap<>();
                @Saved final List<String> kinds = List.of("a", "A"), gaps = Arrays.asList("a", null);
                @Saved final Map<String, Integer> cases = Map.of("a", 1, "A", 2);
                int score(String name) { return scores.getOrDefault(name, 0); }
                protected void onStart() {
                    if (!root().world().wasRestored()) {
                        scores.putAll(Map.of("a", 3, "b", 1, "c", 2));
                        rank.addAll(scores.keySet());
                        next.addAll(scores.keySet()); } }
                public String toString() { return rank + " " + next.poll() + next.poll() + " " + kinds; }""");
        byte[] save = saveOf(game);
        TestProject next = hero("new", """
                @Saved final TreeSet<String> kinds = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
                @Saved final Map<String, Integer> cases = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
                @Saved final ArrayDeque<String> gaps = new ArrayDeque<>();
                @Saved final List<String> rank = List.of();""").build();

        assertThat(TestProject.main(restore(game, save, Migration.none()), "A")).hasToString("[b, c, a] bc [a, A]");
        assertThat(namesIn(catchThrowable(
                        () -> restore(next, save, Migration.none().drop("Hero.next", "Hero.scores")))))
                .containsExactly("Hero.cases", "Hero.gaps", "Hero.kinds", "Hero.rank");
    }

    @Test
    void syncedKeysWidenAndOtherwiseRefuseTheSavedValue() throws Exception {
        byte[] save = saveOf(hero("old", """
                protected void onStart() {
                    root().memory().set(MemoryKey.synced("score", 0), 7);
                    root().memory().set(MemoryKey.synced("big", 0), 16_777_217); }"""));
        TestProject next = hero("new", """
                static final MemoryKey<Float> BIG = MemoryKey.synced("big", 0f);
                public String toString() {
                    String text = "" + root().memory().get(MemoryKey.synced("score", 0L));
                    try { root().memory().get(BIG); } catch (SaveException e) { text += " " + e.getMessage(); }
                    root().memory().set(BIG, 2f);
                    return text + " " + root().memory().get(BIG); }""").build();

        assertThat(TestProject.main(restore(next, save, Migration.none()), "A").toString())
                .startsWith("7 The synced key 'big' (java.lang.Float) cannot use the saved value: it is an int.")
                .endsWith(" 2.0");
    }
}
