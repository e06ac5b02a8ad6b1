package dev.scenewire.benchmarks.action;

import dev.scenewire.benchmarks.encoding.Varints;
import dev.scenewire.net.Transport.Connection;
import java.nio.ByteBuffer;
import java.util.List;

/** Varints straight from the units into a buffer, and from there to the client's. The reader checks nothing. */
public final class BufferMatch extends PeerMatch {
    private final ByteBuffer out = ByteBuffer.allocate(16_384);

    public BufferMatch(int units, int players, int laps) {
        super(units, players, laps);
    }

    @Override
    void sendReliable(Connection to, int tick, Interest interest) {
        out.clear();
        write(tick);
        write(interest.entered.size());
        writePoses(interest.entered, 0, interest.entered.size());
        write(interest.stopped.size());
        writePoses(interest.stopped, 0, interest.stopped.size());
        for (int i = 0; i < interest.left.size(); i++) {
            write(interest.left.get(i).id);
        }
        to.send(out.array(), 0, out.position());
    }

    @Override
    void sendMoves(Connection to, int sequence, int tick, List<HostUnit> moved, int start, int end) {
        out.clear();
        write(sequence);
        write(tick);
        writePoses(moved, start, end);
        to.sendDatagram(out.array(), 0, out.position());
    }

    @Override
    void readReliable(ByteBuffer in, PeerClient client) {
        int tick = read(in);
        client.hearTick(tick);
        for (int count = read(in); count > 0; count--) {
            client.enter(tick, read(in), read(in), read(in), readSigned(in));
        }
        for (int count = read(in); count > 0; count--) {
            client.move(tick - Interest.QUIET_TICKS, read(in), read(in), read(in), readSigned(in));
        }
        while (in.hasRemaining()) {
            client.leave(read(in));
        }
    }

    @Override
    void readMoves(ByteBuffer in, PeerClient client) {
        if (client.accept(read(in))) {
            int tick = read(in);
            client.hearTick(tick);
            while (in.hasRemaining()) {
                client.move(tick, read(in), read(in), read(in), readSigned(in));
            }
        }
    }

    private void writePoses(List<HostUnit> units, int start, int end) {
        for (int i = start; i < end; i++) {
            HostUnit unit = units.get(i);
            write(unit.id);
            write(unit.stepsX);
            write(unit.stepsY);
            write((unit.stepsHeading << 1) ^ (unit.stepsHeading >> 31));
        }
    }

    private void write(int value) {
        Varints.write(out, value);
    }

    private static int read(ByteBuffer in) {
        return Varints.read(in);
    }

    private static int readSigned(ByteBuffer in) {
        int zigzag = read(in);
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }
}
