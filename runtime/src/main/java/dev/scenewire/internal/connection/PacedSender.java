package dev.scenewire.internal.connection;

import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import java.util.function.LongSupplier;

/** Sends a client's records on one connection, as fast as the host's credit allows. */
public final class PacedSender {
    private final Connection connection;
    private final NetworkClock clock;
    private final SizeLimits limits;
    private final int maxQueuedBytes;
    private final LongSupplier messagesRead;

    private final Credit calls = new Credit();
    private final Credit bytes = new Credit();
    private final SendQueue queue = new SendQueue();
    private final Output message = PlainBytes.output();
    private final Output report = PlainBytes.output();
    private double sentAt;
    private boolean waiting;
    private boolean outdated;
    private boolean holding;

    PacedSender(
            Connection connection,
            NetworkClock clock,
            SizeLimits limits,
            int maxQueuedBytes,
            LongSupplier messagesRead) {
        this.connection = connection;
        this.clock = clock;
        this.limits = limits;
        this.maxQueuedBytes = maxQueuedBytes;
        this.messagesRead = messagesRead;

        connection.payWith(bytes);
        sentAt = clock.now();
    }

    void readGrant(Input in) {
        calls.grant(in.readId());
        bytes.grant(in.readId());
        in.expectEnd();
    }

    public void add(int kind, Output body) {
        queue.add(kind, body);
    }

    /** Sends an unreliable call if it can go with the next network tick, and otherwise drops it. Returns whether it is in the stream. */
    public boolean offerCall(Output body) {
        if (connection.datagrams.fits(body)) {
            if (calls.left() > queue.calls() && calls.spendInDatagram(1)) {
                connection.datagrams.addRecord(Protocol.CALL, body);
            }
        } else if (calls.left() > queue.calls() && bytes.left() > queue.bytes() + body.size()) {
            queue.add(Protocol.CALL, body);
            return true;
        }
        return false;
    }

    public void requireRoom(String call) {
        requireRoom(call, queue.bytes());
    }

    /** For calls that wait elsewhere, and take this many bytes. */
    public void requireRoom(String call, long waitingBytes) {
        if (waitingBytes > maxQueuedBytes) {
            throw new IllegalStateException(call + " was not sent: " + waitingBytes + " bytes already wait for the"
                    + " host, and the limit is " + maxQueuedBytes + ". Send less, make frequent calls"
                    + " unreliable, or raise the host's maxCallsPerSecond and maxBytesPerSecond.");
        }
    }

    /** Whether records were left over by the last send. */
    public boolean isWaiting() {
        return waiting;
    }

    public int queuedBytes() {
        return queue.bytes();
    }

    /** Hears that this client has lost an object, for which the queue may hold calls and writes. */
    public void markOutdated() {
        outdated = !queue.isEmpty();
    }

    /** Sets whether each message says that this client reads nothing until its game has loaded. */
    void setHolding(boolean now) {
        if (holding != now) {
            holding = now;
            acknowledgeSoon();
        }
    }

    /** Has the next send say how much has been read, though there may be nothing else to say. */
    public void acknowledgeSoon() {
        sentAt = Double.NEGATIVE_INFINITY;
    }

    /** Sends what the credit covers. Until it is welcomed, a client does not know how large a message may be. */
    public void send(boolean welcomed) {
        if ((calls.needsReport() || bytes.needsReport()) && mayAffordAMessage()) {
            report.clear().writeVarint(calls.report());
            report.writeVarint(bytes.report());
            begin().writeVarint(Protocol.SPENT);
            message.writeVarint(report.size());
            message.append(report);
            transmit();
        }
        boolean more = welcomed;
        while (more && !queue.isEmpty() && mayAffordAMessage()) {
            more = sendRecords(bytes.left(), calls.left());
        }
        if (clock.now() - sentAt >= connection.keepAliveSeconds() && mayAffordAMessage()) {
            begin();
            transmit();
        }
        waiting = !queue.isEmpty();
        outdated &= waiting;
        bytes.setStreamWaiting(waiting);
    }

    /** For a client that is closing: sends the rest beyond its credit, and the host reads that at its own pace. */
    public void sendRest() {
        if (!queue.isEmpty()) {
            message.clear().writeVarint(Protocol.LEAVING);
            connection.send(message);
        }
        boolean more = true;
        while (more && !queue.isEmpty()) {
            more = sendRecords(Long.MAX_VALUE, Long.MAX_VALUE);
        }
    }

    private boolean sendRecords(long mostBytes, long mostCalls) {

        begin();
        if (outdated) {
            message.writeVarint(Protocol.OUTDATED);
            message.writeVarint(0);
        }
        int queuedCalls = queue.calls();
        boolean any = queue.moveTo(message, Math.min(mostBytes, limits.maxMessageBytes()), mostCalls);
        if (any) {
            calls.spendInStream(queuedCalls - queue.calls());
            transmit();
        }
        return any;
    }

    /** A host that grants credit and reads nothing must not fill this client's memory. */
    private boolean mayAffordAMessage() {
        return bytes.left() >= Protocol.LEAST_MESSAGE_COST && connection.transport.queuedBytes() <= maxQueuedBytes;
    }

    private Output begin() {
        message.clear().writeVarint(Protocol.DATA);
        message.writeVarint(messagesRead.getAsLong());
        if (holding) {
            message.writeVarint(Protocol.HOLDING);
            message.writeVarint(0);
        }
        return message;
    }

    private void transmit() {
        bytes.spendInStream(Math.max(Protocol.LEAST_MESSAGE_COST, message.size()));
        connection.send(message);
        sentAt = clock.now();
    }
}
