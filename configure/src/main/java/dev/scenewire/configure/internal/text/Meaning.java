package dev.scenewire.configure.internal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a document says, whatever its layout. Each edit's text is checked against this before it is kept. An alias is
 * a value like any other here, so that it may follow its anchor.
 */
final class Meaning {
    private static final String MERGE = "\0<<";

    private final Map<String, @Nullable Object> top;

    private Meaning(Syntax top) {
        this.top = asMap(of(top));
    }

    /** Whether these edits, which the planner has accepted, are all the difference. */
    static boolean differsBy(Syntax before, List<Edit> edits, Syntax after) {
        Meaning expected = new Meaning(before);
        Meaning actual = new Meaning(after);
        for (Edit edit : edits) {
            expected.apply(edit);
            if (edit instanceof Edit.Clear clear) {
                actual.dropIfNull(clear);
            }
        }
        return same(expected.top, actual.top);
    }

    /** An empty collection is the same as nothing, since a block cannot be written empty. */
    static boolean same(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Map<?, ?> map && other instanceof Map<?, ?> otherMap) {
            return map.keySet().equals(otherMap.keySet())
                    && map.keySet().stream().allMatch(key -> same(map.get(key), otherMap.get(key)));
        } else if (one instanceof List<?> list && other instanceof List<?> otherList) {
            return list.size() == otherList.size()
                    && IntStream.range(0, list.size()).allMatch(i -> same(list.get(i), otherList.get(i)));
        }
        return Objects.equals(one, other) || (isEmpty(one) && isEmpty(other));
    }

    private static @Nullable Object of(Syntax value) {
        if (value.isNull()) {
            return null;
        } else if (value.kind == Syntax.Kind.LIST) {
            List<@Nullable Object> items = new ArrayList<>();
            value.members.forEach(item -> items.add(of(item.value())));
            return items;
        } else if (value.kind == Syntax.Kind.MAP) {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            value.members.forEach(
                    member -> values.putIfAbsent(member.isMerge() ? MERGE : member.name(), of(member.value())));
            return values;
        }
        return value.kind == Syntax.Kind.ALIAS ? Optional.of(value.text) : value.text;
    }

    private void apply(Edit edit) {
        Object container = top;
        for (int i = 0; i < edit.container().size(); i++) {
            boolean last = i == edit.container().size() - 1;
            Object step = edit.path().get(i);
            Object child = get(container, step);
            if (child == null) {
                child = last && edit instanceof Edit.Append ? new ArrayList<>() : new LinkedHashMap<>();
            }
            put(container, step, child);
            container = child;
        }
        change(container, edit);
    }

    private static void change(Object container, Edit edit) {
        Object step = edit.lastStep();
        if (edit instanceof Edit.Put put) {
            put(container, step, put.value());
        } else if (edit instanceof Edit.Append append) {
            asList(container).add(append.value());
        } else if (edit instanceof Edit.Rename rename) {
            asMap(container).put(rename.name(), asMap(container).remove((String) step));
        } else if (edit instanceof Edit.Swap) {
            Collections.swap(asList(container), (int) step, (int) step + 1);
        } else if (step instanceof Integer index) {
            asList(container).remove((int) index);
        } else {
            asMap(container).remove((String) step);
        }
    }

    /** A cleared key is written as null where a merge would bring it back. */
    private void dropIfNull(Edit.Clear clear) {
        Object container = top;
        for (Object step : clear.container()) {
            container = get(container, step);
        }
        if (container instanceof Map<?, ?> map) {
            map.remove(clear.lastStep(), null);
        }
    }

    private static @Nullable Object get(@Nullable Object container, Object step) {
        if (container instanceof List<?> list) {
            return step instanceof Integer index && index < list.size() ? list.get(index) : null;
        }
        return container instanceof Map<?, ?> map ? map.get(step) : null;
    }

    private static void put(Object container, Object step, Object value) {
        if (step instanceof Integer index) {
            asList(container).set(index, value);
        } else {
            asMap(container).put((String) step, value);
        }
    }

    private static boolean isEmpty(@Nullable Object value) {
        return value == null || value.equals(Map.of()) || value.equals(List.of());
    }

    @SuppressWarnings("unchecked")
    private static Map<String, @Nullable Object> asMap(@Nullable Object value) {
        return value == null ? new LinkedHashMap<>() : (Map<String, @Nullable Object>) value;
    }

    @SuppressWarnings("unchecked")
    private static List<@Nullable Object> asList(Object value) {
        return (List<@Nullable Object>) value;
    }
}
