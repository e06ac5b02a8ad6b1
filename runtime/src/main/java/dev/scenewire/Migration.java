package dev.scenewire;

import dev.scenewire.internal.stored.CodecBytes;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.net.Codec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Says what becomes of the data in older saves that has no place in the game any more. The names are those that the
 * {@link SaveException} lists. Immutable: each method returns a changed copy.
 *
 * <pre>{@code
 * Migration.none().drop("Hero.mana").rename("Hud/Score", "Hud/Points")
 * }</pre>
 */
public final class Migration {
    final MigrationRules rules;

    private Migration(MigrationRules rules) {
        this.rules = rules;
    }

    /** No rules, so that any data without a place fails the load. */
    public static Migration none() {
        return new Migration(MigrationRules.none());
    }

    /** Lets the data under these names be lost where it has no place. Where it has one, it is still loaded. */
    public Migration drop(String... names) {
        Set<String> dropped = new HashSet<>(rules.dropped());
        dropped.addAll(List.of(names));
        return new Migration(new MigrationRules(dropped, rules.renamed(), rules.conversions()));
    }

    /**
     * Gives the data under a name that has no place to another: that of a scene, a prefab, an object with all below it, a
     * class or a member.
     */
    public Migration rename(String before, String now) {
        Map<String, String> renamed = new HashMap<>(rules.renamed());
        renamed.put(Objects.requireNonNull(before, "before"), Objects.requireNonNull(now, "now"));
        return new Migration(new MigrationRules(rules.dropped(), renamed, rules.conversions()));
    }

    /**
     * Runs {@code edit} on the saved values of each behaviour or record of a class, before they are loaded by name. It runs
     * for every save, so it has to look at what is there. A number is in its box, an enum constant is its name, a record is
     * a {@code Map}, an array is a {@code List}, and a codec's value is for {@link #decode}. It may put such values, or
     * values of the fields' own types.
     *
     * @param type the class's simple name, in the save or now
     */
    public Migration convert(String type, Consumer<Map<String, @Nullable Object>> edit) {
        List<MigrationRules.Conversion> conversions = new ArrayList<>(rules.conversions());
        conversions.add(new MigrationRules.Conversion(
                Objects.requireNonNull(type, "type"), Objects.requireNonNull(edit, "edit")));
        return new Migration(new MigrationRules(rules.dropped(), rules.renamed(), conversions));
    }

    /** Within a {@linkplain #convert conversion}: reads a saved value that a codec wrote. */
    public static <T> T decode(Object saved, Codec<T> codec) {
        if (!(saved instanceof CodecBytes bytes)) {
            throw new IllegalArgumentException("No codec wrote the saved value " + saved + "; use it as it is");
        }
        return bytes.decode(codec);
    }
}
