package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The host's side of one admitted client's connection: what waits for it, and the limits that it is held to. */
final class Guest {
    /** With this share of its send queue full, a client gets no more changes of fields until it has read some. */
    private static final double CONGESTED_SHARE = 0.25;

    final Seat seat;
    final Line line;
    final Batch batch;
    final Backlog backlog;
    final RateLimiter limiter;

    /** What is left of a message that the limiter stopped the host from reading to its end. */
    final Output unread = PlainBytes.output();

    int slot;

    /** Whether the message being read says that it was written before the client heard of losing an object. */
    boolean outdated;

    /** Whether it has been given a token, and may use it. */
    boolean hasToken;

    private final Transport.Connection connection;
    private final NetworkSettings settings;
    private final double keepAlive;
    private final Output grant = PlainBytes.output();
    private @Nullable Disconnect ended;
    private double refilledAt;
    private double acknowledgedAt;

    /** For how long the client's world has been ticking and sending without reading anything. */
    private double notReading;

    private boolean congested;
    private double sentAt;
    private long sent;
    private long acknowledged;

    /** The number of the message that ends its snapshot. */
    private long welcomeEnd;

    /** The number of the message that last took an object from this client. */
    private long lastLoss;

    /** How much of the send queue may be one large batch, such as the state that it joined with or a new level. */
    private long allowance;

    Guest(Seat seat, Transport.Connection connection, HostSession session, float clientIdleSeconds) {
        this.seat = seat;
        this.connection = connection;
        settings = session.settings;
        keepAlive = Handshake.keepAliveSeconds(Math.min(settings.idleSeconds(), clientIdleSeconds));
        connection.sendHeartbeats(keepAlive);
        limiter = new RateLimiter(settings);
        line = new Line(session, connection);
        backlog = new Backlog(session, this);
        batch = new Batch(session.references);
        batch.records().writeVarint(Protocol.DATA);
        refilledAt = session.now;
        acknowledgedAt = session.listened;
        sendGrant();
    }

    @Nullable
    Disconnect ended() {
        return ended;
    }

    void refill(double now) {
        limiter.earn(now - refilledAt);
        refilledAt = now;
    }

    @Nullable
    ByteBuffer receive() {
        return ended == null && limiter.mayRead() ? checkSize(line.receive()) : null;
    }

    @Nullable
    ByteBuffer receiveDatagram() {
        return ended == null && limiter.mayReadDatagrams() ? checkSize(line.receiveDatagram()) : null;
    }

    void chargeWork(long work) {
        limiter.chargeWork(work, line.isInDatagram());
    }

    private @Nullable ByteBuffer checkSize(@Nullable ByteBuffer message) {
        if (message != null && message.remaining() > settings.maxMessageBytes()) {
            throw Violation.tooLarge("a message's size", message.remaining(), settings.maxMessageBytes());
        }
        return message;
    }

    /** Each message says how many of the host's the client had read when it sent it. */
    void acknowledge(long count, double listened) {
        if (count < acknowledged || count > sent) {
            throw Violation.malformed("a message is out of order: it follows " + count + " of the host's " + sent
                    + ", and the one before followed " + acknowledged);
        }
        // A longer gap between two messages is a pause, in which the client could not have read.
        double gap = Math.min(listened - acknowledgedAt, 2 * Handshake.keepAliveSeconds(settings.idleSeconds()));
        notReading = count > acknowledged || count == sent ? 0 : notReading + gap;
        acknowledgedAt = listened;
        outdated = false;
        if (hasToken && acknowledged < welcomeEnd && count >= welcomeEnd) {
            seat.token.confirm();
        }
        acknowledged = count;
    }

    void loseObject() {
        lastLoss = Long.MAX_VALUE;
    }

    /** Whether the message being read may have been written in good faith, as the owner of what it no longer owns. */
    boolean mayNotKnowOfLoss() {
        return acknowledged < lastLoss || (outdated && lastLoss != 0);
    }

    void checkLine() {
        if (unread.size() > 0 || !limiter.mayRead()) {
            line.restartSilence();
            return;
        }
        Disconnect broken = connection.ended();
        if (broken != null) {
            drop(broken);
        } else if (line.secondsSilent() > settings.idleSeconds()) {
            drop(new Disconnect(
                    Disconnect.Reason.TIMED_OUT, "the client was silent for " + settings.idleSeconds() + " s"));
        } else if (line.secondsPaused() > Math.max(settings.idleSeconds(), settings.maxPauseSeconds())) {
            drop(new Disconnect(
                    Disconnect.Reason.TIMED_OUT,
                    "the client's world has not ticked for " + settings.maxPauseSeconds() + " s"));
        } else if (notReading > settings.idleSeconds() && !limiter.isLeaving()) {
            drop(new Disconnect(Disconnect.Reason.NOT_READING, "it read nothing for " + settings.idleSeconds() + " s"));
        }
    }

    /** Whether changes of fields wait in the backlog, and do not go at once. */
    boolean isThrottled() {
        return congested || seat.sendBudget != 0;
    }

    boolean isCongested() {
        return congested;
    }

    /** Looks at the send queue, and returns whether the client has become congested or ceased to be. */
    boolean updateCongestion() {
        long queued = connection.queuedBytes();
        allowance = Math.min(allowance, queued);
        boolean before = congested;
        congested = (double) (queued - allowance) > CONGESTED_SHARE * settings.maxQueuedBytes();
        return congested != before;
    }

    boolean hasMail() {
        return batch.size() > 1 || unread.size() > 0 || line.datagrams.waitingBytes() > 0 || backlog.size() > 0;
    }

    long bytesWritten() {
        return line.bytesSent() + batch.size() + line.datagrams.waitingBytes();
    }

    /** Sends what has been written or, when it is time, a keep-alive. */
    void send(double now) {
        if (limiter.isLeaving()) {
            // Its world has closed and reads no more, but its last calls may still be on their way.
            batch.clear().writeVarint(Protocol.DATA);
            return;
        } else if (ended == null && (batch.size() > 1 || now - sentAt >= keepAlive)) {
            sendBatch(now);
        }
        if (ended == null) {
            line.datagrams.flush();
            sent += line.answerPulse();
            if (limiter.isGrantDue()) {
                sendGrant();
            }
        }
    }

    private void sendGrant() {
        line.send(limiter.writeGrant(grant));
        sent++;
    }

    private void sendBatch(double now) {
        Output outbox = batch.records();
        long queued = connection.queuedBytes();
        allowance = Math.min(allowance, queued);
        if (queued - allowance > settings.maxQueuedBytes()) {
            drop(new Disconnect(
                    Disconnect.Reason.NOT_READING,
                    queued + " bytes wait for it, and the limit is " + settings.maxQueuedBytes()));
            return;
        }
        allowance = Math.max(allowance, outbox.size() + outbox.size() / (Protocol.HOST_MESSAGE_BYTES - 1));
        sent += line.sendInParts(outbox);
        welcomeEnd = welcomeEnd == 0 ? sent : welcomeEnd;
        sentAt = now;
        lastLoss = Math.min(lastLoss, sent);
        batch.clear().writeVarint(Protocol.DATA);
    }

    /** Only the first cause counts. */
    void drop(Disconnect cause) {
        if (ended == null) {
            ended = cause;
            line.sendInParts(Handshake.writeBye(batch.records(), cause));
            connection.close();
        }
    }
}
