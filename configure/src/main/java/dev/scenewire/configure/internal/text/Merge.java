package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins two versions of a document line by line, and keeps the result only if it means what both sides did. */
public final class Merge {
    /** Stands for the value of a key that a side does not have. */
    private static final Object ABSENT = Optional.empty();

    private record Hunk<T>(int start, int end, List<T> items) {}

    private Merge() {}

    public static String of(Document base, Document theirs, Document ours) {
        // Where both add lines at one place, either may have to come first.
        return inOrder(base, theirs, ours).or(() -> inOrder(base, ours, theirs)).orElseThrow(Merge::clash);
    }

    private static Optional<String> inOrder(Document base, Document first, Document second) {
        Object meant = values(base.value(), first.value(), second.value());
        String text = String.join(
                "",
                lists(
                        Differences.linesOf(base.text()),
                        Differences.linesOf(first.text()),
                        Differences.linesOf(second.text())));
        try {
            Document merged = Document.parse(text, base.source().isJson());
            return Optional.of(text)
                    .filter(same ->
                            Meaning.same(merged.value(), meant) && !merged.top().repeatsAKey());
        } catch (Refusal notValid) {
            return Optional.empty();
        }
    }

    private static @Nullable Object values(@Nullable Object base, @Nullable Object first, @Nullable Object second) {
        if (Meaning.same(first, base) || Meaning.same(first, second)) {
            return second;
        } else if (Meaning.same(second, base)) {
            return first;
        } else if (first == null || second == null) {
            // A block that has lost its last member reads as null.
            Object empty = base instanceof List ? List.of() : Map.of();
            return values(base, Objects.requireNonNullElse(first, empty), Objects.requireNonNullElse(second, empty));
        } else if (first instanceof List<?> one && second instanceof List<?> other) {
            return lists(
                    new ArrayList<>(base instanceof List<?> list ? list : List.of()),
                    new ArrayList<>(one),
                    new ArrayList<Object>(other));
        } else if (first instanceof Map<?, ?> one && second instanceof Map<?, ?> other) {
            Map<?, ?> old = base instanceof Map<?, ?> map ? map : Map.of();
            Set<Object> keys = new LinkedHashSet<>(one.keySet());
            keys.addAll(other.keySet());
            Map<Object, @Nullable Object> merged = new LinkedHashMap<>();
            keys.forEach(key -> merged.put(key, values(valueOf(old, key), valueOf(one, key), valueOf(other, key))));
            merged.values().removeIf(ABSENT::equals);
            return merged;
        }
        throw clash();
    }

    private static @Nullable Object valueOf(Map<?, ?> map, Object key) {
        return map.containsKey(key) ? map.get(key) : ABSENT;
    }

    private static <T> List<T> lists(List<T> base, List<T> first, List<T> second) {
        List<Hunk<T>> hunks = Stream.of(first, second)
                .flatMap(side -> Differences.between(base, side).stream()
                        .map(change -> new Hunk<>(
                                change.startOriginal,
                                change.endOriginal,
                                side.subList(change.startRevised, change.endRevised))))
                .distinct()
                .sorted(Comparator.<Hunk<T>>comparingInt(Hunk::start).thenComparingInt(Hunk::end))
                .toList();
        List<T> merged = new ArrayList<>();
        int copied = 0;
        for (Hunk<T> hunk : hunks) {
            if (hunk.start < copied) {
                throw clash();
            }
            merged.addAll(base.subList(copied, hunk.start));
            merged.addAll(hunk.items);
            copied = hunk.end;
        }
        merged.addAll(base.subList(copied, base.size()));
        return merged;
    }

    private static Refusal clash() {
        return new Refusal(
                "both versions change the same entry or line; undo that edit, or discard that file's under Review");
    }
}
