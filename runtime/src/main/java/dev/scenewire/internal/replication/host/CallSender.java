package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.replication.Answers;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.net.Reply;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends a call from the host to the clients that are to run it, and an answer to the one that asked. */
final class CallSender {
    private final Viewers<RemoteClient> clients;
    private final Interests interests;
    private final HostOutbox outbox;
    private final SizeLimits limits;
    private final CallChannels channels;
    private final ChangeDetector detector;
    private final CallContext context;
    private final Answers answers;

    /** The view that all clients have in common. A call that meets a hidden target in it is encoded for each client. */
    private final ObjectReferences common;

    private final Output record;

    CallSender(
            Viewers<RemoteClient> clients,
            Interests interests,
            HostOutbox outbox,
            SizeLimits limits,
            CallChannels channels,
            ChangeDetector detector,
            CallContext context,
            Answers answers,
            ObjectReferences common) {
        this.channels = channels;
        this.detector = detector;
        this.context = context;
        this.answers = answers;
        this.clients = clients;
        this.interests = interests;
        this.outbox = outbox;
        this.limits = limits;
        this.common = common;
        record = new Output(common, limits);
    }

    /** Only a broadcast is narrowed to the chosen. */
    void send(Replica replica, Arguments arguments, Audience chosen, PlayerState sender) {
        RemoteCall call = arguments.call();
        CallChannel owner = call.kind == RemoteCall.Kind.OWNER ? channels.of(replica.object.owner()) : null;
        interests.confirm(replica.object);
        outbox.flush();
        int hidden = common.hiddenTargets();
        int size = write(record.clear(), replica, arguments, sender);
        boolean personal = common.hiddenTargets() != hidden;
        if (sender.isLocal()) {
            limits.requireFits(call.name, size);
        }
        call.countBytes(size);
        BitSet slots = clients.seeing(replica.object);
        if (call.kind == RemoteCall.Kind.OWNER) {
            if (owner != null && !owner.closed && (owner.client == null || slots.get(owner.client.slot()))) {
                put(owner, personal, replica, arguments, sender);
            }
            return;
        }
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            RemoteClient client = clients.at(slot);
            if (chosen.includes(client.player)) {
                put(client.channel, personal, replica, arguments, sender);
            }
        }
        if (!call.unreliable && !channels.away().isEmpty()) {
            keepForAway(replica, arguments, chosen, sender);
        }
    }

    /** Answers a client's request with a value, behind the state that has been written so far. */
    void answer(CallChannel channel, long request, Replica replica, RemoteCall call, @Nullable Object value) {
        if (!channel.closed) {
            detector.query(replica.object);
            outbox.flush();
            channels.send(channel, Protocol.ANSWER, answers.writeValue(channel.record(), request, call, value));
        }
    }

    void refuse(CallChannel channel, long request, Reply.Failure failure) {
        if (!channel.closed) {
            outbox.flush();
            channels.send(channel, Protocol.ANSWER, Answers.writeFailure(channel.record(), request, failure));
        }
    }

    private void keepForAway(Replica replica, Arguments arguments, Audience chosen, PlayerState sender) {
        for (CallChannel channel : List.copyOf(channels.away())) {
            if (chosen.includes(channel.player) && interests.wouldShow(channel.player, replica.object)) {
                put(channel, true, replica, arguments, sender);
            }
        }
    }

    /** Returns the size of the arguments. */
    private int write(Output out, Replica replica, Arguments arguments, PlayerState sender) {
        out.writeVarint(replica.id);
        out.writeVarint(arguments.call().index);
        out.writeVarint(sender.id());
        return arguments.write(out);
    }

    /** Unless the call is {@code personal}, {@link #record} holds it already. */
    private void put(CallChannel channel, boolean personal, Replica replica, Arguments arguments, PlayerState sender) {
        RemoteCall call = arguments.call();
        if (call.isRequest()) {
            ask(channel, replica, arguments, sender);
            return;
        }
        Output body = personal ? channel.record().clear() : record;
        if (personal) {
            write(body, replica, arguments, sender);
        }
        RemoteClient client = channel.client;
        if (!call.unreliable) {
            channels.send(channel, Protocol.RUN, body);
        } else if (client != null
                && !client.link.connection.datagrams.addRecord(Protocol.RUN, body)
                && !client.link.isCongested()) {
            client.records().writeVarint(Protocol.RUN);
            client.records().append(body);
        }
    }

    private void ask(CallChannel channel, Replica replica, Arguments arguments, PlayerState sender) {
        // What the host asks in the body of a client's call counts as that client's.
        PlayerState asker = sender.isLocal() ? context.caller() : sender;
        if (channel.requests.admit(arguments, asker)) {
            Output body = channel.record().clear();
            body.writeVarint(channel.requests.nextNumber());
            write(body, replica, arguments, sender);
            channel.requests.add(arguments, asker);
            channels.send(channel, Protocol.ASK, body);
        }
    }
}
