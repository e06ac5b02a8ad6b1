package dev.scenewire.configure.internal.text;

import static dev.scenewire.configure.internal.text.RandomFile.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.scenewire.configure.internal.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds that an edit changes what it should mean, and no other text. -Dyaml.seeds runs more files. */
class RandomEditTest {
    private static final int SEEDS = Integer.getInteger("yaml.seeds", 500);
    private static final List<String> TEXTS = List.of(
            "plain",
            "two words",
            "a: b",
            "# no comment",
            "it's",
            "\"quoted\"",
            "line\nbreak",
            "",
            " edge ",
            "null",
            "~",
            "*star",
            "&amp",
            "[a, b]",
            "{x}",
            "- dash",
            "<<",
            "<b>",
            "007",
            "ünï 😀",
            "back\\slash",
            "\t\u0085\u2028",
            "---");

    private Random random;
    private RandomFile file;
    private int serial;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneEditChangesOnlyItsEntry(boolean json) {
        forEachSeed(json, () -> {
            Document before = Document.parse(file.text, json);
            for (List<Object> path : sample(List.copyOf(file.entries.keySet()))) {
                Object expected = IndependentReader.read(file.text, json);
                Edit edit = editAt(path, expected);
                String after = before.with(List.of(edit)).text();
                String context = edit + " gave\n" + after;
                assertThat(shapeOf(IndependentReader.read(after, json)))
                        .as(context)
                        .isEqualTo(shapeOf(expected));
                assertOnlyTheEntryDiffers(edit, path, after, context);
                assertThat(after.replace(file.lineBreak, ""))
                        .as(context)
                        .doesNotContain(file.text.contains("\n") ? "\n" : "\r", "\r");
            }
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunOfEditsMeansWhatWasAsked(boolean json) {
        forEachSeed(json, () -> {
            Document document = Document.parse(file.text, json);
            for (int i = 0; i < 5; i++) {
                Object expected = IndependentReader.read(document.text(), json);
                List<List<Object>> paths = new ArrayList<>();
                collectPaths(expected, List.of(), paths);
                for (List<Object> path : sample(paths).subList(0, Math.min(1, paths.size()))) {
                    Edit edit = editAt(path, expected);
                    String context = edit + " on\n" + document.text();
                    try {
                        document = document.with(List.of(edit));
                    } catch (Refusal refused) {
                        // A comment that an earlier edit has left behind would become part of the text above it.
                        assertThat(document.text()).as(context).containsPattern("not a comment");
                        assertThat(edit).as(context).isInstanceOfAny(Edit.Remove.class, Edit.Swap.class);
                        assertThat(refused).hasMessageContaining("more than you asked");
                        return;
                    }
                    assertThat(shapeOf(IndependentReader.read(document.text(), json)))
                            .as(context)
                            .isEqualTo(shapeOf(expected));
                }
            }
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void manyValuesAtOnceEqualOneAfterAnother(boolean json) {
        forEachSeed(json, () -> {
            List<Edit> edits = file.entries.entrySet().stream()
                    .filter(entry -> entry.getValue().isScalar() && random.nextBoolean())
                    .map(entry ->
                            entry.getKey().get(entry.getKey().size() - 1) instanceof String && random.nextBoolean()
                                    ? new Edit.Clear(entry.getKey())
                                    : (Edit) new Edit.Put(entry.getKey(), anyOf(TEXTS)))
                    .toList();
            Document together = Document.parse(file.text, json).with(edits);
            Document apart = Document.parse(file.text, json);
            for (Edit edit : edits) {
                apart = apart.with(List.of(edit));
            }
            assertThat(shapeOf(together.value())).isEqualTo(shapeOf(apart.value()));
        });
    }

    private void assertOnlyTheEntryDiffers(Edit edit, List<Object> path, String after, String context) {
        RandomFile.Range entry = file.entries.get(path);
        String text = file.text;
        if (edit instanceof Edit.Swap) {
            assertThat(after.chars().sorted().toArray())
                    .as(context)
                    .isEqualTo(text.chars().sorted().toArray());
        } else if (edit instanceof Edit.Rename) {
            assertThat(after)
                    .as(context)
                    .startsWith(text.substring(0, entry.start()))
                    .endsWith(text.substring(entry.valueStart()));
        } else if (edit instanceof Edit.Remove) {
            // A neighbour may lose its comma, and one on a dash's line may move up to it.
            int first = text.lastIndexOf('\n', entry.start()) + 1;
            int last = (text + "\n").indexOf('\n', entry.end());
            assertThat(withoutCommas(after))
                    .as(context)
                    .startsWith(withoutCommas(text.substring(0, first)).stripTrailing())
                    .endsWith(withoutCommas(text.substring(last)).stripLeading());
        } else if (edit instanceof Edit.Put put && put.path().equals(path) && put.value() instanceof String) {
            assertThat(after)
                    .as(context)
                    .startsWith(text.substring(0, entry.valueStart()).stripTrailing())
                    .endsWith(text.substring(entry.end()).stripLeading());
        } else if (!entry.isScalar()
                && !text.substring(entry.valueStart(), entry.end()).matches(" ?\\*\\w+")) {
            List<AbstractDelta<String>> changes = DiffUtils.diff(
                            text.lines().toList(), after.lines().toList())
                    .getDeltas();
            assertThat(changes.stream()
                            .mapToInt(change -> change.getSource().size())
                            .sum())
                    .as(context)
                    .isLessThanOrEqualTo(1);
            assertThat(isSubsequence(text, after)).as(context).isTrue();
        } else {
            assertThat(after)
                    .as(context)
                    .startsWith(text.substring(0, entry.valueStart()).stripTrailing());
            assertThat(isSubsequence(text.substring(entry.end()).stripLeading(), after))
                    .as(context)
                    .isTrue();
        }
    }

    /** Picks an edit of the entry at a path, and makes it on {@code model}. */
    @SuppressWarnings("unchecked")
    private Edit editAt(List<Object> path, Object model) {
        Object parent = model;
        for (Object step : path.subList(0, path.size() - 1)) {
            parent = childOf(parent, step);
        }
        Object step = path.get(path.size() - 1);
        Object value = childOf(parent, step);
        boolean isMerged = step.equals("m1") || step.equals("m2");
        int choice = isMerged ? 2 + random.nextInt(3) : random.nextInt(5);
        String key = anyOf(TEXTS) + "n" + serial++;
        if (choice == 0 && parent instanceof List<?> list) {
            list.remove((int) step);
            return new Edit.Remove(path);
        } else if (choice == 0) {
            ((Map<?, ?>) parent).remove(step);
            return new Edit.Remove(path);
        } else if (choice == 1 && parent instanceof Map<?, ?>) {
            Map<String, Object> map = (Map<String, Object>) parent;
            Map<String, Object> old = new LinkedHashMap<>(map);
            map.clear();
            old.forEach((name, each) -> map.put(name.equals(step) ? key : name, each));
            return new Edit.Rename(path, key);
        } else if (choice == 1 && (int) step + 1 < ((List<?>) parent).size()) {
            Collections.swap((List<?>) parent, (int) step, (int) step + 1);
            return new Edit.Swap(path);
        }
        Object added =
                anyOf(List.of(anyOf(TEXTS), anyOf(TEXTS), Map.of(anyOf(TEXTS), anyOf(TEXTS)), List.of(anyOf(TEXTS))));
        if (value instanceof Map<?, ?> || (value == null && choice == 2)) {
            Map<String, Object> map = value == null ? new LinkedHashMap<>() : (Map<String, Object>) value;
            map.put(key, added);
            set(parent, step, map);
            return new Edit.Put(with(path, key), added);
        } else if (value instanceof List<?> || (value == null && choice == 3)) {
            List<Object> list = value == null ? new ArrayList<>() : (List<Object>) value;
            list.add(added);
            set(parent, step, list);
            return new Edit.Append(path, added);
        }
        String text = anyOf(TEXTS);
        if (value != null && choice == 2) {
            set(parent, step, new LinkedHashMap<>(new TreeMap<>(Map.of("main", value, "other", text))));
            return new Edit.Put(with(path, "other"), text, "main", false);
        }
        set(parent, step, text);
        return new Edit.Put(path, text);
    }

    private static Object childOf(Object parent, Object step) {
        return step instanceof Integer index ? ((List<?>) parent).get(index) : ((Map<?, ?>) parent).get(step);
    }

    @SuppressWarnings("unchecked")
    private static void set(Object parent, Object step, Object value) {
        if (step instanceof Integer index) {
            ((List<Object>) parent).set(index, value);
        } else {
            ((Map<Object, Object>) parent).put(step, value);
        }
    }

    /** Equal only where the order of keys is, too. An empty collection is nothing. */
    private static Object shapeOf(Object value) {
        List<Object> parts = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, each) -> parts.add(Map.entry(key, shapeOf(each))));
        } else if (value instanceof List<?> list) {
            list.forEach(each -> parts.add(shapeOf(each)));
        }
        return value instanceof String ? value : parts;
    }

    private static void collectPaths(Object value, List<Object> path, List<List<Object>> paths) {
        List<?> steps = value instanceof Map<?, ?> map
                ? List.copyOf(map.keySet())
                : IntStream.range(0, value instanceof List<?> list ? list.size() : 0)
                        .boxed()
                        .toList();
        for (Object step : steps) {
            if (!step.equals(RandomFile.ANCHORS)) {
                paths.add(with(path, step));
                collectPaths(childOf(value, step), with(path, step), paths);
            }
        }
    }

    private static String withoutCommas(String text) {
        return text.replace(",", "");
    }

    private static boolean isSubsequence(String part, String whole) {
        int at = 0;
        for (char wanted : part.toCharArray()) {
            at = whole.indexOf(wanted, at) + 1;
            if (at == 0) {
                return false;
            }
        }
        return true;
    }

    private <T> List<T> sample(List<T> all) {
        return all.isEmpty()
                ? all
                : IntStream.range(0, 4).mapToObj(i -> anyOf(all)).toList();
    }

    private <T> T anyOf(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private interface Check {
        void run() throws IOException;
    }

    private void forEachSeed(boolean json, Check check) {
        for (int seed = 0; seed < SEEDS; seed++) {
            random = new Random(seed * 7919L);
            file = new RandomFile(random, json);
            try {
                check.run();
            } catch (IOException | RuntimeException | AssertionError failure) {
                throw new AssertionError("Seed " + seed + " on\n" + file.text + "\n" + failure.getMessage(), failure);
            }
        }
    }
}
