package dev.scenewire.benchmarks.town.kryonet;

import static java.util.stream.Collectors.toMap;

import com.esotericsoftware.kryonet.Client;
import com.esotericsoftware.kryonet.Connection;
import com.esotericsoftware.kryonet.Listener;
import dev.scenewire.benchmarks.town.Place;
import dev.scenewire.benchmarks.town.Streets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A player's game. It does not interpolate, as only the host is measured. */
public final class TownClient {
    private final Client client = new Client(TownServer.BUFFER_BYTES, TownServer.BUFFER_BYTES);
    private final Map<Integer, Thing> things = new HashMap<>();
    private final Messages.Move move = new Messages.Move();
    private @Nullable Streets streets;
    private int avatar;
    private boolean paused = true;

    @SuppressWarnings("FutureReturnValueIgnored")
    public TownClient(int port) {
        Messages.register(client.getKryo());
        client.addListener(new Listener() {
            @Override
            public void received(Connection connection, Object message) {
                read(message);
            }
        });
        Loopback.connect(client, port);
    }

    public void tick() {
        Loopback.update(client);
        Thing own = things.get(avatar);
        if (!paused && own != null && streets != null) {
            own.walk(streets, streets.avatarMargin());
            move.avatar = own;
            client.sendTCP(move);
        }
    }

    public boolean isPlaying() {
        return things.containsKey(avatar) && client.isConnected();
    }

    public int id() {
        return client.getID();
    }

    public Map<Integer, Place> places() {
        return things.values().stream().collect(toMap(thing -> thing.number, Thing::place));
    }

    public void close() {
        client.close();
    }

    private void read(Object message) {
        if (message instanceof Messages.Welcome welcome) {
            avatar = welcome.avatar;
            streets = new Streets(welcome.side);
        } else if (message instanceof Messages.Update update) {
            paused = update.paused;
            update.present.forEach(thing -> things.put(thing.number, thing));
            update.gone.forEach(thing -> things.remove(thing.number));
        }
    }
}
