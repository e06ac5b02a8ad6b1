package dev.scenewire.internal.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The schemas of every class that a world's scenes so far, and their factories, can make. */
public final class Catalog {
    private final Map<Class<?>, Members> described = new HashMap<>();
    private final Map<Class<?>, Schema> byClass = new HashMap<>();
    private final SortedMap<String, Schema> byName = new TreeMap<>();
    private final Map<String, List<String>> classesByScene = new HashMap<>();
    private boolean interpolates;
    private boolean refers;
    private boolean predicts;
    private boolean rewindsSmoothly;
    private boolean rewindsStepwise;
    private int views;

    /** For generated code, which has the class describe itself to the result. */
    public Members add(Class<?> type, String name) {
        Members members = new Members(name);
        described.put(type, members);
        return members;
    }

    /** Adds a scene's classes, unless they are here. A class that several scenes have keeps its one schema. */
    public void include(SceneContent scene) {
        if (classesByScene.containsKey(scene.name())) {
            return;
        }
        List<String> classes = new ArrayList<>();
        described.clear();
        scene.describeTo(this);
        for (Map.Entry<Class<?>, Members> entry : described.entrySet()) {
            Members members = entry.getValue();
            if (!members.descriptors.isEmpty()) {
                classes.add(members.typeName);
            }
            if (!members.descriptors.isEmpty() && !byClass.containsKey(entry.getKey())) {
                Schema schema = new Schema(byClass.size(), members);
                byClass.put(entry.getKey(), schema);
                byName.put(members.typeName, schema);
                for (FieldPage page : schema.pages) {
                    interpolates |= page.interpolated != 0;
                    refers |= page.referring != 0;
                    predicts |= page.predicted != 0;
                    rewindsSmoothly |= (page.rewound & page.interpolated) != 0;
                    rewindsStepwise |= (page.rewound & ~page.interpolated) != 0;
                }
            }
        }
        described.clear();
        classesByScene.put(scene.name(), classes);
    }

    /** Null for a component with no synced members. */
    public @Nullable Schema schemaOf(Object component) {
        return byClass.get(component.getClass());
    }

    public Collection<Schema> schemas() {
        return byName.values();
    }

    /** Whether any class has an interpolated field. */
    public boolean interpolates() {
        return interpolates;
    }

    /** Whether any class has a field that can hold a reference. */
    public boolean refers() {
        return refers;
    }

    /** Whether any class has a predicted field. */
    public boolean predicts() {
        return predicts;
    }

    /** Whether any class has a rewind field that is interpolated. */
    public boolean rewindsSmoothly() {
        return rewindsSmoothly;
    }

    /** Whether any class has a rewind field that is not. */
    public boolean rewindsStepwise() {
        return rewindsStepwise;
    }

    /** How many views inputs and calls carry: one for interpolated rewind fields, and one for the others. */
    public int views() {
        return views;
    }

    /** Call this as a scene is entered. It returns whether the number of views has changed. */
    public boolean setViews(int count) {
        boolean changed = views != count;
        views = count;
        return changed;
    }

    /** How many views the classes so far need. */
    public int viewsNeeded() {
        return rewindsStepwise ? 2 : rewindsSmoothly ? 1 : 0;
    }

    /** What two peers have to agree on: each member's signature, under the name of each class that has the member. */
    public SortedMap<String, String> signatures(SceneContent scene) {
        include(scene);
        SortedMap<String, String> members = new TreeMap<>();
        for (String type : Objects.requireNonNull(classesByScene.get(scene.name()))) {
            Schema schema = Objects.requireNonNull(byName.get(type));
            for (SyncedField field : schema.fields) {
                list(members, type, field.name, field.signature() + " #" + field.index);
            }
            for (RemoteCall call : schema.calls) {
                list(members, type, call.name, call.signature() + " #" + call.index);
            }
        }
        return members;
    }

    /** Overloads, overrides and hidden fields share a name, and so an entry. */
    private static void list(Map<String, String> members, String type, String member, String signature) {
        members.merge(type + member.substring(member.lastIndexOf('.')), signature, (one, other) -> one + ", " + other);
    }
}
