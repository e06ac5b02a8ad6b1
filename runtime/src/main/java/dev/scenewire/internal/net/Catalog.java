package dev.scenewire.internal.net;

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

    /** Whether any class has an interpolated field. */
    boolean interpolates;

    /** Whether any class has a field that can hold a reference. */
    boolean refers;

    Catalog() {}

    /** For generated code, which has the class describe itself to the result. */
    public Members add(Class<?> type, String name) {
        return described.computeIfAbsent(type, unused -> new Members(name));
    }

    /** Call this once every class has described itself. */
    void seal() {
        described.forEach((type, members) -> {
            if (!members.fields.isEmpty() || !members.calls.isEmpty()) {
                Schema schema = new Schema(members);
                interpolates |= members.fields.stream().anyMatch(field -> field.interpolated);
                refers |= members.fields.stream().anyMatch(field -> field.type.refers());
                byClass.put(type, schema);
                byName.put(members.typeName, schema);
            }
        });
        described.clear();
    }

    @Nullable
    Schema schemaOf(Object component) {
        return byClass.get(component.getClass());
    }

    SortedMap<String, Schema> byName() {
        return byName;
    }
}
