package dev.scenewire.internal.net;

import dev.scenewire.SceneLoadException;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Player;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Visibility;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The session of a peer that follows a host. It trusts the host with the game, but not with its memory or its time. */
final class ClientSession extends Session {
    private static final int FASTEST_TICK_RATE = 1000;

    final HostReader reader = new HostReader(this);
    final Redial redial;

    /** Whether objects have been hidden since this peer last looked for them in the fields that it writes. */
    boolean mayHoldHidden;

    /** After how many seconds of sending nothing this client says that it is still there. */
    double keepAlive;

    float maxPauseSeconds;

    private final Transport transport;
    private final ClientOutbox outbox = new ClientOutbox(this);
    private @Nullable Fingerprint fingerprint;
    private @Nullable HostLink link;
    private @Nullable Disconnect ended;
    private boolean connected;

    private boolean endAnnounced;

    private double hostLead;
    private double hostTime;
    private boolean hadClock;

    ClientSession(Stage stage, NetworkSettings settings, Transport transport) {
        super(stage, settings);
        this.transport = transport;
        redial = new Redial(settings.resumeToken());
        keepAlive = Handshake.keepAliveSeconds(settings.idleSeconds());
        maxPauseSeconds = settings.maxPauseSeconds();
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
        return connected && ended == null && !local.away;
    }

    @Override
    public @Nullable Disconnect disconnect() {
        return ended;
    }

    @Override
    public String address() {
        return link().endpoint.address();
    }

    @Override
    public double time() {
        if (line().clock.isSet() || hadClock) {
            hostTime = Math.max(hostTime, newestHostTime() + line().roundTrip() / 2);
        }
        return hostTime;
    }

    @Override
    public String resumeToken() {
        return redial.token();
    }

    @Override
    public NetworkStats stats() {
        int away = (int) roster.playing().stream().filter(Seat::isAway).count();
        return tally.toStats(
                isConnected() ? List.of(line().toStats(Seat.HOST_ID, sender().queuedBytes(), 0)) : List.of(), away);
    }

    @Override
    public Visibility visibility() {
        throw onlyOnHost("visibility");
    }

    @Override
    public void setSendBudget(Player player, int bytesPerSecond) {
        throw onlyOnHost("setSendBudget");
    }

