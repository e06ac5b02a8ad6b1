package dev.scenewire.internal.authority;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.world.Replica;

/** On the host, takes a call that is allowed to the peers that are to run it. */
public final class CallDispatcher {
    private final PlayerState local;
    private final CallContext context;
    private final AuthorityListener listener;

    CallDispatcher(PlayerState local, CallContext context, AuthorityListener listener) {
        this.local = local;
        this.context = context;
        this.listener = listener;
    }

    /** Sends a call to whoever is to run it, and runs it if the host is among them. */
    public void deliver(Replica replica, Arguments arguments, Audience chosen, PlayerState sender) {
        RemoteCall.Kind kind = arguments.call().kind;
        PlayerState owner = replica.object.owner();
        boolean runsHere = kind == RemoteCall.Kind.HOST
                || (kind == RemoteCall.Kind.OWNER ? owner == null || owner == local : chosen.includes(local));
        if (kind != RemoteCall.Kind.HOST) {
            listener.send(replica, arguments, chosen, sender);
        }
        if (runsHere) {
            context.run(replica.behaviour, arguments, sender);
        }
    }

    /** A broadcast that is held for clients still runs on the host at once. */
    void runAheadIfBroadcast(Behaviour behaviour, Arguments arguments, Audience chosen) {
        if (arguments.call().kind == RemoteCall.Kind.BROADCAST && chosen.includes(local)) {
            context.run(behaviour, arguments, local);
        }
    }

    /** For a call that was held for a product which has not been spawned. */
    void runUnshared(Behaviour behaviour, Arguments arguments) {
        context.runUnshared(behaviour, arguments);
    }

    /** Does the rest for a call that was held. */
    void deliverHeld(Replica replica, Arguments arguments, Audience chosen) {
        if (arguments.call().kind == RemoteCall.Kind.BROADCAST) {
            listener.send(replica, arguments, chosen, local);
        } else {
            deliver(replica, arguments, chosen, local);
        }
    }
}
