package dev.scenewire.internal.net;

import dev.scenewire.SceneLoadException;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The session of a peer that follows a host. It trusts the host with the game, but not with its memory or its time. */
final class ClientSession extends Session {
    /** A host that never stops sending must not hold the tick. */
    private static final int MESSAGES_PER_TICK = 1024;

    /** The line to the host. */
    private record Line(
            Transport.Endpoint endpoint,
            Transport.Connection connection,
            Fingerprint fingerprint,
            ClientOutbox outbox) {}

    private final Transport transport;
    private final HostReader reader = new HostReader(this);
    private final Output parts = new Output(references);
    private @Nullable Line line;
    private @Nullable Disconnect ended;
    private boolean connected;
    private boolean endAnnounced;
    private double heardAt;
    private double keepAlive;

    /** How many of the host's messages have been read, and have had their effect. */
    long received;

    ClientSession(Stage stage, NetworkSettings settings, Transport transport) {
        super(stage, settings);
        this.transport = transport;
        keepAlive = Handshake.keepAliveSeconds(settings.idleSeconds());
    }

    @Override
    public boolean isOnline() {
        return true;
    }

    @Override
    public boolean isHost() {
        return false;
    }

    @Override
    public boolean isConnected() {
        return connected && ended == null;
    }

    @Override
    public @Nullable Disconnect disconnect() {
        return ended;
    }

    @Override
    public String address() {
        return line().endpoint.address();
    }

    @Override
    public void spawn(SceneObject product, @Nullable Player owner) {
        throw onlyOnHost("spawn");
    }

    @Override
    public void give(SceneObject object, @Nullable Player owner) {
        throw onlyOnHost("give");
    }

    @Override
    public void setDestroyedWithOwner(SceneObject object, boolean destroyed) {
        throw onlyOnHost("setDestroyedWithOwner");
    }

    @Override
    public void kick(Player player, String reason) {
        throw onlyOnHost("kick");
    }

    @Override
    public void request(SceneObject object) {
        if (isLive(object)) {
            line().outbox.claim(Protocol.REQUEST, shared(object));
        }
    }

    @Override
    public void release(SceneObject object) {
        if (isLive(object) && shared(object).owner == local) {
            line().outbox.claim(Protocol.RELEASE, object);
        }
    }

    /** Only a host that breaks the rules leaves the children of a despawned object unmentioned. */
    @Override
    public void removed(SceneObject object) {
        if (Shareable.of(object).id != 0) {
            directory.forget(object);
        }
    }

    @Override
    public void close() {
        if (line != null) {
            if (ended == null) {
                watch.checkAll();
                line.outbox.send(keepAlive);
            }
            end(new Disconnect(Disconnect.Reason.LEFT, ""));
            line.endpoint.close();
        }
    }

    @Override
    void connect(Supplier<Fingerprint> source) {
        Fingerprint fingerprint = source.get();
        Transport.Endpoint endpoint = transport.connect(new Transport.Limits(Protocol.HOST_MESSAGE_BYTES, 1));
        Transport.Connection connection = Objects.requireNonNull(endpoint.poll(), "the transport gave no connection");
        line = new Line(endpoint, connection, fingerprint, new ClientOutbox(this, connection));
        line.outbox.hello(fingerprint);
    }

    @Override
    void receive() {
        if (ended == null) {
            try {
                readMessages(line().connection);
            } catch (Violation violation) {
                end(violation.toDisconnect());
            } catch (SceneLoadException failure) {
                hooks.report(null, "A spawn", failure);
                end(new Disconnect(Disconnect.Reason.LEFT, "a spawn failed: " + failure.getMessage()));
            }
        }
        Disconnect cause = ended;
        if (cause != null && !endAnnounced) {
            endAnnounced = true;
            if (cause.reason() != Disconnect.Reason.HOST_CLOSED) {
                stage.warn("Disconnected from " + address() + ": " + cause);
            }
            hooks.all("onDisconnected", listener -> listener.onDisconnected(cause));
        }
    }

