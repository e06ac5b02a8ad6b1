package dev.scenewire.internal.world;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.player.PlayerState;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the network knows of a scene object. Only an object that is shared, or about to be, has one. */
public final class SharedObject {
    /** What interest management keeps on an object. Only that package knows its type. */
    public interface Relevancy {}

    private static final int WAS_SHARED = 1;
    private static final int ANNOUNCED = 2;
    private static final int DESTROYED_WITH_OWNER = 4;
    private static final int GONE = 8;
    private static final int HIDDEN = 16;
    private static final int INTRODUCED = 32;
    private static final int PROVISIONAL = 64;
    private static final int EARLY = 128;
    private static final int UNSTARTED = 256;
    private static final int COUNT_SHIFT = 9;

    public final SceneObject sceneObject;

    @Nullable
    SpawnGroup group;

    long id;

    /** Its replicas have the ids from this one on. */
    long firstReplica;

    @Nullable
    PlayerState owner;

    private @Nullable Relevancy relevancy;

    /** The flags above and the number of its replicas, packed because a world may have very many objects. */
    private int state;

    SharedObject(SceneObject sceneObject, @Nullable SpawnGroup group, @Nullable Relevancy relevancy) {
        this.sceneObject = sceneObject;
        this.group = group;
        this.relevancy = relevancy;
    }

    /** 0 while other peers do not know the object, and once they know that it is gone. */
    public long id() {
        return id;
    }

    public long firstReplica() {
        return firstReplica;
    }

    /** Whether other peers know this object by its id. It stops being known with the root of its group. */
    public boolean isShared() {
        return id != 0 && (group == null || group.members[0] != null);
    }

    /** Whether it is shared, or was until it went. */
    public boolean wasShared() {
        return is(WAS_SHARED);
    }

    /** Null where the host has it. */
    public @Nullable PlayerState owner() {
        return owner;
    }

    /** On the host: its own relevancy, or else that of the nearest object above it. Null where everyone sees it. */
    public @Nullable Relevancy relevancy() {
        return relevancy;
    }

    public void setRelevancy(Relevancy nearest) {
        relevancy = nearest;
    }

    /** On the host: whether the clients that are to see it have been told of its spawn. */
    public boolean isAnnounced() {
        return is(ANNOUNCED);
    }

    public void announceGroup() {
        for (int i = 0; i < groupSize(); i++) {
            SharedObject member = member(i);
            if (member != null) {
                member.set(ANNOUNCED, true);
            }
        }
    }

    public boolean isDestroyedWithOwner() {
        return is(DESTROYED_WITH_OWNER);
    }

    public void setDestroyedWithOwner(boolean destroyed) {
        set(DESTROYED_WITH_OWNER, destroyed);
    }

    /** Whether it has been removed, and its {@code onDestroy()} has run. */
    public boolean isGone() {
        return is(GONE);
    }

    public void markGone() {
        set(GONE, true);
    }

    /** On a client: whether the host keeps it, or an object above it, from this peer. */
    public boolean isHidden() {
        return is(HIDDEN);
    }

    public void setHidden(boolean hidden) {
        set(HIDDEN, hidden);
    }

    /** On the host: whether it is among the objects that one client is being sent right now. */
    public boolean isBeingIntroduced() {
        return is(INTRODUCED);
    }

    public void setBeingIntroduced(boolean introduced) {
        set(INTRODUCED, introduced);
    }

    /** On a client: whether it is a predicted spawn that the host's has not taken over. */
    public boolean isProvisional() {
        return is(PROVISIONAL);
    }

    public void setProvisional(boolean provisional) {
        set(PROVISIONAL, provisional);
    }

    /** On a client: whether its spawn has arrived, and lies ahead of the smoothed past that is being shown. */
    public boolean isEarly() {
        return is(EARLY);
    }

    public void setEarly(boolean early) {
        set(EARLY, early);
    }

    /** On a client: whether it is early, and its start and its hooks wait too. */
    public boolean isUnstarted() {
        return is(UNSTARTED);
    }

    public void setUnstarted(boolean unstarted) {
        set(UNSTARTED, unstarted);
    }

    public boolean isGroupRoot() {
        return group == null || group.members[0] == this;
    }

    /** The scene's root is the top of the world, which has no id. */
    public boolean isSpawnedRoot() {
        return id != 0 && isGroupRoot();
    }

    public SharedObject groupRoot() {
        return Objects.requireNonNull(member(0));
    }

    public boolean isInGroupOf(SharedObject other) {
        return other == this || (group != null && group == other.group);
    }

    public String prefab() {
        return group == null ? sceneObject.name() : group.prefab;
    }

    /** For the root of a group. */
    public void setPrefab(String name) {
        if (group == null) {
            group = new SpawnGroup(name, new SceneObject[0]);
            group.members = new SharedObject[] {this};
            group.firstObject = id;
            group.replicas = replicaCount();
        }
        group.prefab = name;
    }

    /** The id of an object of its group, which may have gone. */
    public long idOfMember(int position) {
        return (group == null ? id : group.firstObject) + position;
    }

    /** How many objects its group was made with. */
    public int groupSize() {
        return group == null ? 1 : group.members.length;
    }

    /** How many replicas its group was made with. */
    public int groupReplicas() {
        return group == null ? replicaCount() : group.replicas;
    }

    /** An object of its group, or null where that has gone. */
    public @Nullable SharedObject member(int position) {
        return group == null ? this : group.members[position];
    }

    /** How many objects of its group have gone. */
    public int lostMembers() {
        int lost = 0;
        for (int i = 0; i < groupSize(); i++) {
            lost += member(i) == null ? 1 : 0;
        }
        return lost;
    }

    public void forEachMember(Consumer<SharedObject> action) {
        for (int i = 0; i < groupSize(); i++) {
            SharedObject member = member(i);
            if (member != null) {
                action.accept(member);
            }
        }
    }

    public int replicaCount() {
        return state >>> COUNT_SHIFT;
    }

    @Override
    public String toString() {
        return sceneObject.toString();
    }

    void share(long givenId, long givenFirstReplica, int replicas) {
        id = givenId;
        firstReplica = givenFirstReplica;
        state |= WAS_SHARED | replicas << COUNT_SHIFT;
    }

    private boolean is(int flag) {
        return (state & flag) != 0;
    }

    private void set(int flag, boolean on) {
        state = on ? state | flag : state & ~flag;
    }
}
