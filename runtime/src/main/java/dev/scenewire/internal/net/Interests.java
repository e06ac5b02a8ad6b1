package dev.scenewire.internal.net;

import dev.scenewire.net.Player;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides which clients should see which objects. {@link Introductions} then tells them. */
final class Interests {
    /** How many rules are asked again each network tick, so that their number does not set its cost. */
    private static final int ASKS_PER_TICK = 2048;

    /** The pairs whose answer has changed. */
    final Pairs turns = new Pairs();

    final Grid grid;

    private final HostSession host;
    private final Viewers viewers;
    private final Map<Shareable, Interest> byObject = new LinkedHashMap<>();
    private final Deque<Interest> rotation = new ArrayDeque<>();
    private final Pairs doubts = new Pairs();
    private final BiConsumer<Interest, Guest> judge = this::judge;
    private boolean reviewing;
    private long flushes;

    Interests(HostSession host) {
        this.host = host;
        viewers = host.viewers;
        grid = new Grid(viewers, doubts);
    }

    boolean isEmpty() {
        return byObject.isEmpty();
    }

    Collection<Interest> all() {
        return byObject.values();
    }

    @Nullable
    Interest of(Shareable object) {
        return byObject.get(object);
    }

    /** The object's own, or else that of the nearest object above it. */
    @Nullable
    Interest nearest(@Nullable Shareable object) {
        return object == null ? null : object.interest;
    }

    @Nullable
    Interest above(Shareable object) {
        return nearest(object.object().parent());
    }

    /** Whether a shared object may be unknown to some clients. */
    boolean isGuarded(Shareable object) {
        return !object.tree().announced || nearest(object) != null;
    }

    /** Whether a client has been told of a shared object, and not that it is hidden. */
    boolean knows(Guest guest, Shareable object) {
        Interest interest = nearest(object);
        return object.tree().announced && (interest == null || interest.seen.get(guest.slot));
    }

    /** A new one changes nothing for anyone, until it has a rule or a place. */
    Interest obtain(Shareable object) {
        Interest known = byObject.get(object);
        if (known != null) {
            return known;
        }
        Interest outer = above(object);
        Interest interest = new Interest(object);
        interest.wanted.or(viewers.all);
        if (object.id != 0 && object.tree().announced) {
            interest.seen.or(viewers.of(outer));
        }
        byObject.put(object, interest);
        host.references.guardWith(this);
        host.family.walk(object, each -> {
            if (each.interest != outer) {
                Objects.requireNonNull(each.interest).owners().forEach(owner -> moveCount(owner, outer, interest));
                return false;
            } else if (each.owner != null && each.id != 0) {
                moveCount(each.owner, outer, interest);
            }
            each.interest = interest;
            each.forEachReplica(replica -> replica.setInterest(interest));
            return true;
        });
        return interest;
    }

    private static void moveCount(Seat owner, @Nullable Interest outer, Interest inner) {
        boolean first = inner.countOwned(owner, 1);
        if (outer != null && !first) {
            outer.countOwned(owner, -1);
        }
    }

    void setRule(Interest interest, @Nullable Predicate<Player> rule) {
        interest.rule = rule;
        if (rule != null && !interest.inRotation) {
            interest.inRotation = true;
            rotation.add(interest);
        }
        doubt(interest);
    }

    /** Has the next review judge an object again for every client. Until then, a new one is for nobody. */
    void doubt(Interest interest) {
        if (!interest.object.tree().announced) {
            interest.wanted.clear();
        }
        doubt(interest, viewers.all);
    }

    /** Lets a joiner have what needs no judging. */
    void admit(Guest guest) {
        for (Interest interest : all()) {
            interest.wanted.set(guest.slot, interest.rule == null && !interest.placed);
        }
    }

    /** Has the next review judge every object again for a client, but for those that are too far to matter. */
    void doubt(Guest guest) {
        for (Interest interest : all()) {
            if (!interest.placed || interest.near.get(guest.slot) || interest.isOwnedBy(guest.seat)) {
                doubts.add(interest, guest);
            }
        }
        grid.renew(guest.seat.eye);
    }

    /** Counts an object as one more, or one less, of those that a player owns. */
    void countOwned(Shareable object, @Nullable Seat owner, int more) {
        Interest at = nearest(object);
        while (at != null && owner != null && at.countOwned(owner, more)) {
            if (owner.guest != null) {
                doubts.add(at, owner.guest);
            }
            at = above(at.object);
        }
    }

    void forget(Shareable object) {
        Interest interest = isEmpty() ? null : byObject.remove(object);
        if (interest != null) {
            interest.gone = true;
            grid.remove(interest);
        }
    }

    void forget(Guest guest) {
        for (Interest interest : all()) {
            interest.near.clear(guest.slot);
            interest.wanted.clear(guest.slot);
            interest.seen.clear(guest.slot);
        }
    }

    /** Gives the next few rules their turn. */
    void rotate() {
        int asks = 0;
        for (int left = rotation.size(); left > 0 && asks < ASKS_PER_TICK; left--) {
            Interest interest = rotation.remove();
            interest.inRotation = !interest.object.object().isDestroyed() && interest.rule != null;
            if (interest.inRotation) {
                rotation.add(interest);
                interest.rotatedIn = flushes;
                asks += Math.max(1, doubt(interest, interest.placed ? interest.near : viewers.all));
            }
        }
    }

    boolean isSettled() {
        return doubts.isEmpty() && turns.isEmpty() && grid.isSettled();
    }

    /** Rules are game code, which may make a call and so come back here. */
    void review() {
        if (!reviewing) {
            reviewing = true;
            try {
                grid.review();
                doubts.drain(judge);
            } finally {
                reviewing = false;
            }
        }
    }

    boolean hasRules() {
        return !rotation.isEmpty();
    }

    /** Asks each rule from this one up again, once in a flush, for those whom it lets see. Something below is about to go out. */
    void confirm(@Nullable Interest nearest) {
        for (Interest at = nearest; at != null && at.confirmedIn != flushes; at = above(at.object)) {
            at.confirmedIn = flushes;
            if (at.rule != null && at.rotatedIn != flushes && !at.asking) {
                for (int slot = at.wanted.nextSetBit(0); slot >= 0; slot = at.wanted.nextSetBit(slot + 1)) {
                    judge(at, viewers.at(slot));
                }
            }
        }
    }

    void endFlush() {
        flushes++;
    }

    private int doubt(Interest interest, BitSet slots) {
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            doubts.add(interest, viewers.at(slot));
        }
        return slots.cardinality();
    }

    private void judge(Interest interest, Guest guest) {
        if (interest.gone || !viewers.holds(guest)) {
            return;
        } else if (interest.object.object().isDestroyed()
                && interest.object.tree().announced
                && !interest.wanted.get(guest.slot)) {
            // Nobody is shown an object only to be told that it has gone.
            return;
        }
        boolean inRange = !interest.placed || interest.near.get(guest.slot);
        boolean wanted = interest.isOwnedBy(guest.seat) || (inRange && accepts(interest, guest.seat));
        if (wanted != interest.wanted.get(guest.slot)) {
            interest.wanted.flip(guest.slot);
            turns.add(interest, guest);
        }
    }

    private boolean accepts(Interest interest, Seat seat) {
        interest.asking = true;
        try {
            return interest.rule == null || interest.rule.test(seat);
        } catch (Throwable failure) {
            host.hooks.report(null, "The visibility rule of " + interest.object, failure);
            return false;
        } finally {
            interest.asking = false;
        }
    }
}
