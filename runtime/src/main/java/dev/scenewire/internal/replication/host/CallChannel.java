package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.connection.CallLog;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.replication.OpenRequests;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.net.NetworkSettings;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The reliable calls and answers between the host and one player's world. It outlives that world's connections. */
final class CallChannel {
    final PlayerState player;
    final OpenRequests requests;

    /** Null where the host keeps no places. */
    final @Nullable CallLog log;

    /** Makes a buffer that leaves out what the player would not see if they were here. */
    private final Supplier<Output> awayRecord;

    /** Null while the player is away, and until their snapshot. */
    @Nullable
    RemoteClient client;

    /** How many of the player's calls, answers and claims have been read from the stream. */
    long taken;

    /** The number of the last scene that the player's world is known to have entered. */
    long scene;

    boolean closed;

    private long reported;

    CallChannel(PlayerState player, NetworkSettings settings, Supplier<Output> awayRecord) {
        this.player = player;
        this.awayRecord = awayRecord;
        requests = new OpenRequests(settings.maxWaitingReplies());
        log = settings.resumeSeconds() > 0 ? new CallLog() : null;
    }

    /** Where to encode a record that is for this player alone. While they are away that asks visibility rules, which may make calls of their own. */
    Output record() {
        return client == null ? awayRecord.get() : client.callRecord;
    }

    /** For a snapshot: says what the host has taken, and repeats what the client may lack. */
    void writeMissed(Output out, boolean continued, Replicas replicas) {
        if (log != null) {
            out.writeVarint(Protocol.MISSED);
            out.writeBoolean(continued);
            out.writeVarint(taken);
            out.writeVarint(log.first());
            out.writeVarint(log.count());
            log.forEach((body, kind) -> {
                out.appendRecord(kind, body);
                out.writeBoolean(kind != Protocol.ANSWER && replicas.findTable(targetOf(kind, body)) != null);
            });
            reported = taken;
        }
    }

    /** Lets the client forget the calls that the host has taken. */
    void reportTaken() {
        if (log != null && client != null && reported != taken) {
            reported = taken;
            client.records().writeVarint(Protocol.TAKEN);
            client.records().writeVarint(taken);
        }
    }

    private static long targetOf(int kind, Output call) {
        Input in = PlainBytes.input(call.toArray());
        if (kind == Protocol.ASK) {
            in.readId();
        }
        return in.readId();
    }
}
