package dev.scenewire.benchmarks.action;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.Serializer;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import dev.scenewire.benchmarks.encoding.KryoLine;
import dev.scenewire.benchmarks.encoding.Pooled;
import dev.scenewire.net.Transport.Connection;
import java.nio.ByteBuffer;
import java.util.List;

/** Two pooled messages, one for the stream and one for datagrams, each with a serialiser written by hand. */
public final class KryoMatch extends PeerMatch {
    private static final class Pose {
        int id;
        int x;
        int y;
        int heading;
    }

    private static final class Departure {
        int id;
    }

    private static final class Reliable {
        final Pooled<Pose> entered = new Pooled<>(Pose::new);
        final Pooled<Pose> stopped = new Pooled<>(Pose::new);
        final Pooled<Departure> left = new Pooled<>(Departure::new);
        int tick;
    }

    private static final class Moves {
        final Pooled<Pose> poses = new Pooled<>(Pose::new);
        int sequence;
        int tick;
    }

    private final KryoLine<Reliable> stream = new KryoLine<>(Reliable.class, new ReliableSerializer());
    private final KryoLine<Moves> datagrams = new KryoLine<>(Moves.class, new MovesSerializer());
    private final Reliable reliable = new Reliable();
    private final Moves moves = new Moves();

    public KryoMatch(int units, int players, int laps) {
        super(units, players, laps);
    }

    @Override
    void sendReliable(Connection to, int tick, Interest interest) {
        reliable.tick = tick;
        fill(reliable.entered, interest.entered, 0, interest.entered.size());
        fill(reliable.stopped, interest.stopped, 0, interest.stopped.size());
        reliable.left.clear();
        for (int i = 0; i < interest.left.size(); i++) {
            reliable.left.add().id = interest.left.get(i).id;
        }
        Output written = stream.write(reliable);
        to.send(written.getBuffer(), 0, written.position());
    }

    @Override
    void sendMoves(Connection to, int sequence, int tick, List<HostUnit> moved, int start, int end) {
        moves.sequence = sequence;
        moves.tick = tick;
        fill(moves.poses, moved, start, end);
        Output written = datagrams.write(moves);
        to.sendDatagram(written.getBuffer(), 0, written.position());
    }

    @Override
    void readReliable(ByteBuffer bytes, PeerClient client) {
        Reliable message = read(stream, bytes);
        client.hearTick(message.tick);
        for (int i = 0; i < message.entered.size(); i++) {
            Pose pose = message.entered.get(i);
            client.enter(message.tick, pose.id, pose.x, pose.y, pose.heading);
        }
        apply(message.stopped, message.tick - Interest.QUIET_TICKS, client);
        for (int i = 0; i < message.left.size(); i++) {
            client.leave(message.left.get(i).id);
        }
    }

    @Override
    void readMoves(ByteBuffer bytes, PeerClient client) {
        Moves message = read(datagrams, bytes);
        if (client.accept(message.sequence)) {
            client.hearTick(message.tick);
            apply(message.poses, message.tick, client);
        }
    }

    private static <T> T read(KryoLine<T> line, ByteBuffer bytes) {
        return line.read(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
    }

    private static void fill(Pooled<Pose> poses, List<HostUnit> units, int start, int end) {
        poses.clear();
        for (int i = start; i < end; i++) {
            HostUnit unit = units.get(i);
            Pose pose = poses.add();
            pose.id = unit.id;
            pose.x = unit.stepsX;
            pose.y = unit.stepsY;
            pose.heading = unit.stepsHeading;
        }
    }

    private static void apply(Pooled<Pose> poses, int tick, PeerClient client) {
        for (int i = 0; i < poses.size(); i++) {
            Pose pose = poses.get(i);
            client.move(tick, pose.id, pose.x, pose.y, pose.heading);
        }
    }

    private static void writePoses(Output out, Pooled<Pose> poses) {
        out.writeVarInt(poses.size(), true);
        for (int i = 0; i < poses.size(); i++) {
            Pose pose = poses.get(i);
            out.writeVarInt(pose.id, true);
            out.writeVarInt(pose.x, true);
            out.writeVarInt(pose.y, true);
            out.writeVarInt(pose.heading, false);
        }
    }

    private static void readPoses(Input in, Pooled<Pose> poses) {
        poses.clear();
        for (int count = in.readVarInt(true); count > 0; count--) {
            Pose pose = poses.add();
            pose.id = in.readVarInt(true);
            pose.x = in.readVarInt(true);
            pose.y = in.readVarInt(true);
            pose.heading = in.readVarInt(false);
        }
    }

    private static final class ReliableSerializer extends Serializer<Reliable> {
        private final Reliable received = new Reliable();

        @Override
        public void write(Kryo kryo, Output out, Reliable message) {
            out.writeVarInt(message.tick, true);
            writePoses(out, message.entered);
            writePoses(out, message.stopped);
            out.writeVarInt(message.left.size(), true);
            for (int i = 0; i < message.left.size(); i++) {
                out.writeVarInt(message.left.get(i).id, true);
            }
        }

        @Override
        public Reliable read(Kryo kryo, Input in, Class<? extends Reliable> type) {
            received.tick = in.readVarInt(true);
            readPoses(in, received.entered);
            readPoses(in, received.stopped);
            received.left.clear();
            for (int count = in.readVarInt(true); count > 0; count--) {
                received.left.add().id = in.readVarInt(true);
            }
            return received;
        }
    }

    private static final class MovesSerializer extends Serializer<Moves> {
        private final Moves received = new Moves();

        @Override
        public void write(Kryo kryo, Output out, Moves message) {
            out.writeVarInt(message.sequence, true);
            out.writeVarInt(message.tick, true);
            writePoses(out, message.poses);
        }

        @Override
        public Moves read(Kryo kryo, Input in, Class<? extends Moves> type) {
            received.sequence = in.readVarInt(true);
            received.tick = in.readVarInt(true);
            readPoses(in, received.poses);
            return received;
        }
    }
}
