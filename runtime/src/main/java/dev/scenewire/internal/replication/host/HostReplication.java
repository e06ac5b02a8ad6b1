package dev.scenewire.internal.replication.host;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.authority.Authority;
import dev.scenewire.internal.authority.AuthorityListener;
import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.interest.HostVisibility;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.interpolation.Interpolator;
import dev.scenewire.internal.interpolation.ShownValues;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.host.HostPrediction;
import dev.scenewire.internal.prediction.host.PredictingClient;
import dev.scenewire.internal.replication.Answers;
import dev.scenewire.internal.replication.SceneFingerprints;
import dev.scenewire.internal.replication.StateEncoder;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.session.Arrival;
import dev.scenewire.internal.session.HostSession;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.sync.Validator;
import dev.scenewire.internal.time.HostClock;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.NetworkStats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Assembles the host's side of replication, and connects it to the session and to the host's own decisions. */
public final class HostReplication implements HostSession.Listener, AuthorityListener, HostClock {
    public final Authority authority;
    public final HostVisibility visibility;
    public final Interpolator interpolator;
    public final TrafficCounter counter = new TrafficCounter();
    public final SceneFingerprints fingerprints;

    private final PeerParts parts;
    private final Viewers<RemoteClient> clients = new Viewers<>();
    private final Map<PlayerState, HostInbox> inboxes = new HashMap<>();
    private final Interests interests;
    private final StateSender states;
    private final ObjectIntroducer introducer;
    private final HostOutbox outbox;
    private final SpawnTimes spawnTimes;
    private final HostPrediction prediction;
    private final CallSender callSender;
    private final CallChannels channels;
    private final SceneSender scenes;
    private final OwnerWrites writes;
    private final HostCallReader calls;
    private final Consumer<SharedObject> confirm;
    private double sentAt;
    private boolean closed;

    public HostReplication(PeerParts parts) {
        this.parts = parts;
        authority = new Authority(parts, this);
        interests = new Interests(clients, parts.hierarchy, parts.replicas, parts.failures);
        confirm = interests::confirm;
        visibility = new HostVisibility(interests, parts.hierarchy, parts.roster, parts.log);
        ShownValues shown = new ShownValues(true, parts.received, parts.detector, parts.failures);
        interpolator = new Interpolator(parts.clock, this, parts.settings.smoothingTicks(), shown);
        parts.replicas.addObserver(interpolator);
        parts.standIns.add(interpolator);
        prediction = newPrediction();

        ObjectReferences common = referencesWithout(object -> object.isShared() && Interests.isGuarded(object));
        OwnerResets resets = new OwnerResets(clients);
        RowSender rows = new RowSender(parts.dirty, counter);
        states = new StateSender(clients, parts.replicas, parts.dirty, common, newEncoder(common), rows);
        spawnTimes = new SpawnTimes(parts.catalog, parts.replicas, parts.detector, parts.clock, newEncoder(common));
        introducer = new ObjectIntroducer(parts.replicas, parts.hierarchy, parts.roster, rows, spawnTimes);
        RelevancySender relevancy = new RelevancySender(
                clients, interests, parts.hierarchy, parts.replicas, parts.references, parts.dirty, resets, introducer);
        outbox = new HostOutbox(
                clients,
                interests,
                parts.hierarchy,
                parts.directory,
                parts.replicas,
                parts.roster,
                parts.detector,
                parts.memory,
                states,
                relevancy,
                resets,
                spawnTimes,
                prediction,
                parts.clock);
        fingerprints = new SceneFingerprints(parts.world, parts.catalog);
        scenes = new SceneSender(
                parts.world, clients, parts.hierarchy, parts.directory, parts.catalog, parts.hooks, fingerprints);
        channels = new CallChannels(parts.settings, this::newAwayRecord, parts.replies::post);
        callSender = new CallSender(
                clients,
                interests,
                outbox,
                parts.limits,
                channels,
                parts.detector,
                parts.calls,
                new Answers(parts.limits, parts.failures),
                common);

        writes = new OwnerWrites(
                parts.received,
                parts.detector,
                parts.snapshots,
                parts.failures,
                resets,
                new Validator(parts.calls, parts.failures),
                parts.limits,
                parts.log,
                referencesWithout(object -> false),
                parts.settings.playingHost());
        calls = new HostCallReader(
                parts.roster, parts.calls, authority.dispatcher, parts.received, parts.failures, parts.log, callSender);
    }

