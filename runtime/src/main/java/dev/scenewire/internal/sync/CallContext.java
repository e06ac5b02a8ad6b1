package dev.scenewire.internal.sync;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Arguments;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who made the call that is running, and whom broadcasts are for. */
public final class CallContext {
    private final Audience everyone = new Audience(Set.of(), true);
    private final PlayerState local;
    private final Replies replies;

    // A flag beside the sender, as the collector makes storing a reference cost more than the rest of a call's
    // dispatch.
    private boolean inCall;
    private int bodies;
    private PlayerState sender;
    private Audience audience = everyone;

    CallContext(PlayerState local, Replies replies) {
        this.replies = replies;
        this.local = local;
        sender = local;
    }

    public PlayerState caller() {
        return inCall ? sender : local;
    }

    /** Whether the body of one of this player's calls is running. A validator is none. */
    public boolean isInCallFrom(PlayerState player) {
        return bodies > 0 && caller() == player;
    }

    public Audience audience() {
        return audience;
    }

    public Audience everyone() {
        return everyone;
    }

    /** Runs a call's body. The calls that it makes are its own, and are not narrowed. */
    public void run(Behaviour behaviour, Arguments arguments, PlayerState caller) {
        // Not through within(), as its lambda would be garbage for each call.
        PlayerState outerCaller = inCall ? sender : null;
        Audience outerAudience = audience;
        set(caller, everyone);
        bodies++;
        try {
            runBody(behaviour, arguments, caller);
        } finally {
            bodies--;
            set(outerCaller, outerAudience);
        }
    }

    /** Runs the body of a call that involves no other peer, as if it were a plain method. */
    public void runUnshared(Behaviour behaviour, Arguments arguments) {
        runBody(behaviour, arguments, caller());
    }

    public void within(PlayerState caller, Audience chosen, Runnable work) {
        PlayerState outerCaller = inCall ? sender : null;
        Audience outerAudience = audience;
        set(caller, chosen);
        try {
            work.run();
        } finally {
            set(outerCaller, outerAudience);
        }
    }

    private void runBody(Behaviour behaviour, Arguments arguments, PlayerState caller) {
        if (arguments.call().isRequest()) {
            replies.run(behaviour, arguments, caller);
        } else {
            arguments.invokeOn(behaviour);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void set(@Nullable PlayerState caller, Audience chosen) {
        inCall = caller != null;
        if (caller != null && caller != sender) {
            sender = caller;
        }
        if (chosen != audience) {
            audience = chosen;
        }
    }
}
