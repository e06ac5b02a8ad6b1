package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.net.Player;
import dev.scenewire.net.Visibility;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks what a game says about visibility, and hands it to {@link Interests}. */
final class HostVisibility implements Visibility {
    /** Past this, the square of a distance is no longer finite. */
    private static final double LONGEST_RANGE = 1e150;

    private final HostSession host;
    private final Interests interests;
    private final Grid grid;

    HostVisibility(HostSession host) {
        this.host = host;
        interests = host.interests;
        grid = interests.grid;
    }

    @Override
    public void setRule(SceneObject object, @Nullable Predicate<Player> rule) {
        if (isLive(object)) {
            interests.setRule(interests.obtain(object), rule);
        }
    }

    @Override
    public void refresh(SceneObject object) {
        Interest interest = isLive(object) ? interests.of(object) : null;
        if (interest != null) {
            interests.doubt(interest);
        }
    }

    @Override
    public void refresh(Player player) {
        Guest guest = host.seatOf(player).guest;
        if (guest != null) {
            interests.doubt(guest);
        }
    }

    @Override
    public void setRange(double enter, double leave) {
        if (!(enter > 0 && leave >= enter && leave < LONGEST_RANGE)) {
            throw new IllegalArgumentException("The range is " + enter + " to enter and " + leave
                    + " to leave; both must be finite and above 0, and the second no smaller than the first");
        }
        grid.setRange(enter, leave);
        interests.all().forEach(grid::renew);
        host.roster.playing().forEach(seat -> grid.renew(seat.eye));
    }

    @Override
    public void place(SceneObject object, double x, double y) {
        requireRange("place");
        if (!isLive(object)) {
            return;
        }
        Interest interest = interests.obtain(object);
        if (!interest.placed) {
            interest.placed = true;
            interests.doubt(interest);
        }
        if (move(interest, x, y, object)) {
            grid.moved(interest);
        }
    }

    @Override
    public void unplace(SceneObject object) {
        Interest interest = isLive(object) ? interests.of(object) : null;
        if (interest != null && interest.placed) {
            interest.placed = false;
            grid.remove(interest);
            interests.doubt(interest);
        }
    }

    @Override
    public void lookFrom(Player player, double x, double y) {
        requireRange("lookFrom");
        Seat seat = host.seatOf(player);
        // One who is only asking to join is not filed yet, in case they are refused.
        if (move(seat.eye, x, y, seat) && seat.connected) {
            grid.moved(seat.eye);
        }
    }

    @Override
    public boolean sees(Player player, SceneObject object) {
        Seat seat = host.seatOf(player);
        Guest guest = seat.guest;
        if (guest == null || !host.directory.holds(object)) {
            return seat.isHost();
        }
        interests.review();
        Interest at = interests.nearest(object);
        while (at != null && at.wanted.get(guest.slot)) {
            at = interests.above(at.object);
        }
        return at == null;
    }

    void setImportance(SceneObject object, double importance) {
        if (!(importance > 0 && Double.isFinite(importance))) {
            throw new IllegalArgumentException("The importance is " + importance + "; it must be finite and above 0");
        } else if (isLive(object)) {
            interests.obtain(object).importance = importance;
        }
    }

    /** A client can often choose these numbers, so a bad one must not throw. Returns whether the spot has moved. */
    private boolean move(Spot spot, double x, double y, Object subject) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            if (host.isFirstWarningOf(Visibility.class)) {
                host.stage.warn("The place (" + x + ", " + y + ") of " + subject + " is not finite, so the last one"
                        + " holds. This is logged once.");
            }
            return false;
        }
        boolean moved = !spot.located || x != spot.x || y != spot.y;
        spot.x = x;
        spot.y = y;
        spot.located = true;
        return moved;
    }

    private void requireRange(String method) {
        if (!grid.hasRange()) {
            throw new IllegalStateException(method + "() needs to know how far players see; call setRange() first");
        }
    }

    private boolean isLive(SceneObject object) {
        if (object.world().network() != host) {
            throw new IllegalArgumentException(object + " belongs to another world");
        }
        return !object.isDestroyed();
    }
}
