package dev.scenewire.internal.connection;

import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.time.PeerClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A transport's connection with what either side knows about it: when its data was written, its round trip and its loss. */
public final class Connection {
    // Pulses come often while there is traffic to measure, and cost an idle connection next to nothing.
    private static final double BUSY_PULSE_SECONDS = 0.5;
    private static final double IDLE_PULSE_SECONDS = 10;
    private static final int BUSY_BYTES = 256;
    private static final double NEWEST_WEIGHT = 0.25;
    private static final int PER_MILLE = 1000;

    public final DatagramWriter datagrams;
    public final PeerClock peerClock = new PeerClock();

    final Transport.Connection transport;

    private final NetworkClock clock;
    private final TrafficTotals totals;
    private final DatagramWindow window = new DatagramWindow();
    private final Output pulse = PlainBytes.output();

    /** On a client, the credit that pulses and datagrams are paid from. */
    private @Nullable Credit credit;

    private double keepAliveSeconds;
    private double heardAt;
    private boolean inDatagram;
    private long datagramTimestamp;
    private long streamTimestamp;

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
    private int datagramKind = Protocol.DATAGRAM;

    Connection(Transport.Connection transport, NetworkClock clock, SizeLimits limits, TrafficTotals totals) {
        this.transport = transport;
        this.clock = clock;
        this.totals = totals;
        datagrams = new DatagramWriter(this, clock, limits);
        heardAt = clock.listened();
    }

    /** Whether the transport has datagrams, which may be known before they are {@linkplain DatagramWriter#areOpen open}. */
    public boolean hasDatagrams() {
        return transport.maxDatagramBytes() > 0;
    }

    /** From now on, datagrams are for the session's scene of this number, and those of another are passed over. */
    public void enterScene(long number) {
        datagrams.flush();
        datagramKind = Protocol.datagramKind(number);
    }

    int datagramKind() {
        return datagramKind;
    }

    public boolean isInDatagram() {
        return inDatagram;
    }

    /** When what is being read was written, in milliseconds on the other side's clock. */
    public long timestamp() {
        return inDatagram ? datagramTimestamp : streamTimestamp;
    }

    /** Of two values of a field, the one with the higher order is newer. A tick's datagrams are written last. */
    public long order() {
        return 2 * timestamp() + (inDatagram ? 1 : 0);
    }

    /** Reads when the records that follow in the stream were written. */
    public void readTime(Input in) {
        streamTimestamp = readTimestamp(in);
    }

    /** Refuses a member that is being read from a datagram, unless it may travel in one. */
    public void requireMayTravel(String member, boolean unreliable) {
        if (inDatagram && !unreliable) {
            throw Violation.malformed(member + " came in a datagram, and is not unreliable");
        }
    }

    /** Whether the call that is being read may run. One in a datagram must not have been overtaken. */
    public boolean admitsCall(long replica, int call) {
        boolean newest = !inDatagram || window.acceptCall(replica, call);
        if (!newest) {
            discard(NetworkStats.Discard.STALE);
        }
        return newest;
    }

    /** Counts something in a datagram that had no effect. */
    public void discard(NetworkStats.Discard cause) {
        totals.discard(cause);
    }

    public boolean isMeasured() {
        return measured;
    }

    public double roundTrip() {
        return roundTrip;
    }

    /** For a client, which sets the pace of pulses. */
    public void pulseIfDue() {
        boolean busy = !measured || bytesSent + bytesReceived - bytesAtPulse > BUSY_BYTES;
        if (clock.now() - pulsedAt >= (busy ? BUSY_PULSE_SECONDS : IDLE_PULSE_SECONDS)) {
            pulsedAt = clock.now();
            pulse();
            bytesAtPulse = bytesSent + bytesReceived;
        }
    }

    public NetworkStats.Line toStats(int player, int unsentBytes, int backlog) {
        double loss = Math.max(window.loss(), lossThere);
        return new NetworkStats.Line(
                player, roundTrip, loss, bytesSent, bytesReceived, transport.queuedBytes() + unsentBytes, backlog);
    }

    /** After how many seconds of sending nothing this side says that it is still there. */
    double keepAliveSeconds() {
        return keepAliveSeconds;
    }

