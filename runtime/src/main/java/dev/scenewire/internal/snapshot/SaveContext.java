package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.TreeLayout;
import dev.scenewire.internal.peer.Peer;
import dev.scenewire.internal.peer.SavingPeer;
import dev.scenewire.internal.stored.SavedClass;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import org.jspecify.annotations.Nullable;

/** One world, as a capture or a restore sees it. */
public final class SaveContext {
    final SaveAccess access;
    final Peer peer;
    final SavingPeer saving;
    final WorldAccess world;
    final SavedClasses classes = new SavedClasses();

    /** How much the last capture of the world wrote. The next makes room for about as much at once. */
    int lastValueBytes;

    public SaveContext(SaveAccess access, Peer peer, SavingPeer saving) {
        this.access = access;
        this.peer = peer;
        this.saving = saving;
        world = saving.world();
    }

    /** The objects that were made with {@code first}, in the baked order. One that is destroyed leaves a null. */
    @Nullable
    SceneObject[] membersOf(SceneObject first, TreeLayout tree) {
        @Nullable SceneObject[] members = new SceneObject[tree.names.length];
        @Nullable SceneObject[] nextChildren = new SceneObject[members.length];
        members[0] = first;
        nextChildren[0] = world.firstChild(first);
        // Children are only ever added at the end, so those that were made with their parent still come first.
        for (int i = 1; i < members.length; i++) {
            SceneObject child = nextChildren[tree.parents[i]];
            if (child != null && child.name().equals(tree.names[i]) && !peer.isProduct(child)) {
                members[i] = child;
                nextChildren[i] = world.firstChild(child);
                nextChildren[tree.parents[i]] = world.nextSibling(child);
            }
        }
        return members;
    }

    @Nullable
    SharedObject sharedOf(SceneObject object) {
        return world.networkStateOf(object) instanceof SharedObject shared ? shared : null;
    }

    /** The fields of one of an object's components, by its number in the layout. Null if it is no behaviour. */
    @Nullable
    SavedClass classOf(Object component, SavedLayout layout, int number) {
        return component instanceof Behaviour behaviour
                ? classes.of(behaviour, layout.typeNames[layout.tree.types[number]])
                : null;
    }
}
