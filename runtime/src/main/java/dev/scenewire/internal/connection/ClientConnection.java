package dev.scenewire.internal.connection;

import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The host's side of one admitted client's connection: what waits to be sent, and the limits that the client is held to. */
public final class ClientConnection {
    /** Takes the records that are about the game. */
    public interface RecordReader {
        /** Reads or skips all of one record, with the input that {@link #receive} was given. */
        void read(int kind);

        void endMessage();
    }

    /** With this share of its send queue full, a client gets no more changes of fields until it has read some. */
    private static final double CONGESTED_SHARE = 0.25;

    public final Connection connection;
    public final RecordBuffer outgoing = new RecordBuffer();

    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final RateLimiter limiter;

    /** What is left of a message that the limiter stopped the host from reading to its end. */
    private final Output unread = PlainBytes.output();

    private final Output notice = PlainBytes.output();
    private @Nullable Disconnect ended;
    private double refilledAt;
    private double acknowledgedAt;

    /** For how long the client's world has been ticking and sending without reading anything. */
    private double notReading;

    /** Whether the message being read says that it was written before the client heard of losing an object. */
    private boolean outdated;

    /** Whether the client's last message says that it reads nothing until its game has loaded. */
    private boolean holding;

    private boolean congested;
    private double sentAt;
    private long sent;
    private long acknowledged;

    /** The number of the message that ends the client's snapshot. */
    private long snapshotEnd;

    /** The number of the message that last changed the scene. */
    private long lastSceneChange;

    /** The number of the message that last took an object from this client. */
    private long lastLoss;

    /** How much of the send queue may be one large batch, such as the state that the client joined with or a new level. */
    private long allowance;

    public ClientConnection(
            Transport.Connection transport,
            float clientIdleSeconds,
            NetworkSettings settings,
            NetworkClock clock,
            SizeLimits limits,
            TrafficTotals totals) {
        this.settings = settings;
        this.clock = clock;
        limiter = new RateLimiter(settings);
        connection = new Connection(transport, clock, limits, totals);
        connection.keepAliveEvery(NetworkClock.keepAliveSeconds(Math.min(settings.idleSeconds(), clientIdleSeconds)));
        outgoing.records().writeVarint(Protocol.DATA);
        refilledAt = clock.now();
        acknowledgedAt = clock.listened();
        sendGrant();
        connection.datagrams.open();
    }

    public @Nullable Disconnect ended() {
        return ended;
    }

    /** Reads what has arrived, as far as the client's pace allows. A client that breaks a rule is dropped. */
    public void receive(Input in, RecordReader reader) {
        limiter.earn(clock.now() - refilledAt);
        refilledAt = clock.now();
        try {
            if (unread.size() > 0 && limiter.mayRead()) {
                readUnread(in, reader);
            }
            for (ByteBuffer message = nextMessage(); message != null; message = nextMessage()) {
                readMessage(in.open(message), reader);
                reader.endMessage();
            }
            for (ByteBuffer datagram = nextDatagram(); datagram != null; datagram = nextDatagram()) {
                readDatagram(in.open(datagram), reader);
            }
        } catch (Violation violation) {
            drop(violation.toDisconnect());
            reader.endMessage();
        }
        checkLiveness();
    }

    /** Counts the record being read as a call, and returns whether to run it. One in the stream always runs. */
    public boolean chargeCall() {
        return limiter.chargeCall(connection.isInDatagram());
    }

    /** For work that is out of proportion to the bytes that caused it, measured in bytes. */
    public void chargeWork(long work) {
        limiter.chargeWork(work, connection.isInDatagram());
    }

    /** Whether one job of this size is within what a client may cause at once. */
    public boolean allowsWork(long work) {
        return limiter.allowsWork(work);
    }

    public boolean hasReadSnapshot() {
        return snapshotEnd != 0 && acknowledged >= snapshotEnd;
    }

    /** Hears that the next message will take an object from this client. */
    public void noteLostObject() {
        lastLoss = Long.MAX_VALUE;
    }

    /** Whether the message being read may have been written in good faith, as the owner of what the client no longer owns. */
    public boolean mayNotKnowOfLoss() {
        return acknowledged < lastLoss || (outdated && lastLoss != 0);
    }

