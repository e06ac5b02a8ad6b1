package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.scenewire.Migration;
import dev.scenewire.Root;
import dev.scenewire.WorldSettings;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random changes to a game's classes and scene either load every value, or fail with exactly the names of those that have no
 * place. {@code -Dsave.seeds} runs more of them.
 */
class RandomSaveVersionsTest {
    private static final List<String> NUMBERS = List.of("byte", "short", "int", "long", "double");
    private static final List<String> OTHERS = List.of("String", "Kind", "Item");
    private static final int CLASSES = 4;
    private static final int MEMBERS = 5;
    private static final int OBJECTS = 8;

    /** What becomes of a class, a member, a constant or an object. */
    private enum Fate {
        KEPT,
        /** With {@code was} or, for an object, with a migration. */
        RENAMED,
        /** Renamed with no word of it, which to a save is one removed and another added. */
        LOST
    }

    private record Part(String name, Fate fate, String type, String newType, boolean synced) {
        String nameIn(boolean next) {
            return next && fate != Fate.KEPT ? name + "x" : name;
        }

        String was(boolean next) {
            return next && fate == Fate.RENAMED ? "(was = \"" + name + "\")" : "";
        }

        String mark(boolean next) {
            return was(next).isEmpty() ? "" : "@Saved" + was(next) + " ";
        }

        boolean fits() {
            return fate != Fate.LOST
                    && (type.equals(newType)
                            || (NUMBERS.contains(type) && NUMBERS.indexOf(newType) > NUMBERS.indexOf(type)));
        }
    }

    @TempDir
    Path folder;

    private Random random;
    private boolean harmless;
    private List<Part> classes;
    private List<List<Part>> fields;
    private List<Part> constants;
    private List<Part> components;
    private List<Part> objects;
    private final Set<String> unplaced = new TreeSet<>();

    @Test
    void changedGameLoadsEveryValueOrFailsByName() throws Exception {
        for (int seed = 0; seed < Integer.getInteger("save.seeds", 4); seed++) {
            plan(seed);
            Root old = write(folder.resolve(seed + "old"), false).buildAndLoad();
            for (int i = 0; i < OBJECTS; i++) {
                fill(TestProject.main(old, objects.get(i).name), i);
            }
            WorldSettings settings =
                    WorldSettings.defaults().withRestore(old.world().snapshot());
            TestProject next = write(folder.resolve(seed + "new"), true).build();
            Migration renames = Migration.none();
            List<List<String>> expected = new ArrayList<>();
            for (int i = 0; i < OBJECTS; i++) {
                Part object = objects.get(i);
                renames = object.fate == Fate.RENAMED ? renames.rename(object.name, object.nameIn(true)) : renames;
                expected.add(expect(i));
            }

            assertThat(unplaced.isEmpty()).as("seed %d", seed).isEqualTo(harmless);
            if (!harmless) {
                WorldSettings strict = settings.withMigration(renames);
                assertThat(SaveVersionsTest.namesIn(catchThrowable(() -> SaveVersionsTest.load(next, strict))))
                        .as("seed %d", seed)
                        .containsExactlyElementsOf(unplaced);
            }
            Root root =
                    SaveVersionsTest.load(next, settings.withMigration(renames.drop(unplaced.toArray(String[]::new))));
            for (int i = 0; i < OBJECTS; i++) {
                Object behaviour = TestProject.main(root, objects.get(i).nameIn(true));
                assertThat(fields.get(i % CLASSES))
                        .map(field -> textOf(TestProject.read(behaviour, field.nameIn(true))))
                        .as("seed %d, object %d", seed, i)
                        .isEqualTo(expected.get(i));
            }
        }
    }

    private void plan(int seed) {
        random = new Random(seed * 7919L);
        harmless = seed % 4 == 0;
        unplaced.clear();
        classes = parts("Unit", CLASSES, List.of(""));
        List<String> any = Stream.concat(NUMBERS.stream(), OTHERS.stream()).toList();
        fields = classes.stream().map(type -> parts("f", MEMBERS, any)).toList();
        constants = parts("K", MEMBERS, List.of(""));
        components = parts("c", MEMBERS, NUMBERS);
        objects = parts("O", OBJECTS, List.of(""));
        if (!harmless) {
            objects.set(0, new Part("O0", Fate.LOST, "", "", false));
        }
    }

    private List<Part> parts(String prefix, int count, List<String> types) {
        List<Part> parts = new ArrayList<>();
        while (parts.size() < count) {
            int dice = random.nextInt(10);
            Fate fate = dice < 3 ? Fate.RENAMED : dice == 3 && !harmless ? Fate.LOST : Fate.KEPT;
            String type = types.get(random.nextInt(types.size()));
            String other =
                    NUMBERS.contains(type) && random.nextInt(3) == 0 ? types.get(random.nextInt(types.size())) : type;
            Part part = new Part(prefix + parts.size(), fate, type, other, random.nextBoolean());
            if (part.fits() || !harmless) {
                parts.add(part);
            }
        }
        return parts;
    }

