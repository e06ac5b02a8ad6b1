package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.connection.RecordBuffer;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.replication.StateEncoder;
import dev.scenewire.internal.replication.UnsettledFields;
import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.sync.DirtyStateCleaner;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.Replicas;
import java.util.BitSet;
import java.util.List;

/** Encodes each change on the host once, and copies the bytes to whoever is to get them, by the route that suits each. */
final class StateSender {
    private enum Route {
        /** In the stream, whatever the budget. */
        URGENT,
        /** In the stream. */
        RELIABLE,
        /** In the stream, to those who have no datagrams. */
        FALLBACK,
        /** In a datagram, to those who have them. */
        UNRELIABLE,
        /** In the stream, to those who may have lost the datagram. */
        SETTLING;

        boolean reaches(RemoteClient client) {
            return this == URGENT || this == RELIABLE || (this != FALLBACK) == client.hasDatagrams();
        }
    }

    /** The records that go to every client. */
    final RecordBuffer forAll = new RecordBuffer();

    final UnsettledFields unsettled = new UnsettledFields(
            (replica, mask) -> send(replica, mask, Route.UNRELIABLE),
            (replica, mask) -> send(replica, mask, Route.SETTLING));

    private final Viewers<RemoteClient> clients;
    private final Replicas replicas;
    private final DirtyStateCleaner dirty;

    /** The view that all clients have in common. A value that meets a hidden target in it is encoded for each client. */
    private final ObjectReferences common;

    private final StateEncoder encoder;
    private final RowSender rows;
    private int withDatagrams;
    private boolean anyThrottled;

    StateSender(
            Viewers<RemoteClient> clients,
            Replicas replicas,
            DirtyStateCleaner dirty,
            ObjectReferences common,
            StateEncoder encoder,
            RowSender rows) {
        this.rows = rows;
        this.clients = clients;
        this.replicas = replicas;
        this.dirty = dirty;
        this.common = common;
        this.encoder = encoder;
    }

    /** Call this when a client comes or goes, or starts or ceases to be throttled. */
    void recountClients() {
        withDatagrams = (int)
                clients.ready().stream().filter(RemoteClient::hasDatagrams).count();
        anyThrottled = clients.ready().stream().anyMatch(RemoteClient::isThrottled);
    }

    boolean anyThrottled() {
        return anyThrottled;
    }

    /** Sends every dirty field, class by class and in the order of the ids. */
    void sendChanges() {
        if (clients.ready().isEmpty()) {
            dirty.discardAll();
            return;
        }
        List<ReplicaTable> tables = replicas.dirtyTables();
        for (int i = 0; i < tables.size(); i++) {
            sendChanges(tables.get(i));
        }
        replicas.unlistClean();
    }

    /** Copies {@link #forAll} to each client. */
    void broadcast() {
        if (forAll.size() > 0) {
            Output bytes = forAll.records();
            for (int i = 0; i < clients.ready().size(); i++) {
                clients.ready().get(i).records().append(bytes);
            }
            forAll.clear();
        }
    }

    /** For a replica that is about to go: sends what some clients may lack, because it was held back or may have been lost. */
    void sendLastValues(Replica replica) {
        long unreliable = UnsettledFields.maskOf(replica);
        if (unreliable != 0 || anyThrottled) {
            clients.seeing(replica.object).stream().mapToObj(clients::at).forEach(client -> {
                client.backlog.sendAll(replica);
                client.sendHeld(replica, client.hasDatagrams() ? unreliable : 0, 0);
            });
        }
    }

    private void sendChanges(ReplicaTable table) {
        if (!anyThrottled && !table.page.needsReplica()) {
            // For most rows there is no route to choose.
            int last = rows.sendDirty(table, ChangeTracker.NO_ROW, forAll);
            while (last != ChangeTracker.NO_ROW) {
                broadcast();
                last = rows.sendDirty(table, last, forAll);
            }
        }
        for (int row = table.nextDirty(ChangeTracker.NO_ROW); row != ChangeTracker.NO_ROW; row = table.nextDirty(row)) {
            Replica replica = table.replica(row);
            // Whoever comes to see it later gets all of it reliably.
            if (!clients.seeing(replica.object).isEmpty()) {
                route(replica, table.dirty(row));
            }
            dirty.sent(replica);
        }
    }

    private void route(Replica replica, long mask) {
        FieldPage page = replica.page;
        // A collection's changes are kept only until they are first sent.
        long urgent = mask & (replica.urgent | page.collections);
        long unreliable = withDatagrams > 0 ? mask & page.unreliable & ~urgent : 0;
        Timeline.beforeSending(replica, mask);
        if (anyThrottled) {
            send(replica, urgent, Route.URGENT);
            send(replica, mask & ~urgent & ~unreliable, Route.RELIABLE);
        } else {
            send(replica, mask & ~unreliable, Route.URGENT);
        }
        if (unreliable != 0) {
            unsettled.add(replica, unreliable);
            send(replica, withDatagrams == clients.ready().size() ? 0 : unreliable, Route.FALLBACK);
        }
    }

    private void send(Replica replica, long mask, Route route) {
        if (mask == 0) {
            return;
        }
        sendToViewers(replica, mask & replica.page.forNonOwners, route);
        long secrets = mask & replica.page.forOwner & ~replica.page.forNonOwners;
        RemoteClient owner = secrets == 0 ? null : clients.ownerOf(replica.object);
        if (owner != null && route.reaches(owner) && !holdBack(owner, replica, secrets, route)) {
            owner.send(replica, secrets, route == Route.UNRELIABLE);
        }
    }

    private void sendToViewers(Replica replica, long mask, Route route) {
        BitSet slots = clients.seeing(replica.object);
        if (mask == 0 || slots.isEmpty()) {
            return;
        }
        int hidden = common.hiddenTargets();
        long written = encoder.encode(replica, mask, false);
        boolean personal = common.hiddenTargets() != hidden;
        if (route == Route.URGENT && replica.object.relevancy() == null && !personal) {
            encoder.put(forAll, replica, written);
            return;
        }
        PlayerState author = (written & ~replica.page.fromOwner) == 0 ? replica.object.owner() : null;
        for (int slot = slots.nextSetBit(0); slot >= 0 && written != 0; slot = slots.nextSetBit(slot + 1)) {
            RemoteClient client = clients.at(slot);
            if (client.player == author || !route.reaches(client) || holdBack(client, replica, written, route)) {
                continue;
            }
            if (personal) {
                client.send(replica, written, route == Route.UNRELIABLE);
            } else {
                client.put(encoder, replica, written, route == Route.UNRELIABLE);
            }
        }
    }

    private static boolean holdBack(RemoteClient client, Replica replica, long mask, Route route) {
        // A client that lacked some samples of a rewind field would aim at a place that the host cannot go back to.
        boolean held = route != Route.URGENT
                && ((mask & replica.page.rewound) == 0 ? client.isThrottled() : client.link.isCongested());
        if (held) {
            client.backlog.add(replica, mask, route != Route.UNRELIABLE);
        }
        return held;
    }
}
