package lab;

import dev.scenewire.net.From;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.wrap.Change;

/** Has more fields than one mask holds, over three classes. */
public class Wide extends Layers.Middle {
    @Sync
    @Change
    int last;

    @Sync(from = From.OWNER)
    final SyncList<Integer> tail = new SyncList<>();

    int hooks;

    void onLastChanged() {
        hooks++;
    }
}