    /** The network tick. */
    public void sendChanges() {
        interests.rotate();
        if (interests.ruleCount() > 0) {
            prediction.forEachWithPublicInputs(confirm);
        }
        outbox.flush();
        states.unsettled.send();
        prediction.send();
        for (int i = 0; i < clients.ready().size(); i++) {
            RemoteClient client = clients.ready().get(i);
            if (client.link.updateCongestion()) {
                states.recountClients();
            }
            client.backlog.send(parts.clock.now() - sentAt, parts.replicas.count());
            client.channel.reportTaken();
            client.link.send();
        }
        sentAt = parts.clock.now();
    }

    /** Ends a tick that is no network tick. A player who has lost sight of something in it must not get its later changes. */
    public void endTickWithoutSending() {
        spawnTimes.date(0);
        if (outbox.anyDespawnGivesSight()) {
            parts.detector.checkAll();
            outbox.flush();
        }
    }

    /** Fails the requests that a client has left unanswered for too long. The time that it is away does not count. */
    public void expireRequests() {
        channels.expireRequests(clients.ready(), parts.clock.listened());
    }

    public Spectators newSpectators() {
        Function<ClientConnection, RemoteClient> newSpectator = link -> newClient(channels.openForSpectator(), link);
        return new Spectators(clients, interests, states, outbox, scenes, newSpectator, this::writeState);
    }

    /** The listener hears of a player who is away, and for whom more calls wait than the host keeps. */
    public void setOverflowListener(BiConsumer<PlayerState, Disconnect> listener) {
        channels.setOverflowListener(listener);
    }

    /** Hears that the scene is about to end, and that these objects are about to move to the top of the world. */
    public void leaveScene(List<SceneObject> kept) {
        outbox.flush();
        scenes.leave();
        kept.forEach(object -> interests.detach(parts.hierarchy.obtain(object)));
    }

    /** Tells clients of all that has gone with the scene. */
    public void endScene() {
        outbox.flush();
    }

    /** Hears that the next scene has its ids. */
    public void enterScene(boolean viewsChanged) {
        scenes.enter();
        prediction.enterScene(viewsChanged);
    }

    /** Hears that what has been spawned since the last call belongs to this many seconds ago. */
    public void dateSpawns(double age) {
        spawnTimes.date(age);
    }

    public void removed(SharedObject object) {
        if (object.id() == 0) {
            interests.forget(object);
        } else {
            outbox.removed(object);
        }
    }

    public void finishRemovals() {
        outbox.finishRemovals();
    }

    public void budgetChanged() {
        states.recountClients();
    }

    /** From now on, calls run on the host alone. */
    public void close() {
        closed = true;
        channels.closeAll();
    }

    public boolean isQuiet() {
        return outbox.isEmpty()
                && states.unsettled.isEmpty()
                && interests.isSettled()
                && interpolator.isStill()
                && clients.ready().stream().allMatch(RemoteClient::isIdle);
    }

    public List<NetworkStats.Line> lines() {
        return clients.ready().stream()
                .filter(client -> !client.player.isSpectator())
                .map(client -> client.link.connection.toStats(client.player.id(), 0, client.backlog.size()))
                .toList();
    }

    /** References as a player knows them, or null if they are not connected. */
    public @Nullable ObjectReferences referencesOf(@Nullable PlayerState player) {
        RemoteClient client = clients.of(player);
        return client == null ? null : client.references;
    }

    @Override
    public double newestHostTime() {
        return parts.clock.now();
    }

    @Override
    public double roundTrip() {
        return 0;
    }

    @Override
    public void spawned(SharedObject root) {
        prediction.spawned(root);
        outbox.spawned(root);
    }

    @Override
    public void ownerChanged(SharedObject object, @Nullable PlayerState before) {
        RemoteClient formerOwner = clients.of(before);
        if (formerOwner != null) {
            formerOwner.link.noteLostObject();
        }
        interests.countOwned(object, before, -1);
        interests.countOwned(object, object.owner(), 1);
        prediction.ownerChanged(object, before);
        outbox.ownerChanged(object);
    }

    @Override
    public void send(Replica replica, Arguments arguments, Audience chosen, PlayerState sender) {
        if (!closed) {
            callSender.send(replica, arguments, chosen, sender);
        }
    }

    @Override
    public boolean checkJoin(Supplier<JoinRequest> requests) {
        return parts.hooks.joinRequested(requests);
    }

    @Override
    public void refused(PlayerState player) {
        forget(player);
    }

