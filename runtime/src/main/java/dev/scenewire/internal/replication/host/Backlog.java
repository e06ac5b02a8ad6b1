package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.util.IdMap;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The changes that wait for one client's send budget. It holds which fields, not their values, so it never outgrows the
 * world. Each waiting replica gains its weight every tick, so the important go often and none waits for ever.
 */
final class Backlog {
    /** However much calls and spawns take, state gets this share of the budget. */
    private static final double LEAST_SHARE = 0.25;

    private static final double OWNED_WEIGHT = 4;

    private static final class Entry {
        final Replica replica;
        long inStream;
        long inDatagram;
        double priority;

        Entry(Replica replica) {
            this.replica = replica;
        }
    }

    private final RemoteClient client;
    private final Interests interests;
    private final IdMap<Entry> byReplica = new IdMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private boolean anyReliable;
    private double credit;
    private double leastCredit;
    private long charged;

    Backlog(RemoteClient client, Interests interests) {
        this.client = client;
        this.interests = interests;
    }

    void add(Replica replica, long mask, boolean inStream) {
        Entry entry = byReplica.get(replica.id);
        if (entry == null) {
            entry = new Entry(replica);
            byReplica.put(replica.id, entry);
            entries.add(entry);
        }
        entry.inStream |= inStream ? mask : 0;
        entry.inDatagram |= inStream ? 0 : mask;
        anyReliable |= (mask & ~replica.page.unreliable) != 0;
    }

    /** Sends as much as the budget has earned in this many seconds. {@code replicas} is how many the world has. */
    void send(double seconds, int replicas) {
        int budget = client.player.sendBudget();
        double earned = budget * seconds;
        // A little can be saved up, and a second's worth owed.
        credit = Math.max(Math.min(credit + earned, 2 * earned) - takeCharge(), -budget);
        leastCredit = Math.min(leastCredit + earned * LEAST_SHARE, earned * LEAST_SHARE);
        if (entries.size() > 2 * replicas) {
            dropGone();
        }
        if (entries.isEmpty() || client.link.isCongested()) {
            return;
        }
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).priority += weightOf(entries.get(i).replica.object);
        }
        entries.sort(Comparator.comparingDouble(entry -> entry.priority));
        while (!entries.isEmpty() && (budget == 0 || credit > 0 || leastCredit > 0)) {
            Entry entry = entries.remove(entries.size() - 1);
            byReplica.remove(entry.replica.id);
            client.sendHeld(entry.replica, entry.inStream, entry.inDatagram);
            double cost = takeCharge();
            credit -= cost;
            leastCredit = cost == 0 ? leastCredit : Math.max(leastCredit - cost, -cost);
        }
    }

    /** Sends the changes of every reliable field, whatever that costs, because a call must not overtake them. */
    void sendReliable() {
        for (int i = 0; anyReliable && i < entries.size(); i++) {
            Entry entry = entries.get(i);
            sendInStream(entry, entry.inStream & ~entry.replica.page.unreliable);
        }
        anyReliable = false;
    }

    /** For a client that is about to be disconnected. */
    void sendAll() {
        entries.forEach(entry -> sendInStream(entry, entry.inStream));
    }

    /** For a replica that is about to go. */
    void sendAll(Replica replica) {
        Entry entry = byReplica.get(replica.id);
        if (entry != null) {
            sendInStream(entry, entry.inStream);
        }
    }

    int size() {
        return entries.size();
    }

    private void sendInStream(Entry entry, long mask) {
        client.sendHeld(entry.replica, mask, 0);
        entry.inStream &= ~mask;
        entry.inDatagram &= ~mask;
    }

    /** Objects can come and go faster than a small budget works through them. */
    private void dropGone() {
        entries.stream()
                .filter(entry -> entry.replica.object.id() == 0)
                .forEach(entry -> byReplica.remove(entry.replica.id));
        entries.removeIf(entry -> entry.replica.object.id() == 0);
    }

    private double weightOf(SharedObject object) {
        return interests.weightOf(object, client) * (object.owner() == client.player ? OWNED_WEIGHT : 1);
    }

    /** All that has been written for the client since the last call, whether or not it could have waited. */
    private double takeCharge() {
        long before = charged;
        charged = client.link.bytesWritten();
        return (double) (charged - before);
    }
}
