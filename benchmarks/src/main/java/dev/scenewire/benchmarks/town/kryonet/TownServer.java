package dev.scenewire.benchmarks.town.kryonet;

import static java.util.stream.Collectors.toMap;

import com.esotericsoftware.kryonet.Connection;
import com.esotericsoftware.kryonet.Listener;
import com.esotericsoftware.kryonet.Server;
import dev.scenewire.benchmarks.town.Place;
import dev.scenewire.benchmarks.town.Streets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The host's game. It starts paused. */
public final class TownServer {
    static final int BUFFER_BYTES = 16 << 10;

    private final List<Thing> things = new ArrayList<>();
    private final List<Thing> critters = new ArrayList<>();
    private final List<Visitor> visitors = new ArrayList<>();
    private final Messages.Update update = new Messages.Update();
    private final Streets streets;
    private final Squares squares;
    private final Server server;
    private final int port;
    private int lastNumber;
    private long moves;
    private long drops;

    public TownServer(int objects, int movers) {
        streets = new Streets(Streets.sideFor(objects));
        squares = new Squares(streets.side);
        for (int i = 0; i < objects; i++) {
            spawn(i < movers ? Thing.CRITTER : Thing.CRATE, 0);
        }
        critters.addAll(things.subList(0, movers));
        update.paused = true;
        server = new Server(4 * BUFFER_BYTES, BUFFER_BYTES) {
            @Override
            protected Connection newConnection() {
                return new Visitor(spawn(Thing.AVATAR, streets.avatarMargin()));
            }
        };
        Messages.register(server.getKryo());
        server.addListener(new Door());
        port = Loopback.bind(server);
    }

    public void tick() {
        update.tick++;
        // An update accepts one connection at most.
        int before;
        do {
            before = lastNumber;
            Loopback.update(server);
        } while (lastNumber > before);
        for (int i = 0; i < critters.size() && !update.paused; i++) {
            critters.get(i).walk(streets, 0);
            moved(critters.get(i));
        }
        // Backwards, as a failed send removes its visitor.
        for (int i = visitors.size() - 1; i >= 0; i--) {
            visitors.get(i).tell(update, squares);
        }
    }

    public void setPaused(boolean paused) {
        update.paused = paused;
    }

    public int port() {
        return port;
    }

    public long moves() {
        return moves;
    }

    public long drops() {
        return drops;
    }

    public Map<Integer, Place> places() {
        return things.stream().collect(toMap(thing -> thing.number, Thing::place));
    }

    public Map<Integer, Place> eyes() {
        return visitors.stream().collect(toMap(Connection::getID, visitor -> visitor.avatar.place()));
    }

    public void close() {
        server.close();
    }

    private Thing spawn(int kind, float margin) {
        Thing thing = new Thing(++lastNumber, kind);
        thing.heading = kind == Thing.CRATE ? 0 : streets.anyHeading();
        thing.x = streets.anyCoordinate(margin);
        thing.y = streets.anyCoordinate(margin);
        things.add(thing);
        squares.file(thing);
        return thing;
    }

    private void moved(Thing thing) {
        thing.movedAt = update.tick;
        squares.file(thing);
    }

    private final class Door extends Listener {
        @Override
        public void connected(Connection connection) {
            Visitor visitor = (Visitor) connection;
            Messages.Welcome welcome = new Messages.Welcome();
            welcome.avatar = visitor.avatar.number;
            welcome.side = streets.side;
            visitors.add(visitor);
            visitor.sendTCP(welcome);
        }

        @Override
        public void received(Connection connection, Object message) {
            if (message instanceof Messages.Move move) {
                Thing avatar = ((Visitor) connection).avatar;
                avatar.x = streets.holds(move.avatar.x) ? move.avatar.x : avatar.x;
                avatar.y = streets.holds(move.avatar.y) ? move.avatar.y : avatar.y;
                avatar.heading = move.avatar.heading;
                moved(avatar);
                moves++;
            }
        }

        @Override
        public void disconnected(Connection connection) {
            Visitor visitor = (Visitor) connection;
            visitors.remove(visitor);
            things.remove(visitor.avatar);
            squares.remove(visitor.avatar);
            drops++;
        }
    }
}
