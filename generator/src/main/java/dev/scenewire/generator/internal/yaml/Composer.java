package dev.scenewire.generator.internal.yaml;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.Heap;
import dev.scenewire.generator.internal.InvisibleCharacters;
import dev.scenewire.generator.internal.Limits;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.generator.yaml.Scalar;
import dev.scenewire.generator.yaml.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Builds one file's nodes from parser events. The library's own nodes keep the whole text alive through their marks,
 * at about forty bytes for each byte of input. Aliases are measured here, and never written out.
 */
final class Composer {
    private static final String STANDARD_TAGS = "tag:yaml.org,2002:";
    private static final List<String> KNOWN_TAGS = List.of("str", "int", "float", "bool", "null", "seq", "map");
    private static final int COMMON_TEXTS = 1 << 12;

    // The least that binding and baking add to the nodes, so that a file that cannot fit is refused early.
    private static final int BYTES_PER_OBJECT = 300;
    private static final int BYTES_PER_VALUE = 32;

    /** Where a key has one of these, YAML has taken an indent or a separator for text. */
    private static final Pattern STRAY_SPACE =
            Pattern.compile("(?:^|:)" + InvisibleCharacters.SPACE + "|" + InvisibleCharacters.SPACE + "$");

    /** What a collection stands for, as far as counting objects needs to know. */
    private enum Role {
        FILE,
        OBJECTS,
        OBJECT,
        OTHER
    }

    private record Open(
            Place place, boolean isMapping, Role role, Optional<Anchor> anchor, boolean shared, List<Node> children) {
        boolean awaitsKey() {
            return isMapping && children.size() % 2 == 0;
        }
    }

    private final Place file;
    private final Diagnostics diagnostics;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<String, Node> anchors = new HashMap<>();
    private final Map<String, String> commonTexts = new HashMap<>();
    private long mergedKeys;
    private long objects;
    private long values;
    private @Nullable Node top;
    private @Nullable Event last;

    Composer(Place file, Diagnostics diagnostics) {
        this.file = file;
        this.diagnostics = diagnostics;
    }

    static Place placeOf(Place file, Mark mark) {
        return file.at(mark.getLine() + 1, mark.getColumn() + 1);
    }

    /** How far the file has been read. */
    Place lastPlace() {
        return last == null ? file : placeOf(last);
    }

    /** Nothing after an error that would make the rest of the file be misread. */
    Optional<Node> compose(Iterable<Event> events) {
        for (Event event : events) {
            last = event;
            if (event instanceof NodeEvent) {
                count(placeOf(event));
            }
            if (event instanceof ScalarEvent scalar) {
                if (!checkKey(scalar)) {
                    return Optional.empty();
                }
                addScalar(scalar);
            } else if (event instanceof AliasEvent alias) {
                addAlias(alias);
            } else if (event instanceof CollectionStartEvent start) {
                Place place = placeOf(start);
                checkTag(start.getTag(), place);
                boolean isMapping = start instanceof MappingStartEvent;
                open.push(new Open(
                        place, isMapping, roleOfNext(), start.getAnchor(), isShared(start), new ArrayList<>()));
                Limits.checkNesting(open.size(), place);
            } else if (event instanceof CollectionEndEvent) {
                close(open.pop());
            }
        }
        return Optional.of(top == null ? blank(file.at(1, 1)) : top);
    }

    /** Counts what is written out, so that a file past a limit is refused before the rest of it is read. */
    private void count(Place place) {
        Open parent = open.peek();
        if (parent == null || !parent.awaitsKey()) {
            values++;
        } else if (parent.role == Role.OBJECTS) {
            objects++;
        }
        Limits.checkSize(objects, 0, values, place);
        Heap.check(objects * BYTES_PER_OBJECT + values * BYTES_PER_VALUE, place);
    }

    private Role roleOfNext() {
        Open parent = open.peek();
        if (parent == null) {
            return Role.FILE;
        }
        String key = parent.isMapping
                        && !parent.awaitsKey()
                        && parent.children.get(parent.children.size() - 1) instanceof Scalar scalar
                ? scalar.text()
                : "";
        return switch (parent.role) {
            case FILE -> key.equals("objects") || key.equals("children") ? Role.OBJECTS : Role.OTHER;
            case OBJECTS -> Role.OBJECT;
            case OBJECT -> key.equals("children") ? Role.OBJECTS : Role.OTHER;
            case OTHER -> Role.OTHER;
        };
    }

    private boolean checkKey(ScalarEvent event) {
        String text = event.getValue();
        boolean stray = event.isPlain()
                && !open.isEmpty()
                && open.element().awaitsKey()
                && !StringUtils.isAsciiPrintable(text)
                && STRAY_SPACE.matcher(text).find();
        if (stray) {
            diagnostics.error(
                    placeOf(event),
                    "the key " + quote(text) + " has a character that looks like a space, and that YAML reads as text",
                    "put the key in quotes if that is its name");
        }
        return !stray;
    }

