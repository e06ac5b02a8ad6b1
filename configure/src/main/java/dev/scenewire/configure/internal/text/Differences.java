package dev.scenewire.configure.internal.text;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where two lists differ. */
public final class Differences {
    private static final Pattern AFTER_LINE = Pattern.compile("(?<=\n)");

    private Differences() {}

    /** The hunks of a unified diff. */
    public static List<String> unified(String before, String after) {
        List<String> old = linesOf(before);
        List<String> now = linesOf(after);
        return UnifiedDiffUtils.generateUnifiedDiff("", "", old, Patch.generate(old, now, between(old, now)), 2)
                .stream()
                .skip(2)
                .map(line -> line.replaceFirst("\r?\n$", ""))
                .toList();
    }

    /** Each keeps its own line break. */
    static List<String> linesOf(String text) {
        return text.isEmpty() ? List.of() : AFTER_LINE.splitAsStream(text).toList();
    }

    /**
     * In order, and no two adjacent. The search costs the square of what differs, so it is spared the items that only one
     * side has: after a rename those are thousands.
     */
    static <T> List<Change> between(List<T> before, List<T> after) {
        // Left to the search, a last line that is added again could be taken for the new one.
        int same = Math.max(0, Arrays.mismatch(before.toArray(), after.toArray()));
        int[] left = indexesOfShared(before, same, after);
        int[] right = indexesOfShared(after, same, before);
        Patch<T> patch = DiffUtils.diff(itemsAt(left, before), itemsAt(right, after), new MyersDiffWithLinearSpace<>());
        for (AbstractDelta<T> delta : patch.getDeltas()) {
            Arrays.fill(left, delta.getSource().getPosition(), delta.getSource().last() + 1, -1);
            Arrays.fill(
                    right, delta.getTarget().getPosition(), delta.getTarget().last() + 1, -1);
        }
        int[] keptLeft = matchesAndEnd(left, before.size());
        int[] keptRight = matchesAndEnd(right, after.size());
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < keptLeft.length; i++) {
            int start = i == 0 ? same : keptLeft[i - 1] + 1;
            int newStart = i == 0 ? same : keptRight[i - 1] + 1;
            if (start < keptLeft[i] || newStart < keptRight[i]) {
                changes.add(new Change(DeltaType.CHANGE, start, keptLeft[i], newStart, keptRight[i]));
            }
        }
        return changes;
    }

    private static <T> int[] indexesOfShared(List<T> items, int from, List<T> other) {
        Set<T> shared = new HashSet<>(other.subList(from, other.size()));
        return IntStream.range(from, items.size())
                .filter(i -> shared.contains(items.get(i)))
                .toArray();
    }

    private static <T> List<T> itemsAt(int[] indexes, List<T> items) {
        return IntStream.of(indexes).mapToObj(items::get).toList();
    }

    private static int[] matchesAndEnd(int[] indexes, int size) {
        return IntStream.concat(IntStream.of(indexes).filter(i -> i >= 0), IntStream.of(size))
                .toArray();
    }
}
