package dev.scenewire.generator.model;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An object as a file describes it, with its prefab merged in. Immutable, and shared by each of its uses. */
public final class Blueprint {
    /** A component and the fields set on it, in the order that they apply. */
    public record Part(TypeInfo type, Place place, List<Setting> settings) {}

    /**
     * One field's value.
     *
     * @param scopeDistance how many levels above the component's object the value's paths start
     * @param weight how many values it holds
     */
    public record Setting(FieldInfo field, Value value, int scopeDistance, long weight) {}

    private final Place place;
    private final boolean active;
    private final List<Part> parts;
    private final Map<String, Blueprint> children;
    private final boolean complete;
    private final Size size;
    private final int height;

    /** A blueprint that takes {@code children} over. It is {@code complete} unless an error dropped some of it. */
    public Blueprint(Place place, boolean active, List<Part> parts, Map<String, Blueprint> children, boolean complete) {
        this.place = place;
        this.active = active;
        this.parts = List.copyOf(parts);
        this.children = children.isEmpty() ? Map.of() : Collections.unmodifiableMap(children);
        this.complete = complete;
        long values = 0;
        for (Part part : parts) {
            for (Setting setting : part.settings) {
                values += setting.weight;
            }
        }
        Size sum = parts.isEmpty() ? Size.EMPTY_OBJECT : new Size(1, parts.size(), values);
        int tallest = 0;
        for (Blueprint child : children.values()) {
            sum = sum.plus(child.size);
            tallest = Math.max(tallest, child.height);
        }
        size = sum;
        height = tallest + 1;
    }

    /** An active object with these components, no values and no children. */
    public static Blueprint of(Place place, TypeInfo... components) {
        List<Part> parts = List.of(components).stream()
                .map(type -> new Part(type, place, List.of()))
                .toList();
        return new Blueprint(place, true, parts, Map.of(), true);
    }

    /** Where the object is written. */
    public Place place() {
        return place;
    }

    /** The object's own active flag. */
    public boolean isActive() {
        return active;
    }

    /** The components, in order. */
    public List<Part> parts() {
        return parts;
    }

    /** The first component's type, if there is one. */
    public Optional<TypeInfo> mainType() {
        return parts.stream().findFirst().map(Part::type);
    }

    /** The components' types that {@code wanted} can mean: itself if it is there, or else its subtypes, in order. */
    public List<TypeInfo> typesMeantBy(TypeInfo wanted, TypeIndex index) {
        List<TypeInfo> all = parts.stream().map(Part::type).toList();
        return all.contains(wanted)
                ? List.of(wanted)
                : all.stream()
                        .filter(type -> index.isSubtype(type, wanted.name()))
                        .toList();
    }

    /** The children by name, in order. */
    public Map<String, Blueprint> children() {
        return children;
    }

    /** False where a reported error dropped a component or child, so that missing one deserves no second error. */
    public boolean isComplete() {
        return complete;
    }

    /** The size of this object and all below it. */
    public Size size() {
        return size;
    }

    /** The levels of objects from this one down, itself included. */
    public int height() {
        return height;
    }
}
