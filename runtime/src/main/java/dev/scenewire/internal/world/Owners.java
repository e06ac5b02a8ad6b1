package dev.scenewire.internal.world;

import dev.scenewire.internal.player.PlayerState;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which objects each player owns. */
public final class Owners {
    private final Replicas replicas;
    private final Map<PlayerState, Set<SharedObject>> owned = new HashMap<>();

    public Owners(Replicas replicas) {
        this.replicas = replicas;
    }

    /** In the order that the player got them. The result changes as they do. */
    public Set<SharedObject> objectsOf(PlayerState player) {
        return owned.getOrDefault(player, Set.of());
    }

    /** Records an object's owner, and gives its behaviours the authority that follows from that. */
    public void set(SharedObject object, @Nullable PlayerState owner) {
        forget(object);
        object.owner = owner;
        if (owner != null) {
            owned.computeIfAbsent(owner, unused -> new LinkedHashSet<>()).add(object);
        }
        replicas.forEach(object, Replica::ownerChanged);
    }

    void forget(SharedObject object) {
        Set<SharedObject> objects = object.owner == null ? null : owned.get(object.owner);
        if (objects != null && objects.remove(object) && objects.isEmpty()) {
            owned.remove(object.owner);
        }
    }
}
