package dev.scenewire.generator.model;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.Heap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One component of one object. */
public final class ComponentModel implements Element {
    /** A field's value, and the object that the value's paths start at. */
    public record Assignment(FieldInfo field, Value value, ObjectModel scope) {}

    private final int id;
    private final ObjectModel object;
    private final Blueprint.Part part;
    private @Nullable List<Assignment> added;

    ComponentModel(int id, ObjectModel object, Blueprint.Part part) {
        this.id = id;
        this.object = object;
        this.part = part;
    }

    @Override
    public int id() {
        return id;
    }

    /** The object that this is on. */
    public ObjectModel object() {
        return object;
    }

    /** The component's class. */
    public TypeInfo type() {
        return part.type();
    }

    /** Where the component is written. */
    public Place place() {
        return part.place();
    }

    /** Sets a field, over whatever the files say. */
    public void assign(Assignment assignment) {
        if (added == null) {
            added = new ArrayList<>(2);
        }
        added.add(assignment);
    }

    /** Takes back what modules assigned to a field. */
    public void unassign(FieldInfo field) {
        if (added != null) {
            added.removeIf(assignment -> assignment.field.isSameAs(field));
        }
    }

    /** Every assignment in the order given: the prefab's, the scene's, then the modules'. */
    public List<Assignment> history() {
        List<Assignment> all = new ArrayList<>();
        for (Blueprint.Setting setting : part.settings()) {
            all.add(new Assignment(setting.field(), setting.value(), object.ancestor(setting.scopeDistance())));
        }
        if (added != null) {
            all.addAll(added);
        }
        return all;
    }

    /** What loading the scene stores: the last value of each field. */
    public List<Assignment> assignments() {
        // Baking asks this of every component, while its output grows.
        Heap.check(place());
        Map<List<String>, Assignment> last = new LinkedHashMap<>();
        for (Assignment assignment : history()) {
            if (!(assignment.value instanceof Value.Overrides)) {
                last.put(List.of(assignment.field.owner(), assignment.field.name()), assignment);
            }
        }
        return List.copyOf(last.values());
    }

    /** The component as {@code explain} shows it, such as {@code Scoreboard on Hud/Score}. */
    @Override
    public String toString() {
        return type() + " on " + object.path();
    }
}
