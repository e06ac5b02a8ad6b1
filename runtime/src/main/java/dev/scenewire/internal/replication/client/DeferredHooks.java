package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.interpolation.Interpolator;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.session.SessionReader;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.sync.StaleReferences;
import dev.scenewire.internal.sync.SyncedMemory;
import dev.scenewire.internal.util.Lists;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.GameHooks;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Disconnect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a client has been told and its game has not. The game hears of it in one fixed order, once the state is whole. */
final class DeferredHooks implements SessionReader.Listener {
    private final WorldAccess world;
    private final GameHooks hooks;
    private final CallbackFailures failures;
    private final ReceivedValues received;
    private final SyncedMemory memory;
    private final StaleReferences staleReferences;
    private final Interpolator interpolator;
    private final Roster roster;

    private final Queue<Runnable> absences = new ArrayDeque<>();
    private final ArrayList<WorldAccess.Product> starts = new ArrayList<>();
    private final ArrayList<SharedObject> startRoots = new ArrayList<>();
    private final Queue<PlayerState> joins = new ArrayDeque<>();

    /** The players whom only a new scene has yet to hear of. */
    private final Queue<PlayerState> greetings = new ArrayDeque<>();

    private final Map<SharedObject, @Nullable PlayerState> formerOwners = new LinkedHashMap<>();
    private final Map<PlayerState, Boolean> wereAway = new LinkedHashMap<>();
    private final Map<SharedObject, Boolean> wereHidden = new LinkedHashMap<>();
    private final ArrayList<SharedObject> appeared = new ArrayList<>();
    private final Queue<Runnable> departures = new ArrayDeque<>();
    private Predicate<SharedObject> lingers = object -> false;

    /** Where the last search of {@link #starts} ended. The host gives spawns' times in the order of the spawns. */
    private int searched;

    private boolean sceneAnnounced;
    private boolean sceneChanged;

    DeferredHooks(
            WorldAccess world,
            GameHooks hooks,
            CallbackFailures failures,
            ReceivedValues received,
            SyncedMemory memory,
            StaleReferences staleReferences,
            Interpolator interpolator,
            Roster roster) {
        this.world = world;
        this.hooks = hooks;
        this.failures = failures;
        this.received = received;
        this.memory = memory;
        this.staleReferences = staleReferences;
        this.interpolator = interpolator;
        this.roster = roster;
    }

    @Override
    public void joined(PlayerState player) {
        joins.add(player);
    }

    @Override
    public void left(PlayerState player, Disconnect cause) {
        departures.add(() -> {
            hooks.playerLeft(player, cause);
            staleReferences.departed(player);
            interpolator.forget(player);
        });
    }

    @Override
    public void setAway(PlayerState player, boolean away) {
        wereAway.putIfAbsent(player, player.isAway());
        player.setAway(away);
    }

    /** Hears that another scene has started. */
    void sceneChanged() {
        sceneAnnounced = false;
        sceneChanged = true;
        greetings.addAll(roster.playing());
        greetings.removeAll(new HashSet<>(joins));
    }

    /** Returns whether another scene has started since the last call. */
    boolean takeSceneChange() {
        boolean changed = sceneChanged;
        sceneChanged = false;
        return changed;
    }

    void absent(SharedObject object) {
        absences.add(removalOf(object));
    }

    void spawned(WorldAccess.Product product, SharedObject root) {
        starts.add(product);
        startRoots.add(root);
        takenOver(root);
    }

    /** For a predicted spawn, which has started already. */
    void takenOver(SharedObject root) {
        for (int i = 0; i < root.groupSize(); i++) {
            SharedObject member = root.member(i);
            if (member != null) {
                appeared.add(member);
            }
        }
    }

    /** The product of a spawn that the game has not heard of, or null. Marking its root as unstarted holds it back. */
    WorldAccess.@Nullable Product unstarted(SharedObject root) {
        for (; searched < starts.size(); searched++) {
            if (startRoots.get(searched) == root) {
                return starts.get(searched++);
            }
        }
        searched = 0;
        return null;
    }

    /** For a spawn that was held back. Its root comes first among its objects. */
    void started(WorldAccess.Product product, List<SharedObject> members) {
        starts.add(product);
        startRoots.add(members.get(0));
        for (SharedObject member : members) {
            member.setUnstarted(false);
            appeared.add(member);
            formerOwners.put(member, null);
        }
    }

    /** Has the removal of a despawned object left out while it stays for the smoothed past. */
    void skipRemovalIf(Predicate<SharedObject> stays) {
        lingers = stays;
    }

    /** Call this before the owner is replaced. */
    void ownerChanges(SharedObject object) {
        if (!formerOwners.containsKey(object)) {
            formerOwners.put(object, object.owner());
        }
    }

    /** Call this before the object is hidden or shown. */
    void visibilityChanges(SharedObject object) {
        wereHidden.putIfAbsent(object, object.isHidden());
        appeared.add(object);
    }

    void despawned(SharedObject object) {
        departures.add(removalOf(object));
    }

    boolean hasDepartures() {
        return !departures.isEmpty();
    }

    void run() {
        drain(absences);
        for (int i = 0; i < starts.size(); i++) {
            if (!startRoots.get(i).isUnstarted()) {
                start(starts.get(i));
            }
        }
        Lists.release(starts);
        Lists.release(startRoots);
        searched = 0;
        while (!greetings.isEmpty()) {
            hooks.greet(greetings.remove());
        }
        while (!joins.isEmpty()) {
            hooks.playerJoined(joins.remove());
        }
        if (!wereAway.isEmpty()) {
            wereAway.forEach(this::announcePresence);
            wereAway.clear();
        }
        if (!wereHidden.isEmpty()) {
            wereHidden.forEach(this::announceVisibility);
            wereHidden.clear();
        }
        if (!formerOwners.isEmpty()) {
            formerOwners.forEach(hooks::ownerChanged);
            formerOwners.clear();
        }
        received.runHooks();
        memory.announce();
        if (!sceneAnnounced && roster.local().id() != PlayerState.NO_ID) {
            sceneAnnounced = true;
            hooks.allSpawned();
        }
        for (int i = 0; i < appeared.size(); i++) {
            hooks.spawned(appeared.get(i));
        }
        Lists.release(appeared);
        drain(departures);
        staleReferences.clear();
    }

    private void start(WorldAccess.Product product) {
        try {
            product.start();
        } catch (Throwable failure) {
            failures.report(null, "onStart", failure);
        }
    }

    private void announcePresence(PlayerState player, boolean wasAway) {
        if (player.isAway() != wasAway && player.isConnected()) {
            hooks.presenceChanged(player);
        }
    }

    private void announceVisibility(SharedObject object, boolean wasHidden) {
        if (object.isHidden() != wasHidden && !object.isGone()) {
            hooks.visibilityChanged(object, wasHidden);
        }
    }

    private Runnable removalOf(SharedObject object) {
        return () -> {
            if (!lingers.test(object)) {
                failures.run(null, "onDestroy", () -> world.removeNow(object.sceneObject));
            }
        };
    }

    private static void drain(Queue<Runnable> work) {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }
}
