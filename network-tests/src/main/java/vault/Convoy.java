package vault;

import dev.scenewire.Behaviour;
import dev.scenewire.Saved;
import dev.scenewire.WirePool;
import dev.scenewire.kit.Timer;

/** A product with children and a pool slot, such as a player's character. */
public class Convoy extends Behaviour {
    @WirePool
    public Timer cooldown;

    @Saved(moment = true)
    public double arrival;

    /** Whether it takes a snapshot of itself as it goes. */
    public boolean leavesWill;

    public byte[] will;

    @Override
    protected void onDestroy() {
        will = leavesWill ? object().world().snapshot(object()) : null;
    }
}