    /** The next version also has everything in another order, and each field starts as -1 or null. */
    private TestProject write(Path place, boolean next) {
        TestProject game = new TestProject(place)
                .source(
                        "Kind",
                        "public enum Kind {" + join(constants, next, ",", k -> k.mark(next) + k.nameIn(next)) + "}")
                .source(
                        "Item",
                        "public record Item("
                                + join(
                                        components,
                                        next,
                                        ",",
                                        c -> c.mark(next) + (next ? c.newType : c.type) + " " + c.nameIn(next))
                                + ") {}");
        for (Part type : classes) {
            String members = join(fields.get(classes.indexOf(type)), next, "\n", field -> {
                String declared = next ? field.newType : field.type;
                return (field.synced == next ? "@dev.scenewire.net.Sync" : "@Saved") + field.was(next) + " " + declared
                        + " " + field.nameIn(next) + (NUMBERS.contains(declared) ? " = -1;" : ";");
            });
            game.source(
                    type.nameIn(next),
                    type.mark(next) + "public class " + type.nameIn(next) + " extends Behaviour {" + members + "}");
        }
        return game.scene("objects:\n"
                + join(
                        objects,
                        next,
                        "\n",
                        object -> "  " + object.nameIn(next) + ": {components: {"
                                + classes.get(objects.indexOf(object) % CLASSES).nameIn(next) + ": {}}}"));
    }

    private String join(List<Part> parts, boolean shuffled, String separator, Function<Part, String> text) {
        List<Part> order = new ArrayList<>(parts);
        if (shuffled) {
            Collections.shuffle(order, random);
        }
        return order.stream().map(text).collect(Collectors.joining(separator));
    }

    /** Each value is made from a number of its own, which fits a byte. */
    private void fill(Object behaviour, int object) throws ReflectiveOperationException {
        for (int f = 0; f < MEMBERS; f++) {
            Part part = fields.get(object % CLASSES).get(f);
            byte number = (byte) (1 + object * MEMBERS + f);
            Field field = behaviour.getClass().getDeclaredField(part.name);
            field.setAccessible(true);
            Constructor<?>[] constructors = field.getType().getConstructors();
            field.set(
                    behaviour,
                    switch (part.type) {
                        case "String" -> "text" + number;
                        case "Kind" -> field.getType().getEnumConstants()[number % MEMBERS];
                        case "Item" ->
                            constructors[0].newInstance(IntStream.range(0, MEMBERS)
                                    .mapToObj(c -> (byte) (number + c))
                                    .toArray());
                        default -> number;
                    });
        }
    }

    /** What an object's fields are to hold in the next version. It notes the names of what has no place. */
    private List<String> expect(int object) {
        Part type = classes.get(object % CLASSES);
        boolean placed = objects.get(object).fate != Fate.LOST && type.fate != Fate.LOST;
        if (!placed) {
            unplaced.add(objects.get(object).fate == Fate.LOST ? objects.get(object).name : type.name);
        }
        List<String> values = new ArrayList<>();
        for (int f = 0; f < MEMBERS; f++) {
            Part field = fields.get(object % CLASSES).get(f);
            if (placed && !field.fits()) {
                // A field that is there under a new type is listed under today's names.
                unplaced.add(
                        field.fate == Fate.LOST
                                ? type.name + "." + field.name
                                : type.nameIn(true) + "." + field.nameIn(true));
            }
            values.add(
                    placed && field.fits()
                            ? expect(field, 1 + object * MEMBERS + f)
                            : NUMBERS.contains(field.newType) ? "-1" : "null");
        }
        return values;
    }

    private String expect(Part field, int number) {
        if (field.type.equals("Kind")) {
            Part constant = constants.get(number % MEMBERS);
            if (!constant.fits()) {
                unplaced.add("Kind." + constant.name);
            }
            return constant.fits() ? constant.nameIn(true) : "null";
        } else if (!field.type.equals("Item")) {
            return (field.type.equals("String") ? "text" : "") + number;
        }
        List<String> values = new ArrayList<>();
        for (Part component : components) {
            if (!component.fits()) {
                unplaced.add("Item." + (component.fate == Fate.LOST ? component.name : component.nameIn(true)));
            }
            values.add(String.valueOf(component.fits() ? number + values.size() : 0));
        }
        return values.toString();
    }

    private String textOf(Object value) {
        if (value instanceof Record) {
            return components.stream()
                    .map(component -> textOf(TestProject.read(value, component.nameIn(true))))
                    .toList()
                    .toString();
        }
        return String.valueOf(value instanceof Number number ? (Object) number.longValue() : value);
    }
}
