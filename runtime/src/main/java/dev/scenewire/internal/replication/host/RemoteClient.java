package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewer;
import dev.scenewire.internal.prediction.host.PredictingClient;
import dev.scenewire.internal.replication.StateEncoder;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import java.util.function.Function;
import java.util.function.Predicate;

/** A connected client, with the encoder and the input that leave out what is hidden from it. */
final class RemoteClient extends Viewer implements PredictingClient.StateSink {
    final ClientConnection link;
    final CallChannel channel;
    final ObjectReferences references;
    final StateEncoder encoder;
    final Output callRecord;
    final Input input;
    final Backlog backlog;

    private final NetworkClock clock;

    /** The number of the scene that the records being read were written in. */
    long scene;

    RemoteClient(
            CallChannel channel,
            ClientConnection link,
            Function<Predicate<SharedObject>, ObjectReferences> views,
            Function<ObjectReferences, StateEncoder> encoders,
            SizeLimits limits,
            NetworkClock clock,
            Interests interests) {
        super(channel.player);
        this.channel = channel;
        this.link = link;
        this.clock = clock;
        references = views.apply(object -> object.isShared() && !Interests.knows(this, object));
        encoder = encoders.apply(references);
        callRecord = new Output(references, limits);
        input = new Input(references, limits);
        backlog = new Backlog(this, interests);
    }

    Output records() {
        return link.outgoing.records();
    }

    boolean hasDatagrams() {
        return link.connection.datagrams.areOpen();
    }

    /** Whether changes of fields wait in the backlog, and do not go at once. */
    boolean isThrottled() {
        return link.isCongested() || player.sendBudget() != 0;
    }

    /** Whether nothing waits that could be sent or read. */
    boolean isIdle() {
        return link.isIdle() && (backlog.size() == 0 || link.isHolding());
    }

    /** Encodes fields for this client alone, and sends them. */
    void send(Replica replica, long mask, boolean unreliable) {
        put(encoder, replica, encoder.encode(replica, mask, false), unreliable);
    }

    /** Sends what an encoder last wrote. What is too large for a datagram goes in the stream. */
    void put(StateEncoder source, Replica replica, long written, boolean unreliable) {
        if (written != 0 && !(unreliable && link.connection.datagrams.addEntry(replica.id, written, source.values))) {
            source.put(link.outgoing, replica, written);
        }
    }

    /** Sends these fields whole, whatever the client holds. */
    void sendWhole(Replica replica, long mask) {
        put(encoder, replica, encoder.encode(replica, mask, true), false);
    }

    @Override
    public void sendPredicted(Replica replica) {
        sendWhole(replica, replica.page.predicted & replica.readableBy(player));
    }

    @Override
    public void sendLastPredicted(Replica replica) {
        long written = encoder.encode(replica, replica.page.predicted & replica.readableBy(player), true);
        if (written != 0) {
            link.outgoing.writeTime(clock.timestamp());
            Output out = records();
            out.writeVarint(Protocol.LAST_STATE);
            out.writeVarint(replica.id);
            out.writeVarint(written);
            out.append(encoder.values);
        }
    }

    /** Sends the present values of fields that were held back, if they are still this client's to get. */
    void sendHeld(Replica replica, long reliable, long unreliable) {
        if (replica.object.id() != 0 && Interests.knows(this, replica.object)) {
            long readable = replica.readableBy(player);
            send(replica, reliable & readable, false);
            send(replica, unreliable & ~reliable & readable, true);
        }
    }

    /** Tells this owner the host's values of these fields, each with the epoch that its writes have to carry. */
    void sendResets(Replica replica, long mask) {
        if ((mask & replica.page.timed) != 0) {
            link.outgoing.writeTime(clock.timestamp());
        }
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (encoder.writeFields(encoder.values.clear(), replica, field.bit, true)) {
                Output out = records();
                out.writeVarint(Protocol.RESET);
                out.writeVarint(replica.id);
                out.writeVarint(field.slot);
                out.writeVarint(replica.epochOf(field));
                out.append(encoder.values);
            }
        }
    }
}
