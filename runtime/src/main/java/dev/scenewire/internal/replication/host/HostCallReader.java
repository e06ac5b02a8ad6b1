package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.authority.CallDispatcher;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;

/** On the host, reads the arguments of a call that a client may make, checks them and delivers the call. */
final class HostCallReader {
    private final Roster roster;
    private final CallContext context;
    private final CallDispatcher dispatcher;
    private final ReceivedValues received;
    private final CallbackFailures failures;
    private final WorldLog log;

    HostCallReader(
            Roster roster,
            CallContext context,
            CallDispatcher dispatcher,
            ReceivedValues received,
            CallbackFailures failures,
            WorldLog log) {
        this.roster = roster;
        this.context = context;
        this.dispatcher = dispatcher;
        this.received = received;
        this.failures = failures;
        this.log = log;
    }

    void readAndRun(RemoteClient client, Replica replica, RemoteCall call) {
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
                deliver(replica, arguments, audience, client.player);
            }
        } finally {
            arguments.giveBack();
        }
    }

    private void deliver(Replica replica, Arguments arguments, Audience audience, PlayerState sender) {
        try {
            dispatcher.deliver(replica, arguments, audience, sender);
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
