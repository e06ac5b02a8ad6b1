package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import java.util.List;

/** Starts with a collection that a low limit refuses. */
public class Crowd extends Behaviour {
    @Sync
    final SyncList<String> names = new SyncList<>();

    public Crowd() {
        names.addAll(List.of("Ann", "Bob", "Cy"));
    }
}
