package dev.scenewire.internal.stored;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the data of one save that has no place in this game, under the names by which a migration can drop it. */
public final class Mismatches {
    public final MigrationRules rules;

    private final SortedMap<String, String> found = new TreeMap<>();

    /** Why the value that is being read does not fit. The field that holds the value takes it. */
    private @Nullable String refusal;

    private @Nullable Throwable cause;

    public Mismatches(MigrationRules rules) {
        this.rules = rules;
    }

    /** Lists a name, unless the game has dropped it. */
    public void report(String name, String why) {
        if (!rules.dropped().contains(name)) {
            found.putIfAbsent(name, why);
        }
    }

    /** Like {@link #report}, for a member that the game may drop under either class's name. */
    void reportMember(String savedType, String presentType, String member, String why) {
        if (!rules.dropped().contains(presentType + "." + member)) {
            report(savedType + "." + member, why);
        }
    }

    /** Lists what no drop excuses: the failure of a migration's own code. */
    void fail(String name, Throwable failure) {
        found.putIfAbsent(name, "its conversion threw " + failure);
        cause = cause == null ? failure : cause;
    }

    /** Notes why the present value does not fit, and returns what stands for no value. */
    Object refuse(String why) {
        refusal = refusal == null ? why : refusal;
        return SavedType.Absent.VALUE;
    }

    boolean isRefusing() {
        return refusal != null;
    }

    @Nullable
    String takeRefusal() {
        String taken = refusal;
        refusal = null;
        return taken;
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    /** The first exception of a migration's own code. */
    public @Nullable Throwable cause() {
        return cause;
    }

    /** The list and its fix, to follow a sentence's subject. */
    public String describe() {
        StringBuilder text = new StringBuilder("holds data that has no place in this game:\n");
        found.forEach((name, why) ->
                text.append("  ").append(name).append(": ").append(why).append('\n'));
        return text.append("Mark a renamed member or class with 'was', or pass WorldSettings.withMigration a Migration")
                .append(" that drops, renames or converts each name")
                .toString();
    }
}
