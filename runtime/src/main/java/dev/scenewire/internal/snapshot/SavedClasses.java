package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.WovenBehaviour;
import dev.scenewire.internal.stored.ReferenceCleaner;
import dev.scenewire.internal.stored.SavedClass;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The saved fields of a world's behaviour classes. Each class describes itself when a save first needs it. */
public final class SavedClasses {
    private final Map<Class<?>, SavedClass> byClass = new HashMap<>();

    /** Sets the references in a behaviour's unsynced saved fields to null, where they pass the test. */
    public static void clearReferences(Behaviour behaviour, Predicate<Object> gone) {
        SavedClass type = describe(behaviour, "");
        if (type.hasUnsyncedReferences()) {
            WovenBehaviour.scenewire$restoreFieldsOf(behaviour, new ReferenceCleaner(type, gone));
        }
    }

    /** The name comes from the baked scene, as a shrinker may have renamed the class. */
    SavedClass of(Behaviour behaviour, String qualifiedName) {
        return byClass.computeIfAbsent(behaviour.getClass(), unused -> describe(behaviour, qualifiedName));
    }

    /** For a behaviour whose class has been asked for by name. */
    SavedClass known(Behaviour behaviour) {
        return Objects.requireNonNull(byClass.get(behaviour.getClass()));
    }

    private static SavedClass describe(Behaviour behaviour, String qualifiedName) {
        SavedClass.Builder builder = new SavedClass.Builder();
        WovenBehaviour.scenewire$describeFieldsOf(behaviour, builder);
        return builder.build(qualifiedName);
    }
}
