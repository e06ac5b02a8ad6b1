package dev.scenewire.internal.interest;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Player;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Who sees an object that not everyone may, and all below it. Each set holds {@link Viewers slots}. */
public final class Interest extends GridPoint implements SharedObject.Relevancy {
    public final SharedObject object;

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

    /** Its position in its cell. */
    int index;

    /** Whether it waits for its rule's turn. */
    boolean inRotation;

    /** The last flush in which its rule had its turn in the rotation. */
    long rotatedIn = -1;

    /** The last flush in which its rule was asked because something below it changed. */
    long confirmedIn = -1;

    /** Whether its rule is running, which may make a call and so cause a flush. */
    boolean asking;

    boolean gone;

    /** Who owns something here or below. A player's count is of their objects here, plus the nested interests that list them. */
    private @Nullable Map<PlayerState, Integer> owners;

    Interest(SharedObject object) {
        this.object = object;
    }

    /** An object's own interest, or else that of the nearest object above it. */
    static @Nullable Interest nearest(@Nullable SharedObject object) {
        return object == null ? null : (Interest) object.relevancy();
    }

    /** An object's own interest. */
    public static @Nullable Interest of(@Nullable SharedObject object) {
        Interest nearest = nearest(object);
        return nearest != null && nearest.object == object && !nearest.gone ? nearest : null;
    }

    public boolean isWantedBy(Viewer viewer) {
        return wanted.get(viewer.slot);
    }

    public boolean isSeenBy(Viewer viewer) {
        return seen.get(viewer.slot);
    }

    public void setSeenBy(Viewer viewer, boolean told) {
        seen.set(viewer.slot, told);
    }

    boolean isOwnedBy(PlayerState player) {
        return owners != null && owners.containsKey(player);
    }

    Set<PlayerState> owners() {
        return owners == null ? Set.of() : owners.keySet();
    }

    /** Returns whether that made the player an owner here, or no longer one. */
    boolean countOwned(PlayerState player, int more) {
        if (owners == null) {
            owners = new HashMap<>(2);
        }
        int before = owners.getOrDefault(player, 0);
        owners.compute(player, (unused, count) -> before + more == 0 ? null : before + more);
        return before == 0 || before + more == 0;
    }
}
