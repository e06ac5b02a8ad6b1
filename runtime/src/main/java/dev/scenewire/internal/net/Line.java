package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A connection with what either side knows about it: when its news was written, how slow it is and how lossy. */
final class Line {
    // Pulses come often while there is traffic to measure, and cost an idle line next to nothing.
    private static final double BUSY_PULSE_SECONDS = 0.5;
    private static final double IDLE_PULSE_SECONDS = 10;
    private static final int BUSY_BYTES = 256;
    private static final double NEWEST_WEIGHT = 0.25;
    private static final int PER_MILLE = 1000;

    final Transport.Connection connection;
    final Datagrams datagrams;
    final PeerClock clock = new PeerClock();

    private final Session session;
    private final DatagramWindow window = new DatagramWindow();
    private final Output pulse;

    /** On a client, the credit that pulses and datagrams are paid from. */
    private @Nullable Credit credit;

    private double heardAt;
    private boolean inDatagram;
    private long datagramStamp;
    private long streamStamp;

    private double pulsedAt = Double.NEGATIVE_INFINITY;
    private long bytesAtPulse;
    private boolean answerOwed;
    private boolean measured;
    private long echo;
    private long echoedSince;
    private double roundTrip;
    private double lossThere;
    private long bytesSent;
    private long bytesReceived;

    Line(Session session, Transport.Connection connection) {
        this.session = session;
        this.connection = connection;
        datagrams = new Datagrams(session, this);
        pulse = new Output(session.references);
        heardAt = session.listened;
    }

    void payWith(Credit bytes) {
        credit = bytes;
    }

    /** Returns whether a datagram of this size may go. */
    boolean payForDatagram(int size) {
        return credit == null || credit.spendInDatagram(Math.max(Protocol.LEAST_MESSAGE_COST, size));
    }

    @Nullable
    ByteBuffer receive() {
        inDatagram = false;
        ByteBuffer message = connection.receive();
        heardAt = message == null ? heardAt : session.listened;
        return countReceived(message);
    }

    /** For when this peer has chosen not to read, which is not the other's silence. */
    void restartSilence() {
        heardAt = session.listened;
    }

    /** The seconds since the other side's world last sent a message. */
    double secondsPaused() {
        return session.listened - heardAt;
    }

    /** The seconds since the other side's process was last heard, as far as the transport can tell that. */
    double secondsSilent() {
        double silent = connection.silentSeconds();
        return silent < 0 ? secondsPaused() : silent;
    }

    @Nullable
    ByteBuffer receiveDatagram() {
        inDatagram = true;
        return countReceived(connection.receiveDatagram());
    }

    /** Reads the start of a datagram, and all of a pulse. Returns whether it is new, and not repeated or stale. */
    boolean openDatagram(Input in) {
        int kind = in.readByte();
        if (kind != Protocol.DATAGRAM && kind != Protocol.PULSE) {
            throw Violation.malformed("a datagram of kind " + kind + " is out of place");
        }
        NetworkStats.Discard discard = window.accept(in.readUpTo(Protocol.LAST_ID, "a datagram's number"));
        if (discard != null) {
            session.tally.discard(discard);
        } else if (kind == Protocol.PULSE) {
            readPulse(in);
        } else {
            datagramStamp = readStamp(in);
        }
        return discard == null;
    }

    /** Reads when the records that follow in the stream were written. */
    void readTime(Input in) {
        streamStamp = readStamp(in);
    }

    /** For when the rest of an earlier message is read. */
    void returnToStream() {
        inDatagram = false;
    }

    boolean isInDatagram() {
        return inDatagram;
    }

    /** When what is being read was written, in milliseconds on the other side's clock. */
    long stamp() {
        return inDatagram ? datagramStamp : streamStamp;
    }

    /** Of two values of a field, the one with the higher order is newer. A tick's datagrams are written last. */
    long order() {
        return 2 * stamp() + (inDatagram ? 1 : 0);
    }

    /** Whether the call that is being read may run. In a datagram, it must be made for one and not be overtaken. */
    boolean admits(Replica replica, RemoteCall call) {
        if (inDatagram && !call.unreliable) {
            throw Violation.malformed(call.name + " came in a datagram, and is not unreliable");
        }
        return !inDatagram || isNews(window.acceptCall(replica, call));
    }

