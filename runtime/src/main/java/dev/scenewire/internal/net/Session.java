package dev.scenewire.internal.net;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.memory.Store;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.ValueTypes;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a host and a client have in common. Its world drives it, on the thread that ticks. */
public abstract class Session implements Network {
    /** Float tick lengths do not add up exactly, so a moment this many seconds away counts as reached. */
    private static final double TOLERANCE = 1e-6;

    final Stage stage;
    final NetworkSettings settings;
    final Catalog catalog = new Catalog();
    final Roster roster = new Roster();
    final Directory directory = new Directory(this);
    final SharedReferences references = new SharedReferences(directory, roster);
    final DirtyList dirty = new DirtyList();
    final SyncedMemory memory = new SyncedMemory(this);
    final Smoother smoother = new Smoother(this);
    final Family family = new Family();
    final Tally tally = new Tally();
    final Hooks hooks;
    final StaleReferences staleReferences = new StaleReferences(this);
    final Referrers referrers;
    final Watch watch;
    final Arrivals arrivals;
    final Input input;
    final Seat local;
    final Audience everyone = new Audience(Set.of(), true);
    private final Set<Object> warnedOf = new HashSet<>();
    private final SessionLog log;
    private Audience audience = everyone;
    private Seat caller;
    private double nextSend;

    /** Seconds of game time. */
    double now;

    /** The seconds for which this peer has been listening. Timeouts count these, and so never its own long frames. */
    double listened;

    /** How many network ticks there have been, and the stamp of the last. */
    long networkTicks;

    long sentStamp = -1;

    /** Whether bytes are counted by field. */
    boolean counting;

    // On a client these become the host's.
    double hostTickSeconds;
    int maxMessageBytes;
    int maxCollectionSize;

    Session(Stage stage, NetworkSettings settings) {
        this.stage = stage;
        this.settings = Objects.requireNonNull(settings, "settings");
        log = new SessionLog(stage, () -> now);
        hooks = new Hooks(stage);
        watch = new Watch(hooks, settings.audit());
        referrers = new Referrers(directory, hooks, staleReferences::addIfStale);
        arrivals = new Arrivals(hooks, watch, referrers, references);
        input = new Input(references, settings.maxCollectionSize());
        local = new Seat(settings.playerName(), true);
        caller = local;
        hostTickSeconds = 1.0 / settings.tickRate();
        maxMessageBytes = settings.maxMessageBytes();
        maxCollectionSize = settings.maxCollectionSize();
    }

    /** Whether there can be other peers. */
    public abstract boolean isOnline();

    /** Sends what is left, says goodbye and frees the transport. */
    public final void close() {
        dirty.claim();
        leave();
    }

    abstract void leave();

    /** The smoothed time to the host and back, in seconds. */
    double roundTrip() {
        return 0;
    }

    /** Starts a factory's product. */
    public void start(Stage.Product product) {
        product.start().run();
    }

    /** Makes a product, runs {@code setup} on it, shares it and then starts it. */
    public abstract SceneObject spawnNew(
            Supplier<Stage.Product> factory, @Nullable Player owner, Consumer<SceneObject> setup);

    /** A call on a behaviour that other peers do not know. */
    void callUnshared(Networked behaviour, int call, @Nullable Object[] values) {
        behaviour.scenewire$run(call, values);
    }

    final Audience audience() {
        return audience;
    }

    abstract void connect(Supplier<Fingerprint> fingerprint);

    abstract void receive();

    abstract void sendChanges();

    /** Whether there is nothing to send, or to do about a peer. */
    abstract boolean isQuiet();

    /** The host's time in the news that could have arrived by now. */
    abstract double newestHostTime();

    abstract void route(Replica replica, RemoteCall call, @Nullable Object[] values, Audience chosen);

    /** Hears of each object that leaves the world, parents first. */
    public final void removed(SceneObject object) {
        staleReferences.addIfStale(object);
        unshare(object);
    }

    abstract void unshare(SceneObject object);

    /** Hears that the removed objects have had their {@code onDestroy()}. */
    void retire() {}

    public final Catalog catalog() {
        return catalog;
    }

    /** The synced tier of memory. On a client, {@code onArrival} hears the name of each key that the host changes. */
    public final Store memory(Consumer<String> onArrival) {
        memory.onArrival = onArrival;
        return memory;
    }

