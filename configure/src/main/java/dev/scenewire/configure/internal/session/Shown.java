package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Document;
import org.jspecify.annotations.Nullable;

/** A file as the page has it. Without a document, {@code problem} says why it cannot be edited. */
record Shown(@Nullable Content content, @Nullable Document document, String problem) {
    static Shown of(String file, Content content) {
        try {
            return new Shown(content, content.parse(file), "");
        } catch (Refusal refusal) {
            return new Shown(content, null, String.valueOf(refusal.getMessage()));
        }
    }

    static Shown unreadable(String problem) {
        return new Shown(null, null, problem);
    }

    String version() {
        return content == null ? "" : content.version();
    }
}
