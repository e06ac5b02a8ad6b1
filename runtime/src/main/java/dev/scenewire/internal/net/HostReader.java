package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.ValueTypes;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Player;
import org.jspecify.annotations.Nullable;

/**
 * Reads the host's records on a client. Objects and values are put in place as they come, but game code hears of them
 * only before a call and at the end of a batch, when all that belongs together is there.
 */
final class HostReader {
    private final ClientSession client;
    private final Input in;
    private final Directory directory;
    private final Roster roster;
    private final StateReader states;
    private final Announcements pending;
    private final Hiding hiding;
    private final Resync resync;
    private long ownId = Seat.NO_ID;

    HostReader(ClientSession client) {
        this.client = client;
        in = client.input;
        directory = client.directory;
        roster = client.roster;
        states = new StateReader(client);
        pending = new Announcements(client);
        hiding = new Hiding(client, pending);
        resync = new Resync(client, pending, hiding);
    }

    /** The first on each connection is a snapshot. */
    void readBatch(boolean first) {
        if (first) {
            readWelcome();
        }
        while (in.remaining() > 0) {
            readRecord(in.readByte());
        }
        announce();
    }

    void readDatagram() {
        while (in.remaining() > 0) {
            int record = in.readByte();
            if (record == Protocol.STATE) {
                states.readState();
            } else if (record == Protocol.RUN) {
                readLooseRun();
            } else {
                throw Violation.malformed("a record of kind " + record + " has no place in a datagram");
            }
        }
        announce();
    }

    /** Tells the game that this client's own line has broken. */
    void announceAbsence() {
        pending.setAway(client.local, true);
        pending.run();
    }

    private void announce() {
        if (client.local.id == Seat.NO_ID) {
            throw Violation.malformed("the host never said that this client joined");
        }
        resync.end();
        pending.run();
    }

    private void readRecord(int record) {
        // What has gone no longer counts against a limit, so it must really go before more comes.
        if ((record == Protocol.SPAWN || record == Protocol.SPAWNS || record == Protocol.JOINED) && pending.hasEnds()) {
            announce();
        }
        switch (record) {
            case Protocol.STATE -> states.readState();
            case Protocol.RESET -> states.readReset();
            case Protocol.MEMORY -> client.memory.read(in);
            case Protocol.RUN -> readRun();
            case Protocol.JOINED -> readJoined();
            case Protocol.LEFT -> readLeft();
            case Protocol.SPAWN -> spawn(in.readString(), in.readId(), in.readId(), in.readId());
            case Protocol.SPAWNS -> SpawnList.read(in, this::spawn);
            case Protocol.OWNER -> readOwner();
            case Protocol.ABSENT -> readAbsent();
            case Protocol.DESPAWN -> readDespawn();
            case Protocol.HIDE -> hiding.hide(readObject());
            case Protocol.SHOW -> hiding.show(readObject());
            case Protocol.AWAY -> pending.setAway(present(roster.find(in.readId()), "player"), in.readBoolean());
            case Protocol.TIME -> client.line().readTime(in);
            case Protocol.CLOCK -> client.readClock();
            case Protocol.TOKEN -> client.redial.readToken(in);
            default -> throw Violation.malformed("a record of kind " + record + " is out of place");
        }
    }

    private void readWelcome() {
        if (in.readByte() != Protocol.WELCOME) {
            throw Violation.malformed("the first message is not a Scenewire host's welcome");
        }
        long formerId = ownId;
        ownId = in.readId();
        client.readLimits();
        Seat host = new Seat(Seat.readName(in), false);
        boolean plays = in.readBoolean();
        if (formerId != Seat.NO_ID) {
            if (formerId != ownId) {
                throw Violation.malformed("the host took this client for player " + ownId + ", and it is " + formerId);
            }
            resync.begin();
            return;
        }
        roster.add(host, Seat.HOST_ID, plays);
        if (plays) {
            pending.joined(host);
        }
    }

