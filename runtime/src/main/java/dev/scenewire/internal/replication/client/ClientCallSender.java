package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.CallLog;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.client.ViewSampler;
import dev.scenewire.internal.replication.Answers;
import dev.scenewire.internal.replication.OpenRequests;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Reply;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Encodes a client's calls, answers and ownership claims. Each reliable one reaches the host exactly once and in order,
 * or the session ends: where the host keeps places, it stays in a log until the host has taken it.
 */
final class ClientCallSender {
    private final Supplier<HostConnection> host;
    private final Consumer<Disconnect> giveUp;
    private final PlayerState local;
    private final SizeLimits limits;
    private final ViewSampler view;
    private final Answers answers;
    private final int maxQueuedBytes;
    private final Output body;

    final OpenRequests requests;

    /** Null where the host keeps no places. */
    private @Nullable CallLog log;

    /** Whether the present connection has been sent all that is in the log, so that more may follow. */
    private boolean flowing;

    /** The size of the arguments that were last encoded. */
    private int argumentBytes;

    ClientCallSender(
            Supplier<HostConnection> host,
            Consumer<Disconnect> giveUp,
            PlayerState local,
            NetworkSettings settings,
            SizeLimits limits,
            ViewSampler view,
            Answers answers,
            ObjectReferences references) {
        this.host = host;
        this.giveUp = giveUp;
        this.local = local;
        this.limits = limits;
        this.view = view;
        this.answers = answers;
        maxQueuedBytes = settings.maxQueuedBytes();
        requests = new OpenRequests(settings.maxWaitingReplies());
        body = new Output(references, limits);
    }

    boolean isFlowing() {
        return flowing;
    }

    /** Hears that the connection has ended. */
    void stop() {
        flowing = false;
    }

    /** Hears, in a snapshot, that the host keeps places and how much it has taken. */
    void resumeAt(long taken) {
        log = log == null ? new CallLog() : log;
        if (taken < log.first()) {
            throw new Violation(Disconnect.Reason.TOO_LARGE, "the host lacks calls that this client no longer has");
        }
        log.acknowledge(taken);
    }

    void acknowledge(long taken) {
        Violation.requirePresent(log, "log of calls").acknowledge(taken);
    }

    /** Call this once a snapshot has said all that the calls depend on. */
    void start() {
        flowing = true;
        if (log != null) {
            log.resend(host.get().sender);
            // They may be for objects that this client has lost since.
            host.get().sender.markOutdated();
        }
    }

    /** Encodes a call, which throws if it is too large, and returns its size. */
    int encode(Replica replica, Arguments arguments, Audience audience) {
        RemoteCall call = arguments.call();
        body.clear();
        if (call.isRequest()) {
            body.writeVarint(requests.nextNumber());
        }
        int addressStart = body.size();
        body.writeVarint(replica.id);
        int addressEnd = body.size() + 1;
        view.writeCall(body, replica.table.schema, call);
        if (call.kind == RemoteCall.Kind.BROADCAST) {
            audience.write(body);
        }
        argumentBytes = arguments.write(body);
        limits.requireFits(call.name, body.size() - (addressEnd - addressStart));
        return body.size();
    }

    void call(Replica replica, Arguments arguments, Audience audience) {
        RemoteCall call = arguments.call();
        if ((call.unreliable && !flowing) || (call.isRequest() && !requests.admit(arguments, local))) {
            return;
        }
        encode(replica, arguments, audience);
        call.countBytes(argumentBytes);
        if (call.isRequest()) {
            requests.add(arguments, local);
            add(Protocol.ASK);
        } else if (!call.unreliable) {
            add(Protocol.CALL);
        } else if (host.get().sender.offerCall(body) && log != null) {
            log.skip();
            log.limitTo(2L * maxQueuedBytes);
        }
    }

    void claim(int record, SharedObject object) {
        body.clear().writeVarint(object.id());
        add(record);
    }

    void answer(long request, RemoteCall call, @Nullable Object value) {
        // Others decide how much is asked, so answers must leave room for this client's own calls.
        if ((flowing || log == null ? host.get().sender.queuedBytes() : log.bytes()) > maxQueuedBytes / 2) {
            refuse(
                    request,
                    new Reply.Failure(Reply.Reason.REFUSED, "the owner has too much to send, and left the answer out"));
            return;
        }
        answers.writeValue(body, request, call, value);
        addAnswer();
    }

    void refuse(long request, Reply.Failure failure) {
        Answers.writeFailure(body, request, failure);
        addAnswer();
    }

    /** An answer cannot throw at its sender, as a call does when the queue is full. */
    private void addAnswer() {
        if (flowing && host.get().sender.queuedBytes() > 2L * maxQueuedBytes) {
            overflow("the answers that wait for the host");
        } else {
            add(Protocol.ANSWER);
        }
    }

    private void add(int kind) {
        if (flowing) {
            host.get().sender.add(kind, body);
        }
        if (log != null) {
            log.add(kind, body);
            if (!flowing && log.bytes() > maxQueuedBytes) {
                overflow("the calls that waited for the resume");
            }
            // A full queue, and as much again on its way.
            log.limitTo(2L * maxQueuedBytes);
        }
    }

    private void overflow(String what) {
        giveUp.accept(new Disconnect(
                Disconnect.Reason.TOO_LARGE, what + " passed " + maxQueuedBytes + " bytes, which is maxQueuedBytes"));
    }
}
