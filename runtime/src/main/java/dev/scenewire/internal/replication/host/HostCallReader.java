package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.authority.CallDispatcher;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.reply.Requester;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.net.Reply;
import org.jspecify.annotations.Nullable;

/** On the host, reads the arguments of a call that a client may make, checks them and delivers the call. */
final class HostCallReader {
    /** In place of a request's number, for a call that has no reply. */
    static final long NO_REQUEST = -1;

    /** A client that waits for an answer. */
    private final class RemoteRequester implements Requester {
        private final CallChannel channel;
        private final long request;
        private final Replica replica;
        private final RemoteCall call;

        RemoteRequester(CallChannel channel, long request, Replica replica, RemoteCall call) {
            this.channel = channel;
            this.request = request;
            this.replica = replica;
            this.call = call;
        }

        @Override
        public void succeed(@Nullable Object value) {
            sender.answer(channel, request, replica, call, value);
        }

        @Override
        public void fail(Reply.Failure failure) {
            sender.refuse(channel, request, failure);
        }
    }

    private final Roster roster;
    private final CallContext context;
    private final CallDispatcher dispatcher;
    private final ReceivedValues received;
    private final CallbackFailures failures;
    private final WorldLog log;
    private final CallSender sender;

    HostCallReader(
            Roster roster,
            CallContext context,
            CallDispatcher dispatcher,
            ReceivedValues received,
            CallbackFailures failures,
            WorldLog log,
            CallSender sender) {
        this.sender = sender;
        this.roster = roster;
        this.context = context;
        this.dispatcher = dispatcher;
        this.received = received;
        this.failures = failures;
        this.log = log;
    }

    /** Tells a client why its call was not run, if it waits for an answer. */
    void refuse(RemoteClient client, long request, Reply.Reason reason, String detail) {
        if (request != NO_REQUEST) {
            sender.refuse(client.channel, request, new Reply.Failure(reason, detail));
        }
    }

    void readAndRun(RemoteClient client, Replica replica, RemoteCall call, long request) {
        Input in = client.input;
        Audience audience = call.kind == RemoteCall.Kind.BROADCAST ? Audience.read(in, roster) : context.everyone();
        int nonFinite = in.nonFiniteNumbers();
        Arguments arguments = call.borrowArguments();
        try {
            arguments.read(in);
            in.expectEnd();
            if (received.arrivedWhole(in, call.name, "was not run")
                    && mayRun(call, in.nonFiniteNumbers() == nonFinite)) {
                received.runHooks();
                if (request != NO_REQUEST) {
                    arguments.setRequester(new RemoteRequester(client.channel, request, replica, call));
                }
                deliver(replica, arguments, audience, client.player);
            } else {
                refuse(
                        client,
                        request,
                        Reply.Reason.REFUSED,
                        "the host did not accept the arguments, and its log says why");
            }
        } finally {
            arguments.giveBack();
        }
    }

    private void deliver(Replica replica, Arguments arguments, Audience audience, PlayerState caller) {
        try {
            dispatcher.deliver(replica, arguments, audience, caller);
        } catch (Throwable failure) {
            failures.report(replica.behaviour, arguments.call().name, failure);
        }
    }

    private boolean mayRun(RemoteCall call, boolean finite) {
        if (!finite && !call.allowNonFinite && log.isFirstWarningOf(call)) {
            log.warn("A client's call of " + call.name + " was not run, because it has a number that is not finite."
                    + " If that is wanted, give its annotation allowNonFinite = true. This is logged once.");
        }
        return finite || call.allowNonFinite;
    }
}
