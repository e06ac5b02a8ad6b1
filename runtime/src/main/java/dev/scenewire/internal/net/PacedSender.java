package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;

/** Sends a client's records on one connection, as fast as the host's credit allows. */
final class PacedSender {
    private final ClientSession client;
    private final Line line;
    private final Credit calls = new Credit();
    private final Credit bytes = new Credit();
    private final SendQueue queue = new SendQueue();
    private final Output message = PlainBytes.output();
    private final Output report = PlainBytes.output();
    private double sentAt;
    private boolean waiting;
    private boolean outdated;

    PacedSender(ClientSession client, Line line) {
        this.client = client;
        this.line = line;
        line.payWith(bytes);
        sentAt = client.now;
    }

    void readGrant(Input in) {
        calls.grant(in.readId());
        bytes.grant(in.readId());
        in.expectEnd();
    }

    void add(int kind, Output body) {
        queue.add(kind, body);
    }

    /** Sends an unreliable call if it can go with the next network tick, and otherwise drops it. */
    void offerCall(Output body) {
        if (line.datagrams.fits(body)) {
            if (calls.left() > queue.calls() && calls.spendInDatagram(1)) {
                line.datagrams.addRecord(Protocol.CALL, body);
            }
        } else if (calls.left() > queue.calls() && bytes.left() > queue.bytes() + body.size()) {
            queue.add(Protocol.CALL, body);
        }
    }

    void requireRoom(String call) {
        if (queue.bytes() > client.settings.maxQueuedBytes()) {
            throw new IllegalStateException(call + " was not sent: " + queue.bytes() + " bytes already wait for the"
                    + " host, and the limit is " + client.settings.maxQueuedBytes() + ". Send less, make frequent calls"
                    + " unreliable, or raise the host's maxCallsPerSecond and maxBytesPerSecond.");
        }
    }

    /** Whether records were left over by the last send. */
    boolean isWaiting() {
        return waiting;
    }

    int queuedBytes() {
        return queue.bytes();
    }

    /** Hears that this client has lost an object, for which the queue may hold calls and writes. */
    void markOutdated() {
        outdated = !queue.isEmpty();
    }

    /** Has the next send say how much has been read, though there may be nothing else to say. */
    void acknowledgeSoon() {
        sentAt = Double.NEGATIVE_INFINITY;
    }

    /** Sends what the credit covers. Until it is welcomed, a client does not know how large a message may be. */
    void send(boolean welcomed) {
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
        if (client.now - sentAt >= client.keepAlive && mayAffordAMessage()) {
            begin();
            transmit();
        }
        waiting = !queue.isEmpty();
        outdated &= waiting;
        bytes.setStreamWaiting(waiting);
    }

    /** For a client that is closing: sends the rest beyond its credit, and the host reads that at its own pace. */
    void sendRest() {
        if (!queue.isEmpty()) {
            message.clear().writeVarint(Protocol.LEAVING);
            line.send(message);
        }
        boolean more = true;
        while (more && !queue.isEmpty()) {
            more = sendRecords(Long.MAX_VALUE, Long.MAX_VALUE);
        }
    }

    private boolean sendRecords(long mostBytes, long mostCalls) {
        while (queue.removeIfLargerThan(client.maxMessageBytes)) {
            String problem = "It takes more than the host's limit of " + client.maxMessageBytes + " bytes.";
            client.hooks.report(null, "A call made before joining", new IllegalArgumentException(problem));
        }
        begin();
        if (outdated) {
            message.writeVarint(Protocol.OUTDATED);
            message.writeVarint(0);
        }
        int queuedCalls = queue.calls();
        boolean any = queue.moveTo(message, Math.min(mostBytes, client.maxMessageBytes), mostCalls);
        if (any) {
            calls.spendInStream(queuedCalls - queue.calls());
            transmit();
        }
        return any;
    }

    /** A host that grants credit and reads nothing must not fill this client's memory. */
    private boolean mayAffordAMessage() {
        return bytes.left() >= Protocol.LEAST_MESSAGE_COST
                && line.connection.queuedBytes() <= client.settings.maxQueuedBytes();
    }

    private Output begin() {
        message.clear().writeVarint(Protocol.DATA);
        message.writeVarint(client.received());
        return message;
    }

    private void transmit() {
        bytes.spendInStream(Math.max(Protocol.LEAST_MESSAGE_COST, message.size()));
        line.send(message);
        sentAt = client.now;
    }
}
