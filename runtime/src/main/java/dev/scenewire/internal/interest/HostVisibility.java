package dev.scenewire.internal.interest;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Player;
import dev.scenewire.net.Visibility;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks what a game says about visibility, and hands it to {@link Interests}. */
public final class HostVisibility implements Visibility {
    /** Past this, the square of a distance is no longer finite. */
    private static final double LONGEST_RANGE = 1e150;

    private final Interests interests;
    private final Grid grid;
    private final Hierarchy hierarchy;
    private final Roster roster;
    private final WorldLog log;

    public HostVisibility(Interests interests, Hierarchy hierarchy, Roster roster, WorldLog log) {
        this.interests = interests;
        this.hierarchy = hierarchy;
        this.roster = roster;
        this.log = log;
        grid = interests.grid;
    }

    @Override
    public void setRule(SceneObject object, @Nullable Predicate<Player> rule) {
        if (isLive(object)) {
            interests.setRule(obtain(object), rule);
        }
    }

    @Override
    public void refresh(SceneObject object) {
        Interest interest = find(object);
        if (interest != null) {
            interests.rejudge(interest);
        }
    }

    @Override
    public void refresh(Player player) {
        interests.rejudge(roster.require(player));
    }

    @Override
    public void setRange(double enter, double leave) {
        if (!(enter > 0 && leave >= enter && leave < LONGEST_RANGE)) {
            throw new IllegalArgumentException("The range is " + enter + " to enter and " + leave
                    + " to leave; both must be finite and above 0, and the second no smaller than the first");
        }
        interests.setRange(enter, leave);
    }

    @Override
    public void place(SceneObject object, double x, double y) {
        requireRange("place");
        if (!isLive(object)) {
            return;
        }
        Interest interest = obtain(object);
        if (!interest.placed) {
            interest.placed = true;
            interests.rejudge(interest);
        }
        if (move(interest, x, y, object)) {
            grid.moved(interest);
        }
    }

    @Override
    public void unplace(SceneObject object) {
        Interest interest = find(object);
        if (interest != null && interest.placed) {
            interest.placed = false;
            grid.remove(interest);
            interests.rejudge(interest);
        }
    }

    @Override
    public void lookFrom(Player player, double x, double y) {
        requireRange("lookFrom");
        PlayerState state = roster.require(player);
        if (state.isGone()) {
            return;
        }
        Viewpoint viewpoint = interests.viewpointOf(state);
        // One who is only asking to join is not filed yet, in case they are refused.
        if (move(viewpoint, x, y, state) && state.isConnected()) {
            grid.moved(viewpoint);
        }
    }

    @Override
    public boolean sees(Player player, SceneObject object) {
        PlayerState state = roster.require(player);
        SharedObject shared = hierarchy.find(object);
        if (shared == null || !shared.isShared()) {
            return state.isHost();
        }
        return interests.wants(state, shared);
    }

    public void setImportance(SceneObject object, double importance) {
        if (!(importance > 0 && Double.isFinite(importance))) {
            throw new IllegalArgumentException("The importance is " + importance + "; it must be finite and above 0");
        } else if (isLive(object)) {
            obtain(object).importance = importance;
        }
    }

    private Interest obtain(SceneObject object) {
        return interests.obtain(hierarchy.obtain(object));
    }

    private @Nullable Interest find(SceneObject object) {
        return isLive(object) ? Interest.of(hierarchy.find(object)) : null;
    }

    /** A client can often choose these numbers, so a bad one must not throw. Returns whether the point has moved. */
    private boolean move(GridPoint point, double x, double y, Object subject) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            if (log.isFirstWarningOf(Visibility.class)) {
                log.warn("The place (" + x + ", " + y + ") of " + subject
                        + " is not finite, so the last one holds. This is logged once.");
            }
            return false;
        }
        boolean moved = !point.located || x != point.x || y != point.y;
        point.x = x;
        point.y = y;
        point.located = true;
        return moved;
    }

    private void requireRange(String method) {
        if (!grid.hasRange()) {
            throw new IllegalStateException(method + "() needs to know how far players see; call setRange() first");
        }
    }

    private boolean isLive(SceneObject object) {
        if (!hierarchy.isInThisWorld(object)) {
            throw new IllegalArgumentException(object + " belongs to another world");
        }
        return !object.isDestroyed();
    }
}
