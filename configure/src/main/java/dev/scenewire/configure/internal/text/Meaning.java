package dev.scenewire.configure.internal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a document says, however it is written. Each edit's text is checked against this before it is kept. */
final class Meaning {
    private final Map<String, @Nullable Object> top;

    Meaning(Syntax top) {
        this.top = asMap(top.value());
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

    boolean isSameAs(Meaning other) {
        return same(top, other.top);
    }

    /** Only for an edit that the planner has accepted. */
    void apply(Edit edit) {
        Object container = top;
        for (int i = 0; i < edit.container().size(); i++) {
            boolean last = i == edit.container().size() - 1;
            Object step = edit.path().get(i);
            Object child = get(container, step);
            if (child instanceof String && last && edit instanceof Edit.Put put) {
                child = new LinkedHashMap<>(Map.of(String.valueOf(put.mainKey()), child));
            } else if (child == null) {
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
    void dropIfNull(Edit.Clear clear) {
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
