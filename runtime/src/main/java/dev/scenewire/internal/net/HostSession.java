package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Player;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Visibility;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The session of the peer with authority. An offline world is a host that accepts no connections. */
final class HostSession extends Session {
    final Viewers viewers = new Viewers();
    final Interests interests = new Interests(this);
    final HostOutbox outbox = new HostOutbox(this);
    final Ownership ownership = new Ownership(this);
    final Attendance attendance = new Attendance(this);
    private final HostVisibility visibility = new HostVisibility(this);
    private final Spawner spawner = new Spawner(this);
    private final CallSender calls = new CallSender(this);
    private final ClientReader reader = new ClientReader(this);
    private final @Nullable Transport transport;
    private @Nullable Lobby lobby;
    private String address = "";
    private boolean announced;
    private double sentAt;

    HostSession(Stage stage, NetworkSettings settings, @Nullable Transport transport) {
        super(stage, settings);
        this.transport = transport;
        roster.add(local, Seat.HOST_ID, settings.playingHost());
    }

    @Override
    public boolean isOnline() {
        return transport != null;
    }

    @Override
    public boolean isHost() {
        return true;
    }

    @Override
    public boolean isConnected() {
        return true;
    }

    @Override
    public @Nullable Disconnect disconnect() {
        return null;
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public double time() {
        return now;
    }

    @Override
    public String resumeToken() {
        return "";
    }

    @Override
    public Visibility visibility() {
        return visibility;
    }

    @Override
    public NetworkStats stats() {
        return tally.toStats(
                viewers.guests.stream()
                        .map(guest -> guest.line.toStats(guest.seat.id, 0, guest.backlog.size()))
                        .toList(),
                attendance.awayCount());
    }

    @Override
    public void setSendBudget(Player player, int bytesPerSecond) {
        seatOf(player).sendBudget = settings.withSendBudget(bytesPerSecond).sendBudget();
        viewers.recount();
    }

    @Override
    public void setImportance(SceneObject object, double importance) {
        visibility.setImportance(object, importance);
    }

    @Override
    public void spawn(SceneObject product, @Nullable Player owner) {
        requireThread("spawn()");
        spawner.spawn(product, ownerOf(owner));
    }

    @Override
    public SceneObject spawnNew(Supplier<Stage.Product> factory, @Nullable Player owner, Consumer<SceneObject> setup) {
        requireThread("spawn()");
        return spawner.spawnNew(factory, ownerOf(owner), Objects.requireNonNull(setup, "setup"));
    }

    @Override
    public void start(Stage.Product product) {
        spawner.start(product);
    }

    @Override
    void callUnshared(Networked behaviour, int call, @Nullable Object[] values) {
        Schema schema = catalog.schemaOf(behaviour);
        if (schema == null || !spawner.hold(behaviour, schema.calls[call], values, audience())) {
            behaviour.scenewire$run(call, values);
        }
    }

    @Override
    public void give(SceneObject object, @Nullable Player owner) {
        ownership.give(shared(object), ownerOf(owner));
    }

    @Override
    public void request(SceneObject object) {
        if (settings.playingHost()) {
            ownership.request(shared(object), local);
        } else {
            give(object, null);
        }
    }

    @Override
    public void release(SceneObject object) {
        if (shared(object).owner == local) {
            ownership.release(object, local);
        }
    }

    @Override
    public void setDestroyedWithOwner(SceneObject object, boolean destroyed) {
        shared(object).destroyedWithOwner = destroyed;
    }

    @Override
    public void kick(Player player, String reason) {
        Objects.requireNonNull(reason, "reason");
        requireThread("kick()");
        Seat seat = seatOf(player);
        if (seat == local) {
            throw new IllegalArgumentException("The host cannot kick itself; close its world instead");
        } else if (seat.id == Seat.NO_ID) {
            throw new IllegalArgumentException(seat + " has not joined yet; refuse the request instead");
        } else if (seat.guest != null) {
            // Its line may have broken already, and that must not let it back in.
            seat.guest.hasToken = false;
            dismiss(seat.guest, new Disconnect(Disconnect.Reason.KICKED, reason));
        } else {
            attendance.evict(seat, new Disconnect(Disconnect.Reason.KICKED, reason));
        }
    }

    @Override
    void unshare(SceneObject object) {
        if (Shareable.of(object).id != 0) {
            outbox.removed(object);
            family.removed(object);
        } else {
            interests.forget(object);
        }
    }

    @Override
    void leave() {
        if (lobby != null) {
            Disconnect cause = new Disconnect(Disconnect.Reason.HOST_CLOSED, "");
            watch.checkAll();
            for (Guest guest : viewers.guests) {
                dismiss(guest, cause);
                tally.drop(Objects.requireNonNull(guest.ended()));
            }
            lobby.close(cause);
            lobby = null;
        }
    }

    @Override
    void connect(Supplier<Fingerprint> fingerprint) {
        if (transport != null) {
            lobby = new Lobby(this, transport, fingerprint.get());
            address = lobby.address();
        }
    }

    @Override
    void receive() {
        // A tick that ended in a rethrown failure has not done this.
        retire();
        if (!announced) {
            announced = true;
            hooks.allSpawned();
            if (settings.playingHost()) {
                hooks.all("onPlayerJoined", listener -> listener.onPlayerJoined(local));
                hooks.all("onConnected", Networked::onConnected);
            }
        }
        if (lobby != null) {
            lobby.poll();
        }
        attendance.expire();
        for (int i = 0; i < viewers.guests.size(); i++) {
            Guest guest = viewers.guests.get(i);
            reader.readAll(guest);
            Disconnect cause = guest.ended();
            if (cause != null) {
                i--;
                attendance.ended(guest, cause);
            }
        }
    }

    @Override
    void retire() {
        spawner.releaseOverdue();
        outbox.retire();
    }

    @Override
    void sendChanges() {
        interests.rotate();
        outbox.flush();
        outbox.states.unsettled.send();
        for (int i = 0; i < viewers.guests.size(); i++) {
            Guest guest = viewers.guests.get(i);
            if (guest.updateCongestion()) {
                viewers.recount();
            }
            guest.backlog.send(now - sentAt);
            guest.send(now);
        }
        sentAt = now;
    }

    @Override
    boolean isQuiet() {
        return outbox.isEmpty()
                && outbox.states.unsettled.isEmpty()
                && interests.isSettled()
                && smoother.isStill()
                && staleReferences.isEmpty()
                && !attendance.anyOverdue()
                && viewers.guests.stream().noneMatch(guest -> guest.hasMail() || guest.ended() != null);
    }

    @Override
    double newestHostTime() {
        return now;
    }

    @Override
    void route(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen) {
        if (!spawner.hold(replica.behaviour, call, values, chosen)) {
            deliver(replica, call, values, chosen, local);
        }
    }

    /** Like {@link #deliver}, but only sends a broadcast, as the host ran that when it was made. */
    void deliverHeld(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen) {
        watch.query(replica.object);
        if (call.kind != RemoteCall.Kind.BROADCAST) {
            deliver(replica, call, values, chosen, local);
        } else if (lobby != null) {
            calls.send(replica, call, values, chosen, local);
        }
    }

    /** Sends a call that is allowed to whoever is to run it, and runs it if the host is among them. */
    void deliver(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen, Seat sender) {
        Seat owner = replica.object.owner;
        boolean runsHere = switch (call.kind) {
            case HOST -> true;
            case OWNER -> owner == null || owner == local;
            case BROADCAST -> chosen.includes(local);
        };
        if (lobby != null && call.kind != RemoteCall.Kind.HOST) {
            calls.send(replica, call, values, chosen, sender);
        }
        if (runsHere) {
            run(replica, call, values, sender);
        }
    }

    private void dismiss(Guest guest, Disconnect cause) {
        boolean rendering = smoother.stepAside();
        outbox.flush();
        // A rule can kick a player who is still to get their snapshot.
        if (viewers.all.get(guest.slot)) {
            guest.backlog.sendAll();
            outbox.states.unsettled.forEach((replica, mask) -> outbox.states.sendNow(guest, replica, mask, 0));
            guest.send(now);
        }
        guest.drop(cause);
        smoother.standInIf(rendering);
    }

    /** A dedicated server's own player stands for no owner. */
    private @Nullable Seat ownerOf(@Nullable Player player) {
        Seat seat = player == null ? null : seatOf(player);
        if (seat != null && !seat.connected) {
            throw new IllegalArgumentException(seat + " is not in the session, and can own nothing");
        }
        return seat == local && !settings.playingHost() ? null : seat;
    }
}
