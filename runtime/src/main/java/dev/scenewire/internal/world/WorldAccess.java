package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.schema.SceneContent;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The parts of a world, its objects and its behaviours that the runtime needs and that games do not get. */
public interface WorldAccess extends WorldLog.Sink {
    /** A prefab's objects, which are in the world but do nothing until they are started. */
    interface Product {
        SceneObject object();

        void start();
    }

    /** Null where no factory has that prefab. */
    @Nullable
    Product make(String prefab, @Nullable SceneObject parent);

    /** The name of the present scene's root. */
    String sceneName();

    /** Null where the project links no scene of that name. */
    @Nullable
    SceneContent findScene(String name);

    /** The names of the present scene, and of those whose prefabs may be in the world. */
    Set<String> scenesInUse();

    /** The size of {@link #scenesInUse}, which only grows until the scene changes. */
    int countScenesInUse();

    /** The objects that are to outlive the scene, and are under no other such. */
    List<SceneObject> keptObjects();

    /** On a client: of the shared objects, keeps just these across scenes. All that is kept moves to the top of the world. */
    void keepOnly(List<SceneObject> shared, Predicate<SceneObject> isShared);

    /** On a client: replaces the scene now. It passes the new top of the world to {@code share} before anything starts. */
    void followScene(String name, Consumer<SceneObject> share);

    /** Whether the game says that it is still loading. */
    boolean isHeld();

    /** Whether the caller is inside one of the world's ticks or frames. */
    boolean isBusy();

    /** The sum of the lengths of the world's ticks, with the one that is running. */
    double time();

    /** Whether the next tick will end in a change of scene. */
    boolean isChangeDue();

    /** Tells the game's subscribers of the new scene. */
    void sceneChanged();

    /** Removes objects and runs their {@code onDestroy()} without waiting for the end of the tick. */
    void removeNow(SceneObject object);

    /** Stops or resumes the updates of an object and its descendants, which have been hidden or shown. */
    void refreshActivity(SceneObject object);

    /** Logs a callback's failure and returns true, or returns false where it is to be rethrown. */
    boolean survives(@Nullable Behaviour source, String callback, Throwable failure);

    FixedSteps steps();

    /** Whether an object, or one above it, is to be removed at the end of this tick. */
    boolean isDoomed(SceneObject object);

    void onSimulate(Behaviour behaviour, float dt);

    void onRollback(Behaviour behaviour);

    boolean isInThisWorld(SceneObject object);

    /** An object's {@link SharedObject} or, until it has one, its {@link SpawnGroup}, if any. */
    @Nullable
    Object networkStateOf(SceneObject object);

    void setNetworkState(SceneObject object, SharedObject state);

    int componentCount(SceneObject object);

    Object component(SceneObject object, int index);

    @Nullable
    SceneObject firstChild(SceneObject object);

    @Nullable
    SceneObject nextSibling(SceneObject object);

    /** Passes the name and value of each field that can be assigned and is not synced. */
    void listUnsynced(Behaviour behaviour, BiConsumer<String, @Nullable Object> visitor);

    /** Whether a behaviour is alive and overrides one of the hooks below. */
    boolean isListening(Behaviour behaviour);

    /** Runs {@code onSpawned()}, unless it has run. */
    void onSpawned(Behaviour behaviour);

    void onJoinRequest(Behaviour behaviour, JoinRequest request);

    void onPlayerJoined(Behaviour behaviour, Player player);

    void onPlayerLoaded(Behaviour behaviour, Player player);

    void onPlayerLeft(Behaviour behaviour, Player player, Disconnect cause);

    void onPresenceChanged(Behaviour behaviour, Player player);

    void onVisibilityChanged(Behaviour behaviour, boolean visible);

    void onConnected(Behaviour behaviour);

    void onDisconnected(Behaviour behaviour, Disconnect cause);

    void onOwnerChanged(Behaviour behaviour, @Nullable Player before, @Nullable Player now);

    boolean onOwnershipRequest(Behaviour behaviour, Player player);
}
