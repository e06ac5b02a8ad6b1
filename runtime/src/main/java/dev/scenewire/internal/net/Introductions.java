package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Tells clients of the objects that they come to see, with their present state, and of those that they cease to. */
final class Introductions {
    /** What one client is to be told in this flush. */
    private static final class News {
        final List<Shareable> entering = new ArrayList<>();
        final List<Shareable> leaving = new ArrayList<>();
        final Waiting mends = new Waiting();
    }

    private final HostSession host;
    private final Viewers viewers;
    private final StateWriter writer;
    private final Referrers referrers;
    private final Map<Guest, News> news = new LinkedHashMap<>();
    private final List<Tree> guardedSpawns = new ArrayList<>();
    private final List<Shareable> met = new ArrayList<>();
    private final List<Tree> spawned = new ArrayList<>();
    private final List<Shareable> withheld = new ArrayList<>();
    private final BiConsumer<Interest, Guest> turn = this::turn;
    private final Comparator<Shareable> byId = Comparator.comparingLong(object -> object.id);

    /** Counts introductions, to mark what each has covered. */
    private long visit;

    Introductions(HostSession host, StateWriter writer) {
        this.host = host;
        this.writer = writer;
        viewers = host.viewers;
        referrers = host.referrers;
    }

    /** The first step of a flush, so that nothing more is sent of what a client is about to lose. */
    void begin() {
        host.interests.turns.drain(turn);
    }

    /** Takes on a new tree if some client may not see all of it, and returns whether it did. */
    boolean adopt(Tree tree) {
        Shareable root = tree.root();
        Shareable parent = root.object().parent();
        boolean guarded = (parent != null && !parent.tree().announced)
                || (!host.interests.isEmpty()
                        && (host.interests.above(root) != null
                                || Arrays.stream(tree.objects)
                                        .anyMatch(each -> each != null && host.interests.of(each) != null)));
        if (guarded) {
            guardedSpawns.add(tree);
            tree.forEachObject(object -> object.forEachReplica(replica -> {
                replica.setInterest(host.interests.nearest(object));
                replica.urgent = 0;
                replica.sent();
            }));
        }
        return guarded;
    }

    /** Call this once changes have been sent, as a collection's would otherwise be applied to its whole. */
    void finish() {
        for (int i = 0; i < guardedSpawns.size(); i++) {
            Shareable root = guardedSpawns.get(i).root();
            Interest own = host.interests.of(root);
            BitSet slots = own == null ? viewers.of(host.interests.above(root)) : own.wanted;
            slots.stream()
                    .filter(viewers.all::get)
                    .forEach(slot -> newsFor(viewers.at(slot)).entering.add(root));
            root.tree().announced = true;
        }
        guardedSpawns.clear();
        if (!news.isEmpty()) {
            news.forEach(this::tell);
            news.clear();
        }
    }

    /** Writes all that a client sees as it joins or resumes. No change may be waiting to be sent. */
    void snapshot(Guest guest) {
        visit++;
        Tree scene = host.directory.scene();
        Records.absentees(guest.batch.records(), scene);
        scene.root().object().children().forEach(object -> meet(guest, object));
        introduce(guest);
    }

    private void turn(Interest interest, Guest guest) {
        Shareable object = interest.object;
        if (object.id == 0 || !object.tree().announced || !viewers.holds(guest) || !viewers.all.get(guest.slot)) {
            return;
        } else if (interest.wanted.get(guest.slot)) {
            newsFor(guest).entering.add(object);
        } else if (interest.seen.get(guest.slot)) {
            News theirs = newsFor(guest);
            theirs.leaving.add(object);
            host.family.walk(object, each -> {
                Interest inner = host.interests.of(each);
                if (inner != null) {
                    inner.seen.clear(guest.slot);
                }
                referrers.copyTo(theirs.mends, each);
                return true;
            });
        }
    }

    private void tell(Guest guest, News theirs) {
        visit++;
        // Parents have lower ids, and bring their descendants along.
        theirs.entering.sort(byId);
        for (Shareable object : theirs.entering) {
            if (mayEnter(guest, object)) {
                if (!object.isSpawnedRoot()) {
                    Records.about(guest.batch.records(), Protocol.SHOW, object);
                }
                meet(guest, object);
            }
        }
        met.forEach(object -> referrers.copyTo(theirs.mends, object));
        introduce(guest);
        theirs.mends.take().forEach((replica, mask) -> mend(guest, replica, mask));
        theirs.leaving.forEach(object -> Records.about(guest.batch.records(), Protocol.HIDE, object));
    }

    private boolean mayEnter(Guest guest, Shareable object) {
        Interest own = host.interests.of(object);
        boolean due =
                own == null ? object.tree().visit != visit : own.wanted.get(guest.slot) && !own.seen.get(guest.slot);
        return due && viewers.of(host.interests.above(object)).get(guest.slot);
    }

    /** Gathers what the client sees from this object down. */
    private void meet(Guest guest, Shareable top) {
        host.family.walk(top, object -> {
            Interest own = host.interests.of(object);
            if (object.id == 0) {
                return false;
            } else if (own != null && !own.wanted.get(guest.slot)) {
                withheld.add(object);
                return false;
            } else if (own != null) {
                own.seen.set(guest.slot);
            }
            object.tree().visit = visit;
            met.add(object);
            return true;
        });
    }

    /** Every object exists before the first value, which may refer to any of them. */
    private void introduce(Guest guest) {
        met.sort(byId);
        Output out = guest.batch.records();
        for (Shareable object : met) {
            if (object.isSpawnedRoot()) {
                spawned.add(object.tree());
            }
        }
        Records.spawns(out, spawned);
        for (Shareable object : withheld) {
            // The client has it from its own scene or prefab.
            if (!object.isSpawnedRoot()) {
                Records.about(out, Protocol.HIDE, object);
            }
        }
        for (Shareable object : met) {
            if (object.owner != null) {
                Records.owner(out, object, host.roster);
            }
        }
        Consumer<Replica> describe = replica -> describe(guest, replica);
        met.forEach(object -> object.forEachReplica(describe));
        met.clear();
        spawned.clear();
        withheld.clear();
    }

    private void describe(Guest guest, Replica replica) {
        replica.visit = visit;
        long readable = replica.readableBy(guest.seat);
        if (readable != 0 && (readable & ~replica.page.plain) == 0) {
            guest.batch.addPlain(replica.behaviour, replica.id, readable);
            writer.countPlain(replica, readable);
        } else {
            writer.put(guest.batch, replica, writer.encodeFor(guest, replica, readable, true));
        }
        if (replica.object.owner == guest.seat) {
            writer.reset(guest, replica, replica.page.fromOwner);
        }
    }

    private void mend(Guest guest, Replica replica, long mask) {
        if (replica.visit == visit || replica.object.id == 0 || !host.interests.knows(guest, replica.object)) {
            return;
        }
        writer.put(guest.batch, replica, writer.encodeFor(guest, replica, mask & replica.readableBy(guest.seat), true));
        if (replica.object.owner == guest.seat) {
            host.outbox.overrule(replica, mask & replica.page.fromOwner);
        }
    }

    private News newsFor(Guest guest) {
        return news.computeIfAbsent(guest, unused -> new News());
    }
}
