package dev.scenewire.internal.schema;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The schemas of every class that a scene and its factories can make. */
public final class Catalog {
    private final Map<Class<?>, Members> described = new HashMap<>();
    private final Map<Class<?>, Schema> byClass = new HashMap<>();
    private final SortedMap<String, Schema> byName = new TreeMap<>();
    private boolean interpolates;
    private boolean refers;
    private boolean predicts;
    private boolean rewindsSmoothly;
    private boolean rewindsStepwise;

    /** For generated code, which has the class describe itself to the result. */
    public Members add(Class<?> type, String name) {
        Members members = new Members(name);
        described.put(type, members);
        return members;
    }

    /** Call this once every class has described itself. */
    public void seal() {
        for (Map.Entry<Class<?>, Members> entry : described.entrySet()) {
            Members members = entry.getValue();
            if (!members.descriptors.isEmpty()) {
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

    /** What two peers have to agree on: each member's signature, under the name of each class that has the member. */
    public SortedMap<String, String> signatures() {
        SortedMap<String, String> members = new TreeMap<>();
        byName.forEach((type, schema) -> {
            for (SyncedField field : schema.fields) {
                list(members, type, field.name, field.signature() + " #" + field.index);
            }
            for (RemoteCall call : schema.calls) {
                list(members, type, call.name, call.signature() + " #" + call.index);
            }
        });
        return members;
    }

    /** Overloads, overrides and hidden fields share a name, and so an entry. */
    private static void list(Map<String, String> members, String type, String member, String signature) {
        members.merge(type + member.substring(member.lastIndexOf('.')), signature, (one, other) -> one + ", " + other);
    }
}
