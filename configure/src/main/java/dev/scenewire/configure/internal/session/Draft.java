package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Differences;
import dev.scenewire.configure.internal.text.Merge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file with pending edits.
 *
 * @param base as it was read; null for a file that is to be made
 */
record Draft(@Nullable Content base, Content edited) {
    boolean isChanged() {
        return base == null || !edited.equals(base);
    }

    List<String> diff() {
        return Differences.unified(base == null ? "" : base.text(), edited.text());
    }

    /** These edits on top of another version. */
    Draft rebasedOn(String file, Content newBase) {
        if (base == null) {
            throw new Refusal("it has been made on disk too; discard yours under Review");
        }
        return new Draft(
                newBase, newBase.withText(Merge.of(base.parse(file), newBase.parse(file), edited.parse(file))));
    }
}
