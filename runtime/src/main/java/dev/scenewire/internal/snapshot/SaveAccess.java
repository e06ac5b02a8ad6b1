package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.SavedLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a world that saves need and that games do not get. */
public interface SaveAccess {
    /** The lists that behaviours run in: those of the three update callbacks, and then that of {@code onSimulate}. */
    int LISTS = 4;

    int SIMULATION_LIST = 3;

    SceneObject top();

    SavedLayout sceneLayout();

    /** By the name that a product is made with. Null where no factory has that prefab. */
    @Nullable
    SavedLayout prefabLayout(String name);

    /** The name to make a prefab of some scene's factories with. */
    String productName(String scene, String prefab);

    /** The objects that are to be removed at the end of the next tick, in that order. */
    List<SceneObject> doomed();

    /** How many products have been made since this one. */
    int ageOf(SceneObject product);

    void keep(SceneObject product);

    /** Throws if a product of another scene's factory has a behaviour that is typed to that scene's root. */
    void requireFitsScene(SceneObject product);

    /** Where a behaviour is in the list of an update callback, or -1. Only the order of the results has a meaning. */
    long rankOf(Behaviour behaviour, int list);

    /** Moves those of these behaviours that are in an update callback's list to its front, in this order. */
    void reorder(int list, List<Behaviour> first);
}
