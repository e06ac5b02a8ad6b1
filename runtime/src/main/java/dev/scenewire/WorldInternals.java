package dev.scenewire;

import dev.scenewire.internal.schema.SceneContent;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives the runtime's internal packages the parts of a world that games do not get. */
final class WorldInternals implements WorldAccess {

    private final World world;

    WorldInternals(World world) {
        this.world = world;
    }

    @Override
    public @Nullable Product make(String prefab, @Nullable SceneObject parent) {
        return world.scenes().makeIfKnown(prefab, parent);
    }

    @Override
    public String sceneName() {
        return world.scenes().current().name();
    }

    @Override
    public @Nullable SceneContent findScene(String name) {
        return world.scenes().contentOf(name);
    }

    @Override
    public Set<String> scenesInUse() {
        return world.scenes().inUse();
    }

    @Override
    public int countScenesInUse() {
        return world.scenes().countInUse();
    }

    @Override
    public List<SceneObject> keptObjects() {
        return world.scenes().kept.tops();
    }

    @Override
    public void keepOnly(List<SceneObject> shared, Predicate<SceneObject> isShared) {
        world.scenes().kept.replace(isShared, shared);
        world.scenes().moveKeptToTop();
    }

    @Override
    public void followScene(String name, Consumer<SceneObject> share) {
        world.scenes().follow(name, share);
    }

    @Override
    public boolean isHeld() {
        return world.scenes().holds.any();
    }

    @Override
    public boolean isBusy() {
        return world.isBusy();
    }

    @Override
    public double time() {
        return world.time();
    }

    @Override
    public boolean isChangeDue() {
        return world.scenes().isChangeDue();
    }

    @Override
    public void sceneChanged() {
        world.scenes().changed.emit(world.root());
    }

    @Override
    public void removeNow(SceneObject object) {
        Removals removals = new Removals();
        removals.add(object);
        removals.finish();
    }

    @Override
    public void refreshActivity(SceneObject object) {
        object.refreshActivity();
    }

    @Override
    public boolean survives(@Nullable Behaviour source, String callback, Throwable failure) {
        return world.survives(source, callback, failure);
    }

    @Override
    public void warn(String message) {
        Log.write(world.root(), Log.Side.FRAMEWORK, Log.Level.WARNING, Network.class, message, null);
    }

    @Override
    public FixedSteps steps() {
        return world.steps();
    }

    @Override
    public boolean isDoomed(SceneObject object) {
        return !world.removals.isEmpty() && object.isDoomed();
    }

    @Override
    public void onSimulate(Behaviour behaviour, float dt) {
        behaviour.onSimulate(dt);
    }

    @Override
    public void onRollback(Behaviour behaviour) {
        behaviour.onRollback();
    }

    @Override
    public boolean isInThisWorld(SceneObject object) {
        return object.world() == world;
    }

    @Override
    public @Nullable Object networkStateOf(SceneObject object) {
        return object.networkState;
    }

    @Override
    public void setNetworkState(SceneObject object, SharedObject state) {
        object.networkState = state;
    }

    @Override
    public int componentCount(SceneObject object) {
        return object.componentCount();
    }

    @Override
    public Object component(SceneObject object, int index) {
        return object.component(index);
    }

    @Override
    public @Nullable SceneObject firstChild(SceneObject object) {
        return object.firstChild();
    }

    @Override
    public @Nullable SceneObject nextSibling(SceneObject object) {
        return object.next;
    }

    @Override
    public void listUnsynced(Behaviour behaviour, BiConsumer<String, @Nullable Object> visitor) {
        behaviour.listUnsynced(visitor);
    }

    @Override
    public boolean isListening(Behaviour behaviour) {
        return behaviour.isListening();
    }

    @Override
    public void onSpawned(Behaviour behaviour) {
        behaviour.announceSpawn();
    }

    @Override
    public void onJoinRequest(Behaviour behaviour, JoinRequest request) {
        behaviour.onJoinRequest(request);
    }

    @Override
    public void onPlayerJoined(Behaviour behaviour, Player player) {
        behaviour.onPlayerJoined(player);
    }

    @Override
    public void onPlayerLoaded(Behaviour behaviour, Player player) {
        behaviour.onPlayerLoaded(player);
    }

    @Override
    public void onPlayerLeft(Behaviour behaviour, Player player, Disconnect cause) {
        behaviour.onPlayerLeft(player, cause);
    }

    @Override
    public void onPresenceChanged(Behaviour behaviour, Player player) {
        behaviour.onPresenceChanged(player);
    }

    @Override
    public void onVisibilityChanged(Behaviour behaviour, boolean visible) {
        behaviour.onVisibilityChanged(visible);
    }

    @Override
    public void onConnected(Behaviour behaviour) {
        behaviour.onConnected();
    }

    @Override
    public void onDisconnected(Behaviour behaviour, Disconnect cause) {
        behaviour.onDisconnected(cause);
    }

    @Override
    public void onOwnerChanged(Behaviour behaviour, @Nullable Player before, @Nullable Player now) {
        behaviour.onOwnerChanged(before, now);
    }

    @Override
    public boolean onOwnershipRequest(Behaviour behaviour, Player player) {
        return behaviour.onOwnershipRequest(player);
    }
}
