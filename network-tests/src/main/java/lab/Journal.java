package lab;

import dev.scenewire.World;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import dev.scenewire.net.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** What one world has seen. It is attached to the world's own player, and so outlives scenes. */
public final class Journal {
    private final List<String> lines = new ArrayList<>();

    /** The numbers of the calls that have run here, in order. */
    final List<Integer> calls = new ArrayList<>();

    /** What a test adds to the ushers' hooks, and to the bodies that answer. */
    Consumer<Usher> onStart = usher -> {};

    Consumer<Usher> onDestroy = usher -> {};
    Consumer<JoinRequest> onJoinRequest = request -> {};
    Function<String, Reply<Messenger.Receipt>> answers = item -> Reply.of(new Messenger.Receipt(item, 0, null));

    static Journal of(World world) {
        Player local = world.network().localPlayer();
        if (local.attachment(Journal.class) == null) {
            local.attach(new Journal());
        }
        return local.attachment(Journal.class);
    }

    void write(String line) {
        lines.add(line);
    }

    /** What has been written since the last call. */
    List<String> take() {
        List<String> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }
}