    @Override
    void sendChanges() {
        line().outbox.send(keepAlive);
        long queued = line().connection.queuedBytes();
        if (queued > settings.maxQueuedBytes()) {
            end(new Disconnect(
                    Disconnect.Reason.NOT_READING,
                    queued + " bytes wait for the host, and the limit is " + settings.maxQueuedBytes()));
        }
    }

    @Override
    boolean isQuiet() {
        return ended == null ? line().outbox.isEmpty() : endAnnounced;
    }

    @Override
    void route(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen) {
        if (ended != null) {
            return;
        } else if (call.allows(local, replica.object)) {
            line().outbox.call(replica, call, values, chosen);
        } else if (isFirstWarningOf(call)) {
            String cause = call.overridden
                    ? "it is overridden, and a call through super is never sent"
                    : "only the host" + (call.callers == Callers.OWNER ? " and the owner" : "")
                            + " may make it. Widen its 'callers' if others should";
            stage.warn("A call of " + call.name + " on " + replica.object + " did nothing, because " + cause
                    + ". This is logged once.");
        }
    }

    void followHost(int messageBytes, int collectionSize, float idleSeconds) {
        if (messageBytes <= Protocol.FRAMING_BYTES || Float.isNaN(idleSeconds) || idleSeconds <= 0) {
            throw Violation.malformed("the host's limits leave no room to play");
        }
        maxMessageBytes = messageBytes;
        maxCollectionSize = Math.min(maxCollectionSize, collectionSize);
        keepAlive = Handshake.keepAliveSeconds(idleSeconds);
    }

    /** Hears that a batch has had its effect. The first also holds all that the host did about this client's joining. */
    void batchDone() {
        if (!connected) {
            connected = true;
            hooks.all("onConnected", Networked::onConnected);
        }
    }

    private void readMessages(Transport.Connection connection) {
        for (int left = MESSAGES_PER_TICK; left > 0 && ended == null; left--) {
            ByteBuffer message = connection.receive();
            if (message == null) {
                checkLine(connection);
                return;
            }
            heardAt = now;
            read(message);
            received++;
        }
    }

    private void read(ByteBuffer message) {
        int kind = input.open(message).readByte();
        long size = (long) parts.size() + input.remaining();
        if (size > settings.maxWorldBytes()) {
            throw Violation.tooLarge("the size of what the host sent at once", size, settings.maxWorldBytes());
        } else if (kind == Protocol.PART) {
            input.moveRestTo(parts);
            return;
        } else if (parts.size() > 0) {
            input.moveRestTo(parts);
            input.open(ByteBuffer.wrap(parts.array(), 0, parts.size()));
        }
        switch (kind) {
            case Protocol.DATA -> reader.readBatch();
            case Protocol.BYE -> end(readBye());
            default -> throw Violation.malformed("a message of kind " + kind + " is out of place");
        }
        parts.clear();
    }

    private Disconnect readBye() {
        Disconnect cause = Handshake.readBye(input);
        if (cause.reason() != Disconnect.Reason.MISMATCH || input.remaining() == 0) {
            return cause;
        }
        String differences = Violation.shortened(line().fingerprint.differencesFrom(input));
        return new Disconnect(cause.reason(), cause.detail() + ": " + differences);
    }

    private void checkLine(Transport.Connection connection) {
        Disconnect broken = connection.ended();
        float limit = received == 0 ? settings.handshakeSeconds() : settings.idleSeconds();
        if (broken != null) {
            end(broken);
        } else if (now - heardAt > limit) {
            end(new Disconnect(Disconnect.Reason.TIMED_OUT, "the host was silent for " + limit + " s"));
        }
    }

    private void end(Disconnect cause) {
        if (ended == null) {
            ended = cause;
            local.connected = false;
            line().outbox.bye(cause);
            line().connection.close();
        }
    }

    private boolean isLive(SceneObject object) {
        return ended == null && !Shareable.of(object).gone;
    }

    private Line line() {
        return Objects.requireNonNull(line, "no scene is loaded");
    }

    private static IllegalStateException onlyOnHost(String method) {
        return new IllegalStateException(method + "() is for the host, and this world is a client; ask isHost() first");
    }
}