    @Override
    public void setImportance(SceneObject object, double importance) {
        throw onlyOnHost("setImportance");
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
            outbox.claim(Protocol.REQUEST, shared(object));
        }
    }

    @Override
    public void release(SceneObject object) {
        if (isLive(object) && shared(object).owner == local) {
            outbox.claim(Protocol.RELEASE, object);
        }
    }

    /** Only a host that breaks the rules leaves the children of a despawned object unmentioned. */
    @Override
    void unshare(SceneObject object) {
        if (Shareable.of(object).id != 0) {
            directory.forget(object);
        }
    }

    @Override
    double roundTrip() {
        return line().roundTrip();
    }

    @Override
    public SceneObject spawnNew(Supplier<Stage.Product> factory, @Nullable Player owner, Consumer<SceneObject> setup) {
        throw onlyOnHost("spawn");
    }

    @Override
    void leave() {
        if (link != null) {
            if (ended == null && !local.away) {
                watch.checkAll();
                outbox.sendRest();
            }
            end(new Disconnect(Disconnect.Reason.LEFT, ""));
            redial.closeRetired(Double.POSITIVE_INFINITY);
            link().endpoint.close();
        }
    }

    @Override
    void connect(Supplier<Fingerprint> source) {
        fingerprint = source.get();
        boolean hasSecret =
                !settings.credentials().isEmpty() || !settings.resumeToken().isEmpty();
        if (hasSecret && !settings.plaintextCredentials() && !transport.isConfidential()) {
            link = new HostLink(this, transport);
            link.close();
            end(new Disconnect(
                    Disconnect.Reason.UNTRUSTED,
                    "the credentials were not sent, because others could read this connection. Join by quic:// or"
                            + " wss://, or allow it with withPlaintextCredentials(true) on a network that you trust"));
        } else {
            dial();
        }
    }

    @Override
    void receive() {
        redial.closeRetired(listened);
        if (ended == null && link().isClosed() && redial.isDue(listened)) {
            keepClock();
            redial.retire(link().endpoint, listened);
            dial();
        }
        if (!link().isClosed()) {
            read();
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
        if (local.away) {
            outbox.flushWrites();
            // The snapshot that ends the absence may be long, and the host has to hear that it is being read.
            if (!link().isClosed()) {
                sender().send(false);
            }
            return;
        }
        outbox.send(link().isWelcomed());
        if (link().clocked) {
            line().pulseIfDue();
        }
    }

    @Override
    boolean isQuiet() {
        boolean ready = !local.away && (line().isMeasured() || !link().clocked);
        return ended == null
                ? ready && outbox.isEmpty() && smoother.isStill() && staleReferences.isEmpty()
                : endAnnounced;
    }

    /** Between two connections, the last estimate holds. */
    @Override
    double newestHostTime() {
        hostLead = line().clock.isSet() ? line().clock.lead() : hostLead;
        return now - hostLead;
    }

    @Override
    void route(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen) {
        if (!isLive(replica.object.object())) {
            return;
        } else if (call.allows(local, replica.object)) {
            outbox.call(replica, call, values, chosen);
        } else if (isFirstWarningOf(call)) {
            String cause = call.overridden
                    ? "it is overridden, and a call through super is never sent"
                    : "only the host" + (call.callers == Callers.OWNER ? " and the owner" : "")
                            + " may make it. Widen its 'callers' if others should";
            stage.warn("A call of " + call.name + " on " + replica.object + " did nothing, because " + cause
                    + ". This is logged once.");
        }
    }

    void readLimits() {
        int messageBytes = input.readIndex(Integer.MAX_VALUE, "the limit on a message");
        int collectionSize = input.readIndex(Integer.MAX_VALUE, "the limit on a collection");
        if (messageBytes < Protocol.SMALLEST_MESSAGE_LIMIT || collectionSize == 0) {
            throw Violation.malformed("the host's limits leave no room to play");
        }
        maxMessageBytes = messageBytes;
        maxCollectionSize = collectionSize;
        input.setMaxCollectionSize(maxCollectionSize);
        keepAlive = Handshake.keepAliveSeconds(Handshake.readSeconds(input, "the idle time"));
        line().connection.sendHeartbeats(keepAlive);
        maxPauseSeconds = Math.max(settings.maxPauseSeconds(), Handshake.readSeconds(input, "the longest pause"));
    }

    void readClock() {
        hostTickSeconds = 1.0 / Math.max(1, input.readUpTo(FASTEST_TICK_RATE, "the host's tick rate"));
        line().readClock(input);
        line().datagrams.open();
        link().clocked = true;
    }

    /** Hears that a snapshot has had its effect, with all that the host did about this client's coming. */
    void welcomed() {
        redial.succeeded();
        if (!redial.token().isEmpty()) {
            sender().acknowledgeSoon();
        }
        if (!connected) {
            connected = true;
            hooks.all("onConnected", Networked::onConnected);
        }
    }

    Line line() {
        return link().line;
    }

    PacedSender sender() {
        return link().sender;
    }

    long received() {
        return link().received;
    }

    Fingerprint fingerprint() {
        return Objects.requireNonNull(fingerprint, "no scene is loaded");
    }

    /** The host's time runs on between two connections, so that a countdown does not freeze. */
    private void keepClock() {
        if (line().clock.isSet()) {
            hostLead = line().clock.lead();
            hadClock = true;
        }
    }

    private void dial() {
        link = new HostLink(this, transport);
        outbox.hello(fingerprint(), redial.nextDestination(settings.world(), listened));
    }

    private void read() {
        try {
            Disconnect cause = link().read();
            if (cause != null) {
                end(cause);
            }
        } catch (Violation violation) {
            end(violation.toDisconnect());
        } catch (SceneLoadException failure) {
            hooks.report(null, "A spawn", failure);
            end(new Disconnect(Disconnect.Reason.LEFT, "a spawn failed: " + failure.getMessage()));
        }
    }

    /** Ends the connection and, unless it can be resumed, the session. A goodbye would give up this player's place. */
    private void end(Disconnect cause) {
        if (ended != null) {
            return;
        }
        ended = redial.verdict(cause, listened);
        if (!link().isClosed()) {
            tally.drop(cause);
            if (ended != null) {
                outbox.bye(cause);
            }
            link().close();
        }
        if (ended != null) {
            local.connected = false;
            local.away = false;
        } else if (!local.away) {
            stage.warn("Lost " + address() + " as " + cause.reason() + ", and will try to resume");
            reader.announceAbsence();
        }
    }

    private boolean isLive(SceneObject object) {
        return ended == null && !local.away && !Shareable.of(object).gone && !object.isHidden();
    }

    private HostLink link() {
        return Objects.requireNonNull(link, "no scene is loaded");
    }

    private static IllegalStateException onlyOnHost(String method) {
        return new IllegalStateException(method + "() is for the host, and this world is a client; ask isHost() first");
    }
}
