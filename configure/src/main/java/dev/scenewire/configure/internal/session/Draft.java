package dev.scenewire.configure.internal.session;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import dev.scenewire.configure.internal.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file with pending edits.
 *
 * @param base as it was read; null for a file that is to be made
 */
record Draft(@Nullable Content base, Content edited) {
    private static final Pattern AFTER_LINE = Pattern.compile("(?<=\n)");

    /** Puts {@code lines} in place of a range of the base's. */
    private record Hunk(int start, int end, List<String> lines) {}

    boolean isChanged() {
        return base == null || !edited.equals(base);
    }

    /** The hunks of a unified diff. */
    List<String> diff() {
        List<String> before = linesOf(base);
        return UnifiedDiffUtils.generateUnifiedDiff("", "", before, patch(before, linesOf(edited)), 2).stream()
                .skip(2)
                .map(line -> line.replaceFirst("\r?\n$", ""))
                .toList();
    }

    /** These edits on top of another version, unless both have changed the same lines. */
    Draft rebasedOn(Content newBase) {
        List<String> lines = new ArrayList<>(linesOf(base));
        List<Hunk> hunks = Stream.of(newBase, edited)
                .flatMap(side -> hunks(lines, linesOf(side)).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Hunk::start).thenComparingInt(Hunk::end))
                .toList();
        int untouchedUntil = lines.size();
        for (int i = hunks.size() - 1; i >= 0; i--) {
            Hunk hunk = hunks.get(i);
            if (hunk.end > untouchedUntil) {
                throw new Refusal("both versions change line " + hunk.end + "; undo that edit, or discard");
            }
            lines.subList(hunk.start, hunk.end).clear();
            lines.addAll(hunk.start, hunk.lines);
            untouchedUntil = hunk.start;
        }
        return new Draft(newBase, newBase.withText(String.join("", lines)));
    }

    /** The library gives a changed line as a deletion beside an insertion. Apart, two changes to it would not clash. */
    private static List<Hunk> hunks(List<String> before, List<String> after) {
        List<Hunk> hunks = new ArrayList<>();
        int firstNewLine = 0;
        for (AbstractDelta<String> delta : patch(before, after).getDeltas()) {
            int start = delta.getSource().getPosition();
            int end = start + delta.getSource().size();
            if (!hunks.isEmpty() && hunks.get(hunks.size() - 1).end == start) {
                start = hunks.remove(hunks.size() - 1).start;
            } else {
                firstNewLine = delta.getTarget().getPosition();
            }
            hunks.add(new Hunk(
                    start, end, after.subList(firstNewLine, delta.getTarget().last() + 1)));
        }
        return hunks;
    }

    private static Patch<String> patch(List<String> before, List<String> after) {
        return DiffUtils.diff(before, after, new MyersDiffWithLinearSpace<>());
    }

    /** Each keeps its own line break. */
    private static List<String> linesOf(@Nullable Content content) {
        return content == null || content.text().isEmpty()
                ? List.of()
                : AFTER_LINE.splitAsStream(content.text()).toList();
    }
}
