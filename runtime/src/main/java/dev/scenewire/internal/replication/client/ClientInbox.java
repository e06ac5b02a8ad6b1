package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.client.ClientPrediction;
import dev.scenewire.internal.replication.SpawnList;
import dev.scenewire.internal.session.SessionReader;
import dev.scenewire.internal.sync.SyncedMemory;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Player;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * On a client, reads the host's records. Objects and values are put in place as they come, but game code hears of them only
 * before a call and at the end of a batch, when all that belongs together is there.
 */
final class ClientInbox {
    /** A snapshot starts with the players, the missed calls and the scene, on which the rest depends. */
    private enum Head {
        NONE,
        JOINING,
        RESUMING
    }

    private final SessionReader session;
    private final ClientObjects objects;
    private final StateReader states;
    private final ClientCallReader calls;
    private final MissedCalls missed;
    private final SceneReader scenes;
    private final ClientOutbox outbox;
    private final ClientCallSender callSender;
    private final SyncedMemory memory;

    private final DeferredHooks deferred;
    private final ClientPrediction prediction;
    private final Supplier<HostConnection> host;
    private final Runnable announce = this::announce;
    private Head head = Head.NONE;

    /** The scene of a snapshot that is being read, while a hold keeps this client from it. */
    private SceneReader.@Nullable Scene awaited;

    ClientInbox(
            SessionReader session,
            ClientObjects objects,
            StateReader states,
            ClientCallReader calls,
            MissedCalls missed,
            SceneReader scenes,
            ClientOutbox outbox,
            ClientCallSender callSender,
            SyncedMemory memory,
            DeferredHooks deferred,
            ClientPrediction prediction,
            Supplier<HostConnection> host) {
        this.prediction = prediction;
        this.host = host;
        this.session = session;
        this.objects = objects;
        this.states = states;
        this.calls = calls;
        this.missed = missed;
        this.scenes = scenes;
        this.outbox = outbox;
        this.callSender = callSender;
        this.memory = memory;

        this.deferred = deferred;
    }

    /** The first on each connection is a snapshot. If a missed call holds its change of scene, the rest is left for later. */
    void readBatch(Input in, boolean first) {
        if (first) {
            head = session.readWelcome(in) ? Head.RESUMING : Head.JOINING;
            scenes.reportAgain();
        } else if (awaited != null) {
            follow(awaited);
        }
        awaited = null;
        while (in.remaining() > 0) {
            if (awaited != null) {
                return;
            }
            int kind = in.readByte();
            if (head == Head.NONE || !readHead(kind, in)) {
                readRecord(kind, in);
            }
        }
        endHead();
        announce();
    }

    void readDatagram(Input in) {
        while (in.remaining() > 0) {
            int kind = in.readByte();
            switch (kind) {
                case Protocol.STATE -> states.readDatagramState(in);
                case Protocol.RUN -> calls.readFromDatagram(in, announce);
                case Protocol.PREDICTED -> prediction.read(kind, in);
                default -> throw Violation.malformed("a record of kind " + kind + " has no place in a datagram");
            }
        }
        announce();
    }

    /** Returns whether the record is one of a snapshot's head, which otherwise ends here. */
    private boolean readHead(int kind, Input in) {
        switch (kind) {
            case Protocol.JOINED, Protocol.AWAY -> session.read(kind, in);
            case Protocol.MISSED -> missed.read(in, head == Head.RESUMING);
            case Protocol.SCENE -> readScene(in);
            default -> {
                endHead();
                return false;
            }
        }
        return true;
    }

    private void endHead() {
        if (head != Head.NONE) {
            outbox.start();
        }
        if (head == Head.RESUMING) {
            objects.beginResync();
            memory.clear();
        }
        head = Head.NONE;
    }

    private void readScene(Input in) {
        if (head == Head.NONE) {
            announce();
        }
        SceneReader.Scene scene = scenes.read(in);
        if (scenes.isAnother(scene, head == Head.JOINING)) {
            if (head != Head.JOINING) {
                scenes.requireInTurn(scene);
            }
            leaveFor(scene, in.remaining() > 0);
        } else if (head == Head.NONE) {
            throw Violation.malformed("the host changed to the scene that it is in");
        } else {
            scenes.stay(scene, head == Head.JOINING);
        }
    }

    private void leaveFor(SceneReader.Scene scene, boolean mayWait) {
        boolean anyMissed = !missed.isEmpty();
        missed.runBeforeLosing(scenes.lostIn(scene));
        if (anyMissed && mayWait && scenes.isHeld()) {
            awaited = scene;
        } else {
            follow(scene);
        }
    }

    private void follow(SceneReader.Scene scene) {
        scenes.follow(scene);
        deferred.sceneChanged();
    }

    private void readRecord(int kind, Input in) {
        if (kind != Protocol.HIDE) {
            objects.clearReferencesToHidden();
        }
        // What has gone no longer counts against a limit, so it must really go before more comes. An honest host marks
        // the place, where the state is whole.
        boolean adds = kind == Protocol.SPAWN || kind == Protocol.SPAWNS || kind == Protocol.JOINED;
        if ((adds || kind == Protocol.BOUNDARY) && deferred.hasDepartures()) {
            announce();
        }
        switch (kind) {
            case Protocol.STATE -> states.readState(in);
            case Protocol.BOUNDARY -> {}
            case Protocol.LAST_STATE -> states.readLastState(in);
            case Protocol.RESET -> states.readReset(in);
            case Protocol.MEMORY -> memory.read(in);
            case Protocol.RUN, Protocol.ASK, Protocol.ANSWER -> calls.readFromStream(kind, in, announce);
            case Protocol.TAKEN -> callSender.acknowledge(in.readId());
            case Protocol.KEEP -> readKeep(in);
            case Protocol.SCENE -> readScene(in);
            case Protocol.SPAWN -> objects.spawn(in.readString(), in.readId(), in.readId(), in.readId());
            case Protocol.SPAWNS -> SpawnList.read(in, objects::spawn);
            case Protocol.OWNER ->
                objects.setOwner(objects.require(in.readId()), (PlayerState) in.readReference(Player.class));
            case Protocol.ABSENT -> objects.removeAbsent(in.readId());
            case Protocol.DESPAWN -> objects.despawn(objects.require(in.readId()));
            case Protocol.SPAWNED_AT ->
                objects.spawnedAt(
                        objects.require(in.readId()), host.get().connection.timestamp() - in.readId());
            case Protocol.DESPAWNED_AT -> objects.despawnAt(objects.require(in.readId()), in.readId());
            case Protocol.STEPS, Protocol.PREDICTS, Protocol.PREDICTED, Protocol.TAKEOVER -> prediction.read(kind, in);
            case Protocol.HIDE -> objects.hide(objects.require(in.readId()));
            case Protocol.SHOW -> objects.show(objects.require(in.readId()));
            default -> session.read(kind, in);
        }
    }

    private void readKeep(Input in) {
        announce();
        scenes.readKeep(in);
    }

    private void announce() {
        if (!missed.isEmpty()) {
            objects.clearReferencesToHidden();
            missed.run(deferred::run);
        }
        session.finish();
        objects.endResync();
        objects.clearReferencesToHidden();
        deferred.run();
    }
}
