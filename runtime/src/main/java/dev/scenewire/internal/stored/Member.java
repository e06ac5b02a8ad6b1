package dev.scenewire.internal.stored;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A saved field of a behaviour, or a record's component.
 *
 * @param owner the simple name of the class that declares it
 * @param key its name or, where it hides an inherited field, its name with its class
 */
record Member(String owner, String name, String key, List<String> formerNames, SavedType type, int flags) {
    // The weaver passes these.
    private static final int FINAL = 1;
    private static final int SYNCED = 2;
    private static final int MOMENT = 4;

    boolean isFinal() {
        return (flags & FINAL) != 0;
    }

    boolean isSynced() {
        return (flags & SYNCED) != 0;
    }

    boolean isMoment() {
        return (flags & MOMENT) != 0;
    }

    /**
     * Takes each member's value out of {@code saved}, or {@link SavedType.Absent} where it has none.
     *
     * @param ownerOf gives the class that declared a saved name
     */
    static @Nullable Object[] claim(
            List<Member> members,
            Map<String, @Nullable Object> saved,
            UnaryOperator<String> ownerOf,
            MigrationRules rules) {
        @Nullable Object[] values = new Object[members.size()];
        Arrays.fill(values, SavedType.Absent.VALUE);
        // Former names go first, as another member may have taken one since. That one is then free to claim in turn.
        for (boolean claimed = true; claimed; ) {
            claimed = false;
            for (int i = 0; i < values.length; i++) {
                claimed |= values[i] == SavedType.Absent.VALUE && members.get(i).claimFormer(saved, values, i);
            }
        }
        for (int i = 0; i < values.length; i++) {
            if (values[i] == SavedType.Absent.VALUE && saved.containsKey(members.get(i).key)) {
                values[i] = saved.remove(members.get(i).key);
            }
        }
        for (String key : List.copyOf(saved.keySet())) {
            Integer place = rules.followMember(
                    ownerOf.apply(key), MigrationRules.simpleName(key), name -> unclaimed(members, values, name));
            if (place != null) {
                values[place] = saved.remove(key);
            }
        }
        return values;
    }

    private boolean claimFormer(Map<String, @Nullable Object> saved, @Nullable Object[] values, int index) {
        for (String former : formerNames) {
            if (!saved.containsKey(key) && saved.containsKey(former)) {
                values[index] = saved.remove(former);
                return true;
            }
        }
        return false;
    }

    private static @Nullable Integer unclaimed(List<Member> members, @Nullable Object[] values, String name) {
        for (int i = 0; i < values.length; i++) {
            Member member = members.get(i);
            if (values[i] == SavedType.Absent.VALUE
                    && (member.name.equals(name) || member.formerNames.contains(name))) {
                return i;
            }
        }
        return null;
    }

    /** Runs the game's conversions for any of these classes, in the order given. Returns whether none failed. */
    static boolean convert(Collection<String> types, Map<String, @Nullable Object> saved, Mismatches mismatches) {
        for (MigrationRules.Conversion conversion : mismatches.rules.conversions()) {
            try {
                if (types.contains(conversion.type())) {
                    conversion.edit().accept(saved);
                }
            } catch (RuntimeException | AssertionError failure) {
                mismatches.fail(conversion.type(), failure);
                return false;
            }
        }
        return true;
    }
}
