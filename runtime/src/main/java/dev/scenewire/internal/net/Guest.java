package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The host's side of one admitted client's connection: what waits for it, and the limits that it is held to. */
final class Guest {
    /** So that a flood of tiny messages also runs into the limit on bytes. */
    private static final int LEAST_MESSAGE_COST = 32;

    final Seat seat;
    final Line line;
    final Batch batch;
    final Backlog backlog;
    final Budget calls;
    final Budget bytes;
    int slot;

    /** Of the protocol. */
    int version;

    /** Whether it has been given a token, and may use it. */
    boolean hasToken;

    private final Transport.Connection connection;
    private final NetworkSettings settings;
    private final double keepAlive;
    private @Nullable Disconnect ended;
    private double refilledAt;
    private double heardAt;
    private double readAt;
    private double sentAt;
    private long sent;
    private long acknowledged;

    /** The number of the message that ends its snapshot. */
    private long welcomeEnd;

    /** The number of the message that last took an object from this client. */
    private long lastLoss;

    /** How much of the send queue may be one large batch, such as the state that it joined with or a new level. */
    private long allowance;

    Guest(Seat seat, Transport.Connection connection, HostSession session) {
        this.seat = seat;
        this.connection = connection;
        settings = session.settings;
        keepAlive = Handshake.keepAliveSeconds(settings.idleSeconds());
        calls = new Budget(settings.maxCallsPerSecond(), 1, settings.idleSeconds(), "calls");
        bytes = new Budget(
                settings.maxBytesPerSecond(), 2 * (settings.maxMessageBytes() - 1), settings.idleSeconds(), "bytes");
        line = new Line(session, connection);
        backlog = new Backlog(session, this);
        batch = new Batch(session.references);
        batch.records().writeVarint(Protocol.DATA);
        refilledAt = session.now;
        heardAt = session.now;
        readAt = session.now;
    }

    @Nullable
    Disconnect ended() {
        return ended;
    }

    void refill(double now) {
        boolean stalled = now - heardAt > keepAlive;
        calls.refill(now - refilledAt, stalled);
        bytes.refill(now - refilledAt, stalled);
        refilledAt = now;
    }

    @Nullable
    ByteBuffer receive(double now) {
        ByteBuffer message = ended == null ? line.receive() : null;
        heardAt = message == null ? heardAt : now;
        return charge(message);
    }

    @Nullable
    ByteBuffer receiveDatagram() {
        return ended == null ? charge(line.receiveDatagram()) : null;
    }

    private @Nullable ByteBuffer charge(@Nullable ByteBuffer message) {
        if (message != null) {
            if (message.remaining() > settings.maxMessageBytes()) {
                throw Violation.tooLarge("a message's size", message.remaining(), settings.maxMessageBytes());
            }
            bytes.spend(Math.max(LEAST_MESSAGE_COST, message.remaining()));
        }
        return message;
    }

    /** Each message says how many of the host's the client had read when it began to write it. */
    void acknowledge(long count, double now) {
        if (count < acknowledged || count > sent) {
            throw Violation.malformed("a message is out of order: it follows " + count + " of the host's " + sent
                    + ", and the one before followed " + acknowledged);
        }
        readAt = count > acknowledged || count == sent ? now : readAt;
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
        return acknowledged < lastLoss;
    }

    void checkLine() {
        Disconnect broken = connection.ended();
        if (broken != null) {
            drop(broken);
        } else if (line.silence() > settings.idleSeconds()) {
            drop(new Disconnect(Disconnect.Reason.TIMED_OUT, "it was silent for " + settings.idleSeconds() + " s"));
        } else if (heardAt - readAt > settings.idleSeconds()) {
            drop(new Disconnect(Disconnect.Reason.NOT_READING, "it read nothing for " + settings.idleSeconds() + " s"));
        }
    }

    boolean hasMail() {
        return batch.size() > 1 || line.datagrams.waitingBytes() > 0 || backlog.size() > 0;
    }

    long bytesWritten() {
        return line.bytesSent() + batch.size() + line.datagrams.waitingBytes();
    }

    /** Sends what has been written or, when it is time, a keep-alive. */
    void send(double now) {
        if (ended == null && (batch.size() > 1 || now - sentAt >= keepAlive)) {
            sendBatch(now);
        }
        if (ended == null) {
            line.datagrams.flush();
            sent += line.answerPulse();
        }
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
