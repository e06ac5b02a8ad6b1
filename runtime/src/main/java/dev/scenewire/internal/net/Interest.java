package dev.scenewire.internal.net;

import dev.scenewire.net.Player;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Who sees an object that not everyone may, and all below it. Each set holds {@link Viewers slots}. */
final class Interest extends Spot {
    final Shareable object;

    /** Those within range. */
    final BitSet near = new BitSet();

    /** Those that its own rule and place let through. */
    final BitSet wanted = new BitSet();

    /** Those who have been told of it, for which they must also see what it lies under. */
    final BitSet seen = new BitSet();

    @Nullable
    Predicate<Player> rule;

    boolean placed;
    double importance = 1;

    /** Whether it waits for its rule's turn. */
    boolean inRotation;

    /** The last flush in which its rule had its turn in the rotation. */
    long rotatedIn = -1;

    /** The last flush in which its rule was asked because something below it changed. */
    long confirmedIn = -1;

    /** Whether its rule is running, which may make a call and so cause a flush. */
    boolean asking;

    boolean gone;

    /** For each player, how many of its objects they own, plus how many interests next below it they own something in. */
    private @Nullable Map<Seat, Integer> owners;

    Interest(Shareable object) {
        this.object = object;
    }

    boolean isOwnedBy(Seat seat) {
        return owners != null && owners.containsKey(seat);
    }

    Set<Seat> owners() {
        return owners == null ? Set.of() : owners.keySet();
    }

    /** Returns whether that made the player an owner here, or no longer one. */
    boolean countOwned(Seat seat, int more) {
        if (owners == null) {
            owners = new HashMap<>(2);
        }
        int before = owners.getOrDefault(seat, 0);
        owners.compute(seat, (unused, count) -> before + more == 0 ? null : before + more);
        return before == 0 || before + more == 0;
    }
}