    private void addScalar(ScalarEvent event) {
        Place place = placeOf(event);
        checkTag(event.getTag(), place);
        if (!event.isPlain() && event.getValue().codePoints().anyMatch(Composer::isHalfOfAPair)) {
            diagnostics.error(
                    place, "an escape here is half of a character", "type the character, or write it as \\U0001F600");
        }
        boolean plain = event.isPlain() && !event.getTag().equals(Optional.of(STANDARD_TAGS + "str"));
        add(new Scalar(place, isShared(event), common(event.getValue()), plain), event.getAnchor());
    }

    private void addAlias(AliasEvent event) {
        String name = event.getAlias().getValue();
        Place place = placeOf(event);
        Node target = anchors.get(name);
        if (target == null) {
            String rule = "no anchor " + quote("&" + name) + " is complete before this alias";
            diagnostics.unknown(place, rule, name, anchors.keySet(), "define it above, and not around its own alias");
            target = blank(place);
        }
        Limits.checkNesting(open.size() + target.height(), place);
        add(target, Optional.empty());
    }

    private void close(Open done) {
        Node node = done.isMapping
                ? new Mapping(done.place, done.shared, pair(done))
                : new Sequence(done.place, done.shared, done.children);
        Limits.checkExpansion(node.weight(), mergedKeys, done.place);
        add(node, done.anchor);
    }

    private List<Mapping.Entry> pair(Open mapping) {
        Map<String, Mapping.Entry> entries = new LinkedHashMap<>();
        Map<String, Scalar> written = new HashMap<>();
        for (int i = 0; i < mapping.children.size(); i += 2) {
            Node value = mapping.children.get(i + 1);
            if (!(mapping.children.get(i) instanceof Scalar key)) {
                mapping.children.get(i).mismatch("a key", "text", "put it in quotes", diagnostics);
                continue;
            }
            Heap.check(mapping.place);
            Scalar first = written.putIfAbsent(key.text(), key);
            if (first != null) {
                String fix = "it is already on line " + first.place().line() + "; rename or remove one";
                diagnostics.error(key.place(), "duplicate key " + quote(key.text()), fix);
            } else if (key.isPlain() && key.text().equals("<<")) {
                merge(value, entries);
            } else {
                entries.put(key.text(), new Mapping.Entry(key, value));
            }
        }
        return List.copyOf(entries.values());
    }

    /** YAML 1.2 dropped the merge key, but those who use anchors still write it. */
    private void merge(Node sources, Map<String, Mapping.Entry> entries) {
        for (Node source : sources instanceof Sequence list ? list.items() : List.of(sources)) {
            List<Mapping.Entry> merged =
                    source.asMapping("what '<<' merges", diagnostics).entries();
            mergedKeys += merged.size();
            Limits.checkExpansion(0, mergedKeys, source.place());
            merged.forEach(entry -> entries.putIfAbsent(entry.name(), entry));
        }
    }

    private void add(Node node, Optional<Anchor> anchor) {
        anchor.ifPresent(name -> anchors.put(name.getValue(), node));
        if (!open.isEmpty()) {
            open.element().children.add(node);
        } else if (top == null || top.isNull()) {
            top = node;
        } else if (!node.isNull()) {
            diagnostics.error(node.place(), "a second YAML document starts here", "remove the '---' above this line");
        }
    }

    private void checkTag(Optional<String> tag, Place place) {
        if (tag.isPresent() && !KNOWN_TAGS.contains(tag.get().replace(STANDARD_TAGS, ""))) {
            diagnostics.error(
                    place,
                    "the tag " + quote(tag.get().replace(STANDARD_TAGS, "!!")) + " has no meaning here",
                    "remove it, or put text that starts with '!' in quotes");
        }
    }

    /** A scene repeats a few keys very many times, and they show up early. */
    private String common(String text) {
        return commonTexts.size() < COMMON_TEXTS
                ? commonTexts.computeIfAbsent(text, first -> first)
                : commonTexts.getOrDefault(text, text);
    }

    private boolean isShared(NodeEvent event) {
        return event.getAnchor().isPresent() || (!open.isEmpty() && open.element().shared);
    }

    private Place placeOf(Event event) {
        return placeOf(file, event.getStartMark().orElseThrow());
    }

    private static boolean isHalfOfAPair(int codePoint) {
        return Character.getType(codePoint) == Character.SURROGATE;
    }

    private static Scalar blank(Place place) {
        return new Scalar(place, false, "", true);
    }
}