    @Override
    public void beforeArrival() {
        parts.detector.checkAll();
    }

    @Override
    public void connected(PlayerState player, ClientConnection link, Arrival arrival) {
        RemoteClient client = newClient(channels.open(player, arrival.sameWorld()), link);
        PredictingClient predicting = prediction.connect(client, link, client.references, client);
        inboxes.put(
                player,
                new HostInbox(
                        client,
                        parts.directory,
                        parts.replicas,
                        parts.received,
                        writes,
                        calls,
                        authority.ownership,
                        predicting,
                        scenes));
        clients.reserve(client);
        scenes.connect(client, arrival);
        if (arrival.resumed()) {
            // The calls that it sends again may be for objects that it lost while it was away.
            link.noteLostObject();
            parts.owners
                    .objectsOf(player)
                    .forEach(object -> parts.replicas.forEachExisting(object, Timeline::resetWriter));
            outbox.presenceChanged(player);
            interests.readmit(client);
        } else {
            outbox.joined(player);
            interests.admit(client);
        }
        outbox.flush();
    }

    @Override
    public void writeSnapshot(PlayerState player, Arrival arrival) {
        RemoteClient client = clientOf(player);
        channels.attach(client);
        client.channel.writeMissed(client.records(), arrival.sameWorld(), parts.replicas);
        scenes.introduce(client, arrival);
        clients.markReady(client);
        states.recountClients();
        writeState(client);
    }

    @Override
    public void arrived(PlayerState player, boolean resumed) {
        if (resumed) {
            outbox.resumed();
            parts.hooks.presenceChanged(player);
        } else {
            interests.rejudge(clientOf(player));
            parts.hooks.playerJoined(player);
        }
    }

    @Override
    public void receive(PlayerState player) {
        RemoteClient client = clientOf(player);
        client.link.receive(client.input, Objects.requireNonNull(inboxes.get(player)));
    }

    @Override
    public void sendRest(PlayerState player) {
        RemoteClient client = clientOf(player);
        outbox.flush();
        // A visibility rule can kick a player who is still to get their snapshot.
        if (clients.isReady(client)) {
            client.backlog.sendAll();
            states.unsettled.forEach((replica, mask) -> client.sendHeld(replica, mask, 0));
            client.link.send();
        }
    }

    @Override
    public void disconnected(PlayerState player) {
        RemoteClient client = clientOf(player);
        interests.forget(client);
        channels.detach(client);
        clients.remove(client);
        inboxes.remove(player);
        prediction.disconnect(player);
        states.recountClients();
    }

    @Override
    public void suspended(PlayerState player) {
        outbox.presenceChanged(player);
        parts.hooks.presenceChanged(player);
    }

    @Override
    public void departed(PlayerState player, Disconnect cause) {
        channels.close(player, "the player has left");
        parts.hooks.playerLeft(player, cause);
        authority.ownership.leftBehindBy(player);
        outbox.departed(player, cause);
        forget(player);
    }

    private HostPrediction newPrediction() {
        HostPrediction made = new HostPrediction(
                parts.settings,
                parts.simulation,
                parts.replicas,
                parts.catalog,
                parts.clock,
                parts.calls,
                parts.failures,
                interpolator);
        parts.replicas.addObserver(made.rewinder);
        parts.rewind.setPast(made);
        return made;
    }

    private RemoteClient newClient(CallChannel channel, ClientConnection link) {
        return new RemoteClient(
                channel, link, this::referencesWithout, this::newEncoder, parts.limits, parts.clock, interests);
    }

    private void writeState(RemoteClient client) {
        introducer.sendSnapshot(client, parts.directory.scene(), outbox.removedTops());
        parts.memory.writeAll(client.records());
        prediction.writeSteps(client.records());
    }

    private void forget(PlayerState player) {
        scenes.forget(player);
        interests.forget(player);
        interpolator.forget(player);
        parts.staleReferences.departed(player);
    }

    private Output newAwayRecord(PlayerState player) {
        return new Output(
                referencesWithout(object -> object.isShared() && !interests.wouldShow(player, object)), parts.limits);
    }

    private RemoteClient clientOf(PlayerState player) {
        return Objects.requireNonNull(clients.of(player));
    }

    private ObjectReferences referencesWithout(Predicate<SharedObject> hidden) {
        return parts.referencesWithout(hidden, false);
    }

    private StateEncoder newEncoder(ObjectReferences references) {
        return new StateEncoder(references, parts.clock, parts.failures, counter);
    }
}