    /** Shares a scene that is built but not started, and opens the transport. */
    public final void open(SceneObject[] scene, String name, ByteBuffer baked) {
        catalog.seal();
        Tree tree = Tree.plant("", scene);
        requireRoom(tree);
        directory.shareScene(tree);
        connect(() -> Fingerprint.of(name, baked, catalog));
    }

    /** Remembers what a factory's product is made of, in case it is spawned. */
    public final void adopt(String prefab, SceneObject[] product) {
        Shareable parent = product[0].parent();
        for (int i = 0; parent != null && i < product.length; i++) {
            Shareable.of(product[i]).interest = parent.interest;
        }
        if (product.length > 1 || !product[0].name().equals(prefab)) {
            Tree.plant(prefab, product);
        }
    }

    public final void setListening(Behaviour behaviour, boolean listening) {
        hooks.setListening(behaviour, listening);
    }

    /** The first step of a tick. */
    public final void beginTick(double seconds) {
        dirty.claim();
        now += seconds;
        listened += Math.min(seconds, Handshake.keepAliveSeconds(settings.idleSeconds()));
        smoother.advance();
        arrivals.runHooks();
        receive();
        hooks.rethrow();
    }

    /** Counts real time that the world has dropped, in which its peers went on sending. */
    public final void skip(double seconds) {
        now += seconds;
    }

    /** For a server whose threads take turns at a world: none may write its synced state until the next tick. */
    public final void releaseThread() {
        dirty.release();
    }

    /** The last step of a tick. */
    public final void endTick() {
        retire();
        staleReferences.clear();
        if (now + TOLERANCE >= nextSend) {
            double period = 1.0 / settings.tickRate();
            nextSend = Math.max(nextSend, now - period) + period;
            if (disconnect() == null) {
                watch.checkAll();
                sendChanges();
                referrers.renewIfDue();
                sentStamp = stamp();
                networkTicks++;
            }
        } else {
            dateWrites(0);
        }
        hooks.rethrow();
    }

    /** Hears that what has been written since the last call belongs to this many seconds ago. */
    public final void dateWrites(double age) {
        if (catalog.interpolates && isOnline()) {
            watch.queryInterpolated();
            Cadence.lookAtAll(dirty, Math.max(0, Motion.stampOf(now - age)));
        }
    }

    public final void beginRender() {
        dirty.claim();
        smoother.standInIf(isHost());
    }

    public final void endRender() {
        smoother.stepAside();
    }

    /** Whether this peer may destroy an object. If not, that is logged once. */
    public final boolean mayDestroy(SceneObject object) {
        requireThread("destroy()");
        if (isHost() || disconnect() != null || Shareable.of(object).id == 0) {
            return true;
        } else if (isFirstWarningOf("destroy()")) {
            stage.warn("destroy() left " + object + " in place, because only the host may destroy a shared object."
                    + " Ask isHost() first. This is logged once.");
        }
        return false;
    }

    public final boolean isOwner(SceneObject object) {
        Shareable shared = object;
        return shared.owner == null ? isHost() || shared.tree == null || !shared.tree.shared : shared.owner == local;
    }

    public final Player caller() {
        return caller;
    }

    @Override
    public final void teleport(SceneObject object) {
        requireThread("teleport()");
        if (directory.holds(object)) {
            Shareable.of(object).forEachReplica(Replica::teleport);
        }
    }

    @Override
    public final Player localPlayer() {
        return local;
    }

    @Override
    public final List<Player> players() {
        return List.copyOf(roster.playing());
    }

    @Override
    public final void only(Collection<? extends Player> players, Runnable calls) {
        Set<Seat> seats = new LinkedHashSet<>();
        players.forEach(player -> seats.add(seatOf(player)));
        within(caller, new Audience(seats, false), calls);
    }

    @Override
    public final void except(Player player, Runnable calls) {
        within(caller, new Audience(Set.of(seatOf(player)), true), calls);
    }

    /** This world's time in milliseconds. It is higher after each network tick, so it also orders what is sent. */
    final long stamp() {
        return Math.max(sentStamp + 1, Motion.stampOf(now));
    }

    /** A call that game code makes on this peer. */
    final void call(Replica replica, RemoteCall call, @Nullable Object[] values) {
        requireThread(call.name);
        if (!replica.object.gone) {
            boolean rendering = smoother.stepAside();
            try {
                watch.query(replica.object);
                route(replica, call, values, audience);
            } finally {
                smoother.standInIf(rendering);
            }
        }
    }

