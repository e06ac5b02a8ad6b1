package dev.scenewire.internal.interest;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Player;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides which clients should see which objects. Replication takes the answers that have changed, and tells the clients. */
public final class Interests {
    /** How many rules are asked again each network tick, so that their number does not set its cost. */
    private static final int ASKS_PER_TICK = 2048;

    final Grid grid;

    private final Viewers<?> viewers;
    private final Hierarchy hierarchy;
    private final Replicas replicas;
    private final CallbackFailures failures;
    private final Set<Interest> all = new LinkedHashSet<>();
    private final Map<PlayerState, Viewpoint> viewpoints = new LinkedHashMap<>();
    private final Deque<Interest> rotation = new ArrayDeque<>();

    /** The pairs that the next review is to judge. */
    private final InterestQueue toJudge = new InterestQueue();

    /** The pairs whose answer has changed. */
    private final InterestQueue changes = new InterestQueue();

    private final BiConsumer<Interest, Viewer> judge = this::judge;
    private boolean reviewing;
    private long flushes;
    private long confirmations;

    public Interests(Viewers<?> viewers, Hierarchy hierarchy, Replicas replicas, CallbackFailures failures) {
        this.viewers = viewers;
        this.hierarchy = hierarchy;
        this.replicas = replicas;
        this.failures = failures;
        grid = new Grid(slot -> viewpointOf(viewers.at(slot).player), toJudge);
    }

    /** Whether a shared object may be unknown to some clients. */
    public static boolean isGuarded(SharedObject object) {
        return !object.isAnnounced() || object.relevancy() != null;
    }

    /** Whether a client has been told of a shared object, and not that it is hidden. */
    public static boolean knows(Viewer viewer, SharedObject object) {
        Interest interest = Interest.nearest(object);
        return object.isAnnounced() && (interest == null || interest.seen.get(viewer.slot));
    }

    /** Lets a joiner have what needs no judging. No rule is asked about a player before the game knows them. */
    public void admit(Viewer viewer) {
        viewpointOf(viewer.player).viewer = viewer;
        for (Interest interest : all) {
            interest.wanted.set(
                    viewer.slot, viewer.player.isSpectator() || (interest.rule == null && !interest.placed));
        }
    }

    /** Judges everything for a player who is back, and may still hold what is between the two ranges. */
    public void readmit(Viewer viewer) {
        Viewpoint viewpoint = viewpointOf(viewer.player);
        viewpoint.viewer = viewer;
        viewpoint.returning = viewpoint.located;
        rejudge(viewer);
    }

    /** Whether a player who is away would see an object, going by its rules and where they last looked from. */
    public boolean wouldShow(PlayerState player, SharedObject object) {
        Interest at = Interest.nearest(object);
        while (at != null && wouldLetThrough(at, player)) {
            at = above(at.object);
        }
        return object.isAnnounced() && at == null;
    }

    /** For an object that is about to move to the top of the world: from then on, nothing above it hides it. */
    public void detach(SharedObject object) {
        if (above(object) != null) {
            Interest own = obtain(object);
            viewers.ready().forEach(viewer -> changes.add(own, viewer));
        }
    }

    /** Has the next review judge every object again for a client, but for those that are too far to matter. */
    public void rejudge(Viewer viewer) {
        for (Interest interest : all) {
            if (!interest.placed || interest.near.get(viewer.slot) || interest.isOwnedBy(viewer.player)) {
                toJudge.add(interest, viewer);
            }
        }
        grid.renew(viewpointOf(viewer.player));
    }

    /** Counts an object as one more, or one less, of those that a player owns. */
    public void countOwned(SharedObject object, @Nullable PlayerState owner, int more) {
        Interest at = Interest.nearest(object);
        while (at != null && owner != null && at.countOwned(owner, more)) {
            Viewer viewer = viewers.of(owner);
            if (viewer != null) {
                toJudge.add(at, viewer);
            }
            at = above(at.object);
        }
    }

    public void forget(SharedObject object) {
        Interest interest = Interest.of(object);
        if (interest != null) {
            all.remove(interest);
            interest.gone = true;
            grid.remove(interest);
        }
    }

    /** For a connection that has ended. */
    public void forget(Viewer viewer) {
        viewpointOf(viewer.player).viewer = null;
        for (Interest interest : all) {
            interest.near.clear(viewer.slot);
            interest.wanted.clear(viewer.slot);
            interest.seen.clear(viewer.slot);
        }
    }

    /** For a player who has left, or has been refused. */
    public void forget(PlayerState player) {
        Viewpoint viewpoint = viewpoints.remove(player);
        if (viewpoint != null) {
            grid.remove(viewpoint);
        }
    }

    /** Gives the next few rules their turn. */
    public void rotate() {
        int asks = 0;
        for (int left = rotation.size(); left > 0 && asks < ASKS_PER_TICK; left--) {
            Interest interest = rotation.remove();
            interest.inRotation = !interest.object.sceneObject.isDestroyed() && interest.rule != null;
            if (interest.inRotation) {
                rotation.add(interest);
                interest.rotatedIn = flushes;
                asks += Math.max(1, rejudge(interest, interest.placed ? interest.near : viewers.readySlots()));
            }
        }
    }

    /** Judges the pairs that may have changed. Rules are game code, which may make a call and so come back here. */
    public void review() {
        if (!reviewing) {
            reviewing = true;
            try {
                grid.review();
                toJudge.drain(judge);
            } finally {
                reviewing = false;
            }
        }
    }

    /** Passes each pair whose answer has changed since the last call. */
    public void drainChanges(BiConsumer<Interest, Viewer> action) {
        changes.drain(action);
    }

    public boolean hasChanges() {
        return !changes.isEmpty();
    }