    /** Whether the value that is being read may be stored. It then counts as the newest. */
    boolean admits(Replica replica, SyncedField field) {
        if (inDatagram && !field.unreliable) {
            throw Violation.malformed(field.name + " came in a datagram, and is not unreliable");
        }
        return !field.unreliable || isNews(replica.timeline().accept(field, order()));
    }

    void readPulse(Input in) {
        long stamp = readStamp(in);
        long echoed = in.readUpTo(Protocol.LAST_STAMP, "an echo");
        long held = in.readUpTo(Protocol.LAST_STAMP, "the time that an echo was held");
        lossThere = (double) in.readUpTo(PER_MILLE, "a loss in thousandths") / PER_MILLE;
        in.expectEnd();
        keepEcho(stamp);
        answerOwed = true;
        if (echoed > 0) {
            double latest = Math.max(0, Motion.secondsOf(echoedSince - (echoed - 1) - held));
            roundTrip = measured ? roundTrip + (latest - roundTrip) * NEWEST_WEIGHT : latest;
            measured = true;
        }
    }

    /** The host's clock stands for its first pulse. */
    void readClock(Input in) {
        readTime(in);
        keepEcho(streamStamp);
    }

    boolean isMeasured() {
        return measured;
    }

    /** For a client, which sets the pace. */
    void pulseIfDue() {
        boolean busy = !measured || bytesSent + bytesReceived - bytesAtPulse > BUSY_BYTES;
        if (session.now - pulsedAt >= (busy ? BUSY_PULSE_SECONDS : IDLE_PULSE_SECONDS)) {
            pulsedAt = session.now;
            pulse();
            bytesAtPulse = bytesSent + bytesReceived;
        }
    }

    /** For the host. Returns how many messages of the stream the answer took. */
    int answerPulse() {
        return answerOwed ? pulse() : 0;
    }

    private int pulse() {
        answerOwed = false;
        pulse.clear();
        if (!datagrams.areOpen()) {
            pulse.writeVarint(Protocol.PULSE);
            pulse.writeVarint(session.stamp());
        }
        pulse.writeVarint(Math.min(echo, Protocol.LAST_STAMP));
        pulse.writeVarint(echo == 0 ? 0 : session.stamp() - echoedSince);
        pulse.writeVarint(Math.round(window.loss() * PER_MILLE));
        window.fade();
        if (datagrams.areOpen()) {
            datagrams.send(Protocol.PULSE, pulse);
            return 0;
        } else if (credit != null) {
            int cost = Math.max(Protocol.LEAST_MESSAGE_COST, pulse.size());
            if (credit.left() < cost) {
                return 0;
            }
            credit.spendInStream(cost);
        }
        send(pulse);
        return 1;
    }

    void send(Output message) {
        connection.send(message.array(), 0, message.size());
        countSent(message.size());
    }

    /** Like {@link Parts#send}. */
    int sendInParts(Output payload) {
        int count = Parts.send(connection, payload);
        countSent(payload.size() + count - 1);
        return count;
    }

    void countSent(int bytes) {
        bytesSent += bytes;
        session.tally.bytesSent += bytes;
    }

    long bytesSent() {
        return bytesSent;
    }

    double roundTrip() {
        return roundTrip;
    }

    NetworkStats.Line toStats(int player, int unsentBytes, int backlog) {
        double loss = Math.max(window.loss(), lossThere);
        return new NetworkStats.Line(
                player, roundTrip, loss, bytesSent, bytesReceived, connection.queuedBytes() + unsentBytes, backlog);
    }

    private void keepEcho(long stamp) {
        echo = stamp + 1;
        echoedSince = session.stamp();
    }

    private boolean isNews(boolean newest) {
        if (!newest) {
            session.tally.discard(NetworkStats.Discard.STALE);
        }
        return newest;
    }

    private long readStamp(Input in) {
        long stamp = in.readUpTo(Protocol.LAST_STAMP, "a stamp");
        clock.observe(stamp, session.now);
        return stamp;
    }

    private @Nullable ByteBuffer countReceived(@Nullable ByteBuffer bytes) {
        int size = bytes == null ? 0 : bytes.remaining();
        bytesReceived += size;
        session.tally.bytesReceived += size;
        return bytes;
    }
}
