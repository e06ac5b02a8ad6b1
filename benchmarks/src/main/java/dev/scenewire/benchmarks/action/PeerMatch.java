package dev.scenewire.benchmarks.action;

import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Transport.Connection;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The game written by hand, all but its encoding. Moves go in numbered datagrams. Units that enter or leave a view go in
 * the stream, and so does the last value of a unit that has stopped.
 */
abstract class PeerMatch extends Match {
    /** So many fit in a datagram, at the 11 bytes that the longest takes. */
    private static final int MOVES_A_DATAGRAM = 100;

    private static final class Session {
        final Interest interest = new Interest();
        final PeerClient client = new PeerClient();
        final Connection hostEnd;
        final Connection clientEnd;
        int sequence;

        Session(Pipe pipe) {
            Transport.Limits unlimited = new Transport.Limits(Integer.MAX_VALUE, Integer.MAX_VALUE);
            clientEnd = Objects.requireNonNull(pipe.connect(unlimited).poll());
            hostEnd = Objects.requireNonNull(pipe.listen(unlimited).poll());
        }
    }

    private final HostUnit[] units;
    private final Grid grid = new Grid(script.side);
    private final Session[] sessions;
    private int tick;

    PeerMatch(int unitCount, int players, int laps) {
        super(unitCount, players, laps);
        units = IntStream.range(0, unitCount).mapToObj(HostUnit::new).toArray(HostUnit[]::new);
        sessions = Stream.generate(() -> new Session(pipe)).limit(players).toArray(Session[]::new);
        script.begin(this);
    }

    /** Sends the lists of the units that have entered, stopped and left, as one message. */
    abstract void sendReliable(Connection to, int tick, Interest interest);

    /** Sends the units from {@code start} up to {@code end} as one datagram. */
    abstract void sendMoves(Connection to, int sequence, int tick, List<HostUnit> moved, int start, int end);

    abstract void readReliable(ByteBuffer message, PeerClient client);

    abstract void readMoves(ByteBuffer datagram, PeerClient client);

    @Override
    public final void move(int number, float x, float y, float heading) {
        units[number].moveTo(x, y, heading, tick);
        grid.update(units[number]);
    }

    @Override
    public final void look(int player, float x, float y) {
        sessions[player].interest.eyeX = x;
        sessions[player].interest.eyeY = y;
    }

    @Override
    final void tickHost() {
        for (Session session : sessions) {
            Interest interest = session.interest;
            interest.update(grid, tick);
            if (interest.hasReliableNews()) {
                sendReliable(session.hostEnd, tick, interest);
            }
            for (int start = 0; start < interest.moved.size(); start += MOVES_A_DATAGRAM) {
                int end = Math.min(start + MOVES_A_DATAGRAM, interest.moved.size());
                sendMoves(session.hostEnd, ++session.sequence, tick, interest.moved, start, end);
            }
        }
        tick++;
    }

    @Override
    final void runFrame(int player) {
        Connection line = sessions[player].clientEnd;
        PeerClient client = sessions[player].client;
        client.startFrame();
        for (ByteBuffer message = line.receive(); message != null; message = line.receive()) {
            readReliable(message, client);
        }
        for (ByteBuffer datagram = line.receiveDatagram(); datagram != null; datagram = line.receiveDatagram()) {
            readMoves(datagram, client);
        }
        client.interpolate();
    }

    @Override
    final Stream<Shown> view(int player) {
        return sessions[player].client.view();
    }
}