    private void readJoined() {
        long id = in.readId();
        String name = Seat.readName(in);
        if (resync.confirmPlayer(id)) {
            return;
        }
        Seat seat = id == ownId ? client.local : new Seat(name, false);
        seat.rename(name);
        roster.add(seat, id, true);
        pending.joined(seat);
    }

    private void readLeft() {
        Seat seat = present(roster.find(in.readId()), "player");
        if (seat.isHost() || seat.isLocal()) {
            throw Violation.malformed("the host said that " + seat + " left");
        }
        roster.leave(seat);
        roster.forget(seat);
        pending.left(seat, new Disconnect(Handshake.readReason(in), ""));
    }

    private void spawn(String prefab, long parentId, long firstObject, long firstReplica) {
        SceneObject parent = parentId == 0 ? null : present(directory.object(parentId), "object");

        if (resync.confirmTree(firstObject)) {
            return;
        }
        Stage.Product product = client.stage.make(prefab, parent);
        if (product == null) {
            throw Violation.malformed("no factory has the prefab '" + prefab + "'");
        }
        directory.share(Shareable.of(product.object()).tree(), firstObject, firstReplica);
        int count = directory.spawnedCount() - resync.unconfirmedObjects();
        if (count > client.settings.maxSpawnedObjects()) {
            throw Violation.tooLarge("the number of spawned objects", count, client.settings.maxSpawnedObjects());
        }
        pending.spawned(product);
    }

    private void readOwner() {
        Shareable object = readObject();
        pending.reowned(object);
        object.setOwner((Seat) in.readReference(Player.class));
    }

    private void readRun() {
        Replica replica = present(directory.replica(in.readId()), "behaviour");
        RemoteCall call = replica.schema.readCall(in);
        run(replica, call, present(roster.find(in.readId()), "player"));
    }

    /** A datagram may overtake the news of its object or its caller, or trail the news that they have gone. */
    private void readLooseRun() {
        int outer = in.enter(in.readVarint());
        Replica replica = directory.findReplica(in.readId());
        RemoteCall call = replica == null ? null : replica.schema.readCall(in);
        Seat sender = call == null ? null : roster.known(in.readId());
        if (replica == null || call == null || sender == null || replica.object.hidden) {
            client.tally.discard(NetworkStats.Discard.NO_TARGET);
            in.skipRest();
        } else if (client.line().admits(replica, call)) {
            run(replica, call, sender);
        } else {
            in.skipRest();
        }
        in.leave(outer);
    }

    private void run(Replica replica, RemoteCall call, Seat sender) {
        if (call.kind == RemoteCall.Kind.HOST) {
            throw Violation.malformed(call.name + " runs only on the host");
        }
        @Nullable Object[] values = ValueTypes.readAll(in, call.parameters);
        if (client.arrivedWhole(call.name, "was not run")) {
            announce();
            client.hooks.run(replica.behaviour, call.name, () -> client.run(replica, call, values, sender));
        }
    }

    private void readAbsent() {
        SceneObject known = directory.object(in.readId());
        if (known == null && resync.isRunning()) {
            return;
        }
        SceneObject object = present(known, "object");
        if (Shareable.of(object).isSpawnedRoot()) {
            throw Violation.malformed("the host spawned " + object + " and said that it is absent");
        }
        directory.forget(object);
        pending.absent(object);
    }

    private void readDespawn() {
        SceneObject object = readObject();
        Shareable.of(object).forEachReplica(Replica::stopSmoothing);
        directory.forget(object);
        pending.despawned(object);
    }

    private SceneObject readObject() {
        return present(directory.object(in.readId()), "object");
    }

    /** The host never names what it has said is gone. */
    static <T> T present(@Nullable T target, String what) {
        if (target == null) {
            throw Violation.malformed("a record is for a " + what + " that has gone");
        }
        return target;
    }
}
