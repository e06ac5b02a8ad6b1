package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;

/** The smallest shared behaviour. */
public class Pouch extends Behaviour {
    @Sync
    int coins;

    @Rpc.Host
    void earn(int more) {
        coins += more;
    }
}
