package dev.scenewire.internal.sync;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Who made the call that is running, and whom broadcasts are for. It also lends out the calls' {@link Arguments}. */
public final class CallContext {
    private final Audience everyone = new Audience(Set.of(), true);

    /** A call may make others before it is over, so there is one for each level, and {@link #lent} are in use. */
    private final List<Arguments> pool = new ArrayList<>();

    private int lent;
    private PlayerState caller;
    private Audience audience = everyone;

    CallContext(PlayerState local) {
        caller = local;
    }

    public PlayerState caller() {
        return caller;
    }

    public Audience audience() {
        return audience;
    }

    public Audience everyone() {
        return everyone;
    }

    /** Hand the result to {@link #giveBack}, after any that were borrowed later. */
    public Arguments borrow(RemoteCall call) {
        if (lent == pool.size()) {
            pool.add(new Arguments(call));
        }
        return pool.get(lent++).reuseFor(call);
    }

    /** Also takes back those borrowed later, which a stack overflow may have left out. */
    public void giveBack(Arguments arguments) {
        arguments.clear();
        do {
            lent--;
        } while (pool.get(lent) != arguments);
    }

    /** Runs a call's body. The calls that it makes are its own, and are not narrowed. */
    public void run(Behaviour behaviour, Arguments arguments, PlayerState sender) {
        // Not through within(), as its lambda would be garbage for each call.
        PlayerState outerCaller = caller;
        Audience outerAudience = audience;
        caller = sender;
        audience = everyone;
        try {
            arguments.invokeOn(behaviour);
        } finally {
            caller = outerCaller;
            audience = outerAudience;
        }
    }

    public void within(PlayerState sender, Audience chosen, Runnable work) {
        PlayerState outerCaller = caller;
        Audience outerAudience = audience;
        caller = sender;
        audience = chosen;
        try {
            work.run();
        } finally {
            caller = outerCaller;
            audience = outerAudience;
        }
    }
}
