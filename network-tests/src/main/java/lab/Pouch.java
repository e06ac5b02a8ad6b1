package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;

/** The smallest shared behaviour. */
public class Pouch extends Behaviour {
    @Sync
    int coins;
}
