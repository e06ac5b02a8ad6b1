package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Transport;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The session of the peer with authority. Offline it is the same, but has no door. */
final class HostSession extends Session {
    final HostOutbox outbox = new HostOutbox(this);
    final Ownership ownership = new Ownership(outbox, hooks, watch);
    private final ClientReader reader = new ClientReader(this);
    private final @Nullable Transport transport;
    private @Nullable Lobby lobby;
    private String address = "";
    private boolean announced;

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
    public void spawn(SceneObject product, @Nullable Player owner) {
        Seat seat = ownerOf(owner);
        Tree tree = spawnable(product);
        directory.share(tree);
        tree.forEachObject(object -> {
            if (object.object().isDestroyed()) {
                directory.forget(object);
            }
        });
        Shareable.of(product).destroyedWithOwner = true;
        outbox.spawned(tree);
        ownership.give(product, seat);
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
        Seat seat = seatOf(player);
        if (seat == local) {
            throw new IllegalArgumentException("The host cannot kick itself; close its world instead");
        } else if (seat.id == Seat.NO_ID) {
            throw new IllegalArgumentException(seat + " has not joined yet; refuse the request instead");
        } else if (seat.guest != null) {
            dismiss(seat.guest, new Disconnect(Disconnect.Reason.KICKED, reason));
        }
    }

    @Override
    public void removed(SceneObject object) {
        if (Shareable.of(object).id != 0) {
            outbox.removed(object);
        }
    }

    @Override
    public void close() {
        if (lobby != null) {
            Disconnect cause = new Disconnect(Disconnect.Reason.HOST_CLOSED, "");
            watch.checkAll();
            outbox.guests.forEach(guest -> dismiss(guest, cause));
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
            if (settings.playingHost()) {
                hooks.all("onPlayerJoined", listener -> listener.onPlayerJoined(local));
                hooks.all("onConnected", Networked::onConnected);
            }
        }
        if (lobby != null) {
            lobby.poll();
        }
        for (int i = 0; i < outbox.guests.size(); i++) {
            Guest guest = outbox.guests.get(i);
            reader.readAll(guest);
            Disconnect cause = guest.ended();
            if (cause != null) {
                outbox.guests.remove(i--);
                depart(guest.seat, cause);
            }
        }
    }

    @Override
    void retire() {
        outbox.retire();
    }

    @Override
    void sendChanges() {
        outbox.flush();
        for (int i = 0; i < outbox.guests.size(); i++) {
            outbox.guests.get(i).send(now);
        }
    }

    @Override
    boolean isQuiet() {
        return outbox.isEmpty() && outbox.guests.stream().noneMatch(guest -> guest.hasMail() || guest.ended() != null);
    }

    @Override
    void route(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen) {
        deliver(replica, call, values, chosen, local);
    }

    /** Sends a call that is allowed to whoever is to run it, and runs it if the host is among them. */
    void deliver(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen, Seat sender) {
        Seat owner = replica.object.owner;
        Audience audience = switch (call.kind) {
            case HOST -> new Audience(Set.of(local), false);
            case OWNER -> new Audience(Set.of(owner == null ? local : owner), false);
            case BROADCAST -> chosen;
        };
        if (lobby != null && call.kind != RemoteCall.Kind.HOST) {
            send(replica, call, values, audience, sender);
        }
        if (audience.includes(local)) {
            run(replica, call, values, sender);
        }
    }

    void admit(Seat seat, Transport.Connection connection) {
        watch.checkAll();
        roster.add(seat, roster.nextId(), true);
        seat.guest = new Guest(seat, connection, this);
        outbox.admit(seat.guest);
        hooks.all("onPlayerJoined", listener -> listener.onPlayerJoined(seat));
    }

    private void send(Replica replica, RemoteCall call, @Nullable Object[] values, Audience audience, Seat sender) {
        outbox.flush();
        Output arguments = encode(call, values);
        if (sender == local) {
            requireFits(call, arguments.size());
        }
        call.bytes += arguments.size();
        for (Guest guest : outbox.guests) {
            if (audience.includes(guest.seat)) {
                guest.outbox.writeVarint(Protocol.RUN);
                guest.outbox.writeVarint(replica.id);
                guest.outbox.writeVarint(call.index);
                guest.outbox.writeVarint(sender.id);
                guest.outbox.append(arguments);
            }
        }
    }

    private void dismiss(Guest guest, Disconnect cause) {
        outbox.flush();
        guest.send(now);
        guest.drop(cause);
    }

    private void depart(Seat seat, Disconnect cause) {
        if (cause.reason() != Disconnect.Reason.KICKED
                && !(cause.reason() == Disconnect.Reason.LEFT && cause.detail().isEmpty())) {
            stage.warn("Dropped " + seat + " at " + seat.address() + ": " + cause);
        }
        seat.guest = null;
        roster.leave(seat);
        hooks.all("onPlayerLeft", listener -> listener.onPlayerLeft(seat, cause));
        ownership.leftBehindBy(seat);
        outbox.departed(seat, cause);
    }

    /** A dedicated server's own player stands for no owner. */
    private @Nullable Seat ownerOf(@Nullable Player player) {
        Seat seat = player == null ? null : seatOf(player);
        if (seat != null && !seat.connected) {
            throw new IllegalArgumentException(seat + " is not in the session, and can own nothing");
        }
        return seat == local && !settings.playingHost() ? null : seat;
    }

    private Tree spawnable(SceneObject product) {
        Tree tree = Shareable.of(product).tree();
        SceneObject parent = product.parent();
        String obstacle = null;
        if (product.world().network() != this) {
            obstacle = "it belongs to another world";
        } else if (product.isDestroyed()) {
            obstacle = "it is destroyed";
        } else if (tree.shared) {
            obstacle = "it is shared already";
        } else if (!tree.startsAt(product)) {
            obstacle = "it is part of a factory's product; spawn the whole";
        } else if (parent != null && !directory.holds(parent)) {
            obstacle = "its parent is not shared; spawn that first";
        }
        if (obstacle != null) {
            throw new IllegalArgumentException("Cannot spawn " + product + ": " + obstacle);
        }
        int count = directory.spawnedCount() + tree.objects.length;
        if (isOnline() && count > settings.maxSpawnedObjects()) {
            throw new IllegalStateException("Spawning " + product + " would make " + count + " spawned objects, and the"
                    + " limit is " + settings.maxSpawnedObjects() + ". Raise maxSpawnedObjects on every peer.");
        }
        requireRoom(tree);
        return tree;
    }
}