    /** Runs a call's body. The calls that it makes are its own, and are not narrowed. */
    final void run(Replica replica, RemoteCall call, @Nullable Object[] values, Seat sender) {
        // Not through within(), as its lambda would be garbage for each call.
        Seat outerCaller = caller;
        Audience outerAudience = audience;
        caller = sender;
        audience = everyone;
        try {
            replica.behaviour.scenewire$run(call.index, values);
        } finally {
            caller = outerCaller;
            audience = outerAudience;
        }
    }

    public final void requireThread(String action) {
        if (!dirty.mayWriteOnThisThread()) {
            throw wrongThread(action);
        }
    }

    static IllegalStateException wrongThread(String action) {
        return new IllegalStateException(
                action + " came from the thread '" + Thread.currentThread().getName()
                        + "', which does not tick this world. Hand it to the world with world.post(() -> ...).");
    }

    final void runFor(Seat sender, Runnable work) {
        within(sender, everyone, work);
    }

    /** A mistake in game code tends to repeat each tick, so each subject is logged once. */
    final boolean isFirstWarningOf(Object subject) {
        return warnedOf.add(subject);
    }

    public final SessionLog log() {
        return log;
    }

    /** Whether every record in what has just been read could be made. If not, that is logged once for the member. */
    final boolean arrivedWhole(String member, String consequence) {
        String refusal = input.takeRefusal();
        if (refusal != null && isFirstWarningOf(member)) {
            stage.warn("What arrived for " + member + " " + consequence + ", because " + refusal + ". A reference in a"
                    + " record can arrive as null, and a number rounded. This is logged once.");
        }
        return refusal == null;
    }

    /** Adds a call's arguments to a buffer that is for calls alone, and returns their size. */
    final int encode(Output out, RemoteCall call, @Nullable Object[] values) {
        int start = out.size();
        out.limitLists(maxCollectionSize);
        ValueTypes.writeAll(out, call.parameters, values);
        return out.size() - start;
    }

    final void requireFits(RemoteCall call, int bytes) {
        if (!fits(bytes)) {
            throw new IllegalArgumentException(
                    "The call " + call.name + " takes " + (bytes + Protocol.FRAMING_BYTES) + " bytes, and the limit is "
                            + maxMessageBytes + ". Send less, or raise the host's maxMessageBytes.");
        }
    }

    final boolean fits(int bytes) {
        return bytes <= maxMessageBytes - Protocol.FRAMING_BYTES;
    }

    final void requireRoom(String collection, int size) {
        if (size > maxCollectionSize && isOnline()) {
            throw new IllegalStateException(collection + " would have " + size + " items, and the limit is "
                    + maxCollectionSize + ". Keep fewer, or raise the host's maxCollectionSize.");
        }
    }

    /** A collection can be filled before it is shared. */
    final void requireRoom(Tree tree) {
        if (!isOnline()) {
            return;
        }
        tree.forEachObject(object -> {
            for (Object component : object.scenewire$components()) {
                Schema schema = catalog.schemaOf(component);
                for (int i = 0; schema != null && i < schema.fields.length; i++) {
                    SyncedField field = schema.fields[i];
                    requireRoom(
                            field.name,
                            field.collection == null
                                    ? 0
                                    : field.contents((Networked) component).size());
                }
            }
        });
    }

    final Seat seatOf(Player player) {
        if (player instanceof Seat seat && (seat == local || !seat.connected || roster.codeOf(seat) != 0)) {
            return seat;
        }
        throw new IllegalArgumentException(player + " is not one of this world's players");
    }

    final Shareable shared(SceneObject object) {
        requireThread("A change of owner");
        if (!directory.holds(object) || object.isDestroyed()) {
            throw new IllegalArgumentException(object + " is not shared in this world: it "
                    + (object.isDestroyed() ? "is destroyed" : "is another world's, or has not been spawned"));
        }
        return object;
    }

    final void within(Seat sender, Audience chosen, Runnable work) {
        Seat outerCaller = caller;
        Audience outerAudience = audience;
        caller = sender;
        audience = chosen;
        try {
            work.run();
        } finally {
            caller = outerCaller;
            audience = outerAudience;
        }
    }
}
