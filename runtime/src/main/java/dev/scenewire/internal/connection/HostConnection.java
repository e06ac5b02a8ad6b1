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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of a client's connections to its host, from the hello on. It puts the host's messages together, and checks liveness. */
public final class HostConnection {
    /** Takes the host's records. */
    public interface RecordReader {
        /** The input for the stream, which knows the references in it. */
        Input streamInput();

        Input datagramInput();

        /** The first batch on each connection is a snapshot. What this leaves unread is passed again once the game has loaded. */
        void readBatch(Input in, boolean first);

        void readDatagram(Input in);

        /** Whether the game is loading, so that a change of scene has to wait. */
        boolean isLoading();

        /** Null where this build links no scene of that name. */
        @Nullable
        Fingerprint fingerprintOf(String scene);
    }

    /** A host that never stops sending must not hold the tick. */
    private static final int MESSAGES_PER_TICK = 1024;

    private static final int DATAGRAMS_PER_TICK = 4096;
    private static final int FASTEST_TICK_RATE = 1000;

    public final Transport.Endpoint endpoint;
    public final Connection connection;
    public final PacedSender sender;

    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final HeldBatches held;
    private final Output parts = PlainBytes.output();
    private Fingerprint fingerprint;
    private float maxPauseSeconds;

    /** That of the hello, until the host has asked for another.*/
    private @Nullable Destination destination;

    /** How many of the host's messages have been read. */
    private long received;

    private boolean answered;
    private boolean sceneChanges;
    private boolean welcomed;
    private boolean clocked;
    private boolean closed;

    public HostConnection(
            Transport transport,
            Fingerprint fingerprint,
            NetworkSettings settings,
            NetworkClock clock,
            SizeLimits limits,
            TrafficTotals totals) {
        this.settings = settings;
        this.clock = clock;
        this.fingerprint = fingerprint;
        maxPauseSeconds = settings.maxPauseSeconds();
        endpoint = transport.connect(new Transport.Limits(Protocol.HOST_MESSAGE_BYTES, 1));
        connection = new Connection(
                Objects.requireNonNull(endpoint.poll(), "the transport gave no connection"), clock, limits, totals);
        held = new HeldBatches(settings.maxWorldBytes());
        sender = new PacedSender(connection, clock, limits, settings.maxQueuedBytes(), () -> held.applied(received));
        connection.keepAliveEvery(NetworkClock.keepAliveSeconds(settings.idleSeconds()));
    }

    /** Uses the timeouts that the host gave on an earlier connection, until it gives them again. */
    public void inheritTimeouts(HostConnection earlier) {
        maxPauseSeconds = earlier.maxPauseSeconds;
        connection.keepAliveEvery(earlier.connection.keepAliveSeconds());
    }

    public void sendHello(Destination wanted) {
        destination = wanted;
        Output hello = PlainBytes.output();
        Handshake.writeHello(hello, fingerprint, settings, wanted);
        connection.send(hello);
    }

    public void sendBye(Disconnect cause) {
        connection.send(Handshake.writeBye(PlainBytes.output(), cause));
    }

    /** Reads what has arrived, and returns why the connection is over, if it is. */
    public @Nullable Disconnect receive(RecordReader reader) {
        releaseHeld(reader);
        for (int left = MESSAGES_PER_TICK; left > 0; left--) {
            ByteBuffer message = connection.receive();
            if (message == null) {
                readDatagrams(reader);
                return checkLiveness();
            }
            Disconnect farewell = readMessage(reader.streamInput().open(message), reader);
            answered = true;
            if (farewell != null) {
                return farewell;
            }
        }
        return null;
    }

    public void readTimeouts(Input in) {
        connection.keepAliveEvery(NetworkClock.keepAliveSeconds(Handshake.readSeconds(in, "the idle time")));
        maxPauseSeconds = Math.max(settings.maxPauseSeconds(), Handshake.readSeconds(in, "the longest pause"));
    }

    public void readClock(Input in) {
        clock.setHostTickRate(Math.max(1, in.readUpTo(FASTEST_TICK_RATE, "the host's tick rate")));
        connection.readClock(in);
        connection.datagrams.open();
        clocked = true;
    }

    /** Whether a change of scene, and all that came after it, waits for the game. */
    public boolean isHolding() {
        return !held.isEmpty();
    }

    public boolean isWelcomed() {
        return welcomed;
    }

    /** Whether the host has told its clock, and so takes pulses and datagrams. */
    public boolean isClocked() {
        return clocked;
    }

