package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.text.Edit;
import java.util.List;
import java.util.Map;

/**
 * One thing that the user did. It is made whole or not at all, and undone as one.
 *
 * @param newFiles to be made, empty, before the edits
 * @param versions of the files that the page showed
 * @param field names the field that was changed. The next change to it replaces this one. Empty for anything else
 */
public record Change(List<String> newFiles, List<Step> steps, Map<String, String> versions, String field) {
    public record Step(String file, Edit edit) {
        /** Whether the two can be made in either order. */
        boolean goesWith(Step other) {
            return file.equals(other.file) && keepsPaths() && other.keepsPaths();
        }

        private boolean keepsPaths() {
            return edit instanceof Edit.Put || edit instanceof Edit.Clear;
        }
    }
}
