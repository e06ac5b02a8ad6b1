package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of a client's connections to its host, from the hello on. It puts the host's messages together and reads them. */
final class HostLink {
    /** A host that never stops sending must not hold the tick. */
    private static final int MESSAGES_PER_TICK = 1024;

    private static final int DATAGRAMS_PER_TICK = 4096;

    final Transport.Endpoint endpoint;
    final Line line;
    final PacedSender sender;

    /** How many of the host's messages have been read, and have had their effect. */
    long received;

    /** Whether the host has told its clock, and so takes pulses and datagrams. */
    boolean clocked;

    private final ClientSession client;
    private final Input in;
    private final Output parts;
    private boolean welcomed;
    private boolean closed;

    HostLink(ClientSession client, Transport transport) {
        this.client = client;
        in = client.input;
        parts = new Output(client.references);
        endpoint = transport.connect(new Transport.Limits(Protocol.HOST_MESSAGE_BYTES, 1));
        line = new Line(client, Objects.requireNonNull(endpoint.poll(), "the transport gave no connection"));
        sender = new PacedSender(client, line);
        line.connection.sendHeartbeats(client.keepAlive);
    }

    /** Reads what has arrived, and returns why the connection is over, if it is. */
    @Nullable
    Disconnect read() {
        for (int left = MESSAGES_PER_TICK; left > 0; left--) {
            ByteBuffer message = line.receive();
            if (message == null) {
                readDatagrams();
                return check();
            }
            Disconnect farewell = read(message);
            received++;
            if (farewell != null) {
                return farewell;
            }
        }
        return null;
    }

    boolean isWelcomed() {
        return welcomed;
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        line.connection.close();
    }

    private @Nullable Disconnect read(ByteBuffer message) {
        int kind = in.open(message).readByte();
        long size = (long) parts.size() + in.remaining();
        if (size > client.settings.maxWorldBytes()) {
            throw Violation.tooLarge("the size of what the host sent at once", size, client.settings.maxWorldBytes());
        } else if (kind == Protocol.PART) {
            in.moveRestTo(parts);
            return null;
        } else if (parts.size() > 0) {
            in.moveRestTo(parts);
            in.open(parts.array(), 0, parts.size());
        }
        switch (kind) {
            case Protocol.DATA -> readBatch();
            case Protocol.PULSE -> line.readPulse(in);
            case Protocol.CREDIT -> sender.readGrant(in);
            case Protocol.BYE -> {
                return readBye();
            }
            default -> throw Violation.malformed("a message of kind " + kind + " is out of place");
        }
        parts.clear();
        return null;
    }

    private void readBatch() {
        boolean first = !welcomed;
        welcomed = true;
        client.reader.readBatch(first);
        if (first) {
            client.welcomed();
        }
    }

    private void readDatagrams() {
        client.references.lenient = true;
        try {
            for (int left = DATAGRAMS_PER_TICK; left > 0 && clocked; left--) {
                ByteBuffer datagram = line.receiveDatagram();
                if (datagram == null) {
                    return;
                } else if (line.openDatagram(in.open(datagram))) {
                    client.reader.readDatagram();
                }
            }
        } finally {
            client.references.lenient = false;
        }
    }

    private Disconnect readBye() {
        Disconnect cause = Handshake.readBye(in);
        if (cause.reason() == Disconnect.Reason.HOST_CLOSED && cause.detail().isEmpty()) {
            return new Disconnect(cause.reason(), "the host has ended the game. Join again when it hosts another");
        } else if (cause.reason() != Disconnect.Reason.MISMATCH || in.remaining() == 0) {
            return cause;
        }
        String differences = Violation.shortened(client.fingerprint().differencesFrom(in));
        return new Disconnect(cause.reason(), cause.detail() + ": " + differences);
    }

    private @Nullable Disconnect check() {
        Disconnect broken = line.connection.ended();
        float limit = received == 0 ? client.settings.handshakeSeconds() : client.settings.idleSeconds();
        if (broken != null) {
            return broken;
        } else if (line.secondsSilent() <= limit) {
            return line.secondsPaused() <= Math.max(limit, client.maxPauseSeconds)
                    ? null
                    : new Disconnect(
                            Disconnect.Reason.TIMED_OUT,
                            "the host's world has not ticked for " + client.maxPauseSeconds + " s. Try joining again");
        }
        String advice = received == 0
                ? "Check that it is running, that the address has its scheme and port, and that no firewall is in the way"
                : "It may have stopped, or the network may be down. Try joining again";
        return new Disconnect(Disconnect.Reason.TIMED_OUT, "the host was silent for " + limit + " s. " + advice);
    }
}