    public boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        connection.transport.close();
    }

    private @Nullable Disconnect readMessage(Input in, RecordReader reader) {
        int kind = in.readByte();
        if (!welcomed && received == 0 && (kind == Protocol.WAIT || kind == Protocol.HELLO_AGAIN)) {
            return kind == Protocol.WAIT ? null : helloAgain(in.readString(), reader);
        }
        received++;
        long size = (long) parts.size() + in.remaining();
        if (size > settings.maxWorldBytes()) {
            throw Violation.tooLarge("the size of what the host sent at once", size, settings.maxWorldBytes());
        } else if (kind == Protocol.PART) {
            in.moveRestTo(parts);
            return null;
        } else if (parts.size() > 0) {
            in.moveRestTo(parts);
            in.open(parts.array(), 0, parts.size());
        }
        switch (kind) {
            case Protocol.DATA -> readOrHold(in, reader);
            case Protocol.CHANGING -> sceneChanges = true;
            case Protocol.PULSE -> connection.readPulse(in);
            case Protocol.CREDIT -> sender.readGrant(in);
            case Protocol.BYE -> {
                return readBye(in);
            }
            default -> throw Violation.malformed("a message of kind " + kind + " is out of place");
        }
        parts.clear();
        return null;
    }

    /** The host is in another scene than the hello named, and wants to compare that one. */
    private @Nullable Disconnect helloAgain(String scene, RecordReader reader) {
        Destination wanted = destination;
        if (wanted == null) {
            throw Violation.malformed("the host asked for a third hello");
        }
        Fingerprint own = reader.fingerprintOf(scene);
        if (own == null) {
            return new Disconnect(
                    Disconnect.Reason.MISMATCH,
                    "the host runs " + Violation.shortened(scene) + ", and the client's project links no such scene");
        }
        fingerprint = own;
        sendHello(wanted);
        destination = null;
        return null;
    }

    private void readOrHold(Input in, RecordReader reader) {
        if (held.isEmpty() && !(sceneChanges && reader.isLoading())) {
            readBatch(in, received - 1, reader);
        } else {
            held.addLast(in, received - 1, sceneChanges);
        }
        sender.setHolding(!held.isEmpty());
        sceneChanges = false;
    }

    private void releaseHeld(RecordReader reader) {
        if (held.isEmpty()) {
            return;
        }
        connection.returnToStream();
        for (HeldBatches.Batch batch = held.poll(reader.isLoading());
                batch != null;
                batch = held.poll(reader.isLoading())) {
            readBatch(reader.streamInput().open(batch.records(), 0, batch.records().length), batch.earlier(), reader);
        }
        sender.setHolding(!held.isEmpty());
    }

    private void readBatch(Input in, long earlier, RecordReader reader) {
        boolean first = !welcomed;
        welcomed = true;
        reader.readBatch(in, first);
        if (in.remaining() > 0) {
            held.addFirst(in, earlier);
        }
    }

    private void readDatagrams(RecordReader reader) {
        Input in = reader.datagramInput();
        for (int left = DATAGRAMS_PER_TICK; left > 0 && clocked; left--) {
            ByteBuffer datagram = connection.receiveDatagram();
            if (datagram == null) {
                return;
            } else if (connection.openDatagram(in.open(datagram))) {
                reader.readDatagram(in);
            }
        }
    }

    private Disconnect readBye(Input in) {
        Disconnect cause = Handshake.readBye(in);
        if (cause.reason() == Disconnect.Reason.HOST_CLOSED && cause.detail().isEmpty()) {
            return new Disconnect(cause.reason(), "the host has ended the game. Join again when it hosts another");
        } else if (cause.reason() != Disconnect.Reason.MISMATCH || in.remaining() == 0) {
            return cause;
        }
        return new Disconnect(
                cause.reason(), cause.detail() + ": " + Violation.shortened(fingerprint.differencesFrom(in)));
    }

    private @Nullable Disconnect checkLiveness() {
        Disconnect broken = connection.transport.ended();
        float limit = !answered ? settings.handshakeSeconds() : settings.idleSeconds();
        if (broken != null) {
            return broken;
        } else if (connection.secondsSilent() <= limit) {
            return connection.secondsPaused() <= Math.max(limit, maxPauseSeconds)
                    ? null
                    : new Disconnect(
                            Disconnect.Reason.TIMED_OUT,
                            "the host's world has not ticked for " + maxPauseSeconds + " s. Try joining again");
        }
        String advice = !answered
                ? "Check that it is running, that the address has its scheme and port, and that no firewall is in the way"
                : "It may have stopped, or the network may be down. Try joining again";
        return new Disconnect(Disconnect.Reason.TIMED_OUT, "the host was silent for " + limit + " s. " + advice);
    }
}
