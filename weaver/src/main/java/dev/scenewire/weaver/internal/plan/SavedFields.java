package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Member;
import java.util.List;

/**
 * What a save holds of one behaviour class.
 *
 * @param leftOut the names of its fields with {@code @Sync(saved = false)}
 */
public record SavedFields(List<Field> fields, List<String> leftOut) {
    /** A field with {@code @Saved} or {@code @Sync}. */
    public record Field(Member member, WireType type, boolean synced, boolean moment) {}
}
