package dev.scenewire.internal.stored;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a game says of the data in older saves. Immutable. */
public record MigrationRules(Set<String> dropped, Map<String, String> renamed, List<Conversion> conversions) {
    /** An edit of the saved values of each behaviour or record of a class. */
    public record Conversion(String type, Consumer<Map<String, @Nullable Object>> edit) {}

    public static MigrationRules none() {
        return new MigrationRules(Set.of(), Map.of(), List.of());
    }

    /** What is left of a qualified name without its package and its outer classes. */
    public static String simpleName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Follows renames from a saved name to the first that {@code finder} knows, and returns what it finds there. */
    public <T> @Nullable T follow(String name, Function<String, @Nullable T> finder) {
        String at = name;
        // Bounded, as renames may form a cycle.
        for (int i = 0; at != null && i <= renamed.size(); i++) {
            T found = finder.apply(at);
            if (found != null) {
                return found;
            }
            at = renamed.get(at);
        }
        return null;
    }

    /** Like {@link #follow}, for a member. A rule names it with its class, and {@code finder} without. */
    <T> @Nullable T followMember(String type, String member, Function<String, @Nullable T> finder) {
        return follow(type + "." + member, name -> finder.apply(simpleName(name)));
    }

    boolean converts(String type) {
        return conversions.stream().anyMatch(conversion -> conversion.type.equals(type));
    }
}
