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
        List<AbstractDelta<String>> changes = Stream.of(newBase, edited)
                .flatMap(side -> patch(lines, linesOf(side)).getDeltas().stream())
                .distinct()
                .sorted(Comparator.<AbstractDelta<String>>comparingInt(Draft::startOf)
                        .thenComparingInt(change -> change.getSource().size()))
                .toList();
        int untouchedUntil = lines.size();
        for (int i = changes.size() - 1; i >= 0; i--) {
            AbstractDelta<String> change = changes.get(i);
            int end = startOf(change) + change.getSource().size();
            if (end > untouchedUntil) {
                throw new Refusal("both versions change line " + end + "; undo that edit, or discard");
            }
            lines.subList(startOf(change), end).clear();
            lines.addAll(startOf(change), change.getTarget().getLines());
            untouchedUntil = startOf(change);
        }
        return new Draft(newBase, newBase.withText(String.join("", lines)));
    }

    private static int startOf(AbstractDelta<String> change) {
        return change.getSource().getPosition();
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