    public boolean isSettled() {
        return toJudge.isEmpty() && changes.isEmpty() && grid.isSettled();
    }

    public int ruleCount() {
        return rotation.size();
    }

    /** For an object that is about to send something: asks each rule from it up again, once in a flush, for those whom it lets see. */
    public void confirm(SharedObject object) {
        for (Interest at = Interest.nearest(object); at != null && at.confirmedIn != flushes; at = above(at.object)) {
            at.confirmedIn = flushes;
            if (at.rule != null && at.rotatedIn != flushes && !at.asking) {
                confirmations++;
                for (int slot = at.wanted.nextSetBit(0); slot >= 0; slot = at.wanted.nextSetBit(slot + 1)) {
                    judge(at, viewers.at(slot));
                }
            }
        }
    }

    /** How many rules {@link #confirm} has asked. */
    public long confirmations() {
        return confirmations;
    }

    public void endFlush() {
        flushes++;
    }

    /** How much an object's changes matter to a player, by its importance and its distance. */
    public double weightOf(SharedObject object, Viewer viewer) {
        Interest interest = Interest.nearest(object);
        return interest == null ? 1 : interest.importance * grid.nearness(interest, viewpointOf(viewer.player));
    }

    /** Whether a client is to see an object, going by the last review. */
    boolean wants(PlayerState player, SharedObject object) {
        Viewer viewer = viewers.of(player);
        if (viewer == null) {
            return player.isHost();
        }
        review();
        Interest at = Interest.nearest(object);
        while (at != null && at.wanted.get(viewer.slot)) {
            at = above(at.object);
        }
        return at == null;
    }

    void rejudge(PlayerState player) {
        Viewer viewer = viewers.of(player);
        if (viewer != null) {
            rejudge(viewer);
        }
    }

    /** Has the next review judge an object again for every client. Until then, a new one is for nobody. */
    void rejudge(Interest interest) {
        if (!interest.object.isAnnounced()) {
            interest.wanted.clear();
        }
        rejudge(interest, viewers.readySlots());
    }

    Viewpoint viewpointOf(PlayerState player) {
        return viewpoints.computeIfAbsent(player, unused -> new Viewpoint());
    }

    void setRange(double enter, double leave) {
        grid.setRange(enter, leave);
        all.forEach(grid::renew);
        viewpoints.forEach((player, viewpoint) -> {
            if (player.isConnected()) {
                grid.renew(viewpoint);
            }
        });
    }

    /** A new interest changes nothing for anyone, until it has a rule or a place. */
    Interest obtain(SharedObject object) {
        Interest known = Interest.of(object);
        return known == null ? create(object) : known;
    }

    void setRule(Interest interest, @Nullable Predicate<Player> rule) {
        interest.rule = rule;
        if (rule != null && !interest.inRotation) {
            interest.inRotation = true;
            rotation.add(interest);
        }
        rejudge(interest);
    }

    private Interest create(SharedObject object) {
        Interest outer = above(object);
        Interest interest = new Interest(object);
        interest.wanted.or(viewers.readySlots());
        if (object.id() != 0 && object.isAnnounced()) {
            interest.seen.or(viewers.seeing(object));
        }
        all.add(interest);
        hierarchy.walk(object, each -> {
            Interest inner = Interest.nearest(each);
            PlayerState owner = each.owner();
            if (inner != outer) {
                Objects.requireNonNull(inner).owners().forEach(below -> moveCount(below, outer, interest));
                return false;
            } else if (owner != null && each.id() != 0) {
                moveCount(owner, outer, interest);
            }
            each.setRelevancy(interest);
            // A row without a replica would be sent to everyone.
            replicas.createAll(each);
            return true;
        });
        return interest;
    }

    private static void moveCount(PlayerState owner, @Nullable Interest outer, Interest inner) {
        boolean first = inner.countOwned(owner, 1);
        if (outer != null && !first) {
            outer.countOwned(owner, -1);
        }
    }

    private @Nullable Interest above(SharedObject object) {
        return Interest.nearest(hierarchy.parentOf(object));
    }

    /** Returns how many players that is. No rule is asked about a spectator. */
    private int rejudge(Interest interest, BitSet slots) {
        int players = 0;
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            Viewer viewer = viewers.at(slot);
            toJudge.add(interest, viewer);
            players += viewer.player.isSpectator() ? 0 : 1;
        }
        return players;
    }

    private void judge(Interest interest, Viewer viewer) {
        if (interest.gone || !viewers.holds(viewer)) {
            return;
        } else if (interest.object.sceneObject.isDestroyed()
                && interest.object.isAnnounced()
                && !interest.wanted.get(viewer.slot)) {
            // Nobody is shown an object only to be told that it has gone.
            return;
        }
        boolean inRange = !interest.placed || interest.near.get(viewer.slot);
        boolean wanted = viewer.player.isSpectator()
                || interest.isOwnedBy(viewer.player)
                || (inRange && accepts(interest, viewer.player));
        if (wanted != interest.wanted.get(viewer.slot)) {
            interest.wanted.flip(viewer.slot);
            changes.add(interest, viewer);
        }
    }

    private boolean wouldLetThrough(Interest interest, PlayerState player) {
        boolean inRange = !interest.placed || grid.isInRange(interest, viewpointOf(player));
        return interest.isOwnedBy(player) || (inRange && !interest.asking && accepts(interest, player));
    }

    private boolean accepts(Interest interest, PlayerState player) {
        interest.asking = true;
        try {
            return interest.rule == null || interest.rule.test(player);
        } catch (Throwable failure) {
            failures.report(null, "The visibility rule of " + interest.object, failure);
            return false;
        } finally {
            interest.asking = false;
        }
    }
}