    void keepAliveEvery(double seconds) {
        keepAliveSeconds = seconds;
        transport.sendHeartbeats(seconds);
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
        ByteBuffer message = transport.receive();
        heardAt = message == null ? heardAt : clock.listened();
        return countReceived(message);
    }

    @Nullable
    ByteBuffer receiveDatagram() {
        inDatagram = true;
        return countReceived(transport.receiveDatagram());
    }

    /** For when the rest of an earlier message is read. */
    void returnToStream() {
        inDatagram = false;
    }

    /** For when this peer has chosen not to read, which is not the other's silence. */
    void restartSilence() {
        heardAt = clock.listened();
    }

    /** The seconds since the other side's world last sent a message. */
    double secondsPaused() {
        return clock.listened() - heardAt;
    }

    /** The seconds since the other side's process was last heard, as far as the transport can tell. */
    double secondsSilent() {
        double silent = transport.silentSeconds();
        return silent < 0 ? secondsPaused() : silent;
    }

    /** Reads the start of a datagram, and all of a pulse. Returns whether it is new, and not repeated or stale. */
    boolean openDatagram(Input in) {
        int kind = in.readByte();
        if (!Protocol.isDatagramKind(kind) && kind != Protocol.PULSE) {
            throw Violation.malformed("a datagram of kind " + kind + " is out of place");
        }
        NetworkStats.Discard cause = window.accept(in.readUpTo(Protocol.LAST_ID, "a datagram's number"));
        if (cause == null && kind != Protocol.PULSE && kind != datagramKind) {
            cause = NetworkStats.Discard.STALE;
        }
        if (cause != null) {
            discard(cause);
        } else if (kind == Protocol.PULSE) {
            readPulse(in);
        } else {
            datagramTimestamp = readTimestamp(in);
        }
        return cause == null;
    }

    void readPulse(Input in) {
        long timestamp = readTimestamp(in);
        long echoed = in.readUpTo(Protocol.LAST_STAMP, "an echo");
        long held = in.readUpTo(Protocol.LAST_STAMP, "the time that an echo was held");
        lossThere = (double) in.readUpTo(PER_MILLE, "a loss in thousandths") / PER_MILLE;
        in.expectEnd();
        keepEcho(timestamp);
        answerOwed = true;
        if (echoed > 0) {
            double latest = Math.max(0, NetworkClock.secondsOf(echoedSince - (echoed - 1) - held));
            roundTrip = measured ? roundTrip + (latest - roundTrip) * NEWEST_WEIGHT : latest;
            measured = true;
        }
    }

    /** The host's clock stands for its first pulse. */
    void readClock(Input in) {
        readTime(in);
        keepEcho(streamTimestamp);
    }

    /** For the host. Returns how many messages of the stream the answer took. */
    int answerPulse() {
        return answerOwed ? pulse() : 0;
    }

    void send(Output message) {
        transport.send(message.array(), 0, message.size());
        countSent(message.size());
    }

    /** Like {@link Parts#send}. */
    int sendInParts(Output payload) {
        int count = Parts.send(transport, payload);
        countSent(payload.size() + count - 1);
        return count;
    }

    void countSent(int bytes) {
        bytesSent += bytes;
        totals.bytesSent += bytes;
    }

    long bytesSent() {
        return bytesSent;
    }

    private int pulse() {
        answerOwed = false;
        pulse.clear();
        if (!datagrams.areOpen()) {
            pulse.writeVarint(Protocol.PULSE);
            pulse.writeVarint(clock.timestamp());
        }
        pulse.writeVarint(Math.min(echo, Protocol.LAST_STAMP));
        pulse.writeVarint(echo == 0 ? 0 : clock.timestamp() - echoedSince);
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

    private void keepEcho(long timestamp) {
        echo = timestamp + 1;
        echoedSince = clock.timestamp();
    }

    private long readTimestamp(Input in) {
        long timestamp = in.readUpTo(Protocol.LAST_STAMP, "a timestamp");
        peerClock.observe(timestamp, clock.now());
        return timestamp;
    }

    private @Nullable ByteBuffer countReceived(@Nullable ByteBuffer bytes) {
        int size = bytes == null ? 0 : bytes.remaining();
        bytesReceived += size;
        totals.bytesReceived += size;
        return bytes;
    }
}