    public boolean isHolding() {
        return holding;
    }

    public boolean isCongested() {
        return congested;
    }

    /** Looks at the send queue, and returns whether the client has become congested or ceased to be. */
    public boolean updateCongestion() {
        long queued = connection.transport.queuedBytes();
        allowance = Math.min(allowance, queued);
        boolean before = congested;
        congested = holding || (double) (queued - allowance) > CONGESTED_SHARE * settings.maxQueuedBytes();
        return congested != before;
    }

    /** The first byte is only the kind of message. */
    public boolean hasUnsentRecords() {
        return outgoing.size() > 1;
    }

    /** Whether there is nothing to send or to finish reading. */
    public boolean isIdle() {
        return ended == null && !hasUnsentRecords() && unread.size() == 0 && connection.datagrams.waitingBytes() == 0;
    }

    public long bytesWritten() {
        return connection.bytesSent() + outgoing.size() + connection.datagrams.waitingBytes();
    }

    /** Sends what has been written or, when it is time, a keep-alive. */
    public void send() {
        if (limiter.isLeaving()) {
            // The client's world has closed and reads no more, but its last calls may still be on their way.
            outgoing.clear().writeVarint(Protocol.DATA);
            return;
        } else if (ended == null && (hasUnsentRecords() || clock.now() - sentAt >= connection.keepAliveSeconds())) {
            sendBatch();
        }
        if (ended == null) {
            connection.datagrams.flush();
            sent += connection.answerPulse();
            if (limiter.isGrantDue()) {
                sendGrant();
            }
        }
    }

    /** Sends what has been written, and says that the next batch changes the scene. A client may hold back from there on. */
    public void beginSceneChange() {
        if (hasUnsentRecords()) {
            send();
        }
        if (ended == null) {
            notice.clear().writeVarint(Protocol.CHANGING);
            connection.send(notice);
            sent++;
            lastSceneChange = Long.MAX_VALUE;
        }
    }

    /** Only the first cause counts. */
    public void drop(Disconnect cause) {
        if (ended == null) {
            ended = cause;
            connection.sendInParts(Handshake.writeBye(outgoing.records(), cause));
            connection.transport.close();
        }
    }

    private @Nullable ByteBuffer nextMessage() {
        return ended == null && limiter.mayRead() ? checkSize(connection.receive()) : null;
    }

    private @Nullable ByteBuffer nextDatagram() {
        return ended == null && limiter.mayReadDatagrams() ? checkSize(connection.receiveDatagram()) : null;
    }

    private @Nullable ByteBuffer checkSize(@Nullable ByteBuffer message) {
        if (message != null && message.remaining() > settings.maxMessageBytes()) {
            throw Violation.tooLarge("a message's size", message.remaining(), settings.maxMessageBytes());
        }
        return message;
    }

    private void readUnread(Input in, RecordReader reader) {
        byte[] rest = unread.toArray();
        unread.clear();
        connection.returnToStream();
        readRecords(in.open(rest, 0, rest.length), reader);
        reader.endMessage();
    }

    private void readDatagram(Input in, RecordReader reader) {
        int size = in.remaining();
        // The network may have repeated it, so only a new one costs credit.
        if (connection.openDatagram(in) && limiter.chargeBytes(size, true)) {
            readRecords(in, reader);
            reader.endMessage();
        } else {
            chargeWork(Protocol.LEAST_MESSAGE_COST);
        }
    }

    private void readMessage(Input in, RecordReader reader) {
        int size = in.remaining();
        int kind = in.readByte();
        if (kind == Protocol.LEAVING) {
            limiter.setLeaving();
        }
        if (kind != Protocol.BYE) {
            limiter.chargeBytes(size, false);
        }
        switch (kind) {
            case Protocol.DATA -> {
                acknowledge(in.readVarint());
                readRecords(in, reader);
            }
            case Protocol.LEAVING -> in.expectEnd();
            case Protocol.PULSE -> connection.readPulse(in);
            case Protocol.BYE -> {
                Disconnect cause = Handshake.readBye(in);
                boolean plain = cause.reason() == Disconnect.Reason.LEFT;
                drop(new Disconnect(Disconnect.Reason.LEFT, plain ? "" : "it gave up on the host, saying " + cause));
            }
            default -> throw Violation.malformed("a message of kind " + kind + " is out of place");
        }
    }

