package lab;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Writes down every hook and call that its world sees, and admits those who know the password. */
public class Diary extends LabBehaviour {
    private final List<String> lines = new ArrayList<>();
    String password = "";
    Consumer<Player> onAsking = player -> {};
    Consumer<Player> onJoining = player -> {};

    Consumer<Player> onLeaving = player -> {};
    Consumer<Pack> onPacking = pack -> {};
    int spawns;

    @Override
    protected void onSpawned() {
        spawns++;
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

    @Override
    protected void onJoinRequest(JoinRequest request) {
        onAsking.accept(request.player());
        String given = request.player().credentials();
        if (given.startsWith("crash")) {
            throw new IllegalArgumentException(given);
        } else if (!given.equals(password)) {
            request.refuse("wrong password, " + request.player().name());
        }
    }

    @Override
    protected void onPlayerJoined(Player player) {
        write("joined " + player);
        onJoining.accept(player);
    }

    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        write("left " + player + " " + cause);
        onLeaving.accept(player);
    }

    @Override
    protected void onPresenceChanged(Player player) {
        write((player.isAway() ? "away " : "back ") + player);
    }

    @Override
    protected void onConnected() {
        write("connected");
    }

    @Override
    protected void onDisconnected(Disconnect cause) {
        write("disconnected " + cause);
    }
}
