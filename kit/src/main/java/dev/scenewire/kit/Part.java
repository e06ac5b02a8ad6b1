package dev.scenewire.kit;

import dev.scenewire.Behaviour;
import dev.scenewire.Saved;
import dev.scenewire.SceneObject;
import dev.scenewire.net.Rpc;

/** What the kit's parts share: who drives one, its clock, and how its changes reach clients. */
abstract class Part extends Behaviour {
    /** Float tick lengths do not add up exactly, so a moment this many seconds away counts as reached. */
    static final double TOLERANCE = 1e-6;

    /** Where the saved clock's 0 lies on this world's. It is 0, unless the part was restored in a product by itself. */
    @Saved(moment = true)
    private double clockShift;

    private boolean warned;

    /** How far the moments that the part holds have to move. Call this once, as it starts. */
    final double takeClockShift() {
        double shift = clockShift;
        clockShift = 0;
        return shift;
    }

    /** Whether the part that is starting came from a save. It raises no event for what happened before that. */
    final boolean isRestored() {
        SceneObject object = object();
        return object != null && object.world().wasRestored();
    }

    /** Whether this peer writes the part's state: the host, or a client in a product that is not shared. */
    final boolean drives() {
        return isHost() || (owner() == null && isOwner());
    }

    final boolean mayDrive(String method) {
        boolean drives = drives();
        if (!drives && !warned) {
            warned = true;
            logWarning(method + "() did nothing on " + object() + ", because only the host may call it."
                    + " Ask isHost() first. This is logged once.");
        }
        return drives;
    }

    /** A client's estimate of the host's clock jumps as it connects, so what is the client's alone has its own. */
    final double now() {
        SceneObject object = object();
        return object != null && !isHost() && drives()
                ? object.world().time()
                : network().time();
    }

    /**
     * A call takes the state written before it along. So clients hear of each change, where a field alone would bring
     * only the last of a network tick.
     */
    @Rpc.Broadcast
    private void deliver() {}

    /** For the peer that drives, after it has written: tells the clients, and then its own listeners. */
    final void publish() {
        deliver();
        announce();
    }

    /** The hook of the parts' synced fields. */
    void arrived() {
        if (!drives()) {
            announce();
        }
    }

    /** Raises the events for what has changed. */
    abstract void announce();
}