    private void readRecords(Input in, RecordReader reader) {
        boolean inDatagram = connection.isInDatagram();
        while (in.remaining() > 0 && ended == null) {
            if (!inDatagram && !limiter.mayRead()) {
                in.moveRestTo(unread);
                return;
            }
            int kind = in.readByte();
            int outer = in.enter(in.readVarint());
            if (inDatagram && kind != Protocol.WRITE && kind != Protocol.CALL && kind != Protocol.INPUT) {
                throw Violation.malformed("a record of kind " + kind + " has no place in a datagram");
            }
            switch (kind) {
                case Protocol.STAMP -> connection.readTime(in);
                case Protocol.SPENT -> limiter.readReport(in);
                case Protocol.OUTDATED -> outdated = true;
                case Protocol.HOLDING -> holding = acknowledged < lastSceneChange;
                default -> reader.read(kind);
            }
            in.leave(outer);
        }
    }

    /** Each message says how many of the host's the client had read when it sent that one. */
    private void acknowledge(long count) {
        if (count < acknowledged || count > sent) {
            throw Violation.malformed("a message is out of order: it follows " + count + " of the host's " + sent
                    + ", and the one before followed " + acknowledged);
        }
        // A longer gap between two messages is a pause, in which the client could not have read.
        double gap =
                Math.min(clock.listened() - acknowledgedAt, 2 * NetworkClock.keepAliveSeconds(settings.idleSeconds()));
        notReading = count > acknowledged || count == sent ? 0 : notReading + gap;
        acknowledgedAt = clock.listened();
        outdated = false;
        holding = false;
        acknowledged = count;
    }

    private void checkLiveness() {
        if (unread.size() > 0 || !limiter.mayRead()) {
            connection.restartSilence();
            return;
        }
        Disconnect broken = connection.transport.ended();
        if (broken != null) {
            drop(broken);
        } else if (connection.secondsSilent() > settings.idleSeconds()) {
            drop(new Disconnect(
                    Disconnect.Reason.TIMED_OUT, "the client was silent for " + settings.idleSeconds() + " s"));
        } else if (connection.secondsPaused() > Math.max(settings.idleSeconds(), settings.maxPauseSeconds())) {
            drop(new Disconnect(
                    Disconnect.Reason.TIMED_OUT,
                    "the client's world has not ticked for " + settings.maxPauseSeconds() + " s"));
        } else if (holding && notReading > Math.max(settings.idleSeconds(), settings.maxPauseSeconds())) {
            drop(new Disconnect(
                    Disconnect.Reason.TIMED_OUT, "it held a change of scene for " + settings.maxPauseSeconds() + " s"));
        } else if (!holding && notReading > settings.idleSeconds() && !limiter.isLeaving()) {
            drop(new Disconnect(Disconnect.Reason.NOT_READING, "it read nothing for " + settings.idleSeconds() + " s"));
        }
    }

    private void sendGrant() {
        connection.send(limiter.writeGrant(notice));
        sent++;
    }

    private void sendBatch() {
        Output batch = outgoing.records();
        long queued = connection.transport.queuedBytes();
        allowance = Math.min(allowance, queued);
        if (queued - allowance > settings.maxQueuedBytes()) {
            drop(new Disconnect(
                    Disconnect.Reason.NOT_READING,
                    queued + " bytes wait for it, and the limit is " + settings.maxQueuedBytes()));
            return;
        }
        allowance = Math.max(allowance, batch.size() + batch.size() / (Protocol.HOST_MESSAGE_BYTES - 1));
        sent += connection.sendInParts(batch);
        snapshotEnd = snapshotEnd == 0 ? sent : snapshotEnd;
        sentAt = clock.now();
        lastLoss = Math.min(lastLoss, sent);
        lastSceneChange = Math.min(lastSceneChange, sent);
        outgoing.clear().writeVarint(Protocol.DATA);
    }
}
